// The keys, the pointer and the gamepads, which all give the player's commands.

import { followGamepads } from '../input/gamepad.js';
import { isTyping, spellings } from '../input/keys.js';
import { followPointers, isOn, type Point, type ScreenGesture } from '../input/pointers.js';
import { areHome } from '../model/game.js';
import type { Stage } from '../view/stage.js';
import { COMMAND_NAMES, COMMANDS, type CommandName } from './commands.js';
import { moveFocus, SCROLL_STEP } from './focus.js';
import type { Session } from './session.js';

const SWIPE_PIXELS = 24;
/** A tap on the board this soon after another screen or level has gone is the second half of a double tap. */
const SETTLE_MS = 400;
/** The wheel zooms only a board whose cells are smaller than this. */
const SMALL_CELL_PIXELS = 20;
/** How far each of these keys scrolls a screen, in heights of that screen. */
const PAGES: Record<string, number | undefined> = { PageUp: -0.9, PageDown: 0.9, Home: -1000, End: 1000 };

const isButton = (element: EventTarget | null): element is HTMLElement =>
  element instanceof HTMLElement && element.matches('button, summary');

/** Gives a command. On any screen but the board's, the directions move the focus, and a few others lead back. */
function give(name: CommandName, session: Session, stage: Stage, game: Element): void {
  const screen = session.screen.value;
  const leaves = name === 'goOn' || name === 'rotate' || name === 'stop';
  const notes = game.querySelector('.briefing > div');
  if (notes && notes.scrollHeight > notes.clientHeight && (name === 'up' || name === 'down'))
    notes.scrollTop += name === 'up' ? -SCROLL_STEP : SCROLL_STEP;
  else if (screen === 'level' && leaves && session.isBriefing.value) session.isBriefing.value = false;
  else if (screen === 'level' || COMMANDS[name].isAlwaysOn) COMMANDS[name].perform(session, stage);
  else if (name === 'left' || name === 'up' || name === 'down' || name === 'right') moveFocus(game, name);
  else if (name === 'stop' || (leaves && screen !== 'ending')) session.show('level');
}

/** Finds a key's command by its letter first. WASD is also a shape, on which other keyboards have other letters. */
function commandFor(event: KeyboardEvent): CommandName | undefined {
  const place = event.ctrlKey || event.metaKey ? [] : (/^Key([WASD])$/.exec(event.code)?.[1] ?? []);
  const named = (key: string) => COMMAND_NAMES.filter((name) => COMMANDS[name].keys.includes(key));
  return spellings(event).concat(place).flatMap(named)[0];
}

function listenToKeys(session: Session, stage: Stage, game: Element): void {
  const onKey = (event: KeyboardEvent) => {
    if (event.altKey || isTyping(event)) return;
    // A held Enter would go on, and then press whatever has the focus next.
    if (event.repeat && event.key === 'Enter') return event.preventDefault();
    if ([' ', 'Enter'].includes(event.key) && isButton(event.target)) return;
    const [name, pages, screen] = [commandFor(event), PAGES[event.key], game.querySelector('.screen, .briefing > div')];
    // Left to the browser, these keys would scroll the page around a frame.
    if (name || pages || event.key.startsWith('Arrow')) event.preventDefault();
    if (name) give(name, session, stage, game);
    if (pages && screen) screen.scrollTop += pages * screen.clientHeight;
  };
  addEventListener('keydown', onKey, { signal: stage.ending });
  // Space or Enter after a click is meant for the game, and must not press that button again.
  const onClick = (event: MouseEvent) => {
    if (event.detail > 0 && !isTyping(event)) (game.querySelector('h2') ?? stage.board).focus({ preventScroll: true });
  };
  addEventListener('click', onClick, { signal: stage.ending, capture: true });
}

function listenToGamepads(session: Session, stage: Stage, game: HTMLElement): void {
  followGamepads((button) => {
    const name = COMMAND_NAMES.find((each) => COMMANDS[each].button === button);
    if (!name || document.querySelector('dialog[open]')) return;
    // A browser shows the focus only after keys, so a gamepad's needs a style of its own.
    game.dataset.gamepad = '';
    const [focused, isOnLevel] = [document.activeElement, session.screen.value === 'level'];
    if (name === 'goOn' && !isOnLevel && isButton(focused) && game.contains(focused)) focused.click();
    else give(name === 'undo' && !isOnLevel ? 'stop' : name, session, stage, game);
  }, stage.ending);
}

function listenToPointers(session: Session, stage: Stage): void {
  let shownAt = -Infinity;
  for (const shown of [session.index, session.screen]) {
    const stop = shown.subscribe(() => (shownAt = performance.now()));
    stage.ending.addEventListener('abort', stop);
  }
  // A signal calls a new subscriber at once, although no screen has gone yet.
  shownAt = -Infinity;
  /** A press on a piece picks it. A swipe then moves the piece that is picked, and a tap rotates the snake. */
  const swipe = (from: Point, { timeStamp }: PointerEvent): ScreenGesture => {
    const [maze, scene] = [session.maze.value, session.scene.value];
    const [{ puzzle }, home] = [maze, areHome(maze, scene)];
    const piece = scene.pieces.findIndex((shown, each) => !home[each] && isOn(stage, from, puzzle, shown));
    if (piece >= 0) session.choose(piece);
    return {
      end([x, y]) {
        const [right, down] = [x - from[0], y - from[1]];
        if (Math.hypot(right, down) >= SWIPE_PIXELS)
          session.press(Math.abs(right) > Math.abs(down) ? (right > 0 ? 'right' : 'left') : down > 0 ? 'down' : 'up');
        else if (puzzle === 'snake' && timeStamp - shownAt > SETTLE_MS) session.press('rotate');
      },
    };
  };
  followPointers(stage, {
    begin: swipe,
    takesWheel: () => !stage.isFitted.value || stage.camera.scale < SMALL_CELL_PIXELS,
  });
}

/** Follows every device until the stage ends. `game` is the player's outermost element. */
export function listen(session: Session, stage: Stage, game: HTMLElement): void {
  listenToPointers(session, stage);
  listenToKeys(session, stage, game);
  listenToGamepads(session, stage, game);
}
