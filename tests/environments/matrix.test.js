// Tests of the installed package in each supported runtime, bundler and type checker.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import webpack from 'webpack';
import { launchOptions } from '../../scripts/lib/browser.js';
import { serve } from '../../scripts/lib/serve.js';
import { root } from '../../scripts/lib/shell.js';
import { ANSWER, app, IMPORT_MAP, newApp, run, scratch, tarball } from './installed.js';

const [site, browser] = await Promise.all([serve(app), chromium.launch(launchOptions())]);
after(async () => {
  site.close();
  await browser.close();
});

/** Opens a page that declares no charset, and returns the first thing that it logs or throws. */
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
  assert.equal(JSON.parse(run(['jest', '--json', '--config', config])).numPassedTests, 2);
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

test('bundled for Node', { timeout: 120_000 }, async () => {
  await bundleWithWebpack('server-webpack', { target: 'node' });
  assert.equal(run('node server-webpack/main.js'), ANSWER);
  for (const entry of ['print.mjs', 'print.cjs']) {
    run(`esbuild ${entry} --bundle --minify --platform=node --outdir=server-esbuild`);
    assert.equal(run('node server-esbuild/print.js'), ANSWER);
  }
});

test('a bare module script, under a content security policy', { timeout: 120_000 }, async () => {
  const policy = "script-src 'self' 'nonce-map' 'wasm-unsafe-eval'";
  const html = `<meta http-equiv="Content-Security-Policy" content="${policy}">
    <script type="importmap" nonce="map">${IMPORT_MAP}</script><script type="module" src="../print.mjs"></script>`;
  assert.equal(await inChromium('bare', html), ANSWER);
});

test('a classic script, in a page that is opened from disk', { timeout: 120_000 }, async () => {
  const { unpkg, jsdelivr } = JSON.parse(readFileSync(join(app, 'node_modules/slidemaze/package.json'), 'utf8'));
  assert.equal(unpkg, jsdelivr);
  const call = 'document.title = slidemaze.shortestDistance(new slidemaze.Board([[0, 0, 0]]), [0, 0], [0, 2])';
  writeFileSync(
    join(app, 'disk.html'),
    `<script src="node_modules/slidemaze/${unpkg}"></script><script>${call}</script>`,
  );
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(app, 'disk.html')).href);
  assert.equal(await page.title(), '2');
});

test('publint and are-the-types-wrong find nothing', () => {
  assert.match(run(['publint', 'run', tarball, '--strict']), /All good/);
  assert.match(
    run(['attw', tarball, '--no-definitely-typed', '--exclude-entrypoints', 'slidemaze.wasm']),
    /No problems found/,
  );
});

test('the tarball has the manual and the examples, and their links lead somewhere', () => {
  const installed = join(app, 'node_modules/slidemaze');
  for (const folder of ['docs', 'examples']) {
    assert.deepEqual(readdirSync(join(installed, folder)), readdirSync(join(root, folder)));
  }
  const pages = readdirSync(installed, { recursive: true }).filter((name) => name.endsWith('.md'));
  for (const page of pages) {
    for (const [, link] of readFileSync(join(installed, page), 'utf8').matchAll(/\]\(([^):#]+)[#)]/g)) {
      assert.ok(existsSync(join(installed, page, '..', link)), `${page}: ${link}`);
    }
  }
});

/** Builds with plain wasm-pack, packs what that gives, and installs it in a new project. */
function installWithWasmPack(name, ...flags) {
  const [out, cwd] = [join(scratch, `${name}-pkg`), join(scratch, name)];
  run(['wasm-pack', 'build', '--mode', 'no-install', '--out-dir', out, ...flags], {
    cwd: root,
    PATH: process.env.PATH,
    // These tests check only wasm-pack's packaging, so optimisation is turned off to save time.
    variables: { CARGO_PROFILE_RELEASE_OPT_LEVEL: '0', CARGO_PROFILE_RELEASE_LTO: 'off' },
  });
  newApp(cwd);
  run(['npm', 'install', '--offline', '--no-audit', join(out, run('npm pack --silent', { cwd: out }))], { cwd });
  return cwd;
}

test('plain wasm-pack build, packed and installed, works with a bundler', async () => {
  const cwd = installWithWasmPack('for-bundler');
  writeFileSync(
    join(cwd, 'main.mjs'),
    "import { minimumMoves } from 'slidemaze'; console.log(String(minimumMoves([[0, 0, 0]])));",
  );
  await bundleWithWebpack('from-wasm-pack', {
    context: cwd,
    entry: './main.mjs',
    experiments: { asyncWebAssembly: true },
  });
  assert.equal(await inChromium('from-wasm-pack', '<script src="main.js"></script>'), '1');
});

test('its web target gives the whole API, under its real names', async () => {
  const out = join(installWithWasmPack('for-web', '--target', 'web'), 'node_modules/slidemaze');
  const bare = await import(pathToFileURL(join(out, 'slidemaze.js')));
  bare.initSync({ module: readFileSync(join(out, 'slidemaze_bg.wasm')) });

  // `isSlidemazeError` and `LIMITS` need no wasm, and the package takes them straight from JavaScript.
  const { isSlidemazeError, LIMITS, ...packaged } = await import('../../dist/index.js');
  assert.deepEqual(
    Object.keys(packaged).filter((name) => !(name in bare)),
    [],
  );
  const answers = ({ Board, minimumMoves, shortestDistance, generate, solve, analyze, formatLevel, parseLevel }) => {
    const level = generate({ puzzle: 'ball', rows: 6, cols: 7, seed: 1 });
    const leetcode = [minimumMoves(new Board([[0, 0, 0]])), shortestDistance([[0, 0, 0]], [0, 0], [0, 2])];
    return [leetcode, solve(level), analyze(level), parseLevel(formatLevel(level, 'text'))];
  };
  assert.deepEqual(answers(bare)[0], [1, 2]);
  assert.deepEqual(answers(bare), answers(packaged));
});

test('npm install builds the last commit from a git URL', () => {
  const cwd = join(scratch, 'from-git');
  newApp(cwd);
  run(['npm', 'install', `git+${pathToFileURL(root)}`], { cwd, PATH: process.env.PATH });
  assert.equal(run('node print.mjs', { cwd }), ANSWER);
});
