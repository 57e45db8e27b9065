// This module makes seeded random boards for the benchmarks.

import { Board } from 'slidemaze';
import { tuned } from './baselines.js';

/** @import { Cell, Puzzle } from 'slidemaze' */
/** @typedef {ReturnType<typeof makeCase>} Case */

/**
 * Returns a seeded random number generator (Mulberry32), whose values are from 0 up to but not including 1.
 * @param {number} seed
 */
export function seededRandom(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let x = Math.imul(seed ^ (seed >>> 15), seed | 1);
    x ^= x + Math.imul(x ^ (x >>> 7), x | 61);
    return ((x ^ (x >>> 14)) >>> 0) / 2 ** 32;
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {number[][]} nested
 * @param {Cell} start
 * @param {Cell} goal
 * @returns {number}
 */
const tunedAnswer = (puzzle, nested, start, goal) =>
  puzzle === 'snake' ? tuned.snake(nested) : tuned.ball(nested, start, goal);

/**
 * Returns a board in all three input forms (nested arrays, flat bytes and a `Board`), with the answer that the `tuned`
 * baseline finds for it.
 * @param {Puzzle} puzzle
 * @param {number[][]} nested
 * @param {Cell} [start]
 * @param {Cell} [goal]
 */
export function makeCase(puzzle, nested, start = [0, 0], goal = [nested.length - 1, nested[0].length - 1]) {
  const [rows, cols] = [nested.length, nested[0].length];
  const flat = { rows, cols, cells: new Uint8Array(rows * cols) };
  for (const [r, row] of nested.entries()) flat.cells.set(row, r * cols);
  return { nested, flat, board: new Board(flat), start, goal, answer: tunedAnswer(puzzle, nested, start, goal) };
}

/**
 * Returns the first `count` seeded random boards that are solvable from corner to corner, or with `solvable: false` the
 * first that are not. Large boards take longer, so there are fewer of them by default.
 * @param {Puzzle} puzzle
 * @param {number} side
 * @param {number} walls the fraction of cells that are walls
 */
export function scattered(puzzle, side, walls, { solvable = true, count = side <= 100 ? 16 : 4 } = {}) {
  const random = seededRandom(side + Math.round(walls * 1e6));
  const cases = [];
  while (cases.length < count) {
    const grid = Array.from({ length: side }, () => Array.from({ length: side }, () => (random() < walls ? 1 : 0)));
    grid[0][0] = grid[0][1] = grid[side - 1][side - 2] = grid[side - 1][side - 1] = 0;
    if (tunedAnswer(puzzle, grid, [0, 0], [side - 1, side - 1]) >= 0 === solvable) cases.push(makeCase(puzzle, grid));
  }
  return cases;
}

/**
 * The main benchmarks use these pairs of a puzzle and a fraction of walls.
 * @type {[Puzzle, number][]}
 */
export const DENSITIES = [
  ['snake', 0.02],
  ['snake', 0.1],
  ['snake', 0.18],
  ['ball', 0.15],
  ['ball', 0.3],
];
