// This module installs the tools that the build and the tests need. Each `ensure` function installs only what is
// missing. Tools from cargo and conda go in the cache folder outside the checkout (see cache.js).

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cache } from './cache.js';
import { attempt, fail, outputOf, prependToPath, root, which } from './shell.js';
import { timed } from './timing.js';

export const WASM_TARGET = 'wasm32-unknown-unknown';
/** This is the version of wasm-pack that is installed, and the oldest one that is accepted. */
const WASM_PACK_VERSION = '0.15.1';
/** This version of Rust is installed from conda-forge if rustup cannot supply the wasm target. */
const CONDA_RUST_VERSION = '1.96.0';

/**
 * Tries each install command until `isInstalled` returns a truthy value. If all fail, it ends the script, and prints
 * the first command for the user to run.
 * @param {string} what the tool's name, for messages
 * @param {() => unknown} isInstalled
 * @param {string[][]} commands each is a program and its arguments
 */
async function ensure(what, isInstalled, commands) {
  if (isInstalled()) return;
  for (const [command, ...args] of commands) {
    if ((await timed(`Installing ${what}, by ${command}`, () => attempt(command, args))) && isInstalled()) return;
  }
  fail(`Could not install ${what}. This command would do it:\n  ${commands[0].join(' ')}`);
}

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/**
 * Runs `npm ci` in `folder` unless its dev dependencies match the lock file, and puts their programs on the PATH.
 * @param {string} [folder]
 * @param {string[]} [flags] npm's flags; the default skips scripts, because `prepare` would start this build again
 */
export async function ensureNodeModules(folder = root, flags = ['--ignore-scripts']) {
  const locked = readJson(join(folder, 'package-lock.json')).packages;
  const isCurrent = () =>
    Object.keys(locked[''].devDependencies).every((name) => {
      const manifest = join(folder, 'node_modules', name, 'package.json');
      return existsSync(manifest) && readJson(manifest).version === locked[`node_modules/${name}`].version;
    });
  await ensure('the npm packages', isCurrent, [['npm', 'ci', '--prefix', folder, '--include=dev', ...flags]]);
  prependToPath(join(folder, 'node_modules', '.bin'));
}

/** Installs Rust's wasm target with rustup or, failing that, a whole toolchain from conda-forge. */
export async function ensureWasmTarget() {
  if (!which('cargo')) fail('Rust is missing. https://rustup.rs has the command that installs it.');
  const prefix = join(cache, `rust-${CONDA_RUST_VERSION}`);
  const hasTarget = () => existsSync(outputOf('rustc', ['--print', 'target-libdir', '--target', WASM_TARGET]));
  const hasEither = () => {
    if (!hasTarget() && existsSync(prefix)) prependToPath(join(prefix, 'bin'));
    return hasTarget();
  };
  const fromConda = ['micromamba', 'create', '-y', '-p', prefix, '-c', 'conda-forge'];
  await ensure(`Rust's ${WASM_TARGET} target`, hasEither, [
    ['rustup', 'target', 'add', WASM_TARGET],
    [...fromConda, `rust=${CONDA_RUST_VERSION}`, `rust-std-${WASM_TARGET}=${CONDA_RUST_VERSION}`],
  ]);
}

/**
 * Installs a program from crates.io, and puts it on the PATH.
 * @param {{ crate: string, version: string, flags?: string[] }} tool
 * @param {() => boolean} isInstalled
 */
function ensureCrate({ crate, version, flags = [] }, isInstalled) {
  const prefix = join(cache, `${crate}-${version}`);
  prependToPath(join(prefix, 'bin'));
  // A debug build takes a third of the time, and a shared target folder lets the tools reuse common dependencies.
  const debugBuildFlags = [
    '--debug',
    '--config',
    'profile.dev.debug=false',
    '--target-dir',
    join(root, 'target/installs'),
  ];
  const install = ['cargo', 'install', crate, '--version', version, '--root', prefix, ...debugBuildFlags, ...flags];
  // Try the versions in the tool's own lock file first. They are the safest, but a registry may lack one of them.
  return ensure(`${crate} ${version}`, isInstalled, [[...install, '--locked'], install]);
}

