// How long a call goes without a chance to stop it.

import { analyze, Board, difficulty, isSlidemazeError, LIMITS, repair, solve, whatIf } from 'slidemaze';
import { seededRandom } from './boards.js';
import { duration, printTable } from './harness.js';

/** @import { Cell, Level } from 'slidemaze' */
/** @typedef {(level: Level, options: { onProgress: () => void }) => unknown} Call */

const PATIENCE_MS = 6000;

/**
 * A level of each kind that has a search of its own.
 * @param {number} side
 * @returns {Record<string, () => Level>}
 */
export function everyKind(side) {
  const random = seededRandom(side);
  const cells = new Uint8Array(side ** 2);
  const isNearEnds = (/** @type {number} */ index) =>
    Math.min(index, cells.length - 1 - index) % side < 3 && Math.min(index, cells.length - 1 - index) < 3 * side;
  const walls = (/** @type {number} */ share) => {
    for (let index = 0; index < cells.length; index++) cells[index] = Number(random() < share && !isNearEnds(index));
    return { rows: side, cols: side, cells };
  };
  /** Takes free cells for tiles, each once. */
  const take = (/** @type {number} */ count) => {
    /** @type {Set<number>} */
    const taken = new Set();
    while (taken.size < count) {
      const index = Math.floor(random() * cells.length);
      if (!cells[index] && !isNearEnds(index)) taken.add(index);
    }
    return Array.from(taken, (index) => /** @type {Cell} */ ([Math.floor(index / side), index % side]));
  };
  const ball = (share = 0.2) =>
    /** @type {const} */ ({ puzzle: 'ball', grid: walls(share), start: [0, 0], goal: [side - 1, side - 1] });
  const many = Math.min(side ** 2 / 4, 250_000);
  return {
    snake: () => ({ puzzle: 'snake', grid: walls(0.1) }),
    'walls, by distance': ball,
    'walls, by moves': () => ({ ...ball(), metric: 'moves' }),
    'land, by moves': () => ({ ...ball(), metric: 'moves', land: take(many) }),
    'mirrors, by distance': () => ({
      ...ball(0.05),
      mirrors: take(many).map((at) => ({ at, slant: random() < 0.5 ? '/' : '\\' })),
    }),
    ...(side ** 2 <= LIMITS.pieceCells && {
      '4 gems': () => ({ ...ball(), gems: take(4) }),
      '20 gems': () => ({ ...ball(), gems: take(20) }),
      'blockers, by moves': () => ({ ...ball(), metric: 'moves', blockers: take(8) }),
      'blockers, by distance': () => ({ ...ball(), blockers: take(8) }),
    }),
  };
}

/**
 * The longest time from the start or a call back to the next or the end.
 * @param {Call} call
 * @param {Level} level
 */
function longestSilence(call, level) {
  const began = performance.now();
  let [last, longest] = [began, 0];
  const tick = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const enough = new Error('enough');
  const onProgress = () => {
    tick();
    if (last - began > PATIENCE_MS) throw enough;
  };
  try {
    call(level, { onProgress });
  } catch (error) {
    if (error !== enough && !isSlidemazeError(error)) throw error;
  }
  tick();
  return `${duration(longest)} of ${duration(last - began)}`;
}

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
      const silence = longestSilence(call, { ...level, grid });
      grid.free();
      return silence;
    }),
  ]);
  printTable('The longest silence, on the largest Board that a call takes', ['level', ...Object.keys(calls)], rows);
}
