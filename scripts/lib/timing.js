// Says what each step is as it starts, and how long it took.

import { say } from './shell.js';

/** @type {string[]} */
const lines = [];

/** @param {number} since a time from `performance.now` */
const secondsSince = (since) => `${((performance.now() - since) / 1000).toFixed(1)} s`;

/**
 * @template Result
 * @param {string} title
 * @param {() => Result | Promise<Result>} step
 */
export async function timed(title, step) {
  say(title);
  const began = performance.now();
  const result = await step();
  lines.push(`${secondsSince(began).padStart(9)}  ${title}`);
  console.error(lines.at(-1));
  return result;
}

/** Lists every step so far. Some run side by side, so their times add up to more than the whole. */
export function printTimes() {
  say('Times');
  console.error([...lines, `${secondsSince(0).padStart(9)}  in all`].join('\n'));
}
