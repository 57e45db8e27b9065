// The four LeetCode problems, with the names and signatures that they have on LeetCode.

import * as wasm from '#wasm';
import type { Grid } from './board.js';
import { handleOf } from './boundary/grid.js';
import { ensureStarted } from './engine.js';
import type { CellInput } from './position-types.js';

/**
 * Returns the fewest moves that take the snake from the top left corner to the bottom right, or -1 if it cannot get
 * there. This is LeetCode 1210.
 */
export function minimumMoves(grid: Grid): number {
  ensureStarted();
  return wasm.minimumMoves(handleOf(grid));
}

/**
 * Returns the fewest cells that the ball must travel to come to rest on `destination`, or -1 if it cannot stop there.
 * This is LeetCode 505.
 */
export function shortestDistance(maze: Grid, start: CellInput, destination: CellInput): number {
  ensureStarted();
  return wasm.shortestDistance(handleOf(maze), start, destination);
}

/** Returns `true` if the ball can come to rest on `destination`. This is LeetCode 490. */
export function hasPath(maze: Grid, start: CellInput, destination: CellInput): boolean {
  ensureStarted();
  return wasm.hasPath(handleOf(maze), start, destination);
}

/**
 * Returns the shortest route by which the ball drops into `hole`, as the initials of its rolls (such as `"lul"`), or
 * `"impossible"`. Ties go to the first in dictionary order. This is LeetCode 499.
 */
export function findShortestWay(maze: Grid, ball: CellInput, hole: CellInput): string {
  ensureStarted();
  return wasm.findShortestWay(handleOf(maze), ball, hole);
}
