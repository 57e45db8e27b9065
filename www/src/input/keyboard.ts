import type { Cell } from 'slidemaze/slim';
import { dialog, isTyping } from '../dom.js';
import { contains, endAt, isFloor } from '../model/draft.js';
import { painted, placed, turned } from '../model/edits.js';
import { type Control, press, restart, stopPlaying, takeBack } from '../model/game.js';
import { commit, redo, undo } from '../model/history.js';
import { state, update } from '../model/state.js';
import { board, camera, fit, moveCamera, zoomIn, zoomOut } from '../view/stage.js';

type Keys = Record<string, (() => void) | undefined>;

const PAN_PIXELS = 80;
const ARROW_KEYS: Record<string, [Control, down: number, right: number] | undefined> = {
  arrowleft: ['left', 0, -1],
  arrowup: ['up', -1, 0],
  arrowdown: ['down', 1, 0],
  arrowright: ['right', 0, 1],
};

function cursor(): Cell {
  const { cursor, draft } = state;
  return cursor && contains(draft, cursor) ? cursor : [draft.start.row, draft.start.col];
}

function moveCursor(down: number, right: number): void {
  const next: Cell = [cursor()[0] + down, cursor()[1] + right];
  update({ cursor: contains(state.draft, next) ? next : cursor() });
  moveCamera(() => camera.reveal(cursor()));
}

const VIEWING: Keys = { '+': zoomIn, '=': zoomIn, '-': zoomOut, 0: fit };
const PLAYING: Keys = { ' ': () => press('rotate'), h: () => update({ wantsHint: true }), r: restart, p: stopPlaying };
const EDITING: Keys = {
  ' ': () => commit(painted(state.draft, cursor(), cursor(), isFloor(state.draft, cursor()))),
  s: () => commit(placed(state.draft, 'start', cursor())),
  g: () => commit(placed(state.draft, 'goal', cursor())),
  t: () => commit(turned(state.draft, endAt(state.draft, cursor()) ?? 'start')),
  p: restart,
};

function actionFor(event: KeyboardEvent): (() => void) | undefined {
  const key = event.key.toLowerCase();
  const isPlaying = Boolean(state.turns);
  if (event.ctrlKey || event.metaKey) {
    if (key === 'z' && !event.shiftKey) return isPlaying ? takeBack : undo;
    return (key === 'z' || key === 'y') && !isPlaying ? redo : undefined;
  }
  // In play the keys also work from the buttons beside the board, but for the Space that presses one.
  const isFromButton = isPlaying && key !== ' ' && !(event.target instanceof HTMLSelectElement);
  if (event.altKey || (event.target !== board && !isFromButton)) return undefined;
  const arrow = ARROW_KEYS[key];
  if (!arrow) return VIEWING[key] ?? (isPlaying ? PLAYING : EDITING)[key];
  const [control, down, right] = arrow;
  if (event.shiftKey) return () => moveCamera(() => camera.pan(state.draft, -right * PAN_PIXELS, -down * PAN_PIXELS));
  return isPlaying ? () => press(control) : () => moveCursor(down, right);
}

export function listenToKeys(): void {
  const list = dialog('keys');
  board.addEventListener('focus', () => {
    if (board.matches(':focus-visible') && !state.turns) update({ cursor: cursor() });
  });
  addEventListener('keydown', (event) => {
    if (isTyping(event)) return;
    const action = event.key === '?' ? () => list.showModal() : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
