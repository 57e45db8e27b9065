// `solve` with blockers, on published levels.

import { solve } from 'slidemaze';
import { corpusFile, hasCorpus } from './corpus.js';
import { duration, geometricMean, median, printTable } from './harness.js';

/** @import { Level } from 'slidemaze' */
/** @typedef {{ id: string, cost: number, level: Level & { grid: number[][] } }} Published */

/** From this many moves on, a board is one of the two hardest that are known. */
const HARDEST = 24;

/**
 * The median of three calls.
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

/** @param {Published} published */
function family({ id, cost, level }) {
  if (cost >= HARDEST) return `16×16, ${cost} moves (${id})`;
  return { 8: '8×8, up to 28 pieces', 16: '16×16, the rest' }[level.grid.length] ?? '10×10 to 22×22, other sizes';
}

export function pieces() {
  if (!hasCorpus) return console.log('\nBlockers: skipped, since the corpus is not beside the checkout.');
  const lines = corpusFile('cases/published-pieces.jsonl').trim().split('\n');
  const memory = () => process.memoryUsage().rss;
  const before = memory();
  /** @type {Map<string, { times: number[], grown: number }>} */
  const families = new Map();
  for (const published of lines.map((line) => /** @type {Published} */ (JSON.parse(line)))) {
    const times = [...(families.get(family(published))?.times ?? []), time(published)];
    families.set(family(published), { times, grown: memory() - before });
  }
  const rows = [...families].map(([name, { times, grown }]) => [
    name,
    times.length,
    ...[median(times), geometricMean(times), Math.max(...times)].map(duration),
    `${Math.round(grown / 2 ** 20)} MiB`,
  ]);
  const heads = ['boards', 'count', 'median', 'geometric mean', 'slowest', 'the process has grown by'];
  printTable('Blockers', heads, rows);
}
