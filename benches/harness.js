// This module times functions and prints the results as tables. Machines are noisy, so only ratios within one run are
// meaningful.

/** Each function is timed this many times. The number is odd, so that the median is one of the measurements. */
const ROUNDS = 7;
/** `race` first runs each function for this long as a warm-up, so that the engine optimises the wasm that it calls. */
const WARM_UP_MS = 200;
/** A timed batch is lengthened until it lasts this long, so that the clock's resolution does not matter. */
const BATCH_MS = 12;

/**
 * A `Timing` is what `race` measures for one function.
 * @typedef {object} Timing
 * @property {number} ms the median time of a call
 * @property {number} spread half the range of the middle five rounds, as a fraction of the median
 */

/**
 * Times several functions on the same inputs, and throws if any call gives a wrong answer. The functions take turns in
 * each round, so that a change in the machine's load affects them all alike.
 * @template Input
 * @template {string} Name
 * @param {Input[]} inputs
 * @param {Record<Name, (input: Input) => boolean>} rivals each function returns true if its answer was right
 * @returns {Record<Name, Timing>}
 */
export function race(inputs, rivals) {
  const runners = Object.entries(rivals).map(([name, call]) => {
    const batch = (/** @type {number} */ passes) => {
      const began = performance.now();
      for (let pass = 0; pass < passes; pass++) {
        for (const input of inputs) if (!call(input)) throw new Error(`${name} gave a wrong answer`);
      }
      return performance.now() - began;
    };
    let passes = 1;
    for (let spent = 0; spent < WARM_UP_MS; ) {
      const ms = batch(passes);
      spent += ms;
      if (ms < BATCH_MS) passes *= 2;
    }
    return { name, time: () => batch(passes) / passes / inputs.length, times: /** @type {number[]} */ ([]) };
  });
  for (let round = 0; round < ROUNDS; round++) for (const runner of runners) runner.times.push(runner.time());
  const timings = runners.map(({ name, times }) => {
    const ms = median(times);
    const sorted = times.toSorted((a, b) => a - b);
    return [name, { ms, spread: (sorted[ROUNDS - 2] - sorted[1]) / 2 / ms }];
  });
  return Object.fromEntries(timings);
}

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {number[]} values */
export const geometricMean = (values) => Math.exp(values.reduce((sum, x) => sum + Math.log(x), 0) / values.length);

/** @param {number} value */
const rounded = (value) => Number(value.toPrecision(value < 100 ? 2 : 3)).toLocaleString('en');

/**
 * Formats a ratio, as in `2.5×`.
 * @param {number} ratio
 */
export const times = (ratio) => `${rounded(ratio)}×`;

/**
 * Formats a time, as in `43 µs` or `2.5 ms`.
 * @param {number} ms
 */
export const duration = (ms) => (ms < 1 ? `${rounded(ms * 1000)} µs` : `${rounded(ms)} ms`);

/**
 * Formats a timing with its spread, as in `43 µs ±2%`.
 * @param {Timing} timing
 */
export const withSpread = ({ ms, spread }) => `${duration(ms)} ±${Math.round(spread * 100)}%`;

/**
 * Prints a Markdown table.
 * @param {string} title
 * @param {string[]} heads
 * @param {(string | number)[][]} rows
 */
export function printTable(title, heads, rows) {
  const cells = [heads, ...rows].map((row) => row.map(String));
  const widths = heads.map((_, i) => Math.max(3, ...cells.map((row) => row[i].length)));
  cells.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  const lines = cells.map((row) => `| ${row.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`);
  console.log(`\n${title}\n\n${lines.join('\n')}`);
}
