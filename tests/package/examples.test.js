import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { parsePack, solve } from 'slidemaze';
import { root } from '../../scripts/lib/shell.js';
import { TILES } from '../../src/js/boundary/tiles.js';

const cwd = mkdtempSync(join(tmpdir(), 'slidemaze-'));
after(() => rmSync(cwd, { recursive: true }));

const run = (name, ...args) =>
  spawnSync(process.execPath, [join(root, 'examples', name), ...args], { cwd, encoding: 'utf8' });

test('the campaign has sixty levels with pictures, and brings in each tile of version 2 by a small level that needs it', () => {
  const { status, stderr } = run('campaign.js');
  assert.equal(status, 0, stderr);
  const { title, levels } = parsePack(readFileSync(join(cwd, 'campaign/levels.json'), 'utf8'));
  assert.deepEqual([title, levels.filter((level) => solve(level)).length], ['Winter', 60]);
  assert.equal(readdirSync(join(cwd, 'campaign')).filter((name) => name.endsWith('.svg')).length, 60);
  const kinds = TILES.filter(({ since }) => since === 2).map(({ key }) => key);
  for (const kind of kinds) {
    const first = levels.find((level) => level[kind]);
    assert.deepEqual([first.grid.length, kinds.filter((key) => first[key])], [5, [kind]]);
    const without = solve({ ...first, [kind]: undefined });
    assert.ok(['pits', 'gems'].includes(kind) ? without.cost < solve(first).cost : without === null, kind);
  }
  assert.match(run('campaign.js').stderr, /EEXIST/);
});
