// What the package costs before its first answer: time in a new process, and bytes.

import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '../scripts/lib/shell.js';
import { duration, median, printTable } from './harness.js';

const RUNS = 21;
const SLIM = `await import('slidemaze/slim').then((slim) => (slim.initSync(readFileSync(WASM)), slim))`;
const LOADERS = [
  ["import 'slidemaze/core'", 'mjs', "await import('slidemaze/core')"],
  ["require('slidemaze/core')", 'cjs', "require('slidemaze/core')"],
  ["import 'slidemaze'", 'mjs', "await import('slidemaze')"],
  ["require('slidemaze')", 'cjs', "require('slidemaze')"],
  ["import 'slidemaze/slim', and read its binary", 'mjs', SLIM],
];

function firstAnswers() {
  const scripts = LOADERS.map(([, ending, load], index) => {
    const script = join(root, `build/first-answer-${index}.${ending}`);
    const wasm = JSON.stringify(join(root, 'dist/slidemaze.wasm'));
    const setUp = ending === 'mjs' ? `import { readFileSync } from 'node:fs'; const WASM = ${wasm};` : '';
    const timed = `const t = performance.now(); (${load}).minimumMoves([[0, 0]]); const ms = performance.now() - t;`;
    writeFileSync(script, `${setUp} ${timed} console.log(String(ms))`);
    return script;
  });
  const runs = Array.from({ length: RUNS }, () =>
    scripts.map((script) => Number(execFileSync(process.execPath, [script]))),
  );
  const rows = LOADERS.map(([name], index) => [name, duration(median(runs.map((run) => run[index])))]);
  printTable('To the first answer', ['by', 'median'], rows);
}

function sizes() {
  const rows = ['index.js', 'core.js', 'slim.js', 'slidemaze.wasm', 'tiled.js', 'svg.js'].map((file) => {
    const { length } = gzipSync(readFileSync(join(root, 'dist', file)));
    return [file, `${(length / 1000).toFixed(1)} KB`];
  });
  printTable('Sizes', ['file', 'gzipped'], rows);
}

export function loading() {
  firstAnswers();
  sizes();
}
