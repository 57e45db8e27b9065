// The cells that a tool covers.

import type { Cell } from 'slidemaze/play';
import { contains, type Region } from '#ui/model/maze.js';
import { isBetween } from '#ui/model/tiles.js';
import type { Draft } from './draft.js';

/** To lay tiles or locks on more cells than this at once is a slip, and would stall the page. */
export const MAX_CELLS = 256 * 256;

/** A row and a column, with their fractions. */
export type Spot = Cell;

export const cellAt = (spot: Spot) => spot.map(Math.floor) as Cell;

export const sizeOf = ({ top, left, bottom, right }: Region) => (bottom - top) * (right - left);

export function cellsWithin(region: Region): Cell[] {
  const { top, left, right } = region;
  const cols = right - left;
  return Array.from({ length: sizeOf(region) }, (_, at) => [top + Math.floor(at / cols), left + (at % cols)]);
}

export function regionBetween(a: Cell, b: Cell): Region {
  const [[top, bottom], [left, right]] = [0, 1].map((axis) => [a[axis], b[axis]].sort((x, y) => x - y));
  return { top, left, bottom: bottom + 1, right: right + 1 };
}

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

/** The cells that look like `first` and are joined to it past no fence. There may be millions, so they come one by one. */
export function* area(draft: Draft, first: Cell): Generator<Cell> {
  const indexOf = ([row, col]: Cell) => row * draft.cols + col;
  const kinds = new Map(draft.tiles.flatMap((tile) => (isBetween(tile) ? [] : [[indexOf(tile.at), tile.kind]])));
  const lookOf = (index: number) => kinds.get(index) ?? draft.cells[index];
  const look = lookOf(indexOf(first));
  // Two neighbours are told by the first of them, and by whether the other is below it.
  const gapOf = (a: Cell, b: Cell) => 2 * Math.min(indexOf(a), indexOf(b)) + Math.abs(a[0] - b[0]);
  const fences = new Set(draft.tiles.filter(isBetween).map(({ at, to = at }) => gapOf(at, to)));
  const seen = new Uint8Array(draft.cells.length);
  const waiting: number[] = [];
  const visit = (cell: Cell, from?: Cell) => {
    const index = indexOf(cell);
    if (!contains(draft, cell) || seen[index] || lookOf(index) !== look) return;
    if (from && fences.has(gapOf(from, cell))) return;
    seen[index] = 1;
    waiting.push(index);
  };
  visit(first);
  for (let index = waiting.pop(); index !== undefined; index = waiting.pop()) {
    const cell: Cell = [Math.floor(index / draft.cols), index % draft.cols];
    yield cell;
    for (const step of [-1, 1]) {
      visit([cell[0] + step, cell[1]], cell);
      visit([cell[0], cell[1] + step], cell);
    }
  }
}
