// This module has the helpers with which the scripts find and run other programs, on Windows too.

import { spawn, spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
const isWindows = process.platform === 'win32';
/** This is the most output that `outputOf` accepts. Node's default of 1 MiB leaves little room for `cargo metadata`. */
const MAX_OUTPUT_BYTES = 2 ** 26;

/** @typedef {import('node:child_process').SpawnOptions} Options */

/**
 * Returns the first two arguments for `spawn`. On Windows, npm's scripts run only through the shell, and Node joins the
 * arguments for a shell without quoting them, so they are quoted here.
 * @param {string} command
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
const invocation = (command, args) => (isWindows ? [commandLine([command, ...args]), []] : [command, args]);
const IN_ROOT = { cwd: root, shell: isWindows };

/**
 * Quotes and joins words into a Windows command line, which cmd.exe and the program will split into the same words.
 * @param {string[]} words
 */
export function commandLine(words) {
  // Backslashes must be doubled where they come before a quote, including the closing quote.
  const quoted = (/** @type {string} */ word) => `"${word.replace(/(\\+)(?="|$)/g, '$1$1').replaceAll('"', '""')}"`;
  return words.map((word) => (/^[\w./:@+\\-]+$/.test(word) ? word : quoted(word))).join(' ');
}

/**
 * Runs a command in the project's root, and resolves to true if it succeeded.
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {Promise<boolean>}
 */
export function attempt(command, args, options) {
  // Send the command's output to standard error. `npm pack --json` runs the build, and needs a clean standard output.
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
 * Runs a command and returns its standard output, trimmed, or '' if it fails or is missing.
 * @param {string} command
 * @param {string[]} args
 */
export function outputOf(command, args) {
  const result = spawnSync(...invocation(command, args), { ...IN_ROOT, encoding: 'utf8', maxBuffer: MAX_OUTPUT_BYTES });
  return result.status === 0 ? String(result.stdout).trim() : '';
}

/**
 * Returns the full path of the first of `names` that is on the PATH, or `undefined` if none is.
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
export function printHeading(message) {
  console.error(`\n== ${message}`);
}

/**
 * Prints a message, and ends the script with status 1.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}
