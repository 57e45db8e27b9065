// This module shrinks a failing case by delta debugging. It removes a run of rows, columns or walls, keeps the result
// if that still fails, and repeats. It tries long runs first and single items last, so a large board shrinks in few
// steps.

import type { Cell } from 'slidemaze';
import { type Case, caseOf, range } from './problems.js';

/** A `Span` is a range of indices that includes `start` and excludes `end`. */
type Span = [start: number, end: number];

const NONE: Span = [0, 0];

/**
 * Returns the spans to try removing from `length` items, in one list for each size: the halves, then the quarters, and
 * so on. For 4 items that is `[[0, 2], [2, 4]]` and then `[[0, 1], [1, 2], [2, 3], [3, 4]]`.
 */
function spansOf(length: number): Span[][] {
  const lists: Span[][] = [];
  for (let size = length >> 1; size > 0; size >>= 1) {
    lists.push(range(Math.floor(length / size)).map((index) => [index * size, (index + 1) * size]));
  }
  return lists;
}

const cut = <T>(items: T[], [start, end]: Span) => items.toSpliced(start, end - start);

/**
 * Returns an index's new value after a span is removed. An index inside the span becomes the index just before the
 * span, or 0 if the span starts at 0.
 */
const shifted = (index: number, [start, end]: Span) =>
  index < start ? index : Math.max(index - (end - start), start - 1, 0);

/** Removes a span of rows and a span of columns from a case. Returns `undefined` if the result is not a valid case. */
function cropped([grid, ...ends]: Case, rows: Span, cols: Span): Case | undefined {
  const moved = ends.map(([row, col]): Cell => [shifted(row, rows), shifted(col, cols)]);
  const rest = cut(grid, rows).map((cells) => cut(cells, cols));
  return caseOf(rest, moved);
}

/** Yields copies of a case with some rows or columns removed, or `undefined` where the copy would be invalid. */
function* withFewerLines(each: Case): Generator<Case | undefined> {
  const [grid, start] = each;
  if (start) {
    for (const rows of spansOf(grid.length).flat()) yield cropped(each, rows, NONE);
    for (const cols of spansOf(grid[0].length).flat()) yield cropped(each, NONE, cols);
    return;
  }
  // The snake's board must stay square, so it loses as many rows as columns.
  for (const spans of spansOf(grid.length))
    for (const rows of spans) for (const cols of spans) yield cropped(each, rows, cols);
}

/** Yields copies of a case with some walls turned into floor: first all of them, then each half, and so on. */
function* withFewerWalls([grid, ...ends]: Case): Generator<Case> {
  const walls = grid.flatMap((cells, row) => cells.flatMap((cell, col) => (cell ? [[row, col]] : [])));
  for (const span of [...(walls.length > 0 ? [[0, walls.length]] : []), ...spansOf(walls.length).flat()]) {
    const rest = structuredClone(grid);
    for (const [row, col] of walls.slice(...span)) rest[row][col] = 0;
    yield [rest, ...ends];
  }
}

/**
 * Shrinks a case until no row, column or wall can be removed without making `fails` return false. If `deadline` comes
 * first, it returns the smallest case so far, with `isMinimal` set to false.
 */
export async function shrink(
  failing: Case,
  fails: (each: Case) => Promise<boolean>,
  deadline: AbortSignal,
): Promise<{ smallest: Case; isMinimal: boolean }> {
  const strategies = [withFewerLines, withFewerWalls];
  let smallest = failing;
  // Repeat a strategy while it shrinks the case, and then switch. Stop when neither strategy can shrink it.
  for (let strategy = 0, fruitless = 0; fruitless < strategies.length; ) {
    const before = smallest;
    for (const candidate of strategies[strategy % strategies.length](before)) {
      if (deadline.aborted) return { smallest, isMinimal: false };
      if (candidate && (await fails(candidate))) {
        smallest = candidate;
        break;
      }
    }
    if (smallest === before) [strategy, fruitless] = [strategy + 1, fruitless + 1];
    else fruitless = 0;
  }
  return { smallest, isMinimal: true };
}
