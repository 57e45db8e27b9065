// The tarball of `npm pack`, installed outside the checkout, with no Rust on the PATH.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import webpack from 'webpack';
import { launchOptions } from '../../scripts/lib/browser.js';
import { serve } from '../../scripts/lib/serve.js';
import { root } from '../../scripts/lib/shell.js';

const ANSWER = '2 right,down';

const scratch = mkdtempSync(join(tmpdir(), 'slidemaze-'));
const app = join(scratch, 'app');
const withoutRust = process.env.PATH.split(delimiter).filter((folder) => !existsSync(join(folder, 'cargo')));
const quiet = { NO_COLOR: '1', DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' };

function run(line, { cwd = app, PATH = withoutRust.join(delimiter) } = {}) {
  const [command, ...args] = Array.isArray(line) ? line : line.split(' ');
  const { NODE_TEST_CONTEXT, npm_config_local_prefix, ...env } = process.env;
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd,
    env: { ...env, ...quiet, PATH },
    encoding: 'utf8',
  });
  assert.equal(status, 0, `${line}\n${error ?? ''}${stdout}${stderr}`);
  return stdout.trim();
}

function newApp(folder) {
  cpSync(new URL('app', import.meta.url), folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
}

run(['npm', 'pack', '--pack-destination', scratch], { cwd: root, PATH: process.env.PATH });
const tarball = join(scratch, readdirSync(scratch)[0]);
newApp(app);
run(['npm', 'install', tarball]);

const [site, browser] = await Promise.all([serve(app), chromium.launch(launchOptions())]);
after(async () => {
  site.close();
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** Opens a page, which has no charset, and gives the first thing that it logs or throws. */
async function inChromium(folder, html) {
  mkdirSync(join(app, folder), { recursive: true });
  if (html) writeFileSync(join(app, folder, 'index.html'), html);
  const page = await browser.newPage();
  const said = new Promise((resolve) => {
    page.on('console', (message) => message.text().includes('404') || resolve(message.text()));
    page.on('pageerror', resolve);
  });
  await page.goto(`${site.url}${folder}/`);
  return said;
}

for (const line of [
  'node print.mjs',
  'node print.cjs',
  'node thread.mjs',
  'bun print.mjs',
  'bun print.cjs',
  'deno run print.mjs',
]) {
  test(line, () => assert.equal(run(line), ANSWER));
}

test('Jest with jsdom', () => {
  const testEnvironment = join(root, 'tests/environments/node_modules/jest-environment-jsdom');
  const config = JSON.stringify({ testEnvironment, testRegex: 'jsdom.check.cjs' });
  assert.equal(JSON.parse(run(['jest', '--json', '--config', config])).numPassedTests, 1);
});

test('workerd', () => {
  run('esbuild worker.mjs --bundle --format=esm --conditions=workerd --external:*.wasm --outdir=workerd');
  const { stdout, stderr } = spawnSync('workerd', ['test', 'workerd.capnp'], { cwd: app, encoding: 'utf8' });
  assert.ok((stdout + stderr).includes(ANSWER), stderr);
});

test('TypeScript under nodenext and bundler, with no DOM and no any', () => {
  for (const ending of ['mts', 'cts']) cpSync(join(app, 'types.ts'), join(app, `types.${ending}`));
  cpSync(join(root, 'examples/game.ts'), join(app, 'game.mts'));
  const strict = 'tsc --strict --noEmit --target es2022 --lib es2022';
  assert.equal(run(`${strict} --module nodenext types.mts types.cts game.mts`), '');
  assert.equal(run(`${strict},esnext.disposable --module esnext --moduleResolution bundler types.ts`), '');
  const types = join(app, 'node_modules/slidemaze/dist/types');
  for (const file of readdirSync(types, { recursive: true }).filter((name) => name.endsWith('.d.ts'))) {
    assert.doesNotMatch(readFileSync(join(types, file), 'utf8').replace(/\/\*.*?\*\//gs, ''), /\bany\b/, file);
  }
});

test('Vite', { timeout: 120_000 }, async () => {
  writeFileSync(join(app, 'index.html'), '<script type="module" src="./print.mjs"></script>');
  run('vite build --base ./ --outDir vite');
  assert.equal(await inChromium('vite'), ANSWER);
});

async function bundleWithWebpack(folder, settings) {
  const output = { path: join(app, folder) };
  const config = { mode: 'production', context: app, entry: './print.mjs', output, ...settings };
  const stats = await new Promise((done, fail) =>
    webpack(config, (error, stats) => (error ? fail(error) : done(stats))),
  );
  assert.deepEqual(stats.compilation.errors, []);
}

test('webpack', { timeout: 120_000 }, async () => {
  await bundleWithWebpack('webpack');
  assert.equal(await inChromium('webpack', '<script src="main.js"></script>'), ANSWER);
});

test('esbuild', { timeout: 120_000 }, async () => {
  run('esbuild print.mjs --bundle --outdir=esbuild');
  assert.equal(await inChromium('esbuild', '<script src="print.js"></script>'), ANSWER);
});

test('bundled for Node, which takes a build of its own', { timeout: 120_000 }, async () => {
  await bundleWithWebpack('server-webpack', { target: 'node' });
  assert.equal(run('node server-webpack/main.js'), ANSWER);
  for (const entry of ['print.mjs', 'print.cjs']) {
    run(`esbuild ${entry} --bundle --minify --platform=node --outdir=server-esbuild`);
    assert.equal(run('node server-esbuild/print.js'), ANSWER);
  }
});

test('a bare module script, under a content security policy', { timeout: 120_000 }, async () => {
  const dist = '../node_modules/slidemaze/dist';
  const imports = JSON.stringify({ imports: { slidemaze: `${dist}/index.js`, 'slidemaze/tiled': `${dist}/tiled.js` } });
  const policy = "script-src 'self' 'nonce-map' 'wasm-unsafe-eval'";
  const html = `<meta http-equiv="Content-Security-Policy" content="${policy}">
    <script type="importmap" nonce="map">${imports}</script><script type="module" src="../print.mjs"></script>`;
  assert.equal(await inChromium('bare', html), ANSWER);
});

test('publint and are-the-types-wrong find nothing', () => {
  assert.match(run(['publint', 'run', tarball, '--strict']), /All good/);
  assert.match(
    run(['attw', tarball, '--no-definitely-typed', '--exclude-entrypoints', 'slidemaze.wasm']),
    /No problems found/,
  );
});

test('the bare output of wasm-pack build works', async () => {
  const out = join(scratch, 'bare');
  const build = ['wasm-pack', 'build', '--mode', 'no-install', '--target', 'web', '--out-dir', out];
  run(build, { cwd: root, PATH: process.env.PATH });
  const { Board, initSync, minimumMoves, shortestDistance } = await import(pathToFileURL(join(out, 'slidemaze.js')));
  initSync({ module: readFileSync(join(out, 'slidemaze_bg.wasm')) });
  assert.deepEqual([minimumMoves(new Board([[0, 0, 0]])), shortestDistance([[0, 0, 0]], [0, 0], [0, 2])], [1, 2]);
});

test('npm install builds the last commit from a git URL', () => {
  const cwd = join(scratch, 'from-git');
  newApp(cwd);
  run(['npm', 'install', `git+${pathToFileURL(root)}`], { cwd, PATH: process.env.PATH });
  assert.equal(run('node print.mjs', { cwd }), ANSWER);
});
