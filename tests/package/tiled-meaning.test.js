// Tests of how the layers, tiles and objects of a Tiled map are interpreted. tiled.test.js covers the encodings.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { parseTiled, parseTiledGrid } from 'slidemaze/tiled';
import { drawn, refuses } from './helpers.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/tiled/${name}.tmx`, import.meta.url), 'utf8');
const ONE_WALL = drawn('....', '.#..', '....');

const tiles = (name, rows, fields) => {
  const data = [...rows.replaceAll('/', '')].map((id) => Number(id) || 0);
  return { type: 'tilelayer', name, data, ...fields };
};
const objects = (name, ...list) => ({ type: 'objectgroup', name, objects: list });
const group = (name, ...layers) => ({ type: 'group', name, layers });
const ENDS = objects('ends', { name: 'start', x: 5, y: 5 }, { name: 'goal', x: 35, y: 25 });
const tmj = (layers, fields) =>
  JSON.stringify({ width: 4, height: 3, tilewidth: 10, tileheight: 10, layers, ...fields });
/** Makes a map's `tilesets`, with one tileset whose tiles have the global ids 1, 2, 3 and so on. */
const tileset = (...list) => ({ tilesets: [{ firstgid: 1, tiles: list.map((tile, id) => ({ id, ...tile })) }] });
const property = (name, value) => ({ properties: [{ name, value }] });
const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

test('the tiles that an embedded tileset marks are the walls', () => {
  assert.deepEqual(parseTiled(fixture('one-layer-collides')).grid, ONE_WALL);
  const ground = tiles('ground', '1111/1211/1111');
  const marks = [property('Solid', true), property('collides', 'True'), property('isWall', 1), { type: 'Wall' }];
  for (const mark of [...marks, { class: 'solid' }]) {
    assert.deepEqual(parseTiledGrid(tmj([ground], tileset(property('collides', false), mark))), ONE_WALL);
  }
  const beforeTiled12 = { tilesets: [{ firstgid: 1, tiles: {}, tileproperties: { 1: { collides: 'true' } } }] };
  assert.deepEqual(parseTiledGrid(tmj([ground], beforeTiled12)), ONE_WALL);

  const marked = tileset({}, { type: 'wall' });
  const crate = objects('things', { gid: 2, x: 0, y: 30 });
  const shadow = tiles('shadow', '1.../..../....', { offsetx: 3 });
  const layers = [ground, shadow, tiles('top', '...2/..../....'), crate];
  assert.deepEqual(parseTiledGrid(tmj(layers, marked)), drawn('...#', '.#..', '#...'));

  const mixed = { tilesets: [...marked.tilesets, { firstgid: 3, source: 'rocks.tsx' }] };
  assert.deepEqual(parseTiledGrid(tmj([ground], mixed)), ONE_WALL);
  const values = { files: '"rocks.tsx"' };
  refuses(() => parseTiledGrid(tmj([tiles('ground', '1113/1211/1111')], mixed)), 'PARSE', { values });
});

test('a layer that is chosen, or named for walls, is walls wherever it is filled', () => {
  const marked = tileset({}, { type: 'wall' }, { type: 'pit' });
  const other = objects('collision', { x: 0, y: 0, width: 10, height: 10 });
  const hidden = tiles('Walls', '..../.13./....', { visible: false });
  const level = parseTiled(tmj([tiles('ground', '2222/2222/2222'), hidden, other, ENDS], marked));
  assert.deepEqual([level.grid, level.pits], [drawn('....', '.##.', '....'), undefined]);
  assert.deepEqual(
    parseTiledGrid(fixture('one-layer-collides'), { layers: ['ground'] }),
    drawn('####', '####', '####'),
  );
});

