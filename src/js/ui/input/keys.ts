// How the editor and the player read a key press.

const NAMES: Record<string, string | undefined> = {
  ' ': 'Space',
  ArrowLeft: '←',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowRight: '→',
};

/** Whether keys and pastes belong to a dialog or a text field, and not to the board. */
export function isTyping({ target }: Event): boolean {
  const isField = target instanceof Element && target.matches('textarea, input:not([type=range], [type=checkbox])');
  return isField || document.querySelector('dialog[open]') !== null;
}

/**
 * How a key press is spelt, and then how it would be on a US keyboard. The second serves the
 * letters of other alphabets, and AZERTY's digits, which need Shift.
 */
export function spellings({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string[] {
  const place = (/^[ -~]$/.test(key) ? /^Digit(.)$/ : /^(?:Key|Digit)(.)$/).exec(code)?.[1];
  const hasCtrl = ctrlKey || metaKey;
  const modifiers = (hasCtrl ? 'Ctrl+' : '') + (shiftKey && (hasCtrl || key.startsWith('Arrow')) ? 'Shift+' : '');
  const name = NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  return [name, place ?? []].flat().map((spelt) => modifiers + spelt);
}
