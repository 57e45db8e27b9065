// Builds dist/: the binary, a bundle for each entry point, and the types.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { embed } from '../../src/js/embedded.js';
import { buildBinary } from './binary.js';
import { literalOf } from './literal.js';
import { root, run, say } from './shell.js';

const dist = join(root, 'dist');
/** These are built into the Tiled entry, so that the package has no dependencies. */
const BUNDLED_LIBRARIES = ['@rgrove/parse-xml', 'fzstd', 'pako'];
const source = join(root, 'src/js');

/** @type {import('esbuild').Plugin} */
const resolveGenerated = {
  name: 'generated',
  setup(bundler) {
    bundler.onResolve({ filter: /^#wasm$/ }, () => ({ path: join(root, 'build/slidemaze.js') }));
    // wasm-bindgen copies the boundary files; the originals keep each in the bundle once.
    bundler.onResolve({ filter: /\/snippets\// }, ({ path }) => ({ path: join(source, 'boundary', basename(path)) }));
  },
};

/**
 * @param {string} name
 * @param {string} entry
 * @param {('esm' | 'cjs')[]} formats
 * @param {import('esbuild').BuildOptions} [options]
 */
async function bundle(name, entry, formats, options) {
  for (const format of formats) {
    await build({
      entryPoints: [join(source, entry)],
      outfile: join(dist, `${name}.${format === 'esm' ? 'js' : 'cjs'}`),
      format,
      // For CommonJS, this also lists the exports in a way that Node's `import` can see.
      platform: format === 'esm' ? 'browser' : 'node',
      bundle: true,
      minify: !process.env.SLIDEMAZE_PROFILE,
      // Node prints the whole line that an uncaught error came from.
      lineLimit: 200,
      target: 'es2021',
      // Engines scan a template literal twice, which the embedded binary would make slow.
      supported: { 'template-literal': false },
      inject: [join(source, 'text-codec.ts')],
      external: ['./slidemaze.wasm'],
      plugins: [resolveGenerated],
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
    return `${name}\n\n${readFileSync(join(root, 'node_modules', name, 'LICENSE'), 'utf8')}`;
  });
  writeFileSync(join(dist, 'tiled.LICENSES.txt'), notices.join('\n\n'));
}

export async function buildPackage() {
  for (const folder of [dist, join(root, 'build')]) rmSync(folder, { recursive: true, force: true });
  mkdirSync(dist);
  say('Building the WebAssembly');
  const binary = buildBinary();
  writeFileSync(join(dist, 'slidemaze.wasm'), binary);
  say('Bundling the package');
  await bundle('index', 'index.ts', ['esm', 'cjs'], { define: { EMBEDDED_WASM: JSON.stringify(embed(binary)) } });
  // A banner comes before esbuild's own directive, which then has no effect.
  const declaration = `"use strict"; const EMBEDDED_WASM = ${literalOf(binary)};`;
  await bundle('node', 'node.ts', ['esm', 'cjs'], { banner: { js: declaration } });
  await bundle('slim', 'slim.ts', ['esm', 'cjs']);
  await bundle('workerd', 'workerd.ts', ['esm']);
  await bundle('tiled', 'tiled/index.ts', ['esm', 'cjs'], { inject: [], mainFields: ['module', 'main'] });
  writeNotices();
  buildTypes();
}
