// Tests that the examples in the docs print what they claim, that the links work, and that examples/game.ts plays.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { generate } from 'slidemaze';
import { root } from '../../scripts/lib/shell.js';
import { drawn } from './helpers.js';

const read = (path) => readFileSync(root + path);

const pages = [
  'README.md',
  'CHANGELOG.md',
  'README.zh-CN.md',
  ...readdirSync(`${root}docs`).map((name) => `docs/${name}`),
];
const blocks = (page, language) =>
  [...String(read(page)).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map((match) => match[1]);

// The examples run in a folder inside the package, so that they can import it by name.
const cwd = `${root}build/manual`;
rmSync(cwd, { recursive: true, force: true });
mkdirSync(cwd);
const node = (args, input) =>
  execFileSync(process.execPath, args, { input, env: { ...process.env, FORCE_COLOR: '0' }, cwd, encoding: 'utf8' });

for (const page of [
  'README.md',
  'README.zh-CN.md',
  'docs/api.md',
  'docs/guide.md',
  'docs/tiled.md',
  'docs/svg.md',
  'docs/game.md',
]) {
  test(`the examples in ${page} print what their comments say`, () => {
    assert.ok(blocks(page, 'js').length > 0);
    for (const input of blocks(page, 'js')) {
      const expected = [...input.matchAll(/\/\/ → (.*)/g)].map((match) => `${match[1]}\n`).join('');
      assert.notEqual(expected, '');
      assert.equal(node(['--input-type=module'], input), expected);
    }
    if (page !== 'docs/guide.md') return;
    for (const line of blocks(page, 'sh').join('').trim().split('\n')) {
      node([`${root}dist/cli.js`, ...line.replace('npx slidemaze ', '').split(' ')]);
    }
    assert.equal(readdirSync(`${cwd}/pictures`).length, 7);
    assert.match(readFileSync(`${cwd}/index.html`, 'utf8'), /<title>Thaw</);
  });
}

test('the judge says of the manual’s solution what the manual shows', () => {
  writeFileSync(`${cwd}/solution.py`, blocks('docs/judge.md', 'python')[0]);
  const { stdout } = spawnSync(process.execPath, [`${root}dist/cli.js`, 'judge', 'solution.py'], { cwd });
  assert.equal(`$ npx slidemaze judge solution.py\n${stdout}`, blocks('docs/judge.md', 'text')[0]);
});

test('every link in the manual leads to a file, and to a heading in it', () => {
  for (const page of pages.filter((name) => name.endsWith('.md'))) {
    for (const [link, file, heading] of String(read(page)).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)) {
      const text = readFileSync(file ? join(root, dirname(page), file) : root + page, 'utf8');
      const anchors = [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) => title.toLowerCase().replaceAll(' ', '-'));
      assert.ok(!heading || anchors.includes(heading), `${page}: ${link}`);
    }
  }
});

test('the example game can be won, lost and taken back', async () => {
  const outfile = `${root}build/game.js`;
  buildSync({ entryPoints: [`${root}examples/game.ts`], format: 'esm', outfile });
  const { Game, animation, demo } = await import(new URL('../../build/game.js', import.meta.url));
  const tiles = { land: 2, pits: 2, mirrors: 1 };
  const level = generate({ puzzle: 'ball', rows: 8, cols: 8, seed: 'a', minMoves: 12, tiles });
  const played = demo(level);
  assert.deepEqual([played.state, played.cost >= 12], ['won', true]);

  const game = new Game({ puzzle: 'snake', grid: drawn('...#', '..#.', '....') });
  assert.deepEqual([game.move('up'), game.move('right'), game.state], [false, true, 'stuck']);
  game.undo();
  assert.deepEqual([game.state, game.hint(), game.cost], ['playing', 'down', 0]);

  const icy = new Game({
    puzzle: 'ball',
    grid: drawn('....', '....'),
    start: [0, 0],
    goal: [0, 2],
    pits: [[1, 0]],
    blockers: [[1, 3]],
  });
  assert.deepEqual([icy.hint(), icy.hintedPiece()], ['up', 1]);
  assert.deepEqual([icy.move('down'), icy.state, icy.frames, icy.move('up')], [true, 'lost', [[1, 0]], false]);
  assert.deepEqual(icy.events.map(animation), ['slide piece 0 down to 1,0', 'shrink piece 0 at 1,0, for a pit']);
  const drawnFrames = [];
  assert.ok(demo(level, (_, at) => drawnFrames.push(at)).cost < drawnFrames.length);
});