/** Installs wasm-pack, and the full `wasm-bindgen` command with its test runner. Only the tests need them. */
export async function ensureWasmPack() {
  const versionOf = (/** @type {string} */ program) => outputOf(program, ['--version']).split(' ')[1] ?? '';
  // The command's version must exactly match the library's in Cargo.lock. Its only default feature, TLS, is left out.
  const lock = readFileSync(join(root, 'Cargo.lock'), 'utf8');
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1] ?? fail('Cargo.lock lacks wasm-bindgen.');
  const bindgen = { crate: 'wasm-bindgen-cli', version, flags: ['--no-default-features'] };
  await ensureCrate(bindgen, () => versionOf('wasm-bindgen') === version);
  // An older wasm-pack does not pack `snippets/`, the folder of JavaScript files that the Rust code imports.
  const isRecent = () => versionOf('wasm-pack').localeCompare(WASM_PACK_VERSION, 'en', { numeric: true }) >= 0;
  await ensureCrate({ crate: 'wasm-pack', version: WASM_PACK_VERSION }, isRecent);
}

export async function ensureRustLinters() {
  await ensure('clippy', () => outputOf('cargo', ['clippy', '--version']), [['rustup', 'component', 'add', 'clippy']]);
  await ensure('rustfmt', () => outputOf('cargo', ['fmt', '--version']), [['rustup', 'component', 'add', 'rustfmt']]);
}

/** Installs the languages that the judge's tests run solutions in, apart from Rust and Node, which the build needs. */
export async function ensureJudgedLanguages() {
  // This table maps each Debian package to a list of programs. The package is installed if none of them is on the PATH.
  const programs = {
    python3: ['python3', 'python', 'py'],
    'default-jdk-headless': ['javac'],
    'g++': ['g++', 'clang++'],
    'golang-go': ['go'],
  };
  const missing = () => Object.entries(programs).flatMap(([name, each]) => (which(...each) ? [] : name));
  if (missing().length > 0) await attempt('apt-get', ['update']);
  await ensure(missing().join(', '), () => missing().length === 0, [['apt-get', 'install', '-y', ...missing()]]);
}

/**
 * Finds or installs Chromium and its WebDriver, and stores their paths in the environment variables `CHROME_PATH` and
 * `CHROMEDRIVER`. The user may also set those beforehand.
 */
export async function ensureBrowser() {
  // Debian's headless shell opens a page much sooner than the full browser does. This path is the real executable. The
  // one on the PATH is a wrapper script, and killing that leaves the browser running.
  const headlessShell = '/usr/lib/chromium/chromium-headless-shell';
  const macChrome = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  const browser = () =>
    process.env.CHROME_PATH ||
    [headlessShell, macChrome].find(existsSync) ||
    which('chromium', 'chromium-browser', 'google-chrome', 'chrome');
  const driver = () => process.env.CHROMEDRIVER || which('chromedriver');
  const isInstalled = () => browser() && driver();
  if (!isInstalled()) {
    const install = ['apt-get', 'install', '-y', 'chromium-headless-shell', 'chromium-driver'];
    if (process.getuid?.() !== 0 || !which('apt-get')) {
      const byHand = 'or set CHROME_PATH and CHROMEDRIVER';
      fail(`Chromium and its driver are missing. On Debian, run this (${byHand}):\n  sudo ${install.join(' ')}`);
    }
    await attempt('apt-get', ['update']);
    await ensure('Chromium and its driver', isInstalled, [install]);
  }
  Object.assign(process.env, { CHROME_PATH: browser(), CHROMEDRIVER: driver() });
}
