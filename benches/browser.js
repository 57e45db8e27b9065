// This file has the benchmarks that run in Chromium. `chromium` repeats the solver benchmarks there, and `editor`
// measures how quickly the editor responds.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium as browserType } from '@playwright/test';
import { buildSync } from 'esbuild';
import { launchOptions } from '../scripts/lib/browser.js';
import { serve } from '../scripts/lib/serve.js';
import { root } from '../scripts/lib/shell.js';
import { scattered } from './boards.js';
import { corpusFile, hasCorpus } from './corpus.js';
import { duration, median, printTable } from './harness.js';

/** @import { Page } from '@playwright/test' */

/** These headers make the page cross-origin isolated, which gives `performance.now` its finest resolution. */
const ISOLATION_HEADERS = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

/** `drawingDelays` sends this many pointer events. */
const POINTER_EVENTS = 60;
/** `drawingDelays` discards this many measurements at the start, while the page's code is still cold. */
const WARM_UP_DELAYS = 10;

/**
 * Serves a folder, opens it in a new browser, and calls `use` with the page. The page's logs go to the console.
 * @param {string} folder
 * @param {(page: Page) => Promise<unknown>} use
 */
async function withPage(folder, use) {
  const [site, browser] = await Promise.all([
    serve(join(root, folder), ISOLATION_HEADERS),
    browserType.launch(launchOptions()),
  ]);
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    page.on('console', (message) => message.type() === 'log' && console.log(message.text()));
    // Analysing the largest board can take longer than Playwright's default timeout.
    page.setDefaultTimeout(180_000);
    await page.goto(site.url);
    console.log(`\nIn Chromium ${browser.version()}:`);
    await use(page);
  } finally {
    await browser.close();
    site.close();
  }
}

/** Bundles solvers.js, and runs some of its sections in Chromium. */
export async function chromium() {
  const folder = join(root, 'build/bench');
  mkdirSync(folder, { recursive: true });
  buildSync({ entryPoints: [join(root, 'benches/solvers.js')], bundle: true, globalName: 'solvers', outdir: folder });
  writeFileSync(join(folder, 'index.html'), '<script src="solvers.js"></script>');
  // `games` runs in a browser of its own, so that the other sections do not warm up the JIT for it.
  for (const sections of [['headline', 'small', 'analysis', 'routes', 'flips'], ['games']]) {
    await withPage('build/bench', (page) => page.evaluate(sections.map((name) => `solvers.${name}()`).join(';')));
  }
}

/**
 * Opens a level's text in the editor, and waits until it is solved.
 * @param {Page} page
 * @param {string} text
 */
async function load(page, text) {
  await page.getByRole('button', { name: 'Open' }).click();
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'level.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await waitForAnswer(page);
}

/** @param {Page} page */
const waitForAnswer = (page) => page.locator('[role=status][aria-busy=false]').waitFor();

/**
 * Calls `draw` at points along a diagonal, and measures the delay from each pointer event of `type` until the page
 * shows the new answer. Returns the median and the 90th percentile, as text.
 * @param {Page} page
 * @param {'pointerdown' | 'pointermove'} type
 * @param {(x: number, y: number) => Promise<void>} draw
 */
async function drawingDelays(page, type, draw) {
  const delays = await page.evaluateHandle((type) => {
    const [status, delays] = [document.querySelector('[role=status]'), /** @type {number[]} */ ([])];
    let began = 0;
    const begin = () => {
      began = performance.now();
    };
    addEventListener(type, begin, { capture: true });
    const note = () => status?.ariaBusy === 'false' && delays.push(performance.now() - began);
    if (status) new MutationObserver(note).observe(status, { attributes: true });
    return delays;
  }, type);
  for (let i = 0; i < POINTER_EVENTS; i++) {
    await draw(300 + 6 * i, 250 + 5 * i);
    await page.waitForTimeout(50);
  }
  const sorted = (await delays.jsonValue()).slice(WARM_UP_DELAYS).sort((a, b) => a - b);
  return `${duration(median(sorted))} (nine in ten within ${duration(sorted[Math.floor(sorted.length * 0.9)])})`;
}

/**
 * Returns the duration of the longest main-thread task while `work` runs. A browser reports only those over 50 ms.
 * @param {Page} page
 * @param {() => Promise<void>} work
 */
