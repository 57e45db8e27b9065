// The cells that a tool covers.

import type { Cell } from 'slidemaze/slim';
import { contains, type Draft } from './draft.js';

/** From `top` and `left`, up to but not including `bottom` and `right`. */
export interface Region {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export function regionBetween(a: Cell, b: Cell): Region {
  const [[top, bottom], [left, right]] = [0, 1].map((axis) => [a[axis], b[axis]].sort((x, y) => x - y));
  return { top, left, bottom: bottom + 1, right: right + 1 };
}

export const isWithin = ({ top, left, bottom, right }: Region, [row, col]: Cell) =>
  row >= top && row < bottom && col >= left && col < right;

/** Each cell shares a side with the last, so that nothing slips through. */
export function line(from: Cell, to: Cell): Cell[] {
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  const steps = Math.abs(down) + Math.abs(right);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const rows = steps && Math.round((step * Math.abs(down)) / steps);
    return [from[0] + Math.sign(down) * rows, from[1] + Math.sign(right) * (step - rows)];
  });
}

/** The outline alone: Fill does the inside. */
export function rectangle(from: Cell, to: Cell): Cell[] {
  const corners: Cell[] = [from, [from[0], to[1]], to, [to[0], from[1]]];
  return corners.flatMap((corner, index) => line(corner, corners[(index + 1) % 4]));
}

/** The cells that are joined to `first` and look like it. There may be millions, so they come one by one. */
export function* area(draft: Draft, first: Cell): Generator<Cell> {
  const indexOf = ([row, col]: Cell) => row * draft.cols + col;
  const kinds = new Map(draft.tiles.flatMap(({ kind, at }) => (kind === 'fence' ? [] : [[indexOf(at), kind]])));
  const lookOf = (index: number) => kinds.get(index) ?? draft.cells[index];
  const look = lookOf(indexOf(first));
  const seen = new Uint8Array(draft.cells.length);
  const waiting: number[] = [];
  const visit = (cell: Cell) => {
    const index = indexOf(cell);
    if (!contains(draft, cell) || seen[index] || lookOf(index) !== look) return;
    seen[index] = 1;
    waiting.push(index);
  };
  visit(first);
  for (let index = waiting.pop(); index !== undefined; index = waiting.pop()) {
    const [row, col] = [Math.floor(index / draft.cols), index % draft.cols];
    yield [row, col];
    for (const step of [-1, 1]) {
      visit([row + step, col]);
      visit([row, col + step]);
    }
  }
}
