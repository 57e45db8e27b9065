// Builds dist/: the binaries, a bundle for each entry point, and the types.

import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { deflateAsync } from '@gfx/zopfli';
import { build } from 'esbuild';
import { root, run, say } from './shell.js';

/** @import { BuildOptions } from 'esbuild' */
/** @import { Binary } from './binary.js' */

const dist = join(root, 'dist');
const source = join(root, 'src/js');
/** These are built into the bundles, so that the package has no dependencies. */
const BUNDLED_LIBRARIES = [
  '@rgrove/parse-xml',
  'fdir',
  'fflate',
  'fzstd',
  'pako',
  'picomatch',
  'text-encoding-utf-8',
  'tinyglobby',
];

/**
 * @param {Buffer} bytes
 * @returns {Promise<import('esbuild').OnLoadResult>}
 */
async function embedded(bytes) {
  const base64 = Buffer.from(await deflateAsync(bytes, { numiterations: 5 })).toString('base64');
  return { loader: 'json', contents: JSON.stringify({ base64, length: bytes.length }) };
}

/**
 * The settings for an entry that runs on `binary`.
 * @param {Binary} binary
 * @returns {BuildOptions}
 */
function withWasm({ glue, wasm }) {
  const loaded = embedded(readFileSync(wasm));
  /** @type {import('esbuild').Plugin['setup']} */
  const setup = (bundler) => {
    bundler.onResolve({ filter: /^#wasm$/ }, () => ({ path: glue }));
    bundler.onResolve({ filter: /^#binary$/ }, () => ({ path: wasm }));
    bundler.onLoad({ filter: /\.wasm$/ }, () => loaded);
    bundler.onResolve({ filter: /^#module$/ }, () => ({ path: `./${basename(wasm)}`, external: true }));
    // wasm-bindgen copies the boundary files; the originals keep each in the bundle once.
    bundler.onResolve({ filter: /\/snippets\// }, ({ path }) => ({ path: join(source, 'boundary', basename(path)) }));
  };
  return { plugins: [{ name: 'wasm', setup }], inject: [join(source, 'text-codec.ts')] };
}

/**
 * @param {string} name
 * @param {string} entry
 * @param {('esm' | 'cjs')[]} formats
 * @param {BuildOptions} [options]
 */
async function bundle(name, entry, formats, options) {
  for (const format of formats) {
    await build({
      entryPoints: [join(source, entry)],
      outfile: join(dist, `${name}.${format === 'esm' ? 'js' : 'cjs'}`),
      format,
      // For CommonJS, this also lists the exports in a way that Node's `import` can see.
      platform: format === 'esm' ? 'browser' : 'node',
      // Its main file is CommonJS, which would wrap every module of the bundle.
      alias: { 'text-encoding-utf-8': 'text-encoding-utf-8/src/encoding.js' },
      mainFields: ['module', 'main'],
      bundle: true,
      minify: !process.env.SLIDEMAZE_PROFILE,
      // Node prints the whole line that an uncaught error came from.
      lineLimit: 600,
      target: 'es2021',
      ...options,
    });
  }
}

function buildTypes() {
  run('tsc', ['-p', 'src/js']);
  // TypeScript tells CommonJS types from ES ones by the nearest package.json.
  cpSync(join(dist, 'types'), join(root, 'build/types'), { recursive: true });
  cpSync(join(root, 'build/types'), join(dist, 'types/cjs'), { recursive: true });
  writeFileSync(join(dist, 'types/cjs/package.json'), '{ "type": "commonjs" }\n');
}

function writeNotices() {
  const notices = BUNDLED_LIBRARIES.map((name) => {
    const folder = join(root, 'node_modules', name);
    const files = readdirSync(folder).filter((file) => file.startsWith('LICENSE'));
    return [name, ...files.map((file) => readFileSync(join(folder, file), 'utf8'))].join('\n\n');
  });
  writeFileSync(join(dist, 'LICENSES.txt'), notices.join('\n\n'));
}

/** @param {{ whole: Binary, core: Binary }} binaries */
export async function buildPackage({ whole, core }) {
  say('Bundling the package');
  for (const folder of [dist, join(root, 'build/types')]) rmSync(folder, { recursive: true, force: true });
  mkdirSync(dist);
  for (const { wasm } of [whole, core]) cpSync(wasm, join(dist, basename(wasm)));
  const [onWhole, onCore] = [whole, core].map(withWasm);
  await bundle('index', 'index.ts', ['esm', 'cjs'], onWhole);
  await bundle('slim', 'slim.ts', ['esm', 'cjs'], onWhole);
  await bundle('workerd', 'workerd.ts', ['esm'], onWhole);
  await bundle('core', 'core.ts', ['esm', 'cjs'], onCore);
  await bundle('core-workerd', 'core-workerd.ts', ['esm'], onCore);
  await bundle('tiled', 'tiled/index.ts', ['esm', 'cjs']);
  await bundle('svg', 'svg/index.ts', ['esm', 'cjs']);
  const banner = { js: '#!/usr/bin/env node' };
  await bundle('cli', 'cli/main.ts', ['esm'], { platform: 'node', target: 'node20', external: ['slidemaze'], banner });
  writeNotices();
  buildTypes();
}
