// Tests of Tiled maps whose templates and tilesets are in other files.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { solve } from 'slidemaze';
import { parseTiled, parseTiledGrid } from 'slidemaze/tiled';
import { drawn, refuses } from './helpers.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/tiled/outside/${name}`, import.meta.url), 'utf8');
const filesOf = (...names) => Object.fromEntries(names.map((name) => [name, fixture(name)]));
const XML = filesOf('art/ice.tsx', 'things/hole.tx');

const tmj = (objects, fields) => {
  const ends = [
    { name: 'start', x: 5, y: 5 },
    { name: 'goal', x: 35, y: 5 },
  ];
  const layers = [
    { type: 'tilelayer', name: 'walls', data: Array(8).fill(0) },
    { type: 'objectgroup', objects: [...ends, ...objects] },
  ];
  const properties = { slidemaze: 2 };
  return JSON.stringify({ width: 4, height: 2, tilewidth: 10, tileheight: 10, properties, layers, ...fields });
};
const template = (object, tileset) => JSON.stringify({ type: 'template', object, tileset });

test('pits in an outside tileset and in a template count, if the files are given', () => {
  const map = fixture('cave.tmx');
  const level = parseTiled(map, { files: XML });
  assert.deepEqual([level.pits.join(' '), solve(level)], ['0,1 1,2', null]);
});

const needs = (call, files) =>
  refuses(call, 'PARSE', { reason: 'tiled-missing-files', option: 'partial', values: { files } });

test('a map is refused with the names of all the files that it lacks, unless partial is given', () => {
  const [map, files] = [fixture('cave.tmx'), filesOf('art/ice.tsx')];
  needs(() => parseTiled(map), '"things/hole.tx", "art/ice.tsx"');
  needs(() => parseTiled(map, { files }), '"things/hole.tx"');
  assert.deepEqual(parseTiled(map, { files, partial: true }).pits, [[0, 1]]);
  assert.deepEqual(parseTiled(map, { partial: true }).pits, undefined);
  refuses(() => parseTiled(map, { partial: 1 }), 'INVALID_OPTION');
});

test('a missing file is refused just where it could change what is read', () => {
  const tilesets = [{ firstgid: 1, source: 'a' }];
  const layer = (name, data, more) => ({ type: 'tilelayer', name, data: [...data, 0, 0, 0, 0], ...more });
  const [walls, ends] = [layer('walls', [0, 0, 1, 0]), { start: [0, 0], goal: [1, 3] }];
  const mapOf = (...layers) => tmj([], { tilesets, layers });
  const objects = (name, ...objects) => ({ type: 'objectgroup', name, objects });
  const grid = drawn('..#.', '....');

  assert.deepEqual(parseTiledGrid(fixture('cave.tmx')), drawn('....', '....'));
  assert.deepEqual(parseTiled(mapOf(walls), ends).grid, grid);
  assert.deepEqual(parseTiled(mapOf(layer('art', [0, 0, 2, 0]), walls), ends).grid, grid);
  assert.deepEqual(parseTiled(mapOf(layer('art', [0, 2, 0, 0]), walls), { puzzle: 'snake' }).grid, grid);
  const start = objects('things', { name: 'start', template: 'b' });
  assert.deepEqual(parseTiled(mapOf(walls, start), ends).grid, grid);

  needs(() => parseTiled(mapOf(walls, start), { goal: ends.goal }), '"b"');
  needs(() => parseTiled(mapOf(layer('art', [0, 2, 0, 0]), walls), ends), '"a"');
  needs(() => parseTiled(mapOf(layer('art', [0, 0, 2, 0], { offsetx: 3 }), walls), ends), '"a"');
  needs(() => parseTiled(mapOf(walls, objects('things', { gid: 2, x: 10, y: 10 })), ends), '"a"');
  needs(() => parseTiledGrid(mapOf(objects('walls', { template: 'b' }))), '"b"');
  // The tileset is needed, because it could mark some tiles of the only layer as floor.
  const unnamed = mapOf(layer('ground', [0, 0, 1, 0]));
  needs(() => parseTiledGrid(unnamed), '"a"');
  for (const options of [{ partial: true }, { layers: ['ground'] }])
    assert.deepEqual(parseTiledGrid(unnamed, options), grid);
});

test('an outside tileset marks walls, in XML or JSON, however it was saved', () => {
  const ground = { type: 'tilelayer', name: 'ground', data: [5, 7, 5, 5, 5, 5, 5, 7] };
  const map = tmj([], { layers: [ground], tilesets: [{ firstgid: 5, source: 'ice' }] });
  const json = JSON.stringify({ type: 'tileset', tiles: [{ id: 2, type: 'wall' }] });
  for (const ice of [XML['art/ice.tsx'], json, `\uFEFF${XML['art/ice.tsx'].replaceAll('\n', '\r\n')}`]) {
    assert.deepEqual(parseTiledGrid(map, { files: { ice } }), drawn('.#..', '...#'));
  }
});

test('an instance has what its template has, unless it says otherwise', () => {
  const line = [
    { x: 0, y: 0 },
    { x: 20, y: 0 },
  ];
  const files = {
    ...XML,
    wide: template({ type: 'land', width: 20, height: 10 }),
    door: template({ type: 'portal', polyline: line, properties: [{ name: 'stops', value: true }] }),
  };
  const read = (...objects) => parseTiled(tmj(objects), { files });
  assert.equal(read({ template: 'wide', x: 0, y: 10 }).land.join(' '), '1,0 1,1');
  assert.deepEqual(read({ template: 'wide', x: 0, y: 10, width: 10, height: 10, type: 'pit' }).pits, [[1, 0]]);
  const portal = { at: [1, 0], to: [1, 2] };
  assert.deepEqual(read({ template: 'door', x: 5, y: 15 }).portals, [{ ...portal, stops: true }]);
  assert.deepEqual(read({ template: 'door', x: 5, y: 15, properties: { stops: false } }).portals, [portal]);
  // This map does not list the template's tileset.
  assert.deepEqual(read({ template: 'things/hole.tx', x: 10, y: 20 }).pits, [[1, 1]]);

  const named = readFileSync(new URL('../fixtures/tiled/template-name.tmx', import.meta.url), 'utf8');
  const paths = [...named.matchAll(/template="((?:.*\/)?(\w+)\.tx)"/g)];
  const ends = paths.map(([, path, name]) => [path, `<template><object name="${name}"><point/></object></template>`]);
  assert.equal(parseTiled(named, { files: Object.fromEntries(ends) }).puzzle, 'ball');
});

test('a file that is damaged, or is something else, is named', () => {
  const map = fixture('cave.tmx');
  for (const [path, text] of Object.entries(XML)) {
    for (const wrong of [text.slice(0, -15), '', '{}', map, 'export const Ice = () => <div />;']) {
      refuses(() => parseTiled(map, { files: { [path]: wrong } }), 'PARSE', { message: new RegExp(`"${path}"`) });
    }
  }
  for (const files of [new Map(), [], 'ice.tsx', null, { 'art/ice.tsx': Buffer.from('') }]) {
    refuses(() => parseTiled(map, { files }), 'INVALID_OPTION');
  }
});
