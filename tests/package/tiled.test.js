// Tests of the basics of reading Tiled maps: encodings, infinite maps and damaged files.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync, gzipSync } from 'node:zlib';
import { isSlidemazeError } from 'slidemaze';
import { parseTiled, parseTiledGrid } from 'slidemaze/tiled';
import { drawn, mutated, refuses, seededRandom } from './helpers.js';

const FLIPPED = 2 ** 31;
const TILES = [0, FLIPPED, 7, FLIPPED + 1, 0, 0];
const GRID = drawn('..#', '#..');
const bytes = Buffer.from(Uint32Array.from(TILES).buffer);

/** Wraps `content` in a zstd frame that has no content size and one uncompressed block. */
const zstd = (content, window = 0) =>
  Buffer.concat([Buffer.of(0x28, 0xb5, 0x2f, 0xfd, 0, window, (content.length << 3) | 1, 0, 0), content]);
const packed = (compression, data) => ({ encoding: 'base64', compression, data: data.toString('base64') });
const ENCODINGS = [
  packed('', bytes),
  packed('zlib', deflateSync(bytes)),
  packed('gzip', gzipSync(bytes)),
  packed('zstd', zstd(bytes)),
];

const layer = (fields) => ({ type: 'tilelayer', name: 'Ground', width: 3, height: 2, data: TILES, ...fields });
const tmj = (layers, fields) =>
  JSON.stringify({ width: 3, height: 2, tilewidth: 10, tileheight: 10, layers, ...fields });
const tmx = (data, rest = '') => `<?xml version="1.0"?>
<map orientation="orthogonal" width="3" height="2" tilewidth="10" tileheight="10">
 <group><layer name="A &amp; B" width="3" height="2">${data}</layer></group>${rest}
</map>`;
const objects = (...list) => ({ type: 'objectgroup', objects: list });

const MAPS = [
  tmj([layer()]),
  tmx(`<data encoding="csv">\n${TILES}\n</data>`),
  tmx(`<data>${TILES.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`),
  ...ENCODINGS.map((fields) => tmj([layer(fields)])),
  ...ENCODINGS.map((e) => tmx(`<data encoding="base64" compression="${e.compression}">\n ${e.data}\n</data>`)),
];

test('every encoding reads, and flip flags make no wall', () => {
  for (const text of MAPS) assert.deepEqual(parseTiledGrid(`\uFEFF\r\n${text}\r\n`), GRID, text);
});

test('the wall layer is the only one, the only one so named, or chosen', () => {
  const full = layer({ data: [1, 1, 1, 1, 1, 1] });
  assert.deepEqual(parseTiledGrid(tmj([full, { type: 'group', layers: [layer({ name: 'COLLISION' })] }])), GRID);
  const two = tmj([layer({ name: 'Walls' }), layer({ name: 'Solid', data: [1, 0, 0, 0, 0, 0] })]);
  refuses(() => parseTiledGrid(two), 'PARSE', { option: 'layers', choices: ['Walls', 'Solid'] });
  assert.deepEqual(parseTiledGrid(two, { layers: ['Walls', 'Solid'] }), drawn('#.#', '#..'));
  for (const layers of [['Rocks'], [], 'Walls']) refuses(() => parseTiledGrid(two, { layers }), 'INVALID_OPTION');
});

test('an infinite map spans the chunks of all its layers', () => {
  const chunked = (name, x, y) =>
    layer({ name, data: undefined, chunks: [{ x, y, width: 3, height: 2, data: TILES }] });
  const ends = objects({ name: 'start', x: -25, y: -5 }, { name: 'goal', x: 5, y: 15 });
  const { grid, start, goal } = parseTiled(
    tmj([chunked('Solid', -3, -1), chunked('Sky', -2, 0), ends], { infinite: true }),
  );
  assert.deepEqual([grid, start, goal], [drawn('..#.', '#...', '....'), [0, 0], [2, 3]]);
  refuses(() => parseTiledGrid(tmj([chunked('Solid', 0, 0), chunked('Sky', 2e9, 0)], { infinite: true })), 'TOO_LARGE');
});

