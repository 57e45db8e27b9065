// Tests of the constraints, seeds, errors and progress of `generate`. design.test.js covers generated tiles.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analyze, formatLevel, generate, solve } from 'slidemaze';
import { refuses } from './helpers.js';

const twenty = (options) => Array.from({ length: 20 }, (_, seed) => generate({ ...options, seed }));
const distinct = (levels) => new Set(levels.map((level) => formatLevel(level, 'code'))).size;

for (const [side, minMoves] of [
  [8, 18],
  [12, 40],
  [20, 80],
]) {
  test(`twenty ${side}×${side} ball levels of ${minMoves} rolls, with one solution and no traps`, () => {
    const strict = { unique: true, noTraps: true, maxWalls: 0.25 };
    const levels = twenty({ puzzle: 'ball', rows: side, cols: side, minMoves, ...strict });
    let breadth = 0;
    for (const level of levels) {
      const { cost, solutions, traps, reachable } = analyze(level);
      assert.deepEqual([cost >= minMoves, solutions, traps, level.metric], [true, 1, 0, 'moves']);
      assert.ok(level.grid.flat().filter(Boolean).length <= side ** 2 / 4);
      breadth += reachable / (cost + 1) / 20;
    }
    assert.ok(breadth >= 1.3, `${breadth} positions for each on the solution`);
    assert.equal(distinct(levels), 20);
  });
}

test('twenty snake levels with six forced rotations and one solution', () => {
  const levels = twenty({ puzzle: 'snake', rows: 12, cols: 12, minMoves: 27, unique: true });
  for (const { cost, solutions } of levels.map(analyze)) assert.deepEqual([cost >= 27, solutions], [true, 1]);
  assert.equal(distinct(levels), 20);
});

test('the size alone gives a level with something to solve', () => {
  for (const [rows, cols] of [
    [4, 4],
    [4, 5],
    [5, 4],
    [7, 7],
    [4, 64],
    [64, 4],
    [33, 21],
    [64, 64],
  ]) {
    assert.ok(solve(generate({ puzzle: 'ball', rows, cols, seed: 1 })).moves.length >= Math.sqrt(rows * cols));
    assert.ok(solve(generate({ puzzle: 'snake', rows, cols, seed: 1 })).moves.includes('cw'));
  }
});

test('a seed repeats, a number means its string, and no seed is random', () => {
  const make = (seed) => generate({ puzzle: 'ball', rows: 9, cols: 9, seed });
  assert.deepEqual(make(42), make('42'));
  assert.equal(distinct([make(1), make(1.5), make(''), make(), make()]), 5);
});

test('a request that makes no sense is refused before any search', () => {
  const base = { puzzle: 'snake', rows: 6, cols: 6, onProgress: () => assert.fail('it searched') };
  const faults = [{ maxMoves: 8 }, { minMoves: 12, maxMoves: 11 }, { rows: 2.5 }, { cols: 1 }, { rows: undefined }];
  faults.push({ maxWalls: 25 }, { effort: 0 }, { unique: 1 }, { seed: null }, { finish: 'pass' }, { uniqe: true });
  faults.push({ minMoves: Number.NaN }, { onProgress: 1 }, { puzzle: undefined });
  for (const fault of faults) {
    refuses(() => generate({ ...base, ...fault }), 'INVALID_OPTION', { option: Object.keys(fault)[0] });
  }
  refuses(() => generate({ ...base, rows: 65 }), 'TOO_LARGE');
  refuses(() => generate({ ...base, rows: 2 ** 32 + 6 }), 'TOO_LARGE');
});

test('a request out of reach says how near it came', () => {
  const options = { puzzle: 'ball', rows: 4, cols: 4, minMoves: 2 ** 40, effort: 0.01, seed: 1 };
  refuses(() => generate(options), 'NOT_FOUND', { message: /nearest had \d+ moves/ });
});

test('progress rises to 1, and throwing from it stops the search', () => {
  const options = { puzzle: 'ball', rows: 12, cols: 12, seed: 3 };
  const fractions = [];
  const level = generate({ ...options, onProgress: (fraction) => fractions.push(fraction) });
  assert.deepEqual(
    fractions,
    fractions.toSorted((a, b) => a - b),
  );
  assert.deepEqual([fractions.length > 3, fractions[0] >= 0, fractions.at(-1)], [true, true, 1]);

  let calls = 0;
  const stop = new Error('stop');
  const onProgress = () => {
    if (++calls === 2) throw stop;
  };
  assert.throws(
    () => generate({ ...options, onProgress }),
    (error) => error === stop && calls === 2,
  );
  assert.deepEqual(generate(options), level);
});
