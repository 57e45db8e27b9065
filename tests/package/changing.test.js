// Tests of arrows, crates and the tiles that change. They cover what the comparisons with the oracle in tiles.test.js
// do not: formats, errors, limits and special cases.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { formatLevel, generate, LIMITS, parseLevel, parsePack, play, repair, solve, toLevel } from 'slidemaze';
import { toSvg } from 'slidemaze/svg';
import { formatTiled, parseTiled } from 'slidemaze/tiled';
import { drawn, fromLines, open, refuses } from './helpers.js';
import { changingLevels, costOf, everyMove, forAll, teamLevels } from './oracle.js';
import { assertTurnsRatesAndDraws } from './properties.js';

const BARE = { puzzle: 'ball', grid: open(8), start: [0, 0], goal: [7, 7] };
const anyLevel = changingLevels(teamLevels({ side: 5, gems: 1, blockers: 1, balls: 1 }), 8);

test('every format keeps a level, and whatever play leaves of it', () => {
  forAll(300, anyLevel, fc.array(fc.nat(99), { maxLength: 6 }), (given, picks) => {
    const played = picks.reduce((level, pick) => {
      const { move, piece } = everyMove(level)[pick % everyMove(level).length];
      return play(level, move, { piece })?.level ?? level;
    }, given);
    const level = toLevel(played);
    for (const format of ['json', 'text', 'code']) assert.deepEqual(parseLevel(formatLevel(level, format)), level);
    assert.deepEqual(parseTiled(formatTiled(level)), level);
  });
});

test('the stored samples of version 3 open', () => {
  const read = (ending) => readFileSync(new URL(`../fixtures/v3/changing.${ending}`, import.meta.url), 'utf8');
  const inColours = (row) =>
    ['blue', 'red', 'green', 'yellow', 'purple', 'orange'].map((color, col) => ({
      at: [row, col],
      ...(col > 0 && { color }),
    }));
  const level = {
    puzzle: 'ball',
    grid: drawn('.......#', '........', '........', '........'),
    ...{ start: [0, 0], goal: [3, 7], finish: 'stop', metric: 'moves', land: [[2, 6]] },
    arrows: ['right', 'left', 'down', 'up'].map((heading, col) => ({ at: [1, col], heading })),
    ...{
      rocks: [[0, 2]],
      cracks: [
        [0, 0],
        [0, 3],
      ],
      gates: [{ at: [0, 4] }, { at: [0, 5], shut: true }],
    },
    ...{
      keys: inColours(2),
      doors: inColours(3),
      crates: [
        [1, 6],
        [2, 6],
      ],
    },
  };
  for (const ending of ['json', 'txt', 'code']) assert.deepEqual(parseLevel(read(ending)), level);
  assert.deepEqual(parseTiled(read('tmj')), level);
});

test('a character of version 3 is refused under version 2, with the way out', () => {
  refuses(() => parseLevel('slidemaze: 2\nSxG'), 'PARSE', { reason: 'unknown-tile', message: /crack.*slidemaze: 3/ });
  assert.deepEqual(parsePack('slidemaze: 2\nS~G\n\nslidemaze: 3\nSxG').levels[1].cracks, [[0, 1]]);
});

test('a turned level costs the same, has a difficulty if it has a way, and its route can be drawn', () => {
  forAll(200, anyLevel, (level) => {
    assertTurnsRatesAndDraws(level);
    assert.ok(toSvg(level, { route: solve(level)?.path }).startsWith('<svg'));
  });
});

test('the search takes no door for shut, no rock for lasting and no pit for open', () => {
  const costs = {
    'S.kD.G': 1,
    'kS.D.G': 2,
    'S.%.G': 2,
    'S%.G': undefined,
    '.S%.G': 3,
    'S$O.G': 1,
    'S$$O.G': undefined,
  };
  for (const [row, cost] of Object.entries(costs)) assert.equal(solve(fromLines(row))?.cost, cost, row);
});

test('a roll is endless only when nothing changes on its way round', () => {
  const ends = { '>Sx<G': 'pit', '>S.<G': 'loop', '>S=<G': undefined };
  for (const [row, cause] of Object.entries(ends)) assert.equal(play(fromLines(row), 'right').cause, cause, row);
  assert.equal(play(fromLines('edge: wrap', 'S$..', '###G'), 'right').cause, 'loop');
});

test('a door is drawn open once no key of its colour is left', () => {
  const [shut, ajar] = ['red', 'blue'].map((color) =>
    toSvg({ ...BARE, keys: [{ at: [1, 1], color }], doors: [{ at: [2, 2], color: 'red' }] }),
  );
  assert.deepEqual(
    [shut, ajar].map((svg) => svg.includes('stroke-dasharray')),
    [false, true],
  );
});

