// Tests of the generator's options `needs`, `teach`, `difficulty`, `start` and `goal`, checked against the oracle.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analyze, difficulty, generate, generatePack, repair, solve } from 'slidemaze';
import { TILES } from '../../src/js/boundary/tiles.js';
import { fromLines, refuses } from './helpers.js';
import { costOf, survey } from './oracle.js';

const AS_FLOOR = ['land', 'mirrors', 'portals', 'fences', 'arrows', 'gates'];
const AS_FLOOR_OR_WALL = ['blockers', 'crates', 'rocks'];
const FORBIDDING = ['pits', 'gems', 'cracks'];
const KEYS = TILES.map(({ key }) => key);
const ball = (rows, cols, options) => generate({ puzzle: 'ball', rows, cols, ...options });
const seeds = (count, make) => Array.from({ length: count }, (_, seed) => make(seed));

function walled(level, key) {
  const grid = structuredClone(level.grid);
  for (const tile of level[key]) {
    const [row, col] = Array.isArray(tile) ? tile : tile.at;
    grid[row][col] = 1;
  }
  return { ...level, grid, [key]: undefined };
}

function needs(level, key) {
  if (key === 'keys') return costOf(walled(level, 'doors')) < 0;
  return costOf({ ...level, [key]: undefined }) < 0 && (AS_FLOOR.includes(key) || costOf(walled(level, key)) < 0);
}

for (const key of [...AS_FLOOR, ...AS_FLOOR_OR_WALL, 'keys']) {
  test(`of forty levels, all need their ${key} if asked to, and three in four if not`, (context) => {
    const tiles = key === 'keys' ? { keys: 1, doors: 1 } : { [key]: 1 };
    const [asked, unasked] = [[key], undefined].map((kinds) => {
      const levels = seeds(40, (seed) => ball(6, 6, { tiles, needs: kinds, seed }));
      assert.ok(levels.every((level) => costOf(level) > 0));
      return levels.filter((level) => needs(level, key)).length;
    });
    context.diagnostic(`${key}: ${asked} with needs, ${unasked} without`);
    assert.deepEqual([asked, unasked >= 30], [40, true]);
  });
}

test('a level can need several kinds, and a kind with no count gets one tile', () => {
  const kinds = ['mirrors', 'keys', 'land'];
  for (const level of seeds(4, (seed) => ball(7, 7, { needs: kinds, tiles: { land: 2 }, unique: true, seed }))) {
    assert.deepEqual([level.mirrors.length, level.keys.length, level.doors.length, level.land.length], [1, 1, 1, 2]);
    assert.ok(kinds.every((key) => needs(level, key)));
  }
});

test('a pack and a repair keep the promise too', () => {
  const { levels } = generatePack({ puzzle: 'ball', count: 4, size: [5, 7], needs: ['portals'], seed: 1 });
  assert.ok(levels.every((level) => needs(level, 'portals')));
  for (const [key, ...rows] of [
    ['mirrors', 'S....', '.....', '../..', '.....', '....G'],
    ['blockers', 'S....', '.....', '..B..', '....G'],
    ['keys', 'S..k.', '.....', '..D..', '....G'],
  ]) {
    const level = fromLines(...rows);
    assert.equal(needs(level, key), false);
    const repaired = repair(level, { needs: [key], seed: 1 }).level;
    assert.deepEqual([costOf(repaired) > 0, needs(repaired, key)], [true, true], key);
  }
});

test('a request that makes no sense is refused at once, and names its option', () => {
  const base = { puzzle: 'ball', seed: 1, onProgress: () => assert.fail('it searched') };
  const faults = [
    ...[...FORBIDDING, 'goals'].map((key) => ({ needs: [key] })),
    ...[{ needs: ['land'], tiles: { land: 0 } }, { needs: 'land' }, { maxMoves: 0 }],
    ...[{ difficulty: [9, 3] }, { difficulty: [3] }, { difficulty: [1, 5], minMoves: 6 }],
    ...[
      { goal: [1, 1], start: [1, 1] },
      { start: [0, 0], puzzle: 'snake' },
      { needs: ['land'], puzzle: 'snake' },
    ],
  ];
  for (const fault of faults)
    refuses(() => generate({ ...base, rows: 6, cols: 6, ...fault }), 'INVALID_OPTION', {
      option: Object.keys(fault)[0],
    });
  refuses(() => generate({ ...base, rows: 6, cols: 6, goal: [6, 0] }), 'INVALID_POSITION');
  refuses(() => repair(fromLines('S.G'), { needs: ['land'] }), 'INVALID_OPTION', { option: 'needs' });
  const pack = { ...base, count: 6, size: [6, 8], teach: ['land', 'mirrors'] };
  for (const fault of [{ count: 5 }, { tiles: { pits: 1 } }, { needs: ['land'] }, { teach: ['land'], puzzle: 'snake' }])
    refuses(() => generatePack({ ...pack, ...fault }), 'INVALID_OPTION', { option: Object.keys(fault)[0] });
});

