import { isTyping, spellings } from '#ui/input/keys.js';
import type { App } from '../app.js';
import { COMMANDS, type CommandName, cursorOf, perform } from './commands.js';

const CLIPBOARD: CommandName[] = ['copy', 'cut', 'paste'];

/** Plain keys are the board's. In play, all but the way back are the player's. */
function reachesBoard({ editor, stage }: App, { target }: KeyboardEvent, spelt: string): boolean {
  if (editor.isPlaying.value) return Boolean(COMMANDS.switchMode.keys?.includes(spelt));
  return target === stage.board || spelt.startsWith('Ctrl+') || spelt === '?' || spelt === 'Escape';
}

/** Safari ends an input method's word before it sends the Enter that did so, which only its `keyCode` then tells. */
export const isEnter = ({ key, isComposing, keyCode }: KeyboardEvent) =>
  key === 'Enter' && !isComposing && keyCode !== 229;

/** When the control that had the focus goes away, the open dialog takes it, or else the board. */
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
    const [name] = spellings(event)
      .filter((spelt) => reachesBoard(app, event, spelt))
      .flatMap((spelt) => names.filter((name) => COMMANDS[name].keys?.includes(spelt)));
    if (!name || CLIPBOARD.includes(name)) return;
    event.preventDefault();
    perform(app, name);
  });
}
