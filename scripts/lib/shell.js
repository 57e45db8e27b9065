import { spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
const isWindows = process.platform === 'win32';

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

/**
 * Runs a command in the project's root, and says whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 */
export function attempt(command, args, options) {
  // Standard output stays clean for `npm pack --json`, which runs the build.
  return spawnSync(command, args, { cwd: root, stdio: [0, 2, 2], shell: isWindows, ...options }).status === 0;
}

/**
 * Runs a command in the project's root, and ends the script if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 */
export function run(command, args, options) {
  if (!attempt(command, args, options)) fail(`This failed: ${command} ${args.join(' ')}`);
}

/**
 * What a command prints, or '' if it fails or is missing.
 * @param {string} command
 * @param {string[]} args
 */
export function output(command, args) {
  const result = spawnSync(command, args, { cwd: root, encoding: 'utf8', shell: isWindows });
  return result.status === 0 ? result.stdout.trim() : '';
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
