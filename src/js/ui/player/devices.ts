// This module listens to the keyboard, the pointer and gamepads, and turns their input into the player's commands.

import { followGamepads } from '../input/gamepad.js';
import { isTyping, keyNamesOf } from '../input/keys.js';
import { followPointers, isOnPiece, type Point, type ScreenGesture } from '../input/pointers.js';
import { areHome } from '../model/game.js';
import type { Stage } from '../view/stage.js';
import { COMMAND_NAMES, COMMANDS, type PlayerCommandName } from './commands.js';
import { moveFocus, SCROLL_STEP } from './focus.js';
import type { Session } from './session.js';

/** A drag must be at least this long to count as a swipe. A shorter one is a tap. */
const SWIPE_PIXELS = 24;
/**
 * A tap this soon after the screen or the level changed does not rotate the snake, since it is probably the second half
 * of a double tap on a button.
 */
const DOUBLE_TAP_MS = 400;
/** The wheel zooms a fitted board only if its cells are smaller than this. Otherwise it scrolls the page. */
const SMALL_CELL_PIXELS = 20;
/**
 * This table gives the distance that each key scrolls, in screen heights. Home and End go far enough for either end.
 */
const SCROLL_KEYS: Record<string, number | undefined> = { PageUp: -0.9, PageDown: 0.9, Home: -1000, End: 1000 };

const isButton = (element: EventTarget | null): element is HTMLElement =>
  element instanceof HTMLElement && element.matches('button, summary');

/**
 * Runs a command, or does what it means on the current screen. While the briefing card covers the board, up and down
 * scroll it if it overflows, and Enter, Space and Escape close it. On screens without the board, the directions move
 * the focus, and those three keys go back to the board (from the ending, only Escape does).
 */
function runCommand(name: PlayerCommandName, session: Session, stage: Stage, game: Element): void {
  const screen = session.screen.value;
  const dismisses = name === 'goOn' || name === 'rotate' || name === 'stop';
  const notes = game.querySelector('.briefing > div');
  if (notes && notes.scrollHeight > notes.clientHeight && (name === 'up' || name === 'down'))
    notes.scrollTop += name === 'up' ? -SCROLL_STEP : SCROLL_STEP;
  else if (screen === 'level' && dismisses && session.isBriefing.value) session.isBriefing.value = false;
  else if (screen === 'level' || COMMANDS[name].isAlwaysOn) COMMANDS[name].perform(session, stage);
  else if (name === 'left' || name === 'up' || name === 'down' || name === 'right') moveFocus(game, name);
  else if (name === 'stop' || (dismisses && screen !== 'ending')) session.show('level');
}

/**
 * Returns the command for a key press, if any. The names from `keyNamesOf` are tried first. If they have no command,
 * the keys in the physical positions of WASD make moves, whatever letters the layout gives them.
 */
function commandFor(event: KeyboardEvent): PlayerCommandName | undefined {
  const wasdKey = event.ctrlKey || event.metaKey ? [] : (/^Key([WASD])$/.exec(event.code)?.[1] ?? []);
  const named = (key: string) => COMMAND_NAMES.filter((name) => COMMANDS[name].keys.includes(key));
  return keyNamesOf(event).concat(wasdKey).flatMap(named)[0];
}

function listenToKeys(session: Session, stage: Stage, game: Element): void {
  const onKey = (event: KeyboardEvent) => {
    if (event.altKey || isTyping(event)) return;
    // Ignore a held Enter, which would go to the next level and then press whatever gets the focus there.
    if (event.repeat && event.key === 'Enter') return event.preventDefault();
    if ([' ', 'Enter'].includes(event.key) && isButton(event.target)) return;
    const [name, pages, screen] = [
      commandFor(event),
      SCROLL_KEYS[event.key],
      game.querySelector('.screen, .briefing > div'),
    ];
    // By default these keys would scroll the host page when the game is in an iframe.
    if (name || pages || event.key.startsWith('Arrow')) event.preventDefault();
    if (name) runCommand(name, session, stage, game);
    if (pages && screen) screen.scrollTop += pages * screen.clientHeight;
  };
  addEventListener('keydown', onKey, { signal: stage.lifetime });
  // Move the focus off a button that was clicked, so that Space or Enter goes to the game and does not press it again.
  const onClick = (event: MouseEvent) => {
    if (event.detail > 0 && !isTyping(event)) (game.querySelector('h2') ?? stage.board).focus({ preventScroll: true });
  };
  addEventListener('click', onClick, { signal: stage.lifetime, capture: true });
}

function listenToGamepads(session: Session, stage: Stage, game: HTMLElement): void {
  followGamepads((button) => {
    const name = COMMAND_NAMES.find((each) => COMMANDS[each].button === button);
    if (!name || document.querySelector('dialog[open]')) return;
    // Browsers show the focus ring only after keyboard input, so this attribute turns on our own for a gamepad.
    game.dataset.gamepad = '';
    const [focused, isOnLevel] = [document.activeElement, session.screen.value === 'level'];
    if (name === 'goOn' && !isOnLevel && isButton(focused) && game.contains(focused)) focused.click();
    else runCommand(name === 'undo' && !isOnLevel ? 'stop' : name, session, stage, game);
  }, stage.lifetime);
}

function listenToPointers(session: Session, stage: Stage): void {
  let shownAt = -Infinity;
  for (const shown of [session.index, session.screen]) {
    const stop = shown.subscribe(() => (shownAt = performance.now()));
    stage.lifetime.addEventListener('abort', stop);
  }
  // Subscribing calls the callback at once, although nothing has changed yet, so reset the time.
  shownAt = -Infinity;
  /** Starts a gesture. Pressing a piece selects it, a swipe moves the selected piece, and a tap rotates the snake. */
  const swipe = (from: Point, { timeStamp }: PointerEvent): ScreenGesture => {
    const [maze, scene] = [session.maze.value, session.scene.value];
    const [{ puzzle }, home] = [maze, areHome(maze, scene)];
    const piece = scene.pieces.findIndex((shown, each) => !home[each] && isOnPiece(stage, from, puzzle, shown));
    if (piece >= 0) session.choose(piece);
    return {
      end([x, y]) {
        const [right, down] = [x - from[0], y - from[1]];
        if (Math.hypot(right, down) >= SWIPE_PIXELS)
          session.press(Math.abs(right) > Math.abs(down) ? (right > 0 ? 'right' : 'left') : down > 0 ? 'down' : 'up');
        else if (puzzle === 'snake' && timeStamp - shownAt > DOUBLE_TAP_MS) session.press('rotate');
      },
    };
  };
  followPointers(stage, {
    begin: swipe,
    takesWheel: () => !stage.isFitted.value || stage.camera.scale < SMALL_CELL_PIXELS,
  });
}

/** Listens to every device for the lifetime of the stage. `game` is the player's outermost element. */
export function listen(session: Session, stage: Stage, game: HTMLElement): void {
  listenToPointers(session, stage);
  listenToKeys(session, stage, game);
  listenToGamepads(session, stage, game);
}
