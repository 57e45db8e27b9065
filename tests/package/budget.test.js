// Tests of how a search is limited and cancelled, with `maxStates` and `onProgress`.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analyze, difficulty, generate, generatePack, legalMoves, repair, solve, whatIf } from 'slidemaze';
import { everyKind } from '../../benches/stopping.js';
import { open, refuses } from './helpers.js';

const small = generate({ puzzle: 'ball', rows: 8, cols: 8, tiles: { land: 1, gems: 1 }, seed: 1 });
const answers = () => [solve(small), analyze(small), whatIf(small), difficulty(small)];
const expected = answers();

/**
 * Cancels `call` by throwing from its third progress report, which comes in the middle of a search. Checks that the
 * package still works afterwards, and returns the values that were reported.
 */
function stop(call, options) {
  const [told, mine] = [[], new Error('stop')];
  const onProgress = (value) => {
    if (told.push(value) === 3) throw mine;
  };
  assert.throws(
    () => call({ ...options, onProgress }),
    (error) => error === mine,
  );
  assert.equal(told.length, 3);
  assert.deepEqual(answers(), expected);
  return told;
}

for (const [kind, make] of Object.entries(everyKind(256))) {
  test(`a throw from onProgress stops every question and repair: ${kind}`, () => {
    const level = make();
    const large = everyKind(2048)[kind]?.() ?? level;
    for (const question of [solve, analyze, difficulty]) {
      const bounds = stop((options) => question(large, options));
      assert.ok(bounds.every((bound) => Number.isInteger(bound) && bound >= 0));
      if (question === solve && !/gems|blockers/.test(kind)) assert.deepEqual(bounds, [0, 0, 0]);
    }
    stop((options) => whatIf(level, options));
    stop((options) => repair(level, options), { minMoves: 5000, seed: 1 });
  });
}

test('the bounds that are told among gems and blockers rise, and never pass the cost', () => {
  const levels = [18, 28, 29].map((side) => everyKind(side)['blockers, by distance']());
  levels.push(...[24, 26, 29].map((side) => everyKind(side)['blockers, by moves']()));
  levels.push(generate({ puzzle: 'ball', rows: 16, cols: 16, tiles: { gems: 20 }, seed: 2, effort: 0.01 }));
  for (const level of levels) {
    const bounds = [];
    const { cost } = solve(level, { onProgress: (bound) => bounds.push(bound) });
    assert.ok(bounds.at(-1) > 0, 'a bound was proven');
    const all = [...bounds, cost];
    assert.deepEqual(
      all,
      all.toSorted((a, b) => a - b),
    );
    assert.throws(
      () => solve(level, { maxStates: 20 }),
      ({ atLeast }) => atLeast > 0 && atLeast <= cost,
    );
  }
});

test('a throw from onProgress stops the generator on every kind of level', () => {
  const orders = [{ puzzle: 'snake' }, {}, { metric: 'distance' }];
  orders.push(...[{ land: 3, mirrors: 2 }, { gems: 3 }, { gems: 14 }, { blockers: 3 }].map((tiles) => ({ tiles })));
  for (const order of orders) {
    stop(generate, { puzzle: 'ball', rows: 12, cols: 12, seed: 1, ...order });
    stop(generatePack, { puzzle: 'ball', count: 3, size: [12, 12], seed: 1, ...order });
  }
});

test('repair reports while it searches the level as given', () => {
  const blockers = [3, 9, 12, 5].map((at, index) => [at, 2 + 3 * index]);
  const level = { puzzle: 'ball', grid: open(16), start: [0, 0], goal: [7, 8], blockers };
  assert.deepEqual(
    stop((options) => repair(level, options)),
    [0, 0, 0],
  );
});

test("maxStates limits difficulty's player on any level, and other questions only among gems and blockers", () => {
  const plain = generate({ puzzle: 'ball', rows: 8, cols: 8, seed: 1 });
  for (const level of [plain, small]) {
    refuses(() => difficulty(level, { maxStates: 3 }), 'TOO_LARGE', { reason: 'too-many-states' });
    assert.equal(difficulty(level, { maxStates: 1000 }), difficulty(level));
  }
  refuses(() => difficulty(plain, { maxState: 3 }), 'INVALID_OPTION', { option: 'maxState' });
  for (const question of [solve, analyze, whatIf]) assert.deepEqual(question(plain, { maxStates: 3 }), question(plain));
});

test('every question fits in map, and wrong options are still refused', () => {
  const levels = [small, generate({ puzzle: 'snake', rows: 5, cols: 5, seed: 1 })];
  for (const question of [solve, legalMoves, analyze, whatIf, difficulty]) {
    assert.deepEqual(levels.map(question), [question(levels[0]), question(levels[1])]);
    for (const options of [null, 'from', [0, 0]]) refuses(() => question(small, options), 'INVALID_OPTION');
  }
});
