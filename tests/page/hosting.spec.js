// The page where people put it: under a policy, on a disk, and with no network.

import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serve } from '../../scripts/lib/serve.js';
import { BUILT, Editor, expect, OPEN_BALL, test } from './editor.js';

test.use({ serviceWorkers: 'allow' });

/** Needs every part of the page that is fetched late. */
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

test('it has no selector that Firefox 115 lacks', () => {
  const sheets = readdirSync(new URL('assets', BUILT)).filter((name) => name.endsWith('.css'));
  expect(sheets.map((name) => readFileSync(new URL(`assets/${name}`, BUILT), 'utf8').includes(':has('))).toEqual([
    false,
  ]);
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
