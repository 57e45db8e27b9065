// Tests of levels with several balls, several goals or tilt. They cover what the comparisons with the oracle in
// tiles.test.js do not: formats, errors, limits and special cases.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import {
  formatLevel,
  generate,
  generatePack,
  LIMITS,
  legalMoves,
  parseLevel,
  play,
  repair,
  solve,
  toLevel,
  transform,
} from 'slidemaze';
import { formatTiled, parseTiled } from 'slidemaze/tiled';
import { drawn, fromLines, open, refuses } from './helpers.js';
import { costOf, forAll, teamLevels } from './oracle.js';
import { assertTurnsRatesAndDraws } from './properties.js';

const BARE = { puzzle: 'ball', grid: open(8), start: [0, 0], goal: [7, 7] };
const COLORS = ['blue', 'red', 'green', 'yellow', 'purple', 'orange'];
const anyLevel = fc.oneof(
  ...[false, true].map((tilt) => teamLevels({ side: 4, gems: 1, blockers: 1, balls: 3, tilt })),
);

test('every format keeps the balls in their order, the goals and the tilt, in the lowest version', () => {
  forAll(400, anyLevel, (given) => {
    const level = toLevel(given);
    for (const format of ['json', 'text', 'code']) assert.deepEqual(parseLevel(formatLevel(level, format)), level);
    assert.deepEqual(parseTiled(formatTiled(level)), level);
    const isNew = Boolean(level.balls || level.goals || level.tilt);
    assert.equal(formatLevel(level, 'code').startsWith('sm3.'), isNew);
    assert.equal(formatTiled(level).includes('"name":"slidemaze","type":"int","value":3'), isNew);
  });
  for (const format of ['csv', 'leetcode'])
    refuses(() => formatLevel({ ...BARE, tilt: true }, format), 'INVALID_OPTION');
});

test('the stored samples of version 3 open', () => {
  const read = (ending) => readFileSync(new URL(`../fixtures/v3/teams.${ending}`, import.meta.url), 'utf8');
  const level = {
    puzzle: 'ball',
    grid: drawn('....#...', '........', '........'),
    ...{ start: [0, 0], goal: [2, 7], finish: 'pass', metric: 'moves', tilt: true, land: [[2, 1]], blockers: [[0, 2]] },
    balls: COLORS.map((color, col) => ({ at: [1, 5 - col], ...(col > 0 && { color }) })),
    goals: COLORS.map((color, col) => ({ at: [2, col], ...(col > 0 && { color }) })),
  };
  for (const ending of ['json', 'txt', 'code']) assert.deepEqual(parseLevel(read(ending)), level);
  assert.deepEqual(parseTiled(read('tmj')), level);
});

test('in Tiled, a goal that is added to the layer of goals counts, and the first goal stays the first', () => {
  const map = JSON.parse(formatTiled({ ...BARE, goals: [{ at: [1, 1], color: 'red' }] }));
  map.layers.find(({ name }) => name === 'goals').objects.push({ type: 'goal', x: 64, y: 64, width: 32, height: 32 });
  map.layers.find(({ name }) => name === 'goal').objects[0].name = '';
  const { goal, goals } = parseTiled(JSON.stringify(map));
  assert.deepEqual([goal, goals], [BARE.goal, [{ at: [1, 1], color: 'red' }, { at: [2, 2] }]]);
});

test('a turned level costs the same, has a difficulty if it has a way, and its route can be drawn', () => {
  forAll(200, anyLevel, assertTurnsRatesAndDraws);
});

test('a picture from elsewhere takes a line for the tilt, and is not misled by a title', () => {
  const legend = { blocker: 'B' };
  assert.equal(parseLevel('tilt: true\nSB.\n..G', { legend }).tilt, true);
  assert.equal(parseLevel('Tilt: Hard\nSB.\n..G', { legend }).tilt, undefined);
  refuses(() => parseLevel('tilt: yes\nSB.\n..G', { legend }), 'PARSE', { reason: 'bad-value' });
  assert.deepEqual(parseLevel('S.x', { legend: { goal: 'x' } }).goal, [0, 2]);
});

test('a hole takes several balls, lets a blocker over it, and loses a ball of another colour', () => {
  const level = fromLines('finish: pass', 'tilt: true', 'SuB.G.', 'r....R');
  const { level: after, outcome } = play(level, 'right');
  assert.deepEqual([outcome, after.start, after.balls[0].at, after.blockers], ['won', [0, 4], [0, 4], [[0, 5]]]);
  assert.deepEqual(toLevel(after), after);
  const late = play(fromLines('finish: pass', 'tilt: true', 'rS.G'), 'right');
  assert.deepEqual([late.outcome, late.cause, late.events.at(-1).piece], ['lost', 'goal', 1]);
});

test('the last gem sends home a ball that rests on its goal, even in the midst of a roll', () => {
  const level = fromLines('finish: pass', 'balls: [{"at":[0,3]}]', 'S*.G.');
  assert.deepEqual([play(level, 'right').outcome, legalMoves(level).length], ['won', 3]);
});

