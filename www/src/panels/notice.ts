import { element, onClick, setText } from '../dom.js';

let timer: ReturnType<typeof setTimeout> | undefined;

/** Says something over the board. Good news goes away by itself; a problem stays until dismissed. */
export function notify(text: string, kind: 'news' | 'problem' = 'problem'): void {
  element('notice').hidden = false;
  setText('notice-text', text);
  clearTimeout(timer);
  if (kind === 'news') timer = setTimeout(dismiss, 6000);
}

function dismiss(): void {
  element('notice').hidden = true;
}

onClick('dismiss', dismiss);