test('the shapes of an object layer with a wall name are walls', () => {
  assert.deepEqual(parseTiled(fixture('object-collision')).grid, ONE_WALL);
  const read = (...list) => parseTiledGrid(tmj([tiles('ground', '1111/1111/1111'), objects('Collisions', ...list)]));
  assert.deepEqual(read({ x: 9.2, y: 11, width: 12, height: 8.5 }), ONE_WALL);
  assert.deepEqual(read({ x: 20, y: 0, width: 20, height: 10, rotation: 90 }), drawn('.#..', '.#..', '....'));
  assert.deepEqual(read({ x: 0, y: 0, width: 40, height: 30, ellipse: true }), drawn('.##.', '####', '.##.'));
  assert.deepEqual(read({ polygon: points([0, 0], [32, 0], [0, 32]) }), drawn('###.', '##..', '#...'));
  const [border, start] = [
    { x: -10, width: 10, height: 30 },
    { name: 'start', width: 10, height: 10 },
  ];
  assert.deepEqual(read(border, start, { x: 10, y: 10, width: 10, height: 10 }), ONE_WALL);
  for (const thin of [{ x: 9, width: 2, height: 30 }, { polyline: points([0, 0], [30, 0], [0, 30]) }]) {
    refuses(() => read({ id: 7, ...thin }), 'PARSE', {
      reason: 'tiled-shape',
      message: /object 7 in layer "Collisions"/,
    });
  }
  refuses(() => read({ template: 'rock.tx' }), 'PARSE', { values: { files: '"rock.tx"' } });
  assert.deepEqual(parseTiledGrid(tmj([tiles('rocks', '..../.1../....'), objects('collision')])), ONE_WALL);
});

test('a map that would have no floor is refused, with the way out', () => {
  const expected = { reason: 'tiled-no-floor', option: 'layers', choices: ['ground'], message: /collides/ };
  refuses(() => parseTiledGrid(tmj([tiles('ground', '1111/1211/1111')])), 'PARSE', expected);
  refuses(() => parseTiledGrid(tmj([tiles('ground', '1111/1111/1111')], tileset({ type: 'wall' }))), 'PARSE', expected);
  refuses(() => parseTiledGrid(tmj([tiles('ground', '2222/2132/2222')], tileset({ type: 'pit' }))), 'PARSE', expected);
  assert.deepEqual(parseTiledGrid(tmj([tiles('ground', '1111/1211/1111')], tileset({ type: 'ice' }))), ONE_WALL);
});

test('an offset moves a layer by whole cells, or is refused', () => {
  const text = fixture('second-layer-offset');
  const read = (offset) => parseTiledGrid(text.replace('"32"', `"${offset}"`), { layers: ['rocks', 'walls'] });
  assert.deepEqual(read(32), drawn('..#.', '.#..', '....'));
  for (const offset of [8, -16, 64]) refuses(() => read(offset), 'PARSE', { reason: 'tiled-offset' });

  const first = [tiles('rocks', '1.../..../....', { offsety: 20 }), tiles('walls', '..../.1../....')];
  assert.deepEqual(parseTiledGrid(tmj(first), { layers: ['rocks', 'walls'] }), drawn('....', '.#..', '#...'));
  assert.deepEqual(parseTiledGrid(tmj([tiles('walls', '..../.1../....', { offsetx: 3 })])), ONE_WALL);
});

test('layers of one name are chosen by path, and the other groups are left out', () => {
  const text = fixture('same-name-in-groups');
  refuses(() => parseTiled(text), 'PARSE', { option: 'layers', choices: ['level 1/walls', 'level 2/walls'] });
  assert.deepEqual(parseTiled(text, { layers: ['level 2/walls'] }).grid, drawn('...#', '...#', '....'));
  assert.deepEqual(parseTiled(text, { layers: ['walls'] }).grid, drawn('...#', '.#.#', '....'));

  const level = (name, rows, x) => group(name, tiles('ground', rows), objects('', { name: 'start', x, y: 5 }));
  const layers = [level('a', '2.../..../..3.', 15), level('b', '..../.2../....', 25), objects('', ENDS.objects[1])];
  const two = tmj(layers, tileset({}, { type: 'wall' }, { type: 'pit' }));
  refuses(() => parseTiled(two), 'PARSE', { choices: ['a', 'b'] });
  for (const choice of ['b/ground', 'b']) {
    const { grid, start, pits } = parseTiled(two, { layers: [choice], goal: [2, 3] });
    assert.deepEqual([grid, start, pits], [ONE_WALL, [0, 2], undefined]);
  }
  const nested = tmj([tiles('walls', '..../.1../....'), group('old', tiles('walls', '1111/..../....'))]);
  refuses(() => parseTiledGrid(nested), 'PARSE', { choices: ['/walls', 'old/walls'] });
  assert.deepEqual(parseTiledGrid(nested, { layers: ['/walls'] }), ONE_WALL);
});

