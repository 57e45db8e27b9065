// Mouse, pen and touch on a stage. One pointer makes a gesture; two pinch.

import { cellsOf } from '../model/maze.js';
import { MIN_MARK_PIXELS } from '../view/camera.js';
import type { Stage } from '../view/stage.js';

export type Point = [x: number, y: number];

/** A gesture that follows the screen, and not the board. */
export interface ScreenGesture {
  move?(to: Point, via: Point[]): void;
  end?(at: Point): void;
  cancel?(): void;
}

interface Handlers {
  begin(point: Point, event: PointerEvent): ScreenGesture;
  hover?(point: Point): void;
  /** Otherwise the wheel is left to the page around. */
  takesWheel?(): boolean;
}

const MIDDLE_BUTTON = 4;

/** Whether a press takes hold of a piece, which may be drawn larger than its cell. */
export function isOn({ camera }: Stage, [x, y]: Point, ...piece: Parameters<typeof cellsOf>): boolean {
  const reach = Math.max(camera.scale, MIN_MARK_PIXELS) / 2;
  return cellsOf(...piece).some(([row, col]) => {
    const [middleX, middleY] = camera.toScreen(row + 0.5, col + 0.5);
    return Math.abs(x - middleX) < reach && Math.abs(y - middleY) < reach;
  });
}

export function pan(stage: Stage, last: Point): ScreenGesture {
  return {
    move(to) {
      stage.pan(to[0] - last[0], to[1] - last[1]);
      last = to;
    },
  };
}

/** Gives the function that cancels the gesture that is under way. */
export function followPointers(stage: Stage, { begin, hover, takesWheel = () => true }: Handlers): () => void {
  const { board } = stage;
  const pointers = new Map<number, Point>();
  let gesture: ScreenGesture | undefined;
  let pen: number | undefined;

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = board.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const take = () => {
    const taken = gesture;
    gesture = undefined;
    return taken;
  };
  const abandon = () => take()?.cancel?.();
  const pinch = (from: Point, to: Point, other: Point) => {
    const span = ([x, y]: Point) => Math.max(1, Math.hypot(x - other[0], y - other[1]));
    stage.zoom(span(to) / span(from), (from[0] + other[0]) / 2, (from[1] + other[1]) / 2);
    stage.pan((to[0] - from[0]) / 2, (to[1] - from[1]) / 2);
  };
  const lift = ({ pointerId }: PointerEvent) => {
    if (pointerId === pen) pen = undefined;
    return pointers.delete(pointerId);
  };

  board.addEventListener('pointerdown', (event) => {
    // A touch while the pen is down is a palm, and so was one that came just before it.
    if (pen !== undefined) return;
    if (event.pointerType === 'pen') {
      pen = event.pointerId;
      pointers.clear();
      abandon();
    }
    stage.focus();
    if (event.isTrusted) board.setPointerCapture(event.pointerId);
    const point = pointOf(event);
    pointers.set(event.pointerId, point);
    if (pointers.size > 1) return abandon();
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
    // A browser folds the moves of a frame into one event; a curve needs them all.
    gesture?.move?.(to, event.getCoalescedEvents?.().map(pointOf) ?? []);
  });
  board.addEventListener('pointerup', (event) => lift(event) && take()?.end?.(pointOf(event)));
  board.addEventListener('pointercancel', (event) => lift(event) && abandon());
  // Otherwise the browser takes a swipe for a fling, and spends the next tap on stopping it.
  board.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
  board.addEventListener('contextmenu', (event) => event.preventDefault());
  board.addEventListener(
    'wheel',
    (event) => {
      // A trackpad's pinch comes as a slow wheel with Ctrl held.
      if (!event.ctrlKey && !takesWheel()) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      stage.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), ...pointOf(event));
    },
    { passive: false },
  );
  return abandon;
}
