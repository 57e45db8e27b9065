// What the package costs before its first answer: time in a new process, and bytes.

import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '../scripts/lib/shell.js';
import { duration, median, printTable, times } from './harness.js';

const RUNS = 41;
const LOADERS = [
  ['import', 'mjs', "await import('slidemaze')"],
  ['require', 'cjs', "require('slidemaze')"],
];

/** A package with the same package.json and next to no code, which shows Node's own share. */
function emptyPackage() {
  const folder = join(root, 'build/empty');
  mkdirSync(join(folder, 'dist'), { recursive: true });
  cpSync(join(root, 'package.json'), join(folder, 'package.json'));
  writeFileSync(join(folder, 'dist/node.js'), 'export const minimumMoves = () => 0;');
  writeFileSync(join(folder, 'dist/node.cjs'), 'exports.minimumMoves = () => 0;');
  return folder;
}

function firstAnswers() {
  const folders = [join(root, 'build'), emptyPackage()];
  const rows = LOADERS.map(([name, ending, load]) => {
    const scripts = folders.map((folder) => join(folder, `first-answer.${ending}`));
    const timed = `const t = performance.now(); (${load}).minimumMoves([[0, 0]]); const ms = performance.now() - t;`;
    for (const script of scripts) writeFileSync(script, `${timed} console.log(String(ms))`);
    const runs = Array.from({ length: RUNS }, () => {
      return scripts.map((script) => Number(execFileSync(process.execPath, [script])));
    });
    const [ours, empty] = scripts.map((_, i) => runs.map((run) => run[i]));
    const figures = [median(ours), Math.min(...ours), median(empty)].map(duration);
    return [name, ...figures, times(median(ours) / median(empty))];
  });
  printTable('To the first answer', ['by', 'median', 'best', 'an empty package', 'as a multiple'], rows);
}

function sizes() {
  const rows = ['index.js', 'node.js', 'slim.js', 'slidemaze.wasm', 'tiled.js'].map((file) => {
    const { length } = gzipSync(readFileSync(join(root, 'dist', file)));
    return [file, `${(length / 1000).toFixed(1)} KB`];
  });
  printTable('Sizes', ['file', 'gzipped'], rows);
}

export function loading() {
  firstAnswers();
  sizes();
}