test('the start and the goal go by name or class, and are where Tiled draws them', () => {
  const { start, goal } = parseTiled(fixture('class-not-name'));
  assert.deepEqual(
    [start, goal],
    [
      [0, 2],
      [2, 0],
    ],
  );
  assert.deepEqual(parseTiled(fixture('polygon-start')).start, [0, 0]);

  const startOf = (list, fields) =>
    parseTiled(tmj([tiles('walls', '..../..../....'), objects('', ...list)], fields), { goal: [0, 0] }).start;
  assert.deepEqual(startOf([{ class: 'Start', x: 15, y: 5 }]), [0, 1]);
  assert.deepEqual(startOf([{ type: 'start' }, { name: 'start', x: 15, y: 5 }]), [0, 1]);
  assert.deepEqual(startOf([{ gid: 1, x: 10, y: 20 }], tileset({ type: 'start' })), [1, 1]);
  const large = { tilesets: [{ firstgid: 1, tilewidth: 30, tileheight: 30 }] };
  assert.deepEqual(startOf([{ name: 'start', gid: 1, x: 0, y: 30 }], large), [1, 1]);
  const shifted = { tilesets: [{ firstgid: 1, tilewidth: 5, tileheight: 5, tileoffset: { x: 10, y: 5 } }] };
  assert.deepEqual(startOf([{ name: 'start', gid: 1, x: 0, y: 10, width: 10, height: 10 }], shifted), [1, 2]);
});

test('a start that may be in a template is refused by the name of the template', () => {
  const text = fixture('template-name');
  refuses(() => parseTiled(text), 'PARSE', { option: 'partial', reason: 'tiled-missing-files', message: /start\.tx/ });
  assert.deepEqual(parseTiled(text, { start: [0, 2], partial: true }).start, [0, 2]);
});

test('the properties finish, metric and title count, and the options override them', () => {
  const withProperties = (list) =>
    fixture('polygon-start').replace('<tileset', `<properties>${list}</properties><tileset`);
  const text = withProperties(
    '<property name="Finish" value="Pass "/><property name="metric" value="moves"/>' +
      '<property name="edge" value="soft"/><property name="title">Ice\n&amp; fire</property>',
  );
  const { finish, metric, title, edge } = parseTiled(text);
  assert.deepEqual([finish, metric, title, edge], ['pass', 'moves', 'Ice\n& fire', undefined]);
  assert.equal(parseTiled(text, { puzzle: 'snake' }).puzzle, 'snake');
  const theirs = parseTiled(
    withProperties('<property name="finish" value="next.tmx"/><property name="metric" value="1"/>'),
  );
  assert.deepEqual([theirs.finish, theirs.metric], ['stop', 'distance']);
  const slip = withProperties('<property name="slidemaze" value="2"/><property name="finish" value="pas"/>');
  refuses(() => parseTiled(slip), 'PARSE', { option: 'finish', choices: ['stop', 'pass'] });
  assert.equal(parseTiled(slip, { finish: 'stop' }).finish, 'stop');
});

test('the classes land, pit and gem count on tiles, and the name of a layer never does', () => {
  const classes = tileset({}, { type: 'land' }, { class: 'Pit' }, { type: 'gem' });
  const only = parseTiled(tmj([tiles('map', '..2./3124/....'), ENDS], classes));
  assert.deepEqual(
    [only.grid, only.land, only.pits, only.gems],
    [
      ONE_WALL,
      [
        [0, 2],
        [1, 2],
      ],
      [[1, 0]],
      [[1, 3]],
    ],
  );

  const layers = [tiles('ground', '..../222./....'), tiles('land', '1.../3.../....'), tiles('walls', '..../.1../....')];
  const things = objects('', { gid: 4, x: 20, y: 10 }, { type: 'portal', x: 5, y: 25 });
  const { land, pits, gems, portals } = parseTiled(tmj([...layers, things, ENDS], classes));
  assert.deepEqual([land, pits, gems, portals], [[[1, 2]], [[1, 0]], [[0, 2]], undefined]);
});

