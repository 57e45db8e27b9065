// What the manual and the example say must be so.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { root } from '../../scripts/lib/shell.js';
import { drawn } from './helpers.js';

const read = (path) => readFileSync(root + path);

for (const page of ['README.md', 'docs/api.md']) {
  test(`the examples in ${page} print what their comments say`, () => {
    const examples = [...String(read(page)).matchAll(/^```js\n(.*?)^```/gms)].map((match) => match[1]);
    assert.ok(examples.length > 0);
    for (const input of examples) {
      const expected = [...input.matchAll(/\/\/ → (.*)/g)].map((match) => `${match[1]}\n`).join('');
      const env = { ...process.env, FORCE_COLOR: '0' };
      assert.notEqual(expected, '');
      assert.equal(
        execFileSync(process.execPath, ['--input-type=module'], { input, env, cwd: root, encoding: 'utf8' }),
        expected,
      );
    }
  });
}

test('the example game can be won, lost and taken back', async () => {
  const outfile = `${root}build/game.js`;
  buildSync({ entryPoints: [`${root}examples/game.ts`], format: 'esm', outfile });
  const { Game, demo } = await import(new URL('../../build/game.js', import.meta.url));
  assert.deepEqual([demo('a').state, demo('a').cost >= 12], ['won', true]);

  const game = new Game({ puzzle: 'snake', grid: drawn('...#', '..#.', '....') });
  assert.deepEqual([game.move('up'), game.move('right'), game.state], [false, true, 'stuck']);
  game.undo();
  assert.deepEqual([game.state, game.hint(), game.cost], ['playing', 'down', 0]);
});
