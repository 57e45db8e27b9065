// These tests cover hosting the editor: under a content security policy, from disk, offline, and when a download fails.

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { formatLevel, parseLevel } from 'slidemaze';
import { serve } from '../../scripts/lib/serve.js';
import { BUILT, Editor, expect, OPEN_BALL, test } from './editor.js';

test.use({ serviceWorkers: 'allow' });

/** Uses every feature of the page whose code is loaded on demand. */
async function useEverything(editor) {
  await editor.load(OPEN_BALL);
  await editor.openFile('level.tmj', await editor.download('tiled'));
  await expect(editor.page).toHaveTitle('level · slidemaze');
  await editor.openFile('game.html', await editor.download('game'));
  await editor.press('Generate');
  await editor.seed();
  await editor.press('Generate');
  await editor.pick();
  await expect(editor.status).toContainText('rolls');
  await editor.press('Play');
  await editor.press('中文');
  await editor.press('提示');
  await expect(editor.status).toContainText('提示：');
}

const settled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('it works under the content security policy of the manual', async ({ page }) => {
  const manual = readFileSync(new URL('../../docs/loading.md', import.meta.url), 'utf8');
  const [, policy] = /^Content-Security-Policy: (.*)$/m.exec(manual);
  const site = await serve(fileURLToPath(BUILT), { 'content-security-policy': policy });
  const editor = await new Editor(page).visit(site.url);
  await expect(editor.status).toContainText('11 moves');
  await useEverything(editor);
  site.close();
});

test('once it has settled, it works and reloads with no server', async ({ page }) => {
  const site = await serve(fileURLToPath(BUILT));
  const editor = await new Editor(page).visit(site.url);
  await settled(page);
  site.close();
  await useEverything(editor);
  await editor.reload();
  await expect(editor.status).toContainText('最优');
});

test('after an update, a reload with no server runs the new release', async ({ page }, { outputDir }) => {
  cpSync(BUILT, outputDir, { recursive: true });
  const site = await serve(outputDir);
  const editor = await new Editor(page).visit(site.url);
  await settled(page);
  const rewrite = (name, change) =>
    writeFileSync(join(outputDir, name), change(readFileSync(join(outputDir, name), 'utf8')));
  rewrite('index.html', (text) => text.replace('<html', '<html data-release="next"'));
  rewrite('offline.js', (text) => text.replace(/[\da-f]{64}/, 'next'));
  await page.evaluate(async () => {
    const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  site.close();
  await editor.reload();
  await expect(page.locator('html')).toHaveAttribute('data-release', 'next');
});

test('a server that fails or stalls does not keep the copy from showing', async ({ page }) => {
  const site = await serve(fileURLToPath(BUILT));
  const editor = await new Editor(page).visit(site.url);
  await settled(page);
  const faults = [
    (response) => response.writeHead(502).end('Bad gateway'),
    () => {},
    (response) => response.writeHead(200, { 'content-type': 'text/html' }).write('<!doctype html>'),
  ];
  for (const fault of faults) {
    site.server.removeAllListeners('request').on('request', (_, response) => fault(response));
    await editor.reload();
    await expect(editor.status).toContainText('11 moves');
  }
  site.close();
});

test('opened from disk, it says how to serve it', async ({ page }) => {
  for (const path of ['index.html', '../index.html']) {
    await page.goto(new URL(path, BUILT).href);
    await expect(page.getByText('Browsers do not run this page from disk')).toBeVisible();
  }
});

test('Copy writes within the click, as Safari requires', async ({ editor, page }) => {
  await page.evaluate(() => {
    navigator.clipboard.writeText = async () => {
      if (globalThis.event?.type !== 'click') throw new Error('too late');
    };
  });
  await editor.press('Export');
  await editor.press('Copy');
  await expect(page.getByRole('alert')).toHaveText('Copied.');
});

test.describe('with nothing kept', () => {
  test.use({ serviceWorkers: 'block' });
  const LATE = /\/(read|write|tiled|html|zh)-/;

  test('the first answer needs no reader, writer or second language', async ({ context, page, site }) => {
    const fetched = [];
    context.on('request', (request) => fetched.push(request.url()));
    const editor = await new Editor(page).visit(site);
    expect(fetched.filter((url) => LATE.test(url))).toEqual([]);
    await useEverything(editor);
    expect(new Set(fetched.flatMap((url) => LATE.exec(url)?.[1] ?? [])).size).toBe(5);
  });

  const LARGE_BINARY = /slidemaze-(?!editor)[^/]*\.wasm$/;

  test('280 KB are enough to draw, solve, save and open a link', async ({ context, page, site }) => {
    const fetched = new Set();
    await context.route('**/*', (route) => {
      const path = route.request().url().replace(site, '') || 'index.html';
      if (LARGE_BINARY.test(path) || /\/(play|player|chosen)-/.test(path)) return route.abort();
      fetched.add(path);
      return route.continue();
    });
    const editor = await new Editor(page).visit(site);
    await expect(editor.status).toContainText('11 moves');
    await editor.visit(`${site}#${formatLevel(parseLevel('slidemaze: 2\nS*..G'), 'code')}`);
    await expect(editor.status).toContainText('4 cells');
    await editor.draw([0, 2]);
    await editor.reload();
    await expect(editor.status).toContainText('No way through');
    const sizes = [...fetched].map((path) => gzipSync(readFileSync(new URL(path, BUILT))).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(280_000);

    await editor.press('My levels');
    await expect(page.getByRole('dialog')).toContainText('could not be downloaded');
    await editor.press('Close');
    await editor.press('Play');
    await expect(page.getByRole('main')).toContainText('could not be downloaded');
  });

  test('a large binary that does not download is tried again', async ({ context, page, site }) => {
    const editor = await new Editor(page).visit(site);
    await context.route(LARGE_BINARY, (route) => route.abort());
    await editor.press('Export');
    await expect(page.getByRole('alert')).toContainText('could not be downloaded');
    await context.unroute(LARGE_BINARY);
    await editor.press('Try again');
    await expect(page.getByLabel('Preview')).toHaveValue(/snake/);
  });

  test('a part that does not download says so, and is tried again', async ({ context, page, site }) => {
    const editor = await new Editor(page).visit(site);
    await context.route(LATE, (route) => route.abort());
    await editor.press('中文');
    await expect(page.getByRole('alert')).toContainText('language could not be downloaded');
    await editor.paste('S.G');
    await expect(page.getByRole('dialog')).toContainText('could not be downloaded');
    await context.unroute(LATE);
    await editor.press('Open');
    await expect(editor.status).toContainText('2 cells');
  });
});