test('a tilt names no piece, and refuses what would take a piece off its line', () => {
  const level = fromLines('tilt: true', 'BS.', '..G');
  assert.deepEqual(Object.keys(solve(level)), ['cost', 'moves', 'path']);
  assert.deepEqual(legalMoves(level).map(Object.keys)[0], ['move', 'to', 'cost', 'outcome']);
  refuses(() => play(level, 'down', { piece: 1 }), 'INVALID_OPTION', { option: 'piece' });
  const clashes = {
    mirrors: { mirrors: [{ at: [1, 1], slant: '/' }] },
    portals: { portals: [{ at: [1, 1], to: [2, 2] }] },
    wraps: { edge: 'wrap' },
    gems: { gems: [[1, 1]], finish: 'pass' },
  };
  for (const [word, clash] of Object.entries(clashes)) {
    refuses(() => solve({ ...BARE, ...clash, tilt: true }), 'INVALID_OPTION', {
      option: 'tilt',
      message: new RegExp(word),
    });
  }
  refuses(() => generate({ puzzle: 'ball', rows: 5, cols: 5, tilt: true, tiles: { mirrors: 1 } }), 'INVALID_OPTION', {
    option: 'tilt',
  });
  refuses(() => solve({ ...BARE, tilt: 1 }), 'INVALID_OPTION', { option: 'tilt' });
  refuses(() => solve({ puzzle: 'snake', grid: open(3), tilt: true }), 'INVALID_OPTION', { option: 'tilt' });
  assert.equal('tilt' in toLevel({ ...BARE, tilt: false }), false);
});

test('balls and goals are refused where they cannot be, and are never cropped away in silence', () => {
  const at = [1, 1];
  const goals = [{ goals: [{ at }, { at, color: 'red' }] }, { goals: [{ at: BARE.goal }] }];
  goals.push(
    ...[{ pits: [at] }, { gems: [at] }, { portals: [{ at: [2, 2], to: at }] }].map((tiles) => ({
      ...tiles,
      goals: [{ at }],
    })),
  );
  for (const tiles of goals) refuses(() => solve({ ...BARE, ...tiles }), 'INVALID_POSITION');
  for (const tiles of [{ blockers: [at] }, { pits: [at] }, { gems: [at] }, { start: at }, { start: at, goal: at }]) {
    refuses(() => solve({ ...BARE, ...tiles, balls: [{ at }] }), 'START_BLOCKED');
  }
  refuses(() => solve({ ...BARE, balls: [{ at }] }, { from: at }), 'START_BLOCKED');
  for (const key of ['balls', 'goals']) {
    const level = { ...BARE, goal: at, [key]: [{ at: [7, 7] }] };
    refuses(() => transform(level, { pad: [0, -1, 0, 0] }), 'INVALID_OPTION', { reason: 'cropped-piece' });
  }
});

test('past a limit the error names it, and at the limit all is played', () => {
  const row = (count, top) => Array.from({ length: count }, (_, col) => ({ at: [top, col + 1] }));
  const level = (tiles) => ({ ...BARE, grid: open(2, 40), goal: [1, 0], tilt: true, ...tiles });
  assert.deepEqual(solve(level({ balls: row(31, 0), goals: row(31, 1) })).moves, ['down']);
  const tooMany = { pieces: { balls: row(31, 0), blockers: [[1, 5]] }, goals: { goals: row(32, 1) } };
  for (const [key, tiles] of Object.entries(tooMany)) {
    refuses(() => solve(level(tiles)), 'TOO_LARGE', {
      values: { count: 33, key: { pieces: 'pieces and crates' }[key] ?? key, limit: LIMITS[key] },
    });
  }
  for (const key of ['balls', 'goals']) {
    refuses(() => solve(level({ [key]: row(1, 0), grid: open(257, 256) })), 'TOO_LARGE', { message: /256/ });
  }
});

test('the generator gives each goal a ball of its colour, and repair leaves both where they are', () => {
  for (const [seed, rules] of [{}, { tilt: true }, { finish: 'pass' }, { tilt: true, finish: 'pass' }].entries()) {
    const level = generate({
      puzzle: 'ball',
      rows: 4,
      cols: 5,
      seed,
      minMoves: 5,
      tiles: { balls: 2, goals: 1 },
      ...rules,
    });
    assert.deepEqual([level.balls.map(({ color }) => color).sort(), level.goals[0].color], [['green', 'red'], 'red']);
    assert.deepEqual([level.tilt, costOf(level) >= 5], [rules.tilt, true]);
    const longer = repair(level, { seed, minMoves: costOf(level) + 1 }).level;
    assert.deepEqual([{ ...longer, grid: level.grid }, costOf(longer) > costOf(level)], [level, true]);
  }
  const { levels } = generatePack({
    puzzle: 'ball',
    count: 3,
    size: [4, 5],
    seed: 1,
    tilt: true,
    tiles: { balls: 1, goals: 1 },
  });
  assert.ok(levels.every((level) => level.tilt && costOf(level) > 0));
  refuses(() => generate({ puzzle: 'ball', rows: 5, cols: 5, tiles: { goals: 1 } }), 'INVALID_OPTION', {
    reason: 'goals-need-balls',
  });
});
