// Tests that a running Phaser game can load a map from `formatTiled`.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { formatTiled } from '../../dist/tiled.js';
import { launchOptions } from '../../scripts/lib/browser.js';
import { EVERYTHING } from '../package/tiled-levels.js';

/** Loads the map with the calls in docs/tiled.md, and returns what Phaser read. It runs in the page. */
function loadInPhaser(json) {
  return new Promise((resolve) => {
    function preload() {
      this.load.tilemapTiledJSON('level', json);
      this.load.image('walls', json.tilesets[0].image);
    }
    function create() {
      const map = this.make.tilemap({ key: 'level' });
      const walls = map.createLayer('walls', map.addTilesetImage('walls'));
      walls.setCollisionByProperty({ collides: true });
      const { x, y } = map.findObject('start', ({ name }) => name === 'start');
      const start = map.worldToTileXY(x, y);
      resolve({
        grid: walls.layer.data.map((row) => row.map((tile) => Number(tile.collides))),
        start: [start.y, start.x],
        tiles: walls.tileset[0].total,
      });
    }
    new Phaser.Game({ type: Phaser.CANVAS, banner: false, audio: { noAudio: true }, scene: { preload, create } });
  });
}

test('Phaser loads the walls, and collides with them', { timeout: 120_000 }, async (context) => {
  const browser = await chromium.launch(launchOptions());
  context.after(() => browser.close());
  const page = await browser.newPage();
  const complaints = [];
  page.on('console', (message) => complaints.push(message.text()));
  page.on('pageerror', (error) => assert.fail(error));
  await page.addScriptTag({ path: fileURLToPath(new URL('node_modules/phaser/dist/phaser.min.js', import.meta.url)) });
  const loaded = await page.evaluate(loadInPhaser, JSON.parse(formatTiled(EVERYTHING)));
  assert.deepEqual(loaded, { grid: EVERYTHING.grid, start: EVERYTHING.start, tiles: 1 });
  assert.deepEqual(complaints, []);
});
