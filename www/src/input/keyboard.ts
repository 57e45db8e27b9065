// This file runs commands from their keyboard shortcuts, and keeps the focus from being lost.

import { isTyping, keyNamesOf } from '#ui/input/keys.js';
import type { App } from '../app.js';
import { COMMANDS, type CommandName, cursorOf, perform } from './commands.js';

/** The shortcuts of these commands are left to the browser, which turns them into events for clipboard.ts. */
const CLIPBOARD: CommandName[] = ['copy', 'cut', 'paste'];
/** Browsers give this `keyCode` to a key that an input method has handled. */
const IME_KEY_CODE = 229;

/**
 * Returns whether a key should run an editor command. Most plain keys do so only while the board has the focus. In
 * Play, the player gets every key except the one that returns to Edit.
 */
function reachesBoard({ editor, stage }: App, { target }: KeyboardEvent, spelt: string): boolean {
  if (editor.isPlaying.value) return Boolean(COMMANDS.switchMode.keys?.includes(spelt));
  return target === stage.board || spelt.startsWith('Ctrl+') || spelt === '?' || spelt === 'Escape';
}

/**
 * Returns whether a key is Enter, other than one that confirms a word in an input method. Safari ends the composition
 * before it sends that key, so only `keyCode` identifies it there.
 */
export const isEnter = ({ key, isComposing, keyCode }: KeyboardEvent) =>
  key === 'Enter' && !isComposing && keyCode !== IME_KEY_CODE;

/** Moves the focus to the open dialog, or else to the board, whenever the focused control is removed. */
function guardFocus({ stage }: App): void {
  let focused: Node | undefined;
  addEventListener('focusin', ({ target }) => {
    focused = target as Node;
  });
  new MutationObserver(() => {
    if (document.activeElement !== document.body) return;
    const dialog = document.querySelector<HTMLElement>('dialog[open]');
    if (dialog) dialog.focus();
    else if (focused?.isConnected === false) stage.focus();
  }).observe(document.body, { childList: true, subtree: true });
}

export function listenToKeys(app: App): void {
  const { editor, stage } = app;
  const names = Object.keys(COMMANDS) as CommandName[];
  guardFocus(app);
  stage.board.addEventListener('focus', () => {
    if (stage.board.matches(':focus-visible')) editor.cursor.value = cursorOf(editor);
  });
  addEventListener('keydown', (event) => {
    if (event.altKey || isTyping(event)) return;
    const [name] = keyNamesOf(event)
      .filter((spelt) => reachesBoard(app, event, spelt))
      .flatMap((spelt) => names.filter((name) => COMMANDS[name].keys?.includes(spelt)));
    if (!name || CLIPBOARD.includes(name)) return;
    event.preventDefault();
    perform(app, name);
  });
}
