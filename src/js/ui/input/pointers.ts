// This module handles the mouse, the pen and touch on a stage. One pointer makes a gesture, whose meaning the caller
// supplies. Two pointers pinch to zoom and pan, the middle button pans, and the wheel zooms.

import { cellsOf } from '../model/maze.js';
import { MIN_PIECE_PIXELS } from '../view/camera.js';
import type { Stage } from '../view/stage.js';

/** A `Point` is a position in CSS pixels from the top left corner of the canvas. */
export type Point = [x: number, y: number];

/** A `ScreenGesture` has the callbacks for one drag or tap. It works in pixels, and knows nothing of cells. */
export interface ScreenGesture {
  /** Receives the pointer's new position, and in `via` each position that it passed since the last call. */
  move?(to: Point, via: Point[]): void;
  end?(at: Point): void;
  cancel?(): void;
}

interface Handlers {
  /** Starts a gesture when a pointer goes down. */
  begin(point: Point, event: PointerEvent): ScreenGesture;
  hover?(point: Point): void;
  /** Returns true if the wheel should zoom the board, and false if it should scroll the page. The default is true. */
  takesWheel?(): boolean;
}

/** This is the middle button's bit in `PointerEvent.buttons`. */
const MIDDLE_BUTTON = 4;

/** This is the height of a line in pixels, for a wheel that reports its movement in lines. */
const WHEEL_LINE_PIXELS = 30;
/** This is the scroll distance that zooms by a factor of e. A larger number makes zooming slower and finer. */
const WHEEL_ZOOM_PIXELS = 400;
/** A trackpad's pinch reports smaller distances than a wheel, so it needs fewer pixels for the same zoom. */
const PINCH_ZOOM_PIXELS = 100;

/** Returns true if a point is on a piece. On a board that is zoomed far out, a piece is larger than its cell. */
export function isOnPiece({ camera }: Stage, [x, y]: Point, ...piece: Parameters<typeof cellsOf>): boolean {
  const reach = Math.max(camera.scale, MIN_PIECE_PIXELS) / 2;
  return cellsOf(...piece).some(([row, col]) => {
    const [middleX, middleY] = camera.toScreen(row + 0.5, col + 0.5);
    return Math.abs(x - middleX) < reach && Math.abs(y - middleY) < reach;
  });
}

/** Returns a gesture that drags the board along with the pointer, which starts at `last`. */
export function pan(stage: Stage, last: Point): ScreenGesture {
  return {
    move(to) {
      stage.pan(to[0] - last[0], to[1] - last[1]);
      last = to;
    },
  };
}

/** Listens for pointer and wheel events on the stage. Returns a function that cancels any gesture in progress. */
export function followPointers(stage: Stage, { begin, hover, takesWheel = () => true }: Handlers): () => void {
  const { board } = stage;
  const pointers = new Map<number, Point>();
  let gesture: ScreenGesture | undefined;
  // This is the pointer id of the pen while it is down.
  let pen: number | undefined;

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = board.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const takeGesture = () => {
    const taken = gesture;
    gesture = undefined;
    return taken;
  };
  const cancelGesture = () => takeGesture()?.cancel?.();
  const pinch = (from: Point, to: Point, other: Point) => {
    const span = ([x, y]: Point) => Math.max(1, Math.hypot(x - other[0], y - other[1]));
    stage.zoom(span(to) / span(from), (from[0] + other[0]) / 2, (from[1] + other[1]) / 2);
    stage.pan((to[0] - from[0]) / 2, (to[1] - from[1]) / 2);
  };
  // Forgets a pointer that has gone up, and returns false if it was not being tracked.
  const release = ({ pointerId }: PointerEvent) => {
    if (pointerId === pen) pen = undefined;
    return pointers.delete(pointerId);
  };

  board.addEventListener('pointerdown', (event) => {
    // Ignore a palm on the screen: drop new touches while the pen is down, and cancel earlier ones when it goes down.
    if (pen !== undefined) return;
    if (event.pointerType === 'pen') {
      pen = event.pointerId;
      pointers.clear();
      cancelGesture();
    }
    stage.focus();
    if (event.isTrusted) board.setPointerCapture(event.pointerId);
    const point = pointOf(event);
    pointers.set(event.pointerId, point);
    if (pointers.size > 1) return cancelGesture();
    hover?.(point);
    gesture = event.buttons & MIDDLE_BUTTON ? pan(stage, point) : begin(point, event);
  });
  board.addEventListener('pointermove', (event) => {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (pointers.size === (from ? 1 : 0)) hover?.(to);
    if (!from) return;
    const other = [...pointers.values()].find((point) => point !== from);
    if (other) pinch(from, to, other);
    pointers.set(event.pointerId, to);
    // A browser merges all the moves of one frame into one event, but drawing a curve needs each of them.
    gesture?.move?.(to, event.getCoalescedEvents?.().map(pointOf) ?? []);
  });
  board.addEventListener('pointerup', (event) => release(event) && takeGesture()?.end?.(pointOf(event)));
  board.addEventListener('pointercancel', (event) => release(event) && cancelGesture());
  // Without this the browser treats a swipe as a fling, and swallows the next tap to stop the fling.
  board.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
  board.addEventListener('contextmenu', (event) => event.preventDefault());
  board.addEventListener(
    'wheel',
    (event) => {
      // A pinch on a trackpad arrives as small wheel events with `ctrlKey` set.
      if (!event.ctrlKey && !takesWheel()) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS);
      stage.zoom(Math.exp(-pixels / (event.ctrlKey ? PINCH_ZOOM_PIXELS : WHEEL_ZOOM_PIXELS)), ...pointOf(event));
    },
    { passive: false },
  );
  return cancelGesture;
}
