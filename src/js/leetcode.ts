import * as wasm from '#wasm';
import type { Grid } from './board.js';
import { handleOf } from './boundary/grid.js';
import { ensureStarted } from './engine.js';
import type { CellInput } from './position-types.js';

/** LeetCode 1210: the fewest moves that take the snake from top left to bottom right, or -1. */
export function minimumMoves(grid: Grid): number {
  ensureStarted();
  return wasm.minimumMoves(handleOf(grid));
}

/** LeetCode 505: the fewest cells that the ball travels to rest on `destination`, or -1. */
export function shortestDistance(maze: Grid, start: CellInput, destination: CellInput): number {
  ensureStarted();
  return wasm.shortestDistance(handleOf(maze), start, destination);
}

/** LeetCode 490: whether the ball can come to rest on `destination`. */
export function hasPath(maze: Grid, start: CellInput, destination: CellInput): boolean {
  ensureStarted();
  return wasm.hasPath(handleOf(maze), start, destination);
}

/** LeetCode 499: the initials of the rolls on the shortest way into `hole`, or `"impossible"`. */
export function findShortestWay(maze: Grid, ball: CellInput, hole: CellInput): string {
  ensureStarted();
  return wasm.findShortestWay(handleOf(maze), ball, hole);
}
