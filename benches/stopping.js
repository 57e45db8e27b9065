// This file measures the longest time that a call runs without calling `onProgress`. A caller can cancel only from that
// callback, so this is the worst delay before a call can be stopped.

import { analyze, Board, difficulty, isSlidemazeError, LIMITS, repair, solve, whatIf } from 'slidemaze';
import { seededRandom } from './boards.js';
import { duration, printTable } from './harness.js';

/** @import { BallLevel, Cell, Level } from 'slidemaze' */
/** @typedef {(level: Level, options: { onProgress: () => void }) => unknown} Call */

/** A call is cancelled after this long, because some would take far longer to finish on these boards. */
const MAX_CALL_MS = 6000;

/**
 * Returns a grid with random walls, and `count` random floor cells for tiles. The 3×3 corners at the start and the goal
 * are kept clear.
 * @param {number} side
 * @param {number} share the fraction of cells that are walls
 */
function board(side, share, count = 0) {
  const random = seededRandom(side);
  const isNearEnds = (/** @type {number} */ index) => {
    const fromEnd = Math.min(index, side ** 2 - 1 - index);
    return fromEnd < 3 * side && fromEnd % side < 3;
  };
  const cells = new Uint8Array(side ** 2).map((_, index) => Number(random() < share && !isNearEnds(index)));
  /** @type {Set<number>} */
  const taken = new Set();
  while (taken.size < count) {
    const index = Math.floor(random() * cells.length);
    if (!cells[index] && !isNearEnds(index)) taken.add(index);
  }
  const free = Array.from(taken, (index) => /** @type {Cell} */ ([Math.floor(index / side), index % side]));
  return { grid: { rows: side, cols: side, cells }, free };
}

/**
 * Returns a table of functions, each of which makes a level for one kind of search that the package has. Levels with
 * gems or blockers are left out if the board is too large for them.
 * @param {number} side
 * @returns {Record<string, () => Level>}
 */
export function everyKind(side) {
  /** @type {(share: number, count: number, more: (free: Cell[]) => Partial<BallLevel>) => () => Level} */
  const ball = (share, count, more) => () => {
    const { grid, free } = board(side, share, count);
    return { puzzle: 'ball', grid, start: [0, 0], goal: [side - 1, side - 1], ...more(free) };
  };
  const many = Math.min(side ** 2 / 4, 250_000);
  return {
    snake: () => ({ puzzle: 'snake', grid: board(side, 0.1).grid }),
    'walls, by distance': ball(0.25, 0, () => ({})),
    'walls, by moves': ball(0.25, 0, () => ({ metric: 'moves' })),
    'land, by moves': ball(0.2, many, (land) => ({ land, metric: 'moves' })),
    'mirrors, by distance': ball(0.05, many, (cells) => ({
      mirrors: cells.map((at, index) => ({ at, slant: index % 2 ? '/' : '\\' })),
    })),
    ...(side ** 2 <= LIMITS.pieceCells && {
      '4 gems': ball(0.25, 4, (gems) => ({ gems })),
      '20 gems': ball(0.25, 20, (gems) => ({ gems })),
      'blockers, by moves': ball(0.2, 8, (blockers) => ({ blockers, metric: 'moves' })),
      'blockers, by distance': ball(0.2, 8, (blockers) => ({ blockers })),
    }),
  };
}

/**
 * Runs a call, and returns the longest time that it went without calling `onProgress`, together with its total time, as
 * in `40 ms of 900 ms`.
 * @param {Call} call
 * @param {Level} level
 */
function longestGap(call, level) {
  const began = performance.now();
  let [last, longest] = [began, 0];
  const tick = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const cancelled = new Error('enough');
  const onProgress = () => {
    tick();
    if (last - began > MAX_CALL_MS) throw cancelled;
  };
  try {
    call(level, { onProgress });
  } catch (error) {
    if (error !== cancelled && !isSlidemazeError(error)) throw error;
  }
  tick();
  return `${duration(longest)} of ${duration(last - began)}`;
}

/**
 * Measures each long-running function on each kind of level, on the largest board that the function accepts. Levels
 * with gems or blockers are always 256×256, which is their limit.
 */
export function stopping() {
  /** @type {Record<string, [Call, number]>} */
  const calls = {
    solve: [solve, LIMITS.side],
    analyze: [analyze, 4096],
    difficulty: [difficulty, LIMITS.side],
    whatIf: [whatIf, 256],
    repair: [(level, options) => repair(level, { ...options, minMoves: 5000, seed: 1 }), 256],
  };
  const rows = Object.keys(everyKind(256)).map((kind) => [
    kind,
    ...Object.values(calls).map(([call, side]) => {
      const level = (everyKind(side)[kind] ?? everyKind(256)[kind])();
      const grid = new Board(level.grid);
      const gap = longestGap(call, { ...level, grid });
      grid.free();
      return gap;
    }),
  ]);
  printTable('The longest silence, on the largest Board that a call takes', ['level', ...Object.keys(calls)], rows);
}
