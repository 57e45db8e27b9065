// Helpers for the tests of `slidemaze judge`, which run the command as it is installed from the packed tarball.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findShortestWay, hasPath, minimumMoves, shortestDistance } from 'slidemaze';
import { app, attempt } from '../environments/installed.js';

export const OURS = { findShortestWay, hasPath, minimumMoves, shortestDistance };
const CLI = 'node_modules/slidemaze/dist/cli.js';
export const command = (...args) => [process.execPath, CLI, 'judge', ...args];
export const write = (name, text) => writeFileSync(join(app, name), text);
export const read = (name) => readFileSync(join(app, name), 'utf8');

export function judge(name, source, ...flags) {
  write(name, source);
  return attempt(command(name, ...flags), { PATH: process.env.PATH });
}

/**
 * Asserts the exit status and the output. With status 2 (bad input) the output must be on stderr, and otherwise on
 * stdout.
 */
export function gives({ status, stdout, stderr }, expected, pattern) {
  assert.equal(status, expected, stdout + stderr);
  assert.equal(expected === 2 ? stdout : stderr, '');
  assert.match(stdout + stderr, pattern);
}

/** Parses the arguments of the failing case from the judge's report. */
export const caseIn = (report) => JSON.parse(`[${/^(grid|maze) = .*/m.exec(report)[0].replace(/\w+ = /g, '')}]`);