async function longestTask(page, work) {
  const tasks = await page.evaluateHandle(() => {
    const tasks = [0];
    const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)));
    observer.observe({ type: 'longtask' });
    return tasks;
  });
  await work();
  const longest = Math.max(...(await tasks.jsonValue()));
  return longest ? duration(longest) : 'under 50 ms';
}

/** @param {Page} page */
async function panZoomAndEdit(page) {
  for (const overlay of ['none', 'toGoal']) {
    await page.getByLabel('Overlay').selectOption(overlay);
    await page.getByRole('button', { name: 'Fit' }).click();
    for (let zoom = 0; zoom < 5; zoom++) {
      for (const button of /** @type {const} */ (['middle', 'left'])) {
        await page.mouse.move(480, 380);
        await page.mouse.down({ button });
        await page.mouse.move(510, 400, { steps: 6 });
        await page.mouse.up({ button });
      }
      await page.waitForTimeout(600);
      await page.keyboard.press('Control+z');
      await waitForAnswer(page);
      await page.mouse.wheel(0, -400);
    }
  }
}

/**
 * Draws a stroke of land across a board with 15% walls, and returns the longest task until it is saved and solved.
 * @param {Page} page
 * @param {number} side
 */
async function strokeOfLand(page, side) {
  const rows = scattered('ball', side, 0.15, { count: 1 })[0].nested.map((row) =>
    row.map((wall) => '.#'[wall]).join(''),
  );
  await load(page, `S${rows.join('\n').slice(1, -1)}G`);
  await page.getByRole('button', { name: 'Land', exact: true }).click();
  await page.waitForTimeout(1000);
  return longestTask(page, async () => {
    await page.mouse.move(300, 200);
    await page.mouse.down();
    await page.mouse.move(650, 550, { steps: 60 });
    await page.mouse.up();
    await page.getByText('Saved in this browser').waitFor();
    await waitForAnswer(page);
    await page.waitForTimeout(500);
  });
}

/**
 * Returns the gzipped size of the files that a first visit fetches before it shows an answer. The page starts to fetch
 * the player and the dialogs at that very moment, so those requests are blocked.
 * @param {Page} open a page that is at the editor's URL
 */
async function firstBytes(open) {
  const browser = /** @type {import('@playwright/test').Browser} */ (open.context().browser());
  const context = await browser.newContext({ serviceWorkers: 'block' });
  const urls = new Set();
  context.on('requestfinished', (request) => urls.add(request.url()));
  await context.route(/\/(play|player|chosen)-/, (route) => route.abort());
  const page = await context.newPage();
  await page.goto(open.url());
  await waitForAnswer(page);
  const files = await Promise.all([...urls].map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer())));
  return files.reduce((sum, { length }) => sum + length, 0);
}

/** Measures the editor's delay after an edit, its longest tasks on large boards, and its first download. */
export async function editor() {
  await withPage('www/dist', async (page) => {
    const { mouse } = page;
    await load(page, `grid = ${JSON.stringify(scattered('snake', 100, 0.1, { count: 1 })[0].nested)}`);
    const rows = [['100²: click to answer', await drawingDelays(page, 'pointerdown', (x, y) => mouse.click(x, y))]];
    await mouse.move(300, 200);
    await mouse.down();
    rows.push([
      '100²: move to answer, in a stroke',
      await drawingDelays(page, 'pointermove', (x, y) => mouse.move(x, y - 50)),
    ]);
    await mouse.up();
    if (hasCorpus) {
      await load(page, `finish: pass\nmetric: moves\n${corpusFile('ice/puzzle_1280.txt')}`);
      await page.getByRole('status').getByText('32,806 rolls').waitFor();
      const longest = await longestTask(page, () => panZoomAndEdit(page));
      rows.push(['puzzle_1280: longest task in panning, zooming and editing', longest]);
      await page.getByLabel('Overlay').selectOption('none');
    }
    for (const side of [1024, 4096])
      rows.push([`${side}²: longest task in a stroke of Land`, await strokeOfLand(page, side)]);
    rows.push(['fetched before the first answer', `${Math.round((await firstBytes(page)) / 1000)} KB gzipped`]);
    printTable('The editor', ['what', 'time'], rows);
  });
}
