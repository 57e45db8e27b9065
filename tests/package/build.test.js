// Tests of the files in dist: their sizes, their exports and their licence notices.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { commandLine, root } from '../../scripts/lib/shell.js';

const read = (path) => readFileSync(root + path);

/** These are the limits on each entry point's files, in KB after gzip. */
const SIZE_LIMITS = { index: 375, play: 155, core: 35, slim: 17, tiled: 38, svg: 9, html: 215, cli: 14, glob: 14 };
const scripts = readdirSync(`${root}dist`).filter((file) => /\.c?js$/.test(file));

for (const file of scripts) {
  const limit = SIZE_LIMITS[file.split(/[-.]/)[0]];
  test(`${file} is at most ${limit} KB gzipped, and is ASCII`, () => {
    const bytes = read(`dist/${file}`);
    assert.ok(gzipSync(bytes).length <= 1000 * limit, `it is ${gzipSync(bytes).length} bytes`);
    // An ASCII file works in a page with any character encoding.
    assert.ok(bytes.every((byte) => byte < 128));
  });
}

test('Node gets the entries that inflate with zlib, and a browser gets none that imports from Node', () => {
  for (const [entry, file] of [
    ['slidemaze', 'index'],
    ['slidemaze/play', 'play'],
    ['slidemaze/core', 'core'],
  ]) {
    assert.ok(import.meta.resolve(entry).endsWith(`/${file}-node.js`));
    assert.ok(
      createRequire(import.meta.url)
        .resolve(entry)
        .endsWith(`${file}-node.cjs`),
    );
    for (const contents of [`export * from '${entry}'`, `module.exports = require('${entry}')`]) {
      const stdin = { contents, resolveDir: root };
      const { metafile } = buildSync({ stdin, bundle: true, platform: 'browser', write: false, metafile: true });
      assert.match(Object.keys(metafile.inputs)[0], new RegExp(`dist/${file}\\.c?js$`));
    }
  }
});

test('the notices name what is linked and bundled, and nothing that only builds it', () => {
  const crates = ['The Rust standard library', 'serde_json', 'talc', 'unicode-segmentation', 'wasm-bindgen'];
  for (const [folder, present, absent] of [
    ['dist', ['fflate', 'pako', 'preact', 'tinyglobby'], ['vite']],
    ['www/dist', ['preact', 'pako', '@rgrove/parse-xml'], ['tinyglobby']],
  ]) {
    const notices = String(read(`${folder}/LICENSES.txt`));
    const has = (name) => new RegExp(`^${name}( \\S+)?\n=+\n\n.`, 'm').test(notices);
    assert.deepEqual(
      [...crates, ...present].filter((name) => !has(name)),
      [],
    );
    assert.deepEqual([...absent, 'syn', 'serde_derive', 'proptest', 'esbuild'].filter(has), []);
  }
});

test('the play entry has core and the questions about a level, and answers as the main entry does', async () => {
  const main = await import('slidemaze');
  const more = ['LIMITS', 'analyze', 'legalMoves', 'play', 'solve', 'toLevel', 'whatIf'];
  const names = [...Object.keys(await import('slidemaze/core')), ...more].sort();
  for (const small of [await import('slidemaze/play'), createRequire(import.meta.url)('slidemaze/play')]) {
    assert.deepEqual(Object.keys(small).sort(), names);
    const answers = ({ toLevel, solve, legalMoves, play, analyze, whatIf }, level) =>
      [toLevel, solve, legalMoves, (each) => play(each, 'down'), analyze, whatIf].map((ask) => ask(level));
    for (const [seed, tiles] of [
      {},
      { land: 2, pits: 1, mirrors: 1, portals: 1, fences: 2 },
      { gems: 2 },
      { blockers: 1 },
      undefined,
    ].entries()) {
      const level = {
        ...main.generate({ puzzle: tiles ? 'ball' : 'snake', rows: 6, cols: 7, tiles, seed }),
        title: '雪',
      };
      assert.deepEqual(answers(small, level), answers(main, level));
      assert.deepEqual(small.solve({ ...level, grid: new main.Board(level.grid) }), main.solve(level));
    }
    assert.throws(() => small.solve({ puzzle: 'snake', grid: [[0, 0]] }, { form: 1 }), { code: 'INVALID_OPTION' });
  }
});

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
