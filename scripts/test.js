// `npm test`: every check but the slow matrix of environments, which is `npm run test:environments`.

import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { launchOptions } from './lib/browser.js';
import { ensureBrowser, ensureNodeModules, ensureRustLinters, ensureWasmPack, WASM_TARGET } from './lib/setup.js';
import { root, run, say } from './lib/shell.js';
import './build.js';

const AS_SHIPPED = '--features small-allocator';

/**
 * @param {string} title
 * @param {string} line a command and its arguments, none with a space in it
 * @param {Record<string, string>} [env]
 */
function step(title, line, env) {
  say(title);
  const [command, ...args] = line.split(' ');
  run(command, args, { stdio: 'inherit', env: { ...process.env, ...env } });
}

/** @param {string} folder */
function nodeTests(folder) {
  const files = readdirSync(join(root, folder)).filter((name) => name.endsWith('.test.js'));
  return `node --test --test-reporter=spec ${files.map((name) => `${folder}/${name}`).join(' ')}`;
}

/** The settings that make wasm-bindgen's runner use the browser that set-up found, through the relay. */
async function inChrome() {
  const relay = new Worker(new URL('./lib/relay.js', import.meta.url));
  const [{ address, port }] = await once(relay, 'message');
  relay.unref();
  const { executablePath, args } = launchOptions();
  args.push(`--host-resolver-rules=MAP ${address} ${address}:${port}`);
  const settings = join(root, 'build/webdriver.json');
  writeFileSync(settings, JSON.stringify({ 'goog:chromeOptions': { binary: executablePath, args } }));
  return {
    WASM_BINDGEN_USE_BROWSER: '1',
    WASM_BINDGEN_TEST_WEBDRIVER_JSON: settings,
    WASM_BINDGEN_TEST_TIMEOUT: '300',
  };
}

ensureBrowser();
ensureWasmPack();
if (process.argv.includes('environments')) {
  ensureNodeModules(join(root, 'tests/environments'), []);
  step('The packed package, in each environment', nodeTests('tests/environments'));
} else {
  ensureRustLinters();
  step('Rust: format', 'cargo fmt --check');
  step('Rust: clippy', 'cargo clippy --locked --all-targets -- -D warnings');
  step('Rust: clippy for wasm', `cargo clippy --all-targets --all-features --target ${WASM_TARGET} -- -D warnings`);
  step(
    'Rust: clippy for the core',
    `cargo clippy --no-default-features --features js-core --target ${WASM_TARGET} -- -D warnings`,
  );
  step('Biome', 'biome ci --error-on-warnings');
  step('Types', 'tsc');
  step('Rust: tests', 'cargo test');
  step('wasm-pack: tests in Node', `wasm-pack test --mode no-install --node ${AS_SHIPPED}`);
  const browser = await inChrome();
  step('wasm-pack: tests in Chrome', `wasm-pack test --mode no-install --headless --chrome ${AS_SHIPPED}`, browser);
  step('The package', nodeTests('tests/package'));
  step('The page', 'playwright test -c tests/page');
}
