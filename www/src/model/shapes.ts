// This file computes the cells that the drawing tools cover: lines, rectangles, regions and flood fills.

import type { Cell } from 'slidemaze/play';
import { contains, type Region } from '#ui/model/maze.js';
import { isEdgeTile } from '#ui/model/tiles.js';
import type { Draft } from './draft.js';

/**
 * `MAX_CELLS` is the most cells that Fill may put tiles on, and the largest selection that can be locked or unlocked.
 * More is surely a mistake, and would stall the page.
 */
export const MAX_CELLS = 256 * 256;

/** A `Spot` is a point on the board as a fractional row and column: [0.5, 0.5] is the middle of the first cell. */
export type Spot = Cell;

export const cellAt = (spot: Spot) => spot.map(Math.floor) as Cell;

export const sizeOf = ({ top, left, bottom, right }: Region) => (bottom - top) * (right - left);

export function cellsWithin(region: Region): Cell[] {
  const { top, left, right } = region;
  const cols = right - left;
  return Array.from({ length: sizeOf(region) }, (_, at) => [top + Math.floor(at / cols), left + (at % cols)]);
}

/** Returns the smallest region that contains both cells. */
export function regionBetween(a: Cell, b: Cell): Region {
  const [[top, bottom], [left, right]] = [0, 1].map((axis) => [a[axis], b[axis]].sort((x, y) => x - y));
  return { top, left, bottom: bottom + 1, right: right + 1 };
}

/** Returns the cells of a line. Each shares a side with the one before, so a diagonal wall has no gaps. */
export function line(from: Cell, to: Cell): Cell[] {
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  const steps = Math.abs(down) + Math.abs(right);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const rows = steps && Math.round((step * Math.abs(down)) / steps);
    return [from[0] + Math.sign(down) * rows, from[1] + Math.sign(right) * (step - rows)];
  });
}

/** Returns the cells on the outline of the rectangle with these two corners. The corners are listed twice. */
export function rectangle(from: Cell, to: Cell): Cell[] {
  const corners: Cell[] = [from, [from[0], to[1]], to, [to[0], from[1]]];
  return corners.flatMap((corner, index) => line(corner, corners[(index + 1) % 4]));
}

/**
 * Yields the cells that are connected to `first` without crossing a fence, and have the same content: wall, bare floor
 * or one kind of tile. It is a generator because there may be millions.
 */
export function* floodFill(draft: Draft, first: Cell): Generator<Cell> {
  const indexOf = ([row, col]: Cell) => row * draft.cols + col;
  const kinds = new Map(draft.tiles.flatMap((tile) => (isEdgeTile(tile) ? [] : [[indexOf(tile.at), tile.kind]])));
  const lookOf = (index: number) => kinds.get(index) ?? draft.cells[index];
  const look = lookOf(indexOf(first));
  // The gap between two neighbours is numbered as twice the first cell's index, plus 1 if the other is below it.
  const gapOf = (a: Cell, b: Cell) => 2 * Math.min(indexOf(a), indexOf(b)) + Math.abs(a[0] - b[0]);
  const fences = new Set(draft.tiles.filter(isEdgeTile).map(({ at, to = at }) => gapOf(at, to)));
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
