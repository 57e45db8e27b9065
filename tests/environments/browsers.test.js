// Tests of the package, the editor and an exported game in Firefox and WebKit. The other tests use only Chromium.

import assert from 'node:assert/strict';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { toHtml } from '../../dist/html.js';
import { formatLevel, generate, parseLevel } from '../../dist/index.js';
import { formatTiled } from '../../dist/tiled.js';
import { serve } from '../../scripts/lib/serve.js';
import { root } from '../../scripts/lib/shell.js';
import { ENGINES, eventually } from './engines.js';
import { ANSWER, app, IMPORT_MAP } from './installed.js';

mkdirSync(join(app, 'bare'));
writeFileSync(join(app, 'bare/index.html'), `<script type="importmap">${IMPORT_MAP}</script>`);

const [site, editor] = await Promise.all([serve(app), serve(join(root, 'www/dist'))]);
after(site.close);
after(editor.close);

/** Returns the text of the status line, or `''` while it is busy. It runs in the page. */
function answerShown() {
  const status = document.querySelector('[role=status][aria-busy=false]');
  return status?.textContent ?? '';
}

/** Returns the coordinates of an element's middle. It runs in the page. */
function middleOf(selector) {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return [x + width / 2, y + height / 2].map(Math.round);
}

/**
 * Writes a game of two levels, each won by going right and then down, and returns its path. Progress is saved by title,
 * so a new title starts afresh.
 */
function newGame(title) {
  const levels = ['S..\n#.G', 'S...\n##.G'].map((text) => parseLevel(text));
  writeFileSync(join(app, `${title}.html`), toHtml({ title, levels }, { language: 'en' }));
  return join(app, `${title}.html`);
}

for (const [name, launch] of Object.entries(ENGINES)) {
  describe(name, { timeout: 300_000 }, () => {
    let browser;
    before(async () => {
      browser = await launch();
    });
    after(() => browser?.close());

    test('loads the package', async () => {
      await browser.goto(`${site.url}bare/`);
      const load = async (url) => (await import(url)).answer;
      assert.equal(await browser.evaluate(load, `${site.url}check.mjs`), ANSWER);
    });

    test('generates the level that Node does from a seed', async () => {
      await browser.goto(`${site.url}bare/`);
      const codeOf = async (options) => {
        const { formatLevel, generate } = await import('slidemaze');
        return formatLevel(generate(options), 'code');
      };
      const tiles = { land: 2, pits: 1, mirrors: 1, portals: 1, gems: 1 };
      for (const kind of [{ puzzle: 'ball' }, { puzzle: 'ball', tiles }, { puzzle: 'snake' }]) {
        const options = { ...kind, rows: 9, cols: 11, seed: '雪' };
        assert.equal(await browser.evaluate(codeOf, options), formatLevel(generate(options), 'code'));
      }
    });

    test('opens a link in the page, draws a wall, and has it after a reload', async () => {
      const shows = (answer) => eventually(async () => answer.test(await browser.evaluate(answerShown)), answer);
      await browser.goto(`${editor.url}#${formatLevel(parseLevel('S.....G'), 'code')}`);
      await shows(/^6 cells/);
      await browser.click(...(await browser.evaluate(middleOf, '[role=application]')));
      await shows(/^No way/);
      // The URL has no share code this time, so the level can come only from storage.
      await browser.goto('about:blank');
      await browser.goto(editor.url);
      await shows(/^No way/);
    });

    for (const way of ['keys', 'touch']) {
      test(`wins a game from disk by ${way}, and remembers that`, async () => {
        const says = (words) =>
          eventually(
            async () => words.test(await browser.evaluate(() => document.querySelector('main')?.textContent ?? '')),
            words,
          );
        const address = String(pathToFileURL(newGame(`${name}-${way}`)));
        const goOn = async () =>
          way === 'keys' ? browser.press('Enter') : browser.touch([await browser.evaluate(middleOf, '.primary')]);
        await browser.goto(address);
        await says(/Play/);
        await goOn();
        for (const cells of [3, 4]) {
          await says(new RegExp(`The best possible is ${cells} cells`));
          const [x, y] = await browser.evaluate(middleOf, '[role=application]');
          if (way === 'keys') for (const key of ['d', 'ArrowDown']) await browser.press(key);
          else
            for (const end of [
              [x + 90, y],
              [x, y + 90],
            ])
              await browser.touch([[x, y], end]);
          await says(/cannot be beaten/);
          await eventually(async () => {
            if (!/^You win/.test(await browser.evaluate(answerShown))) return true;
            await goOn();
            return false;
          }, 'what follows a win');
        }
        await browser.goto('about:blank');
        await browser.goto(address);
        await says(/The end\s*A perfect game/);
      });
    }

    test('plays a game in a sandboxed frame, with a hint', async () => {
      // A sandboxed frame cannot be inspected from outside, so this script posts its text to the parent page.
      const teller = '<script>setInterval(() => parent.postMessage(document.body.innerText, "*"), 50)</script>';
      appendFileSync(newGame(`${name}-framed`), teller);
      const frame = `<iframe sandbox="allow-scripts" src="${name}-framed.html" width="700" height="500"></iframe>`;
      writeFileSync(
        join(app, 'host.html'),
        `<script>onmessage = ({ data }) => { self.shown = data; };</script>${frame}`,
      );
      const says = (words) => eventually(async () => words.test(await browser.evaluate(() => self.shown ?? '')), words);
      await browser.goto(`${site.url}host.html`);
      await says(/Play/);
      await browser.click(100, 300);
      await says(/The best possible is 3 cells/);
      await browser.press('h');
      await says(/Hint: right/);
      for (const key of ['ArrowRight', 's']) await browser.press(key);
      await says(/3 cells, with hints/);
    });

    test('opens a dropped Tiled map in the page, with the parts that are fetched late', async () => {
      const dropOn = (text) => {
        const files = [new File([text], 'map.tmj')];
        const drop = Object.assign(new Event('drop', { bubbles: true }), { dataTransfer: { files, getData() {} } });
        document.body.dispatchEvent(drop);
      };
      await browser.goto(editor.url);
      await eventually(() => browser.evaluate(answerShown), 'an answer');
      await browser.evaluate(dropOn, formatTiled(parseLevel('S...G')));
      await eventually(async () => /^4 cells/.test(await browser.evaluate(answerShown)), 'the map');
    });
  });
}
