// Tests of `formatTiled`, and of reading its maps back, also after they have been edited in Tiled.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { toLevel } from 'slidemaze';
import { formatTiled, parseTiled } from 'slidemaze/tiled';
import { drawn, everyForm, open, refuses, TOO_NEW } from './helpers.js';
import { EVERYTHING, forLevels } from './tiled-levels.js';

const roundTrip = (level) => parseTiled(formatTiled(level));
const PLAIN = { puzzle: 'ball', start: [0, 0], goal: [0, 0], finish: 'stop', metric: 'distance' };

test('every level comes back from its map', () => {
  forLevels((level) => assert.deepEqual(roundTrip(level), level));
  const meta = { par: 3, tags: ['easy'] };
  assert.deepEqual(roundTrip({ ...EVERYTHING, meta }), { ...EVERYTHING, meta });
  const striped = Array.from({ length: 400 }, () => Array.from({ length: 400 }, (_, col) => col % 2));
  for (const grid of [[[0]], [[1]], striped]) assert.deepEqual(roundTrip({ ...PLAIN, grid }), { ...PLAIN, grid });
  const grid = drawn('..#', '#..');
  for (const form of everyForm(grid)) assert.deepEqual(roundTrip({ ...PLAIN, grid: form }).grid, grid);
});

test('a level is completed and checked as toLevel does it', () => {
  const twice = (list) => list && [...list, ...list].reverse();
  forLevels((level) => {
    const { land, pits, fences, mirrors, portals, gems } = level;
    const untidy = {
      ...level,
      ...(level.puzzle === 'ball' ? { finish: undefined, edge: level.edge ?? 'wall' } : { goal: undefined }),
      land: twice(land) ?? [],
      pits: twice(pits),
      fences: twice(fences)?.map((sides) => sides.toReversed()),
      mirrors: mirrors?.toReversed(),
      portals: portals?.map((portal) => ({ stops: false, ...portal })).reverse(),
      gems: gems?.toReversed(),
    };
    assert.deepEqual(roundTrip(untidy), toLevel(untidy));
  });

  const outcome = (call) => {
    try {
      return call();
    } catch ({ code, option }) {
      return { code, option };
    }
  };
  const [ball, snake] = [PLAIN, { puzzle: 'snake' }].map((fields) => ({ ...fields, grid: drawn('...', '...') }));
  const cells = [
    undefined,
    null,
    [2, 0],
    [0, -1],
    [0.5, 0],
    [0],
    [1, 2],
    [
      [0, 0],
      [1, 0],
    ],
    [
      [0, 1],
      [0, 0],
    ],
  ];
  const changes = [
    ...cells.flatMap((cell) => [{ start: cell }, { goal: cell }]),
    ...[[], [[0], [0, 0]], [[2]], 'grid'].map((grid) => ({ grid })),
    ...[{ finish: 'pass' }, { metric: 'time' }, { edge: 'wrap' }, { land: [[1, 1]] }, { finsh: 'pass' }],
    ...[
      { title: '' },
      { title: ' ' },
      { title: 1 },
      { slidemaze: 2 },
      { slidemaze: 3 },
      { slidemaze: TOO_NEW },
      { puzzle: undefined },
    ],
  ];
  const ballChanges = [
    { pits: [[0, 3]] },
    {
      fences: [
        [
          [0, 0],
          [1, 1],
        ],
      ],
    },
    { mirrors: [{ at: [1, 1], slant: '|' }] },
  ];
  const levels = [
    ...[...changes, ...ballChanges].map((change) => ({ ...ball, ...change })),
    ...changes.map((change) => ({ ...snake, ...change })),
  ];
  for (const level of levels) {
    assert.deepEqual(
      outcome(() => roundTrip(level)),
      outcome(() => toLevel(level)),
      JSON.stringify(level),
    );
  }
});

test('more tiles than a text can hold are TOO_LARGE', () => {
  const side = 1500;
  const land = Array.from({ length: side * side }, (_, index) => [Math.floor(index / side), index % side]);
  refuses(() => formatTiled({ ...PLAIN, grid: open(side), land }), 'TOO_LARGE');
});

test('a stored map opens, also after Tiled has saved it again', () => {
  for (const name of ['everything.tmj', 'everything.tmx', 'everything-tiles.tmj', 'everything-tiles.tmx']) {
    assert.deepEqual(
      parseTiled(readFileSync(new URL(`../fixtures/tiled/${name}`, import.meta.url), 'utf8')),
      EVERYTHING,
    );
  }
  const newer = formatTiled(EVERYTHING).replace('"int","value":2', `"int","value":${TOO_NEW}`);
  refuses(() => parseTiled(newer), 'PARSE', { reason: 'newer-version' });
});

test('objects may be stretched, turned and added in Tiled', () => {
  const withObjects = (...objects) => {
    const map = JSON.parse(formatTiled({ ...PLAIN, grid: drawn('...', '...') }));
    const art = { type: 'tilelayer', name: 'art', data: [1, 1, 1, 1, 1, 1] };
    return parseTiled(JSON.stringify({ ...map, layers: [art, ...map.layers, { type: 'objectgroup', objects }] }));
  };
  const line = (...pairs) => ({ polyline: pairs.map(([x, y]) => ({ x, y })) });
  assert.deepEqual(withObjects({ type: 'land', x: 0, y: 32, width: 64, height: 32 }).land, [
    [1, 0],
    [1, 1],
  ]);
  const turned = { type: 'mirror', x: 64, y: 0, rotation: 90, ...line([0, 0], [32, 32]) };
  assert.deepEqual(withObjects(turned).mirrors, [{ at: [0, 1], slant: '/' }]);
  const { fences } = withObjects({ type: 'fence', ...line([0, 0], [31, 2], [33, 30], [96, 32]) });
  assert.equal(fences.map((sides) => sides.join('|')).join(' '), '0,0|0,1 0,1|1,1 0,2|1,2');
  for (const wrong of [{ type: 'portal' }, { type: 'fence', ...line([0, 0], [32, 32]) }]) {
    refuses(() => withObjects(wrong), 'PARSE', { reason: 'tiled-shape' });
  }
});