test('objects give the cell under their middle', () => {
  const startOf = (object, fields) =>
    parseTiled(tmj([layer(), objects({ name: 'Start', ...object })], fields), { goal: [0, 0] }).start;
  const square = { x: 10, y: 10, width: 10, height: 10 };
  assert.deepEqual(startOf(square), [1, 1]);
  assert.deepEqual(startOf({ ...square, gid: 1 }), [0, 1]);
  assert.deepEqual(
    startOf({ ...square, gid: 1 }, { tilesets: [{ firstgid: 1, objectalignment: 'topright' }] }),
    [1, 0],
  );
  assert.deepEqual(startOf({ ...square, rotation: 180 }), [0, 0]);
  refuses(() => startOf({ x: 99, y: 0 }), 'INVALID_POSITION');
  refuses(() => startOf({ template: 'hero.tx' }), 'PARSE', { option: 'partial' });

  const group =
    '<objectgroup offsetx="10"><object name="start" x="1" y="1"/><object name="goal" x="11" y="11"/></objectgroup>';
  const level = { puzzle: 'ball', grid: GRID, start: [0, 1], goal: [1, 2], finish: 'pass', metric: 'distance' };
  assert.deepEqual(parseTiled(tmx(`<data encoding="csv">${TILES}</data>`, group), { finish: 'pass' }), level);
  refuses(() => parseTiled(tmx(`<data encoding="csv">${TILES}</data>`, group + group)), 'PARSE', { option: 'start' });
  refuses(() => parseTiled(MAPS[0]), 'PARSE', { option: 'puzzle' });
  assert.equal(parseTiled(MAPS[0], { puzzle: 'snake' }).puzzle, 'snake');
});

test('a map that is damaged, or claims too much, is refused', () => {
  const wrongChecksum = deflateSync(bytes).fill(0, 18).subarray(0, -1);
  const layers = [
    packed('zlib', deflateSync(Buffer.alloc(64 * 2 ** 20))),
    packed('zlib', Buffer.concat([wrongChecksum, Buffer.of(1)])),
    packed('gzip', gzipSync(bytes).subarray(0, -4)),
    packed('zstd', zstd(bytes.subarray(4))),
    packed('zstd', zstd(Buffer.concat([bytes, Buffer.alloc(4)]), 0xa0)),
    packed('lzma', bytes),
    { data: TILES.slice(1) },
    { data: [0, 0, 0, 0, 0, -1] },
    { width: 6, height: 1 },
  ];
  const deep = ['<map>'.padEnd(700_005, '<group>'), `{"layers":${'['.repeat(100_000)}`];
  for (const text of [
    ...layers.map((fields) => tmj([layer(fields)])),
    tmj([layer()], { orientation: 'isometric' }),
    tmj([layer(), { type: 'ObjectGroup', objects: [] }]),
    ...deep,
    'S.G',
  ]) {
    refuses(() => parseTiledGrid(text), 'PARSE');
  }
  refuses(() => parseTiledGrid(tmj([layer()], { width: 1e9 })), 'TOO_LARGE');
  refuses(() => parseTiledGrid('<map>\n <layer></map>'), 'PARSE', { line: 2 });
});

test('damaged text gives a level or a SlidemazeError', () => {
  const random = seededRandom(5);
  for (let i = 0; i < 20_000; i++) {
    const text = mutated(MAPS[i % MAPS.length], random);
    try {
      assert.ok(parseTiled(text, { start: [0, 0], goal: [0, 0] }).grid.length > 0);
    } catch (error) {
      assert.ok(isSlidemazeError(error), `${JSON.stringify(text)}: ${error.stack}`);
    }
  }
});
