// This file benchmarks `solve` on levels with several pieces or with tiles that change. The published levels and the
// hard ones come from the corpus, and are skipped without it.

import { generate, solve } from 'slidemaze';
import { corpusLines, hasCorpus } from './corpus.js';
import { duration, geometricMean, median, printTable, race, times } from './harness.js';
import { fewestMoves } from './piece-baselines.mjs';

/** @import { GenerateOptions, PlainBallLevel } from 'slidemaze' */
/** @typedef {{ id: string, cost: number, level: PlainBallLevel, kind?: string }} Published */

/** A level with at least this many moves gets its own row. Only the two hardest known boards have so many. */
const HARDEST_MOVES = 24;

/** A baseline search that takes longer than this is timed only once, since the JIT warms up long before it ends. */
const SLOW_SEARCH_MS = 1000;

/** @type {(name: string) => Published[]} */
const casesIn = (name) => corpusLines(`cases/${name}.jsonl`);

/**
 * Solves a level three times, checks the cost, and returns the median time in milliseconds.
 * @param {Published} published
 */
function time({ id, cost, level }) {
  const once = () => {
    const began = performance.now();
    if (solve(level)?.cost !== cost) throw new Error(`${id} got a wrong answer`);
    return performance.now() - began;
  };
  return median([once(), once(), once()]);
}

/**
 * Returns the label of the table row that a level is counted in.
 * @param {Published} published
 */
function family({ id, cost, level }) {
  if (cost >= HARDEST_MOVES) return `16×16, ${cost} moves (${id})`;
  return { 8: '8×8, up to 28 pieces', 16: '16×16, the rest' }[level.grid.length] ?? '10×10 to 22×22, other sizes';
}

/** Times `solve` on the published levels with blockers, and reports how much the process's memory grows. */
export function pieces() {
  if (!hasCorpus) return console.log('\nBlockers: skipped, since the corpus is not beside the checkout.');
  const memory = () => process.memoryUsage().rss;
  const before = memory();
  /** @type {Map<string, { taken: number[], grown: number }>} */
  const families = new Map();
  for (const published of casesIn('published-pieces')) {
    const taken = [...(families.get(family(published))?.taken ?? []), time(published)];
    families.set(family(published), { taken, grown: memory() - before });
  }
  const rows = [...families].map(([name, { taken, grown }]) => [
    name,
    taken.length,
    ...[median(taken), geometricMean(taken), Math.max(...taken)].map(duration),
    `${Math.round(grown / 2 ** 20)} MiB`,
  ]);
  const heads = ['boards', 'count', 'median', 'geometric mean', 'slowest', 'the process has grown by'];
  printTable('Blockers', heads, rows);
}

/**
 * This table has the options for generating each kind of level that `rules` measures.
 * @type {Record<string, Omit<GenerateOptions, 'puzzle'>>}
 */
const RECIPES = {
  blockers: {
    rows: 13,
    cols: 13,
    minMoves: 9,
    tiles: { blockers: 3, land: 2, pits: 2, mirrors: 2, portals: 1, gems: 1 },
  },
  goals: { rows: 9, cols: 9, minMoves: 11, tiles: { balls: 3, goals: 3 } },
  // Half of the seeds find no level with all these tiles at the default effort.
  tilt: {
    rows: 10,
    cols: 10,
    minMoves: 12,
    effort: 4,
    tilt: true,
    tiles: { balls: 3, goals: 2, blockers: 2, land: 3 },
  },
  crates: { rows: 10, cols: 10, minMoves: 16, tiles: { crates: 5, pits: 2, gems: 2 } },
  changing: {
    rows: 12,
    cols: 12,
    minMoves: 16,
    tiles: { rocks: 6, cracks: 4, gates: 3, keys: 2, doors: 2, arrows: 2, gems: 2 },
  },
};

/** @type {(recipe: Omit<GenerateOptions, 'puzzle'>) => PlainBallLevel[]} */
const generated = (recipe) => [0, 1, 2, 3].map((seed) => generate({ puzzle: 'ball', seed, ...recipe }));

/**
 * Returns the times of `solve` and `fewestMoves` on a level, and the number of states that `fewestMoves` stored.
 * @param {PlainBallLevel} level
 */
function againstRival(level) {
  const [stats, began] = [{ states: 0 }, performance.now()];
  const cost = fewestMoves(level, stats);
  const once = performance.now() - began;
  const ours = () => solve(level)?.cost === cost;
  if (once > SLOW_SEARCH_MS) return { ...stats, rival: once, ours: race([level], { ours }).ours.ms };
  const timings = race([level], { ours, rival: () => fewestMoves(level) === cost });
  return { ...stats, rival: timings.rival.ms, ours: timings.ours.ms };
}

/** Compares `solve` with `fewestMoves` for each group of rules in `RECIPES`. */
export function rules() {
  const rows = Object.entries(RECIPES).flatMap(([kind, recipe]) => {
    const hard = hasCorpus ? casesIn('hard').flatMap((each) => (each.kind === kind ? [each.level] : [])) : [];
    const sets = Object.entries({ hard, generated: generated(recipe) }).filter(([, levels]) => levels.length > 0);
    return sets.map(([source, levels]) => {
      const found = levels.map(againstRival);
      const ratios = found.map(({ rival, ours }) => rival / ours);
      const states = median(found.map((each) => each.states)).toLocaleString('en');
      const ours = duration(median(found.map((each) => each.ours)));
      return [`${kind}, ${source}`, states, ours, times(geometricMean(ratios)), times(Math.min(...ratios))];
    });
  });
  printTable('Against fewestMoves', ['levels', "the rival's states", 'our median', 'geometric mean', 'least'], rows);
}

/**
 * Measures how much an irrelevant tile slows `solve` down. A Ricochet Robots board has four fenced-off cells in its
 * middle, so land there cannot affect the solution.
 */
export function idleTile() {
  if (!hasCorpus) return console.log('\nAn idle tile: skipped, since the corpus is not beside the checkout.');
  const isInside = (/** @type {number[]} */ cell) => cell.every((at) => at === 7 || at === 8);
  const isPenned = (/** @type {Published} */ { level }) =>
    level.fences?.filter(([a, b]) => isInside(a) !== isInside(b)).length === 8;
  const boards = casesIn('published-pieces').filter(isPenned);
  const ratios = boards.map((board) => time({ ...board, level: { ...board.level, land: [[7, 7]] } }) / time(board));
  const row = [boards.length, times(geometricMean(ratios)), times(Math.max(...ratios))];
  printTable('The time with land in the middle, against that without', ['boards', 'geometric mean', 'most'], [row]);
}
