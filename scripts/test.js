// `npm test [-- group…]` runs the named groups of tests (see `GROUPS`), and first installs or builds what each needs.
// With no group, it runs all except `environments`, which is slow. `npm test -- all` includes that too.

import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { launchOptions } from './lib/browser.js';
import { build } from './lib/build.js';
import {
  ensureBrowser,
  ensureJudgedLanguages,
  ensureNodeModules,
  ensureRustLinters,
  ensureWasmPack,
  ensureWasmTarget,
  WASM_TARGET,
} from './lib/setup.js';
import { fail, root, run } from './lib/shell.js';
import { printTimes, timed } from './lib/timing.js';

/** These flags make the wasm tests use the same allocator as the published binaries. */
const SHIPPED_FEATURES = '--features small-allocator';

// Turn off debug information, which is slow to compile and slower still for wasm-bindgen to process. A panic reports
// its line without it.
process.env.CARGO_PROFILE_DEV_DEBUG ??= 'false';

/**
 * Runs a command as one timed step, and ends the script if it fails.
 * @param {string} title
 * @param {string} line a command and its arguments, none with a space in it
 * @param {Record<string, string>} [env] more environment variables for the command
 */
function step(title, line, env) {
  const [command, ...args] = line.split(' ');
  return timed(title, () => run(command, args, { stdio: 'inherit', env: { ...process.env, ...env } }));
}

/**
 * Returns the command that runs the `*.test.js` files of a folder in Node's test runner.
 * @param {string} folder
 */
function nodeTests(folder) {
  const files = readdirSync(join(root, folder)).filter((name) => name.endsWith('.test.js'));
  // By default Node keeps one core free, so on two cores it would run only one file at a time.
  const flags = `--test-reporter=spec --test-concurrency=${availableParallelism()}`;
  return `node --test ${flags} ${files.map((name) => `${folder}/${name}`).join(' ')}`;
}

/**
 * Starts the relay (see lib/relay.js), and returns the environment variables that make wasm-bindgen's test runner use
 * the browser from `ensureBrowser`, with its requests sent through that relay.
 */
async function chromeEnvironment() {
  const relay = new Worker(new URL('./lib/relay.js', import.meta.url));
  const [{ address, port }] = await once(relay, 'message');
  relay.unref();
  const { executablePath, args } = launchOptions();
  args.push(`--host-resolver-rules=MAP ${address} ${address}:${port}`);
  const settings = join(root, 'build/webdriver.json');
  mkdirSync(dirname(settings), { recursive: true });
  writeFileSync(settings, JSON.stringify({ 'goog:chromeOptions': { binary: executablePath, args } }));
  return {
    WASM_BINDGEN_USE_BROWSER: '1',
    WASM_BINDGEN_TEST_WEBDRIVER_JSON: settings,
    WASM_BINDGEN_TEST_TIMEOUT: '300',
  };
}

/** @type {Promise<void> | undefined} */
let building;
/** Builds the package and the page. Only the first call does so, and later groups reuse the result. */
function ensureBuilt() {
  building ??= build();
  return building;
}

/** @type {Record<string, () => Promise<void>>} */
const GROUPS = {
  async lint() {
    // `tsc` needs the type declarations that wasm-bindgen writes during the build.
    await ensureBuilt();
    await ensureRustLinters();
    await step('Rust: format', 'cargo fmt --all --check');
    await step("Rust: format of the judge's runner", 'rustfmt --check src/js/judge/runners/rust/runner.rs');
    await step('Rust: clippy', 'cargo clippy --locked --workspace --all-targets -- -D warnings');
    const forWasm = `--target ${WASM_TARGET} -- -D warnings`;
    await step('Rust: clippy for wasm', `cargo clippy --all-targets --all-features ${forWasm}`);
    for (const feature of ['js-editor', 'js-play', 'js-core']) {
      await step(`Rust: clippy for ${feature}`, `cargo clippy --no-default-features --features ${feature} ${forWasm}`);
    }
    await step('Biome', 'biome ci --error-on-warnings');
    await step('Types', 'tsc');
  },
  async rust() {
    await step('Rust: tests', 'cargo test');
  },
  async wasm() {
    await ensureBrowser();
    await ensureWasmPack();
    await step('wasm-pack: tests in Node', `wasm-pack test --mode no-install --node ${SHIPPED_FEATURES}`);
    const inBrowser = `wasm-pack test --mode no-install --headless --chrome ${SHIPPED_FEATURES} --test rust`;
    await step('wasm-pack: a sample of them in Chrome', inBrowser, await chromeEnvironment());
  },
  async package() {
    await ensureBuilt();
    await ensureJudgedLanguages();
    await step('The package', nodeTests('tests/package'));
  },
  async page() {
    await ensureBuilt();
    await ensureBrowser();
    await step('The page', 'playwright test -c tests/page');
  },
  async environments() {
    await ensureBuilt();
    await ensureBrowser();
    await ensureWasmPack();
    await ensureNodeModules(join(root, 'tests/environments'), []);
    await step('The packed package, in each environment', nodeTests('tests/environments'));
  },
};

const [all, words] = [Object.keys(GROUPS), process.argv.slice(2)];
const defaultGroups = all.filter((name) => name !== 'environments');
const asked = words.includes('all') ? all : words.length > 0 ? words : defaultGroups;
if (!asked.every((name) => all.includes(name))) fail(`The groups are: ${all.join(' ')}, or all`);
await ensureWasmTarget();
for (const name of asked) await GROUPS[name]();
printTimes();
