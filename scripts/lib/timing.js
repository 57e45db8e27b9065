// This module times the steps of the build and the tests, and prints the times to standard error.

import { printHeading } from './shell.js';

/** @type {string[]} */
const lines = [];

/** @param {number} since a time from `performance.now` */
const secondsSince = (since) => `${((performance.now() - since) / 1000).toFixed(1)} s`;

/**
 * Prints a step's title, runs the step, and then prints and records how long it took.
 * @template Result
 * @param {string} title
 * @param {() => Result | Promise<Result>} step
 */
export async function timed(title, step) {
  printHeading(title);
  const began = performance.now();
  const result = await step();
  lines.push(`${secondsSince(began).padStart(9)}  ${title}`);
  console.error(lines.at(-1));
  return result;
}

/** Prints the time of every step so far. Some run in parallel, so their times can add up to more than the total. */
export function printTimes() {
  printHeading('Times');
  console.error([...lines, `${secondsSince(0).padStart(9)}  in all`].join('\n'));
}
