// This module builds the WebAssembly binaries and their JavaScript bindings. Each binary goes through cargo,
// wasm-bindgen and wasm-opt, and their output is used unmodified. Results are cached by a hash of their inputs.

import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { cached, hashOf } from './cache.js';
import { WASM_TARGET } from './setup.js';
import { outputOf, root, run } from './shell.js';
import { timed } from './timing.js';

/**
 * A `Binary` describes one built WebAssembly binary.
 * @typedef {object} Binary
 * @property {string} entry the name of the module in src/js that loads this binary, without the extension
 * @property {string} name the binary's file name, without the extension
 * @property {string} glue the path of the JavaScript that wasm-bindgen wrote for it
 * @property {string} wasm the path of the binary
 * @property {string[]} features the feature flags that cargo was given
 */

/** Each entry point that has its own binary maps to the binary's name and the crate feature that builds it. */
const BINARIES = {
  index: ['slidemaze', 'js'],
  play: ['slidemaze-play', 'js-play'],
  editor: ['slidemaze-editor', 'js-editor'],
  core: ['slidemaze-core', 'js-core'],
};

/** These cargo arguments select scripts/bindgen, the small replacement for the `wasm-bindgen` command. */
const BINDGEN_ARGS = ['--locked', '--package', 'slidemaze-bindgen', '--profile', 'tool'];
const isProfiling = Boolean(process.env.SLIDEMAZE_PROFILE);

/** Returns the cache key of the binaries: a hash of all that cargo and wasm-bindgen read, and the rustc version. */
function hashOfSources() {
  const inside = (/** @type {string} */ folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((path) => join(folder, String(path)));
  const rust = [...inside('src'), ...inside('scripts/bindgen')].filter((path) => /\.(rs|toml)$/.test(path));
  const settings = ['build.rs', 'Cargo.toml', 'Cargo.lock', 'scripts/lib/binary.js'];
  const paths = [...rust, ...inside('src/js/boundary'), ...settings].sort();
  const files = paths.flatMap((path) => [path, readFileSync(join(root, path))]);
  return hashOf([...files, outputOf('rustc', ['--version', '--verbose']), String(isProfiling)]);
}

/** @type {Promise<void> | undefined} */
let bindgen;
/** @type {Promise<unknown>} */
let lastCompile = Promise.resolve();

/**
 * Compiles the crate to wasm, and copies the result to `path`. The binaries share one target folder, so that their
 * dependencies are compiled once. They also share one output file there, so the calls are queued.
 * @param {string} name
 * @param {string[]} features
 * @param {string} path
 */
function compile(name, features, path) {
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), '.cargo');
  // These flags override those in .cargo/config.toml, so SIMD must be enabled again here. The remapping keeps the paths
  // of the build machine out of the binary.
  const flags = ['-Ctarget-feature=+simd128', `--remap-path-prefix=${cargoHome}=`];
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f') };
  const target = ['--target', WASM_TARGET, '--target-dir', 'target/package'];
  // Build only the cdylib. If the rlib were built with it, there would be no link-time optimisation.
  const args = ['rustc', '--locked', '--release', '--lib', '--crate-type', 'cdylib', ...features, ...target];
  lastCompile = lastCompile.then(async () => {
    await timed(`Compiling ${name}.wasm`, () => run('cargo', args, { env }));
    cpSync(join(root, 'target/package', WASM_TARGET, 'release/slidemaze.wasm'), path);
  });
  return lastCompile;
}

/**
 * Compiles the crate, and writes its bindings into `folder`.
 * @param {string} name
 * @param {string[]} features
 * @param {string} folder
 */
async function bind(name, features, folder) {
  const compiled = join(folder, 'slidemaze.wasm');
  bindgen ??= timed('Compiling wasm-bindgen', () => run('cargo', ['build', ...BINDGEN_ARGS]));
  await Promise.all([compile(name, features, compiled), bindgen]);
  const flags = isProfiling ? ['--keep-names'] : [];
  await run('cargo', ['run', '--quiet', ...BINDGEN_ARGS, '--', compiled, folder, ...flags]);
}

/**
 * Runs wasm-opt on the binary at `input`, and returns the path of the result.
 * @param {string} name
 * @param {string} input
 */
async function optimise(name, input) {
  // Limit the inlining of functions that have one caller. Once inlined, the solvers' inner loops run out of registers.
  const passes = ['-Os', '--one-caller-inline-max-function-size', '30', '--strip-producers'];
  // The smaller binaries have tight size limits, and are small enough to optimise repeatedly until nothing is gained.
  if (name !== 'slidemaze') passes.push('--gufa', '-Os', '--converge');
  passes.push(isProfiling ? '--debuginfo' : '--strip-target-features');
  const key = hashOf([readFileSync(input), ...passes, outputOf('wasm-opt', ['--version'])]);
  const folder = join(root, 'build/optimised', name);
  const path = join(folder, `${name}.wasm`);
  await cached({ name: `${name}-optimised`, key, folder }, () =>
    timed(`Optimising ${name}.wasm`, () => run('wasm-opt', [input, ...passes, '-o', path])),
  );
  return path;
}

/**
 * Builds each entry point's binary, or takes it from the cache if none of its sources has changed.
 *
 * A quick build leaves out `core`, which the page does not use, and skips wasm-opt. In a full build, compiling starts
 * at once, but wasm-opt waits for `packages`, which resolves when npm has installed it.
 * @param {{ isQuick: boolean, packages: Promise<void> }} options
 * @returns {Promise<Binary[]>}
 */
export function buildBinaries({ isQuick, packages }) {
  const key = hashOfSources();
  const wanted = Object.entries(BINARIES).filter(([entry]) => !isQuick || entry !== 'core');
  return Promise.all(
    wanted.map(async ([entry, [name, feature]]) => {
      const folder = join(root, 'build', name);
      const features = ['--no-default-features', '--features', `${feature},small-allocator`];
      await cached({ name, key, folder }, () => bind(name, features, folder));
      const bound = join(folder, 'slidemaze_bg.wasm');
      const wasm = isQuick ? bound : await packages.then(() => optimise(name, bound));
      return { entry, name, glue: join(folder, 'slidemaze.js'), wasm, features };
    }),
  );
}
