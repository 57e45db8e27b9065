// This module builds the npm package in dist/: the binaries, a bundle for each entry point, the licence notices and the
// type declarations.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { deflateAsync } from '@gfx/zopfli';
import { build } from 'esbuild';
import { bundledPackages, linkedCrates, writeNotices } from './notices.js';
import { buildPlayer } from './player.js';
import { root, run } from './shell.js';

/** @import { BuildOptions } from 'esbuild' */
/** @import { Binary } from './binary.js' */

const dist = join(root, 'dist');
/** This folder gets the editor's own binary and bundle, which the page uses but the package does not export. */
export const editorBuildFolder = join(root, 'build/editor');
const source = join(root, 'src/js');

/** @type {BuildOptions} */
const IN_NODE = { platform: 'node', target: 'node20', external: ['slidemaze'] };
/** This banner defines `require` in an ES bundle, so that CommonJS libraries in it can load Node's own modules. */
const WITH_REQUIRE = "const require = (await import('node:module')).createRequire(import.meta.url);";
/** Minified lines are broken near this length, because Node prints the whole line that an uncaught error came from. */
const MAX_LINE_LENGTH = 600;
/** More iterations would make the embedded binaries slightly smaller, and the build slower. */
const ZOPFLI_ITERATIONS = 5;

/**
 * Returns an esbuild plugin that leaves matching imports out of a bundle, and rewrites them to `path`.
 * @type {(filter: RegExp, path: string) => import('esbuild').Plugin}
 */
const externalImport = (filter, path) => ({
  name: path,
  setup: (bundler) => bundler.onResolve({ filter }, () => ({ path, external: true })),
});

/**
 * Returns a JSON module that holds a binary, deflated and in base64. Zopfli takes seconds to save a few per cent over
 * zlib, so a quick build uses zlib.
 * @param {Buffer} bytes
 * @param {boolean} isQuick
 * @returns {Promise<import('esbuild').OnLoadResult>}
 */
async function embeddedBinary(bytes, isQuick) {
  const deflated = isQuick ? deflateRawSync(bytes) : await deflateAsync(bytes, { numiterations: ZOPFLI_ITERATIONS });
  const base64 = Buffer.from(deflated).toString('base64');
  return { loader: 'json', contents: JSON.stringify({ base64, length: bytes.length }) };
}

/**
 * Returns a function that makes the esbuild options for a bundle that uses a binary. That function's argument names the
 * file in src/js/start that loads the binary. The options resolve these imports:
 *
 * - `#start` is that file.
 * - `#wasm` and `#editor-wasm` are wasm-bindgen's JavaScript.
 * - `#binary` is the binary, embedded in the bundle.
 * - `#module` is the binary as a separate file beside the bundle.
 * @param {Binary} binary
 * @param {boolean} isQuick
 * @returns {(start?: 'embedded' | 'node' | 'workerd') => BuildOptions}
 */
