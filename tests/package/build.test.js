// What keeps the built files small and quick to load.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import binaryen from 'binaryen';
import { literalOf } from '../../scripts/lib/literal.js';
import { root } from '../../scripts/lib/shell.js';
import { functionsOf } from '../../scripts/lib/trim.js';

const read = (path) => readFileSync(root + path);

test('each build of the main entry is at most 90 KB gzipped, is ASCII, and depends on nothing', () => {
  for (const file of ['dist/index.js', 'dist/index.cjs', 'dist/node.js', 'dist/node.cjs']) {
    assert.ok(gzipSync(read(file)).length <= 90_000, `${file} is ${gzipSync(read(file)).length} bytes`);
    // So that the embedded binary survives a page in any encoding.
    assert.ok(read(file).every((byte) => byte < 128));
  }
  assert.equal(JSON.parse(read('package.json')).dependencies, undefined);
});

test('an uncaught error prints a few lines, and not the bundle', () => {
  const { stderr } = spawnSync(process.execPath, ['-e', "require('slidemaze').minimumMoves([])"], { cwd: root });
  assert.ok(stderr.includes('grid has no cells') && stderr.length < 3000, `${stderr.length} bytes`);
});

test('the imports share one signature and declare all of it, and nothing returns several values', async (t) => {
  const functions = functionsOf(binaryen.readBinary(read('dist/slidemaze.wasm')));
  assert.ok(functions.every(({ results }) => binaryen.expandType(results).length <= 1));
  const imports = functions.filter(({ base }) => base);
  assert.equal(new Set(imports.map(({ params, results }) => `${params} ${results}`)).size, 1);

  const { mock } = t.mock.method(WebAssembly, 'Instance');
  await import('slidemaze');
  const [glue] = Object.values(mock.calls[0].arguments[1]);
  for (const { base, params } of imports) assert.equal(glue[base].length, binaryen.expandType(params).length, base);
});

test('every pair of bytes survives being written as a literal', () => {
  const bytes = Buffer.from(Uint16Array.from({ length: 2 ** 16 }, (_, pair) => pair).buffer);
  assert.ok(bytes.equals(Buffer.from(runInNewContext(`'use strict'; ${literalOf(bytes)}`), 'latin1')));
});
