import { spawn, spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
const isWindows = process.platform === 'win32';

/** @typedef {import('node:child_process').SpawnOptions} Options */

/**
 * The arguments of `spawn`. Windows runs npm's scripts only through its shell, which joins words without quoting them.
 * @param {string} command
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
const invocation = (command, args) => (isWindows ? [commandLine([command, ...args]), []] : [command, args]);
const IN_ROOT = { cwd: root, shell: isWindows };

/**
 * Words as cmd.exe, and then the program, will split them again.
 * @param {string[]} words
 */
export function commandLine(words) {
  // Backslashes are doubled where they come before a quote, the closing one too.
  const quoted = (/** @type {string} */ word) => `"${word.replace(/(\\+)(?="|$)/g, '$1$1').replaceAll('"', '""')}"`;
  return words.map((word) => (/^[\w./:@+\\-]+$/.test(word) ? word : quoted(word))).join(' ');
}

/**
 * Runs a command in the project's root, and says whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {Promise<boolean>}
 */
export function attempt(command, args, options) {
  // Standard output stays clean for `npm pack --json`, which runs the build.
  const child = spawn(...invocation(command, args), { ...IN_ROOT, stdio: [0, 2, 2], ...options });
  return new Promise((resolve) =>
    child.on('error', () => resolve(false)).on('close', (status) => resolve(status === 0)),
  );
}

/**
 * Runs a command in the project's root, and ends the script if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 */
export async function run(command, args, options) {
  if (!(await attempt(command, args, options))) fail(`This failed: ${command} ${args.join(' ')}`);
}

/**
 * What a command prints, or '' if it fails or is missing.
 * @param {string} command
 * @param {string[]} args
 */
export function output(command, args) {
  const result = spawnSync(...invocation(command, args), { ...IN_ROOT, encoding: 'utf8', maxBuffer: 2 ** 26 });
  return result.status === 0 ? String(result.stdout).trim() : '';
}

/**
 * The full path of the first of `names` that is on the PATH.
 * @param {string[]} names
 */
export function which(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, isWindows ? `${name}.exe` : name)));
  return paths.find((path) => {
    try {
      accessSync(path, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

/** @param {string} folder */
export function prependToPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/** @param {string} message */
export function say(message) {
  console.error(`\n== ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}
