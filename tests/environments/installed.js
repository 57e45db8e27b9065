// Importing this file packs the package with `npm pack` and installs it in a temporary app outside the checkout.
// Commands run there with no Rust on the PATH, as they would for a user.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { root } from '../../scripts/lib/shell.js';

/** This is what the programs in app/ must print. */
export const ANSWER = '2 right,down svg html';

const ENTRIES = [
  ['slidemaze', 'index'],
  ...['play', 'core', 'svg', 'tiled', 'html'].map((file) => [`slidemaze/${file}`, file]),
];
const imports = ENTRIES.map(([name, file]) => [name, `../node_modules/slidemaze/dist/${file}.js`]);
/** This import map is for a page in a direct subfolder of the app. */
export const IMPORT_MAP = JSON.stringify({ imports: Object.fromEntries(imports) });

export const scratch = mkdtempSync(join(tmpdir(), 'slidemaze-'));
export const app = join(scratch, 'app');
process.on('exit', () => rmSync(scratch, { recursive: true }));

const withoutRust = process.env.PATH.split(delimiter).filter((folder) => !existsSync(join(folder, 'cargo')));
const quiet = { NO_COLOR: '1', DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1', npm_config_update_notifier: 'false' };

/** Runs a command, by default in the app, and returns its result whether or not it succeeds. */
export function attempt(line, { cwd = app, PATH = withoutRust.join(delimiter), input, variables } = {}) {
  const [command, ...args] = Array.isArray(line) ? line : line.split(' ');
  const { NODE_TEST_CONTEXT, npm_config_local_prefix, ...env } = process.env;
  return spawnSync(command, args, { cwd, input, env: { ...env, ...quiet, ...variables, PATH }, encoding: 'utf8' });
}

/** Runs a command, asserts that it succeeds, and returns its output. */
export function run(line, options) {
  const { status, stdout, stderr, error } = attempt(line, options);
  assert.equal(status, 0, `${line}\n${error ?? ''}${stdout}${stderr}`);
  return stdout.trim();
}

export function newApp(folder) {
  cpSync(new URL('app', import.meta.url), folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
}

/**
 * Packs a copy of the checkout, and returns the tarball's path. The copy has no `prepare` script, which would empty
 * dist/ while other tests are using it.
 */
function pack() {
  const cwd = join(scratch, 'copy');
  const filter = (path) => !/^(\.git|node_modules|target|build|test-results)$/.test(basename(path));
  cpSync(root, cwd, { recursive: true, filter });
  const { scripts, ...manifest } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  writeFileSync(join(cwd, 'package.json'), JSON.stringify(manifest));
  return join(cwd, run('npm pack --silent', { cwd }));
}

export const tarball = pack();
newApp(app);
run(['npm', 'install', '--offline', '--no-audit', tarball]);
