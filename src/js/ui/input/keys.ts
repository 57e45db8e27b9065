// This module turns key presses into the names, such as `Ctrl+Z`, that the editor's and the player's tables of commands
// use.

/** These values of `KeyboardEvent.key` have another name in the tables of commands. */
const KEY_NAMES: Record<string, string | undefined> = {
  ' ': 'Space',
  ArrowLeft: '←',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowRight: '→',
};

/** Returns true if a key press or a paste belongs to a text field or an open dialog, so the board should ignore it. */
export function isTyping({ target }: Event): boolean {
  const isField = target instanceof Element && target.matches('textarea, input:not([type=range], [type=checkbox])');
  return isField || document.querySelector('dialog[open]') !== null;
}

/**
 * Returns the names to look a key press up by, best first. The first is the key that was typed. For the digit keys, and
 * for letter keys that type no ASCII character, the second is what the same physical key has on a US keyboard. That
 * makes shortcuts work in other alphabets, and on AZERTY, whose digits need Shift.
 *
 * ```text
 * Ctrl and z            ['Ctrl+Z']
 * ф, on the US A key    ['Ф', 'A']
 * &, on the US 1 key    ['&', '1']
 * ```
 */
export function keyNamesOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string[] {
  const usKey = (/^[ -~]$/.test(key) ? /^Digit(.)$/ : /^(?:Key|Digit)(.)$/).exec(code)?.[1];
  const hasCtrl = ctrlKey || metaKey;
  const modifiers = (hasCtrl ? 'Ctrl+' : '') + (shiftKey && (hasCtrl || key.startsWith('Arrow')) ? 'Shift+' : '');
  const name = KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  return [name, usKey ?? []].flat().map((spelt) => modifiers + spelt);
}
