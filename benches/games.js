// This file benchmarks generated levels of the sizes that games use, from 8×8 to 20×20. It times whole calls on nested
// arrays, and also runs in a browser (see browser.js).

import { analyze, difficulty, generate, solve, whatIf } from 'slidemaze';
import { tunedGame } from './game-baselines.mjs';
import { duration, geometricMean, printTable, race, times } from './harness.js';

/** @import { PlainBallLevel, TileCounts } from 'slidemaze' */

const SIDES = [8, 12, 20];
const SEEDS = Array.from({ length: 16 }, (_, seed) => seed);

/** @type {Record<string, TileCounts>} */
const KINDS = {
  walls: {},
  tiles: { land: 3, pits: 2, mirrors: 2, portals: 1, fences: 2 },
  gems: { land: 2, pits: 2, gems: 3 },
};

/** @type {(tiles: TileCounts, side: number, seed: number) => PlainBallLevel} */
const generated = (tiles, side, seed) => generate({ puzzle: 'ball', rows: side, cols: side, tiles, seed });

/**
 * Times one of the package's functions against the baseline's. It compares their whole answers once, and then checks
 * only one number in each timed call.
 * @template Answer
 * @param {PlainBallLevel[]} levels
 * @param {(level: PlainBallLevel) => Answer} rival
 * @param {(level: PlainBallLevel) => Answer} ours
 * @param {(answer: Answer) => unknown} sample picks that number from an answer
 */
function raceBaseline(levels, rival, ours, sample) {
  const cases = levels.map((level) => {
    if (JSON.stringify(ours(level)) !== JSON.stringify(rival(level))) throw new Error('the answers differ');
    return { level, expected: sample(rival(level)) };
  });
  return race(cases, {
    rival: ({ level, expected }) => sample(rival(level)) === expected,
    ours: ({ level, expected }) => sample(ours(level)) === expected,
  });
}

/** @type {Record<string, (levels: PlainBallLevel[]) => ReturnType<typeof raceBaseline>>} */
const COMPARISONS = {
  solve: (levels) => raceBaseline(levels, tunedGame.solve, solve, (found) => found?.cost),
  analyze: (levels) => raceBaseline(levels, tunedGame.analyze, analyze, (found) => found.reachable),
  whatIf: (levels) => raceBaseline(levels, tunedGame.whatIf, whatIf, (costs) => costs[9]),
};

/** Compares `solve`, `analyze` and `whatIf` with `tunedGame`, for each mix of tiles and each size. */
export function games() {
  const sets = Object.entries(KINDS).flatMap(([kind, tiles]) =>
    SIDES.map((side) => ({ name: `${kind} ${side}²`, levels: SEEDS.map((seed) => generated(tiles, side, seed)) })),
  );
  const columns = Object.values(COMPARISONS).map((ask) => {
    const timings = sets.map(({ levels }) => ask(levels));
    const ratios = timings.map(({ rival, ours }) => rival.ms / ours.ms);
    const cells = timings.map(({ ours }, index) => `${times(ratios[index])} (${duration(ours.ms)})`);
    return [...cells, times(geometricMean(ratios)), times(Math.min(...ratios))];
  });
  const names = [...sets.map(({ name }) => name), 'geometric mean', 'least'];
  const rows = names.map((name, row) => [name, ...columns.map((column) => column[row])]);
  printTable('Generated levels (times faster than tunedGame)', ['levels', ...Object.keys(COMPARISONS)], rows);
}

/** Times `difficulty` and `generate` on 12×12 levels. */
export function rating() {
  const rows = Object.entries(KINDS).map(([kind, tiles]) => {
    const cases = SEEDS.map((seed) => ({ seed, level: generated(tiles, 12, seed) }));
    const timings = race(cases, {
      difficulty: ({ level }) => difficulty(level) > 0,
      generate: ({ seed, level }) => `${generated(tiles, 12, seed).grid}` === `${level.grid}`,
    });
    return [kind, duration(timings.difficulty.ms), duration(timings.generate.ms)];
  });
  printTable('At 12², the mean over 16 seeds', ['levels', 'difficulty', 'generate'], rows);
}
