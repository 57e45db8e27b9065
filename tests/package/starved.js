// memory.test.js runs this script with a low limit on wasm memory. It fills the memory with Boards, frees them a few at
// a time, and tries every kind of call at each stage. A wasm trap or a changed answer makes the process fail.

import assert from 'node:assert/strict';
import {
  analyze,
  Board,
  findShortestWay,
  formatLevel,
  minimumMoves,
  parseLevel,
  play,
  shortestDistance,
  solve,
  toLevel,
  whatIf,
} from 'slidemaze';
import { lattice, staircases } from '../../benches/baselines.js';
import { open } from './helpers.js';

const [grid, stairs, small] = [lattice(500), staircases(1002), lattice(60)];
const ball = { puzzle: 'ball', grid, start: [0, 0], goal: [499, 498] };
const land = grid.flatMap((row, r) => (row[7] ? [] : [[r, 7]]));
const pieces = { ...ball, grid: open(200), goal: [199, 199], gems: [[0, 9]], blockers: [[5, 5]] };
const formats = ['json', 'text', 'code', 'csv', 'leetcode'];
const calls = {
  minimumMoves: () => minimumMoves(stairs),
  shortestDistance: () => shortestDistance(grid, ball.start, ball.goal),
  findShortestWay: () => findShortestWay(grid, ball.start, ball.goal),
  snake: () => solve({ puzzle: 'snake', grid: stairs }).cost,
  analyze: () => analyze(ball).reachable,
  whatIf: () => whatIf({ ...ball, grid: small, goal: [59, 58] })[7],
  tiles: () => solve({ ...ball, land })?.cost,
  tileFields: () => analyze({ ...ball, land }).traps,
  play: () => play({ ...ball, land }, 'down').cost,
  pieces: () => solve(pieces).cost,
  pieceFields: () => analyze({ ...pieces, grid: open(12), goal: [11, 11] }).reachable,
  title: () => toLevel({ ...ball, title: '雪'.repeat(300_000) }).title.length,
  meta: () => formatLevel({ ...ball, meta: 'é'.repeat(300_000) }, 'json').length,
  list: () => toLevel({ ...ball, land: Array(100_000).fill(land[0]) }).land.length,
};
for (const format of formats) {
  const text = formatLevel(ball, format);
  calls[`write ${format}`] = () => formatLevel(ball, format).length;
  calls[`read ${format}`] = () => parseLevel(text).goal[1];
}
const answers = Object.values(calls).map((call) => call());

/** Runs `call`, and returns `false` if it ran out of memory. */
function unlessFull(call) {
  try {
    call();
    return true;
  } catch (error) {
    if (error.reason !== 'out-of-memory') throw error;
    return false;
  }
}

/** Tries every call, and returns the names of those that ran out of memory. */
const starved = () =>
  Object.keys(calls).filter((name, index) => !unlessFull(() => assert.equal(calls[name](), answers[index], name)));

const kept = [];
for (const side of [1024, 64, 1]) {
  const model = new Board(open(side));
  unlessFull(() => {
    for (;;) kept.push(new Board(model));
  });
  model.free();
  kept.pop().free();
}
const atFirst = starved();
for (let count = 1; kept.length > 0; count = Math.ceil(1.6 * count)) {
  for (const board of kept.splice(0, count)) board.free();
  if (count < 100) starved();
}
console.log(JSON.stringify({ atFirst, atLast: starved() }));
