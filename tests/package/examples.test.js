import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { parseLevel, parsePack, solve } from 'slidemaze';
import { root } from '../../scripts/lib/shell.js';
import { TILES } from '../../src/js/boundary/tiles.js';

const cwd = mkdtempSync(join(tmpdir(), 'slidemaze-'));
after(() => rmSync(cwd, { recursive: true }));

const run = (name, ...args) =>
  spawnSync(process.execPath, [join(root, 'examples', name), ...args], { cwd, encoding: 'utf8' });

test('the campaign has sixty levels with pictures, and brings in each tile by a small level that needs it', () => {
  const { status, stderr } = run('campaign.js');
  assert.equal(status, 0, stderr);
  const { title, levels } = parsePack(readFileSync(join(cwd, 'campaign/levels.json'), 'utf8'));
  assert.deepEqual([title, levels.filter((level) => solve(level)).length], ['Winter', 60]);
  assert.equal(readdirSync(join(cwd, 'campaign')).filter((name) => name.endsWith('.svg')).length, 60);
  const kinds = TILES.map(({ key }) => key);
  for (const kind of kinds) {
    const first = levels.find((level) => level[kind]);
    assert.deepEqual([first.grid.length, kinds.filter((key) => first[key])], [5, [kind]]);
    const without = solve({ ...first, [kind]: undefined });
    assert.ok(['pits', 'gems'].includes(kind) ? without.cost < solve(first).cost : without === null, kind);
  }
  assert.match(run('campaign.js').stderr, /EEXIST/);
});

test('a wrong LeetCode solution gets a small counter-example, and a right one passes', () => {
  const { status, stdout } = run('test-my-solution.js');
  const level = parseLevel(/^maze = .*/m.exec(stdout)[0]);
  assert.equal(status, 1);
  assert.match(stdout, new RegExp(`the answer is ${solve(level).cost}\\.`));
  assert.ok(level.grid.flat().filter(Boolean).length <= 6, stdout);

  writeFileSync(join(cwd, 'mine.mjs'), `export { shortestDistance } from '${import.meta.resolve('slidemaze')}';`);
  const right = run('test-my-solution.js', 'mine.mjs');
  assert.deepEqual([right.status, right.stdout], [0, 'Your solution agrees on 20000 mazes.\n']);
});
