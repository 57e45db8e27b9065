// This file measures the cost of loading the package: the time to the first answer in a new process, and the gzipped
// size of each bundle.

import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '../scripts/lib/shell.js';
import { duration, median, printTable, times } from './harness.js';

/** Each loader is timed in this many new processes. The number is odd, so that the median is one of the runs. */
const RUNS = 21;
const SLIM = `await import('slidemaze/slim').then((slim) => (slim.initSync(readFileSync(WASM)), slim))`;
/** Each loader has a label, its script's extension, and an expression that loads it. The first is the baseline. */
const LOADERS = [
  ["import 'slidemaze/slim', and read its binary", 'mjs', SLIM],
  ...[
    ['slidemaze/core', 'core'],
    ['slidemaze/play', 'play'],
    ['slidemaze', 'index'],
  ].flatMap(([entry, file]) => [
    [`import '${entry}'`, 'mjs', `await import('${entry}')`],
    [`require('${entry}')`, 'cjs', `require('${entry}')`],
    [`import its file for browsers, ${file}.js`, 'mjs', `await import('../dist/${file}.js')`],
  ]),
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
  const medians = LOADERS.map((_, index) => median(runs.map((run) => run[index])));
  const rows = LOADERS.map(([name], index) => [name, duration(medians[index]), times(medians[index] / medians[0])]);
  printTable('To the first answer', ['by', 'median', 'of slim'], rows);
}

function sizes() {
  const bundles = ['core', 'core-script', 'play', 'index', 'slim', 'tiled', 'svg', 'html'];
  const rows = [...bundles.map((name) => `${name}.js`), 'slidemaze.wasm'].map((file) => {
    const { length } = gzipSync(readFileSync(join(root, 'dist', file)));
    return [file, `${(length / 1000).toFixed(1)} KB`];
  });
  printTable('Sizes', ['file', 'gzipped'], rows);
}

export function loading() {
  firstAnswers();
  sizes();
}
