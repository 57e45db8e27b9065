// Tests of `solve`, `analyze` and the other queries on simple levels, and of how a level is validated and passed to
// wasm.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analyze, legalMoves, solve, toLevel, whatIf } from 'slidemaze';
import { drawn, open, refuses, TOO_NEW } from './helpers.js';

const BALL = { puzzle: 'ball', grid: drawn('....', '..#.', '#...', '....'), start: [0, 0], goal: [3, 0] };

test('the shortest way need not have the fewest rolls', () => {
  const path = [
    [0, 0],
    [1, 0],
    [1, 1],
    [3, 1],
    [3, 0],
  ];
  assert.deepEqual(solve(BALL), { cost: 5, moves: ['down', 'right', 'down', 'left'], path });
  assert.deepEqual(solve({ ...BALL, metric: 'moves' }).moves, ['right', 'down', 'left']);
});

test('solutions are counted, as far as Infinity', () => {
  assert.equal(analyze({ puzzle: 'ball', grid: open(2), start: [0, 0], goal: [1, 1] }).solutions, 2);
  const { cost, solutions } = analyze({ puzzle: 'snake', grid: open(1000) });
  assert.deepEqual([cost, solutions], [1997, Infinity]);
});

test('from stands in for the start, and no move leaves the goal', () => {
  assert.deepEqual(legalMoves(BALL, { from: [3, 1] }), [
    { move: 'left', to: [3, 0], cost: 1, outcome: 'won' },
    { move: 'right', to: [3, 3], cost: 2, outcome: 'moved' },
    { move: 'up', to: [0, 1], cost: 3, outcome: 'moved' },
  ]);
  assert.deepEqual(legalMoves(BALL, { from: BALL.goal }), []);
  assert.deepEqual(solve(BALL, { from: BALL.goal }), { cost: 0, moves: [], path: [BALL.goal] });
  assert.equal(solve({ ...BALL, start: [2, 0] }, { from: [3, 1] }).cost, 1);
  refuses(() => solve(BALL, { from: [2, 0] }), 'START_BLOCKED');
  refuses(() => solve(BALL, { from: [4, 0] }), 'INVALID_POSITION', { message: /^from/ });
});

test('a snake may have poses of its own', () => {
  const [start, goal] = [
    [
      [0, 0],
      [1, 0],
    ],
    [
      [1, 0],
      [2, 0],
    ],
  ];
  assert.deepEqual(solve({ puzzle: 'snake', grid: open(3, 1), start, goal }).path, [start, goal]);
  assert.equal(solve({ puzzle: 'snake', grid: open(3, 1), start }), null);
  assert.equal(solve({ puzzle: 'snake', grid: open(3), start: goal, goal: start }), null);
  for (const head of [
    [1, 1],
    [0, 1],
    [1, 0],
    [2, 2],
    [0, 3],
    [1, 4],
  ]) {
    refuses(() => solve({ puzzle: 'snake', grid: open(4), start: [[1, 1], head] }), 'INVALID_POSITION');
  }
});

test('a misspelt or misplaced key is an error, and undefined is absent', () => {
  for (const call of [solve, legalMoves, analyze, whatIf]) {
    refuses(() => call({ ...BALL, finsh: 'pass' }), 'INVALID_OPTION', { option: 'finsh' });
    refuses(() => call({ ...BALL, finish: 'hole' }), 'INVALID_OPTION', { choices: ['stop', 'pass'] });
    refuses(() => call({ puzzle: 'snake', grid: open(2), metric: 'moves' }), 'INVALID_OPTION');
    for (const level of [null, [], { ...BALL, puzzle: 'cube' }, { ...BALL, slidemaze: TOO_NEW }]) {
      refuses(() => call(level), 'INVALID_OPTION');
    }
    assert.deepEqual(call({ ...BALL, finsh: undefined, metric: undefined, slidemaze: 1, meta: 1n }), call(BALL));
  }
  refuses(() => solve(BALL, { form: [0, 0] }), 'INVALID_OPTION');
  refuses(() => solve(BALL, null), 'INVALID_OPTION');
});

test('a level crosses whole, however long its lists are', () => {
  for (let count = 1; count < 1100; count++) {
    const land = Array.from({ length: count }, (_, col) => [0, col]);
    assert.deepEqual(toLevel({ ...BALL, grid: open(4, 1100), land }).land, land);
  }
});

test('a getter may ask about another level while its own is being read', () => {
  const large = { puzzle: 'ball', grid: open(1500), start: [0, 0], goal: [9, 9], land: [[0, 9]] };
  // The second call is large enough to make wasm memory grow.
  for (const ask of [() => solve({ ...BALL, start: [3, 3] }), () => analyze(large)]) {
    const level = { ...BALL, land: [[1, 1]] };
    const get = () => ask() && [[0, 3]];
    const asking = Object.defineProperty({ ...level }, 'pits', { get, enumerable: true });
    assert.deepEqual(toLevel(asking), toLevel({ ...level, pits: [[0, 3]] }));
  }
});

test('a fault in the grid is told first, in whatever form the grid is', () => {
  const cells = Uint8Array.of(0, 7);
  for (const grid of [[[0, 7]], [[7, ...Array(40).fill(0)]], { rows: 1, cols: 2, cells }]) {
    refuses(() => solve({ ...BALL, grid, start: 'here', land: 3 }), 'INVALID_GRID');
  }
});

test('whatIf has a limit on cells in all', () => {
  assert.equal(whatIf({ puzzle: 'snake', grid: open(16, 4096) }).length, 65536);
  refuses(() => whatIf({ puzzle: 'snake', grid: open(257, 256) }), 'TOO_LARGE');
});

test('toLevel refuses a level of the other puzzle if it is told which to expect', () => {
  const levels = [
    { puzzle: 'ball', grid: [[0, 0]], start: [0, 0], goal: [0, 1] },
    { puzzle: 'snake', grid: [[0, 0]] },
  ];
  for (const [index, level] of levels.entries()) {
    assert.deepEqual(toLevel(level, { puzzle: level.puzzle }), levels.map(toLevel)[index]);
    refuses(() => toLevel(level, { puzzle: levels[1 - index].puzzle }), 'INVALID_OPTION', { option: 'puzzle' });
    for (const options of [{ puzzle: 'cat' }, { finish: 'pass' }, 'ball'])
      refuses(() => toLevel(level, options), 'INVALID_OPTION');
  }
});
