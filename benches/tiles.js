// This file benchmarks `solve` for one ball among tiles and gems. The times include passing the lists of tiles to wasm.

import { Board, solve } from 'slidemaze';
import { seededRandom } from './boards.js';
import { duration, median, printTable, race, times, withSpread } from './harness.js';
import { tunedTiles } from './tiles-baseline.js';

/** @import { Cell, PlainBallLevel } from 'slidemaze' */

/**
 * Returns a random corner-to-corner `level` with 12% walls, 5% land, 2% pits and `few` each of mirrors, portals and
 * fences. It also returns `take`, which picks a floor cell that is still unused.
 * @param {number} side
 * @param {number} few
 * @param {() => number} random
 */
function scatteredTiles(side, few, random) {
  const [land, pits, free] = /** @type {Cell[][]} */ ([[], [], []]);
  const grid = Array.from({ length: side }, (_, r) =>
    Array.from({ length: side }, (_, c) => {
      const draw = random();
      if ((r + c) % (2 * side - 2) === 0) return 0;
      if (draw >= 0.12) (draw < 0.17 ? land : draw < 0.19 ? pits : free).push([r, c]);
      return draw < 0.12 ? 1 : 0;
    }),
  );
  const take = () => free.splice(Math.floor(random() * free.length), 1)[0];
  /** @type {<T>(make: (at: Cell) => T) => T[]} */
  const some = (make) => Array.from({ length: few }, () => make(take()));
  /** @type {PlainBallLevel} */
  const level = {
    ...{ puzzle: 'ball', grid, start: [0, 0], goal: [side - 1, side - 1], finish: 'stop', metric: 'distance' },
    ...{ land, pits },
    mirrors: some((at) => ({ at, slant: random() < 0.5 ? '/' : '\\' })),
    portals: some((at) => ({ at, to: take() })),
    fences: some((at) => [at, [at[0], Math.abs(at[1] - 1)]]),
  };
  return { level, take };
}

/** Compares `solve` with `tunedTiles` at three sizes, with each form of input. */
export function tiles() {
  const sizes = [
    [12, 2, 16],
    [100, 4, 16],
    [1000, 4, 4],
  ];
  const rows = sizes.map(([side, few, count]) => {
    const random = seededRandom(side);
    const cases = [];
    while (cases.length < count) {
      const { level } = scatteredTiles(side, few, random);
      const cost = tunedTiles(level)?.cost;
      const flat = { ...level, grid: { rows: side, cols: side, cells: Uint8Array.from(level.grid.flat()) } };
      if (cost) cases.push({ cost, level, flat, board: { ...level, grid: new Board(level.grid) } });
    }
    const { tuned, ...ours } = race(cases, {
      tuned: (c) => tunedTiles(c.level)?.cost === c.cost,
      nested: (c) => solve(c.level)?.cost === c.cost,
      flat: (c) => solve(c.flat)?.cost === c.cost,
      board: (c) => solve(c.board)?.cost === c.cost,
    });
    const ratios = Object.values(ours).map(({ ms }) => times(tuned.ms / ms));
    return [`${side}²`, withSpread(tuned), ...ratios, withSpread(ours.board)];
  });
  printTable('Tiles (times faster than tunedTiles)', ['board', 'tuned', 'nested', 'flat', 'Board', 'as a Board'], rows);
}

/** Times `solve` on 16×16 levels with 12 gems. */
export function gems() {
  const [random, timings] = [seededRandom(16), /** @type {number[]} */ ([])];
  let slowest = 0;
  while (timings.length < 20) {
    const { level, take } = scatteredTiles(16, 2, random);
    const gems = Array.from({ length: 12 }, take);
    const began = performance.now();
    const solution = solve({ ...level, gems });
    const ms = performance.now() - began;
    slowest = Math.max(slowest, ms);
    if (solution) timings.push(ms);
  }
  const row = [duration(median(timings)), duration(slowest)];
  printTable('16² with 12 gems', ['median of 20 with a way', 'slowest, with a way or not'], [row]);
}