test('a capsule has round ends', () => {
  const map = (size) =>
    `<map width="6" height="6" tilewidth="10" tileheight="10"><objectgroup name="walls">
    <object ${size}><capsule/></object></objectgroup></map>`;
  const lying = drawn('.####.', '######', '######', '.####.', '......', '......');
  assert.deepEqual(parseTiledGrid(map('width="60" height="40"')), lying);
  const upright = lying.map((_, col) => lying.map((row) => row[col]));
  assert.deepEqual(parseTiledGrid(map('width="40" height="60"')), upright);
  const inJson = tmj([objects('walls', { width: 60, height: 40, capsule: true })], { width: 6, height: 6 });
  assert.deepEqual(parseTiledGrid(inJson), lying);
});

test("LDtk's layer of values holds the walls, and the art beside it does not", () => {
  const [values, art] = ['..../.1../....', '.2../2222/....'];
  for (const [name, ...others] of [
    ['Collisions', 'Collisions'],
    ['Walls', 'Walls_1', 'Walls_2'],
    ['IntGrid', 'IntGrid'],
  ]) {
    const layers = [tiles(`${name}_values`, values), ...others.map((other) => tiles(other, art))];
    assert.deepEqual(parseTiledGrid(tmj(layers)), ONE_WALL, name);
  }
  assert.deepEqual(parseTiledGrid(tmj([tiles('Water_values', art), tiles('Walls_values', values)])), ONE_WALL);
  const several = tmj([tiles('Water_values', art), tiles('Rock_values', values)]);
  refuses(() => parseTiledGrid(several), 'PARSE', { reason: 'tiled-choose-layers' });
});

test('the largest map may be all land, in the heap of a small computer', () => {
  const script = `
    import { deflateSync } from 'node:zlib';
    import { parseTiled } from 'slidemaze/tiled';
    const data = deflateSync(new Uint32Array(2 ** 24).fill(1)).toString('base64');
    const read = (type) => parseTiled(JSON.stringify({
      width: 4096, height: 4096, tilesets: [{ tiles: [{ id: 0, type }] }],
      layers: [{ type: 'tilelayer', encoding: 'base64', compression: 'zlib', data }],
    }), { start: [0, 0], goal: [0, 1] });
    const codeOf = (call) => { try { call(); } catch ({ code }) { return code; } };
    const gems = codeOf(() => read('gem'));
    const level = read('land');
    console.log(level.land.length, level.land.at(-1).join(), gems);`;
  const flags = ['--max-old-space-size=2048', '--input-type=module', '-e', script];
  assert.equal(execFileSync(process.execPath, flags, { encoding: 'utf8', env: {} }), '16777216 4095,4095 TOO_LARGE\n');
});

test('a layer of ten million <tile/> elements reads in a small heap', () => {
  const script = `
    import { parseTiledGrid } from 'slidemaze/tiled';
    const data = ('<tile gid="1"/>' + '<tile/>'.repeat(3199)).repeat(3200);
    const grid = parseTiledGrid('<map width="3200" height="3200"><layer><data>' + data + '</data></layer></map>');
    console.log(grid.length, grid.every((row) => row.lastIndexOf(1) === 0));`;
  const flags = ['--max-old-space-size=600', '--input-type=module', '-e', script];
  assert.equal(execFileSync(process.execPath, flags, { encoding: 'utf8', env: {} }), '3200 true\n');

  refuses(() => parseTiledGrid(`<map>${'<object/>'.repeat(2 ** 20)}</map>`), 'TOO_LARGE');
  const cutOff = `<map><layer><data>\n${'<tile/>\n'.repeat(100)}</layer></map>`;
  refuses(() => parseTiledGrid(cutOff), 'PARSE', { line: 102 });
});
