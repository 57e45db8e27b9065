// Tests of the page that `toHtml` writes: its size, its content and its errors. tests/page plays it in a browser.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { Board, formatPack, generatePack, parseLevel, parsePack, solve } from 'slidemaze';
import { toHtml } from 'slidemaze/html';
import { everyForm, refuses } from './helpers.js';
import { forLevels } from './tiled-levels.js';

const LEVEL = parseLevel('S.#\n..G');
const partOf = (page, id) => new RegExp(`id="slidemaze-${id}">([^<]*)</script>`).exec(page)[1];

test('a pack of twenty levels is at most 330 KB', () => {
  const pack = generatePack({ puzzle: 'ball', count: 20, size: [6, 13], seed: 1, tiles: { land: 1, pits: 1 } });
  const bytes = Buffer.byteLength(toHtml({ ...pack, title: 'Thaw' }));
  assert.ok(bytes <= 330_000, `it is ${bytes} bytes`);
});

test('a page holds its pack whole, and is refused just where a question is', () => {
  forLevels((level) => {
    try {
      solve(level, { maxStates: 10 });
    } catch (error) {
      if (error.reason !== 'too-many-states') return refuses(() => toHtml(level), error.code);
    }
    const pack = { id: '</script>', title: '<!-- </script> \ud800', levels: [level, LEVEL] };
    assert.deepEqual(parsePack(partOf(toHtml(pack), 'game')), parsePack(formatPack(pack, 'json')));
  });
});

test('it takes any form of grid, by import or by require, and changes no argument', () => {
  const { toHtml: required } = createRequire(import.meta.url)('slidemaze/html');
  for (const grid of [...everyForm(LEVEL.grid), new Board(LEVEL.grid)])
    assert.equal(required(Object.freeze({ ...LEVEL, grid })), toHtml({ levels: [LEVEL] }));
});

test('it carries the notices of what is in it', () => {
  const notices = partOf(toHtml(LEVEL), 'notices');
  for (const name of [
    'slidemaze',
    'The Rust standard library',
    'preact',
    'zzfx',
    '@emotion/hash',
    'wasm-bindgen',
    'talc',
  ])
    assert.match(notices, new RegExp(`${name}[^:]*:\nCopyright`));
  assert.match(notices, /preact[^:]*:\nPermission is hereby granted/);
});

test('wrong arguments are refused, but a level with no way is not', () => {
  assert.ok(toHtml(parseLevel('S#G')).startsWith('<!doctype html>'));
  const cycle = {};
  cycle.self = cycle;
  for (const game of [
    null,
    [LEVEL],
    { levels: [] },
    { levels: [LEVEL], name: 'a' },
    { levels: [LEVEL], title: 1 },
    { ...LEVEL, meta: cycle },
  ])
    refuses(() => toHtml(game), 'INVALID_OPTION');
  for (const options of [{ language: 'fr' }, { lang: 'en' }, null])
    refuses(() => toHtml(LEVEL, options), 'INVALID_OPTION');
  refuses(() => toHtml({ levels: [LEVEL, { ...LEVEL, start: [0, 2] }] }), 'START_BLOCKED');
  refuses(() => toHtml({ ...LEVEL, goal: [9, 9] }), 'INVALID_POSITION');
});

test('the example, with its story and its theme, is at most 330 KB', () => {
  const game = parsePack(readFileSync(new URL('../../examples/last-lantern.txt', import.meta.url), 'utf8'));
  const bytes = Buffer.byteLength(toHtml(game));
  assert.ok(bytes <= 330_000, `it is ${bytes} bytes`);
});