test('a request that is not met names what is in the way', () => {
  const blamed = (call) => {
    try {
      return call();
    } catch (error) {
      return error.values.wishes;
    }
  };
  const quick = { seed: 1, effort: 0.1 };
  assert.equal(
    blamed(() => ball(4, 4, { ...quick, difficulty: [1e5, Infinity], unique: true })),
    'difficulty',
  );
  assert.match(
    blamed(() => ball(6, 6, { ...quick, start: [0, 0], goal: [3, 3], maxWalls: 0 })),
    /^goal.* maxWalls$/,
  );
  assert.match(
    blamed(() => ball(5, 5, { ...quick, needs: ['gates'], maxMoves: 1 })),
    /needs.*maxMoves|maxMoves.*needs/,
  );
});

test('a month of daily puzzles stays in its band', () => {
  for (const band of [
    [10, 20],
    [150, 250],
    [800, 1500],
  ]) {
    const ratings = seeds(band[0] === 150 ? 30 : 5, (seed) =>
      difficulty(ball(9, 9, { difficulty: band, unique: true, seed })),
    );
    assert.ok(
      ratings.every((rating) => rating >= band[0] && rating <= band[1]),
      String(ratings),
    );
  }
});

test('a start and a goal stay where they are given', () => {
  for (const ends of [{ start: [0, 4], goal: [8, 4] }, { start: [4, 4] }, { goal: [4, 4] }]) {
    for (const more of [{}, { edge: 'wrap' }, { needs: ['crates'] }, { tiles: { blockers: 1 }, minMoves: 6 }]) {
      const level = ball(9, 9, { minMoves: 10, ...ends, ...more, seed: 1 });
      assert.deepEqual({ ...level, ...ends }, level);
      assert.ok(solve(level).cost >= (more.minMoves ?? 10));
    }
  }
});

test('several pieces can have one solution and no traps, and their levels grow with the board', () => {
  for (const level of seeds(5, (seed) => ball(5, 5, { tiles: { blockers: 1 }, unique: true, noTraps: true, seed }))) {
    const { solutions, traps } = survey(level).analysis;
    assert.deepEqual([solutions, traps], [1, 0]);
  }
  assert.equal(analyze(ball(8, 8, { tiles: { blockers: 2 }, unique: true, seed: 1 })).solutions, 1);
  const lengths = [6, 10, 14].map((side) => solve(ball(side, side, { tiles: { blockers: 1 }, seed: 1 })).cost);
  assert.ok(lengths[0] + 2 <= lengths[1] && lengths[1] + 2 <= lengths[2], String(lengths));
});

for (const teach of [
  ['land', 'pits', 'mirrors', 'portals'],
  ['fences', 'gems', 'blockers', 'arrows'],
  ['rocks', 'cracks', 'gates', 'keys'],
  ['crates', 'balls', 'goals'],
]) {
  test(`a pack teaches ${teach.join(', ')}`, () => {
    const fractions = [];
    const onProgress = (fraction) => fractions.push(fraction);
    const { levels, chapters } = generatePack({ puzzle: 'ball', count: 16, size: [5, 8], teach, seed: 1, onProgress });
    assert.deepEqual([levels.length, costOf(levels[0])], [16, 3]);
    assert.deepEqual([fractions, fractions.at(-1)], [fractions.toSorted((a, b) => a - b), 1]);
    assert.deepEqual(
      chapters.map(({ title }) => title.toLowerCase()),
      ['first steps', ...teach],
    );
    for (const [index, { from }] of chapters.entries()) {
      const [own, key] = [levels.slice(from, chapters[index + 1]?.from), teach[index - 1]];
      const partner = { keys: 'doors', goals: 'balls' }[key];
      const othersIn = (level) => KEYS.filter((each) => level[each] && each !== key && each !== partner);
      const ratings = own.map(difficulty);
      assert.deepEqual(
        ratings,
        ratings.toSorted((a, b) => a - b),
      );
      assert.deepEqual([own[0].grid.length, othersIn(own[0])], [5, []]);
      assert.ok(
        own.flatMap(othersIn).every((each) => teach.slice(0, index).includes(each === 'doors' ? 'keys' : each)),
      );
      if (!key) continue;
      const onlyForbids = [...FORBIDDING, 'goals'].includes(key);
      assert.ok(onlyForbids ? costOf({ ...own[0], [key]: undefined }) !== costOf(own[0]) : needs(own[0], key), key);
      assert.deepEqual([own.every((level) => level[key]), othersIn(own[1])], [true, []]);
      // A chapter's last level adds an earlier kind. Goals are exempt, as that kind may be the balls that they come
      // with.
      if (index > 1 && key !== 'goals') assert.notDeepEqual(othersIn(own.at(-1)), []);
    }
  });
}

test('a pack that teaches can be stopped', () => {
  const stop = new Error('stop');
  const onProgress = (fraction) => {
    if (fraction > 0.3) throw stop;
  };
  const options = { puzzle: 'ball', count: 6, size: [5, 7], teach: ['land', 'crates'], onProgress };
  assert.throws(
    () => generatePack(options),
    (error) => error === stop,
  );
});
