// The size and the shape of the built files.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { commandLine, root } from '../../scripts/lib/shell.js';

const read = (path) => readFileSync(root + path);

for (const [entry, limit, todo] of [
  ['index', 250_000, 'not met: docs/performance.md says what the bytes are'],
  ['index', 340_000],
  ['core', 35_000],
]) {
  test(`${entry} is at most ${limit / 1000} KB gzipped, and is ASCII`, { todo }, () => {
    for (const file of [`dist/${entry}.js`, `dist/${entry}.cjs`]) {
      assert.ok(gzipSync(read(file)).length <= limit, `${file} is ${gzipSync(read(file)).length} bytes`);
      // So that it survives a page in any encoding.
      assert.ok(read(file).every((byte) => byte < 128));
    }
  });
}

test('the package depends on nothing', () => {
  assert.equal(JSON.parse(read('package.json')).dependencies, undefined);
});

test('the core has the LeetCode functions and Board, and trades Boards with the main entry', async () => {
  const main = await import('slidemaze');
  for (const core of [await import('slidemaze/core'), createRequire(import.meta.url)('slidemaze/core')]) {
    const names = ['Board', 'findShortestWay', 'hasPath', 'isSlidemazeError', 'minimumMoves', 'shortestDistance'];
    assert.deepEqual(Object.keys(core).sort(), names);
    const board = new core.Board([[0, 0, 0]]);
    const answers = names.slice(1).map((name) => core[name](board, [0, 0], [0, 2]));
    assert.deepEqual(answers, ['r', true, false, 1, 2]);
    assert.deepEqual([main.minimumMoves(board), core.minimumMoves(new main.Board(board))], [1, 1]);
    assert.throws(() => core.minimumMoves([[1, 0]]), { code: 'START_BLOCKED', reason: 'start-on-wall' });
  }
});

test('an uncaught error prints a few lines, and not the bundle', () => {
  const { stderr } = spawnSync(process.execPath, ['-e', "require('slidemaze').minimumMoves([])"], { cwd: root });
  assert.ok(stderr.includes('grid has no cells') && stderr.length < 3000, `${stderr.length} bytes`);
});

test('on Windows, each argument stays one word', () => {
  const words = ['cargo', '--root', 'C:\\Users\\Jo Ann\\tools\\', 'a=b,c', 'say "hi" & go', '', 'C:\\plain'];
  const line = String.raw`cargo --root "C:\Users\Jo Ann\tools\\" "a=b,c" "say ""hi"" & go" "" C:\plain`;
  assert.equal(commandLine(words), line);
});
