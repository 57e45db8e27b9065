export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found as T;
}

export const button = element<HTMLButtonElement>;
export const input = element<HTMLInputElement>;
export const select = element<HTMLSelectElement>;

export function onClick(id: string, action: () => void): void {
  element(id).addEventListener('click', () => action());
}

export function onSubmit(id: string, action: (fields: FormData) => void): void {
  const form = element<HTMLFormElement>(id);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    action(new FormData(form));
  });
}

/** Leaves an unchanged text alone, so that a screen reader does not say it again. */
export function setText(id: string, text: string): void {
  const target = element(id);
  if (target.textContent !== text) target.textContent = text;
}

/** Strings among `children` become text, never markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

/** Wires the buttons `#<name>-<choice>`, and returns the function that shows which is chosen. */
export function segmented<Choice extends string>(name: string, choices: Choice[], choose: (choice: Choice) => void) {
  for (const choice of choices) onClick(`${name}-${choice}`, () => choose(choice));
  return (chosen: Choice) => {
    for (const choice of choices) element(`${name}-${choice}`).setAttribute('aria-pressed', `${choice === chosen}`);
  };
}

/** Wires `#<name>-dialog` to its `#show-<name>` button and its closing button. */
export function dialog(name: string, beforeShowing?: () => void): HTMLDialogElement {
  const box = element<HTMLDialogElement>(`${name}-dialog`);
  box.querySelector('[data-close]')?.addEventListener('click', () => box.close());
  onClick(`show-${name}`, () => {
    beforeShowing?.();
    box.showModal();
  });
  return box;
}

/** Whether keys and pastes belong to a dialog or a text field, and not to the board. */
export function isTyping({ target }: Event): boolean {
  return Boolean(document.querySelector('dialog[open]')) || (target as Element).matches?.('input[type=number]');
}
