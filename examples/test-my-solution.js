// Tests your answer to LeetCode 505, The Maze II, against slidemaze on random mazes.
// Where they differ, fast-check shrinks the maze until the fault is easy to see.
//
//   npm install slidemaze fast-check
//   node examples/test-my-solution.js [my-solution.js]
//
// Your file exports `shortestDistance(maze, start, destination)`. Without one, this tests the attempt below.

import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { formatLevel, shortestDistance } from 'slidemaze';

/**
 * A common mistake: breadth-first search finds the fewest rolls, which need not be the shortest distance.
 * @param {number[][]} maze
 * @param {number[]} start
 * @param {number[]} destination
 */
function attempt(maze, start, destination) {
  const queue = [[...start, 0]];
  const seen = new Set([`${start}`]);
  for (const [row, col, distance] of queue) {
    if (row === destination[0] && col === destination[1]) return distance;
    for (const [down, right] of [
      [1, 0],
      [0, -1],
      [0, 1],
      [-1, 0],
    ]) {
      let steps = 0;
      while (maze[row + down * (steps + 1)]?.[col + right * (steps + 1)] === 0) steps++;
      const stop = [row + down * steps, col + right * steps];
      if (!seen.has(`${stop}`)) queue.push([...stop, distance + steps]);
      seen.add(`${stop}`);
    }
  }
  return -1;
}

const file = process.argv[2];
const mine = file ? (await import(pathToFileURL(file).href)).shortestDistance : attempt;
if (typeof mine !== 'function') throw new Error(`${file} must export a function named shortestDistance`);

const side = fc.integer({ min: 1, max: 8 });
const cell = fc.tuple(fc.nat(7), fc.nat(7));

/** Each part shrinks by itself: a smaller maze, and fewer walls. As in the problem, the two ends differ. */
const levels = fc
  .record({ rows: side, cols: side, start: cell, goal: cell, walls: fc.array(cell, { maxLength: 24, size: 'max' }) })
  .filter(({ rows, cols, start, goal }) => [start, goal].every(([row, col]) => row < rows && col < cols))
  .filter(({ start, goal }) => `${start}` !== `${goal}`)
  .map(({ rows, cols, start, goal, walls }) => {
    const grid = Array.from({ length: rows }, () => Array(cols).fill(0));
    for (const [row, col] of walls) if (row < rows && col < cols) grid[row][col] = 1;
    for (const [row, col] of [start, goal]) grid[row][col] = 0;
    return { puzzle: /** @type {const} */ ('ball'), grid, start, goal };
  });

const agrees = fc.property(levels, ({ grid, start, goal }) => {
  // A copy, since many solutions mark the cells that they have seen.
  const answer = mine(...structuredClone([grid, start, goal]));
  const expected = shortestDistance(grid, start, goal);
  if (answer !== expected) throw new Error(`Yours gives ${answer}, but the answer is ${expected}.`);
});

const { counterexample, errorInstance, numRuns } = fc.check(agrees, { numRuns: 20_000, seed: 505 });
if (counterexample) {
  const [level] = counterexample;
  console.log(`${formatLevel(level, 'text').trimEnd()}\n\n${formatLevel(level, 'leetcode')}`);
  console.log(errorInstance instanceof Error ? errorInstance.message : errorInstance);
  process.exitCode = 1;
} else {
  console.log(`Your solution agrees on ${numRuns} mazes.`);
}
