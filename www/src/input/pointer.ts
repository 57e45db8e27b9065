// Mouse, pen and touch on the board. One pointer makes a gesture; two pinch.

import { contains, endAt } from '../model/draft.js';
import { cancelGesture } from '../model/history.js';
import { state, update } from '../model/state.js';
import { board, camera, moveCamera } from '../view/stage.js';
import { type Gesture, gestureFor, type Point } from './gestures.js';

const pointers = new Map<number, Point>();
let gesture: Gesture | undefined;

function pointOf({ clientX, clientY }: MouseEvent): Point {
  const { left, top } = board.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

function abandonGesture(): void {
  gesture = undefined;
  cancelGesture();
}

function pinch(from: Point, to: Point, other: Point): void {
  const span = ([x, y]: Point) => Math.max(1, Math.hypot(x - other[0], y - other[1]));
  moveCamera(() => {
    camera.zoom(state.draft, span(to) / span(from), (from[0] + other[0]) / 2, (from[1] + other[1]) / 2);
    camera.pan(state.draft, (to[0] - from[0]) / 2, (to[1] - from[1]) / 2);
  });
}

function hover(at: Point): void {
  const { draft, cursor, tool, turns } = state;
  const cell = camera.toCell(...at);
  const isOnBoard = !turns && contains(draft, cell);
  const canGrab = !turns && (!isOnBoard || tool === 'pan' || (tool === 'draw' && endAt(draft, cell)));
  board.style.cursor = canGrab ? 'grab' : '';
  if (!isOnBoard) update({ cursor: undefined });
  else if (cell[0] !== cursor?.[0] || cell[1] !== cursor[1]) update({ cursor: cell });
}

export function listenToPointers(): void {
  board.addEventListener('pointerdown', (event) => {
    if (event.isTrusted) board.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    if (pointers.size > 1) return abandonGesture();
    hover(pointOf(event));
    gesture = gestureFor(pointOf(event), event.buttons);
  });
  board.addEventListener('pointermove', (event) => {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (pointers.size < 2) hover(to);
    if (!from) return;
    const other = [...pointers.values()].find((point) => point !== from);
    if (other) pinch(from, to, other);
    pointers.set(event.pointerId, to);
    // A browser folds the moves of a frame into one event; a curve needs them all.
    for (const folded of [...(event.getCoalescedEvents?.() ?? []), event]) gesture?.move(pointOf(folded));
  });
  board.addEventListener('pointerup', (event) => {
    pointers.delete(event.pointerId);
    gesture?.end(pointOf(event));
    gesture = undefined;
  });
  board.addEventListener('pointercancel', (event) => {
    pointers.delete(event.pointerId);
    abandonGesture();
  });
  board.addEventListener('pointerleave', (event) => {
    // A finger cannot hover, so the figures of the cell that it touched stay.
    if (event.pointerType !== 'touch') update({ cursor: undefined });
  });
  board.addEventListener('contextmenu', (event) => event.preventDefault());
  board.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      // A trackpad's pinch comes as a slow wheel with Ctrl held.
      moveCamera(() => camera.zoom(state.draft, Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), ...pointOf(event)));
    },
    { passive: false },
  );
}