test('what cannot stand on a tile is refused, and so is a tilt with what would leave its line', () => {
  const at = [1, 1];
  const tiles = {
    arrows: [{ at, heading: 'up' }],
    rocks: [at],
    cracks: [at],
    gates: [{ at }],
    keys: [{ at }],
    doors: [{ at }],
  };
  for (const [key, list] of Object.entries(tiles)) {
    refuses(() => solve({ ...BARE, [key]: list, goal: at }), 'INVALID_POSITION');
    refuses(() => solve({ ...BARE, [key]: list, land: [at] }), 'INVALID_POSITION');
    if (key !== 'doors') refuses(() => solve({ ...BARE, [key]: list, crates: [at] }), 'START_BLOCKED');
  }
  const locked = { doors: [{ at }], keys: [{ at: [2, 2] }] };
  for (const under of [
    { rocks: [at] },
    { crates: [at] },
    { gates: [{ at, shut: true }] },
    { keys: [{ at }] },
    locked,
  ]) {
    refuses(() => solve({ ...BARE, ...under, start: at }), 'START_BLOCKED');
  }
  assert.equal(solve({ ...BARE, doors: [{ at }], start: at }).moves.length, 2);
  for (const key of ['arrows', 'keys', 'doors', 'crates']) {
    refuses(() => solve({ ...BARE, [key]: tiles[key] ?? [at], tilt: true }), 'INVALID_OPTION', {
      message: new RegExp(key),
    });
  }
});

test('past a limit the error names it, and at the limit all is played', () => {
  const row = (count) => Array.from({ length: count }, (_, col) => [0, col + 1]);
  const level = (tiles) => ({ ...BARE, grid: open(1, 140), goal: [0, 139], ...tiles });
  assert.equal(play(level({ cracks: row(128) }), 'right').level.pits.length, 128);
  assert.equal(solve(level({ cracks: row(128) })).cost, 139);
  assert.equal(solve(level({ crates: row(31) })), null);
  refuses(() => solve(level({ cracks: row(128), rocks: [[0, 130]] })), 'TOO_LARGE', {
    values: { count: 129, key: 'rocks, cracks, gates and keys', limit: LIMITS.changingTiles },
  });
  refuses(() => solve(level({ crates: row(32) })), 'TOO_LARGE', { message: /32/ });
  refuses(() => solve({ ...BARE, grid: open(257, 256), rocks: row(1) }), 'TOO_LARGE', { message: /256/ });
});

test('in another game’s Tiled map, a rock or a crate is the wall that it always was', () => {
  const map = JSON.parse(formatTiled({ ...BARE, grid: drawn(...Array(8).fill('........').with(3, '########')) }));
  map.layers[0].name = 'ground';
  for (const type of ['rock', 'crate']) {
    map.tilesets[0].tiles[0].type = type;
    for (const properties of [[], map.properties]) {
      const level = parseTiled(JSON.stringify({ ...map, properties }));
      assert.deepEqual([level.grid[3][0], level[`${type}s`]], [1, undefined]);
    }
  }
  map.properties.find(({ name }) => name === 'slidemaze').value = 3;
  assert.equal(parseTiled(JSON.stringify(map)).crates.length, 8);
});

test('a stored map of version 2 keeps its maker’s own keys, doors and tilt to itself', () => {
  const map = JSON.parse(formatTiled(BARE));
  const objects = ['key', 'door', 'ball', 'crate'].map((type, col) => ({
    type,
    x: 32 * col,
    y: 64,
    width: 32,
    height: 32,
  }));
  map.layers.push({ type: 'objectgroup', name: 'art', objects });
  map.properties.push({ name: 'tilt', type: 'bool', value: true });
  assert.deepEqual(parseTiled(JSON.stringify(map)), toLevel(BARE));
});

test('the generator mixes the kinds, gives each door a key, and repair leaves them where they are', () => {
  const tiles = { arrows: 1, rocks: 1, cracks: 1, gates: 1, keys: 2, doors: 2, crates: 1 };
  for (const seed of [0, 1, 2]) {
    const level = generate({ puzzle: 'ball', rows: 6, cols: 6, seed, minMoves: 6, tiles });
    const colours = (list) => list.map(({ color }) => color).sort();
    assert.deepEqual(
      [colours(level.keys), colours(level.doors), costOf(level) >= 6],
      [['green', 'red'], ['green', 'red'], true],
    );
    const longer = repair(level, { seed, minMoves: costOf(level) + 1 }).level;
    assert.deepEqual([{ ...longer, grid: level.grid }, costOf(longer) > costOf(level)], [level, true]);
  }
  refuses(() => generate({ puzzle: 'ball', rows: 5, cols: 5, tiles: { doors: 1 } }), 'INVALID_OPTION', {
    reason: 'doors-need-keys',
  });
});