function withWasm({ glue, wasm, name }, isQuick) {
  /** @type {ReturnType<typeof embeddedBinary> | undefined} */
  let embedding;
  /** @type {(bundler: import('esbuild').PluginBuild, start: string) => void} */
  const setup = (bundler, start) => {
    bundler.onResolve({ filter: /^#start$/ }, () => ({ path: join(source, `start/${start}.ts`) }));
    bundler.onResolve({ filter: /^#(editor-)?wasm$/ }, () => ({ path: glue }));
    bundler.onResolve({ filter: /^#binary$/ }, () => ({ path: wasm }));
    bundler.onLoad({ filter: /\.wasm$/ }, () => {
      embedding ??= embeddedBinary(readFileSync(wasm), isQuick);
      return embedding;
    });
    bundler.onResolve({ filter: /^#module$/ }, () => ({ path: `./${name}.wasm`, external: true }));
    // wasm-bindgen imports its own copies of the files in src/js/boundary. Use the originals instead, so that each is
    // bundled only once.
    bundler.onResolve({ filter: /\/snippets\// }, ({ path }) => ({ path: join(source, 'boundary', basename(path)) }));
  };
  return (start = 'embedded') => ({
    plugins: [{ name: 'wasm', setup: (bundler) => setup(bundler, start) }],
    inject: [join(source, 'text-codec.ts')],
    ...(start === 'node' && { platform: 'node' }),
  });
}

/**
 * Adds a plugin that resolves the import `#player` to the built player.
 * @param {BuildOptions} options
 * @param {object} parts what `#player` exports
 * @returns {BuildOptions}
 */
function withPlayer({ plugins = [], ...options }, parts) {
  /** @param {import('esbuild').PluginBuild} bundler */
  const setup = (bundler) => {
    bundler.onResolve({ filter: /^#player$/ }, ({ path }) => ({ path, namespace: 'player' }));
    bundler.onLoad({ filter: /./, namespace: 'player' }, () => ({ loader: 'json', contents: JSON.stringify(parts) }));
  };
  return { ...options, plugins: [...plugins, { name: 'player', setup }] };
}

/**
 * Bundles one entry point into dist/, once in each format.
 * @param {string} name the output's file name, without the extension
 * @param {string} entry the entry point's path in src/js
 * @param {import('esbuild').Format[]} formats
 * @param {BuildOptions} [options]
 * @returns {Promise<string[]>} the files that went into the bundles
 */
async function bundle(name, entry, formats, options) {
  const inputs = [];
  for (const format of formats) {
    const { metafile } = await build({
      absWorkingDir: root,
      entryPoints: [join(source, entry)],
      outfile: join(dist, `${name}.${format === 'cjs' ? 'cjs' : 'js'}`),
      format,
      // For CommonJS, the `node` platform also lists the exports in a form that Node's `import` can detect.
      platform: format === 'cjs' ? 'node' : 'browser',
      // Use this library's ES source. Its main file is CommonJS, which would make esbuild wrap the bundle's modules.
      alias: { 'text-encoding-utf-8': 'text-encoding-utf-8/src/encoding.js' },
      mainFields: ['module', 'main'],
      bundle: true,
      minify: !process.env.SLIDEMAZE_PROFILE,
      lineLimit: MAX_LINE_LENGTH,
      target: 'es2021',
      ...options,
      metafile: true,
    });
    inputs.push(...Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs)));
  }
  return inputs;
}

async function buildTypes() {
  await run('tsc', ['-p', 'src/js']);
  // TypeScript decides by the nearest package.json whether types are CommonJS or ES, so `require` gets its own copy.
  cpSync(join(dist, 'types'), join(root, 'build/types'), { recursive: true });
  cpSync(join(root, 'build/types'), join(dist, 'types/cjs'), { recursive: true });
  writeFileSync(join(dist, 'types/cjs/package.json'), '{ "type": "commonjs" }\n');
}

/**
 * Builds dist/. Returns the libraries in each bundle and binary, keyed by file name without the extension.
 * @param {Binary[]} binaries
 * @param {{ isQuick: boolean }} options
 */
export async function buildPackage(binaries, { isQuick }) {
  for (const folder of [dist, join(root, 'build/types')]) rmSync(folder, { recursive: true, force: true });
  for (const folder of [dist, editorBuildFolder]) mkdirSync(folder, { recursive: true });
  /** @type {Record<string, import('./notices.js').Library[]>} */
  const libraries = {};
  /** @param {Parameters<typeof bundle>} args */
  const add = async (...args) => {
    libraries[args[0]] = bundledPackages(await bundle(...args));
  };
  for (const binary of binaries) {
    const { entry } = binary;
    libraries[binary.name] = linkedCrates(binary.features);
    const optionsFor = withWasm(binary, isQuick);
    if (entry === 'editor') {
      // Only the page uses the editor's binary, so it stays out of dist/.
      cpSync(binary.wasm, join(editorBuildFolder, `${binary.name}.wasm`));
      writeFileSync(join(editorBuildFolder, 'editor.d.ts'), "export * from '../../src/js/editor.js';\n");
      await add('editor', 'editor.ts', ['esm'], { ...optionsFor(), outfile: join(editorBuildFolder, 'editor.js') });
      continue;
    }
    cpSync(binary.wasm, join(dist, `${binary.name}.wasm`));
    await add(entry, `${entry}.ts`, ['esm', 'cjs'], optionsFor());
    await add(`${entry}-node`, `${entry}.ts`, ['esm', 'cjs'], optionsFor('node'));
    await add(`${entry}-workerd`, `${entry}.ts`, ['esm'], optionsFor('workerd'));
    if (entry === 'index') await add('slim', 'slim.ts', ['esm', 'cjs'], optionsFor());
    if (entry === 'play') {
      const player = await buildPlayer(optionsFor().plugins ?? [], libraries[binary.name]);
      await add('html', 'html/index.ts', ['esm', 'cjs'], withPlayer(optionsFor(), player.parts));
      await add('html-workerd', 'html/index.ts', ['esm'], withPlayer(optionsFor('workerd'), player.parts));
      libraries.html.push(...player.libraries);
    }
    if (entry === 'core') await add('core-script', 'core.ts', ['iife'], { ...optionsFor(), globalName: 'slidemaze' });
  }
  await add('tiled', 'tiled/index.ts', ['esm', 'cjs']);
  await add('svg', 'svg/index.ts', ['esm', 'cjs'], { plugins: [externalImport(/\/play\.js$/, 'slidemaze/play')] });
  await add('cli', 'cli/main.ts', ['esm'], {
    ...IN_NODE,
    banner: { js: '#!/usr/bin/env node' },
    plugins: [externalImport(/\/judge\/index\.js$/, './judge/index.js'), externalImport(/\/glob\.js$/, './glob.js')],
  });
  await add('glob', 'cli/glob.ts', ['esm'], IN_NODE);
  await add('judge/index', 'judge/index.ts', ['esm'], { ...IN_NODE, banner: { js: WITH_REQUIRE } });
  await add('judge/janitor', 'judge/janitor.ts', ['esm'], IN_NODE);
  await add('judge/javascript', 'judge/runners/javascript.ts', ['esm'], { ...IN_NODE, keepNames: true });
  cpSync(join(source, 'judge/runners'), join(dist, 'judge'), {
    recursive: true,
    filter: (path) => !path.endsWith('.ts'),
  });
  writeNotices(dist, Object.values(libraries).flat());
  if (!isQuick) await buildTypes();
  return libraries;
}
