// Tests of wasm memory: that it does not leak, that its growth changes no answer, and that running out is an error.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { lattice } from '../../benches/baselines.js';
import { everyKind } from '../../benches/stopping.js';
import { root } from '../../scripts/lib/shell.js';
import { open, refuses } from './helpers.js';

let copies = 0;

/** Imports a new instance of the package, with a function that returns the size of its wasm memory. */
async function freshCopy() {
  const { Instance } = WebAssembly;
  let memory;
  WebAssembly.Instance = new Proxy(Instance, {
    construct(Target, args) {
      const instance = new Target(...args);
      memory = instance.exports.memory;
      return instance;
    },
  });
  const api = await import(`${import.meta.resolve('slidemaze')}?${copies++}`);
  WebAssembly.Instance = Instance;
  return { ...api, mebibytes: () => memory.buffer.byteLength / 2 ** 20 };
}

const withGetter = (array, index, get) => Object.defineProperty(array, index, { get });

test('memory is level over 100,000 good calls', async () => {
  const { Board, analyze, mebibytes, minimumMoves, solve } = await freshCopy();
  const board = new Board(open(8));
  const calls = [
    () => minimumMoves(board.toArray()),
    () => minimumMoves(open(8)),
    () => solve({ puzzle: 'ball', grid: board, start: [0, 0], goal: [7, 7] }),
    () => analyze({ puzzle: 'snake', grid: board }),
    () => new Board(board).free(),
  ];
  for (const call of calls) call();
  const before = mebibytes();
  for (let i = 0; i < 100_000; i++) calls[i % calls.length]();
  assert.equal(mebibytes(), before);
});

test('100,000 bad calls of each kind leave the module as it was', async () => {
  const { Board, generate, mebibytes, minimumMoves, shortestDistance, solve } = await freshCopy();
  const [board, freed, mine] = [new Board(open(3)), new Board(open(3)), new Error('mine')];
  freed.free();
  const raise = () => {
    throw mine;
  };
  const calls = [
    [() => minimumMoves(freed), 'INVALID_GRID'],
    [() => minimumMoves([[0, 2]]), 'INVALID_GRID'],
    [() => minimumMoves([[1, 0]]), 'START_BLOCKED'],
    [() => board.setWall(9, 9, true), 'INVALID_POSITION'],
    [() => minimumMoves([withGetter([0, 0], 1, raise)]), mine],
    [() => shortestDistance(board, withGetter([0, 0], 1, raise), [0, 0]), mine],
    [() => solve({ puzzle: 'snake', grid: board }, { form: 1 }), 'INVALID_OPTION'],
    [() => generate({ puzzle: 'ball', rows: 2, cols: 2, seed: 1, onProgress: raise }), mine],
  ];
  const before = mebibytes();
  Error.stackTraceLimit = 0;
  for (const [call, expected] of calls) {
    for (let i = 0; i < 100_000; i++) assert.throws(call, (error) => (error.code ?? error) === expected);
  }
  Error.stackTraceLimit = 10;
  assert.equal(minimumMoves(board), 3);
  assert.equal(mebibytes(), before);
});

test('a getter that grows memory, or frees the Board in use, changes no answer', async () => {
  const { Board, minimumMoves, shortestDistance } = await freshCopy();
  const kept = [];
  const grow = () => kept.push(new Board(open(4096))) && 0;
  assert.equal(minimumMoves([[0, 0, 0], withGetter([0, 0, 0], 0, grow), [0, 0, 1]]), -1);
  const bytes = Uint8Array.of(0, 0, 0, 0, 0, 1);
  assert.equal(minimumMoves(withGetter({ rows: 2, cols: 3 }, 'cells', () => grow() || bytes)), -1);
  const board = new Board(open(1, 3));
  assert.equal(
    shortestDistance(
      board,
      withGetter([0, 0], 0, () => board.free() ?? 0),
      [0, 2],
    ),
    2,
  );
});

test('an edit from a getter waits for the next call', async () => {
  const { Board, shortestDistance } = await freshCopy();
  const board = new Board([[0, 0, 0, 1]]);
  const editing = withGetter([0, 0], 0, () => board.setWall(0, 1, true) ?? 0);
  assert.deepEqual([shortestDistance(board, editing, [0, 2]), board.toArray()], [2, [[0, 1, 0, 1]]]);
});

test('with no memory left, a grid or a search is TOO_LARGE until some is freed', () => {
  const input = `
    const { Board, analyze, shortestDistance, solve } = require('slidemaze');
    const grid = new Board({ rows: 2048, cols: 2048, cells: new Uint8Array(2048 ** 2) });
    const kept = [];
    const roll = () => shortestDistance(grid, [0, 0], [0, 2047]);
    const calls = [
      () => { for (;;) kept.push(new Board(grid)); },
      () => solve({ puzzle: 'snake', grid }),
      () => analyze({ puzzle: 'snake', grid }),
      roll,
    ];
    for (const call of calls) try { call(); } catch (error) { console.log(error.code); }
    for (const board of kept) board.free();
    console.log(String(roll()));`;
  const printed = execFileSync(process.execPath, ['--wasm-max-mem-pages=512'], { input, cwd: root, encoding: 'utf8' });
  assert.equal(printed, `${'TOO_LARGE\n'.repeat(4)}2047\n`);
});

test('however little memory is left, each call answers or is TOO_LARGE', () => {
  const script = `${root}tests/package/starved.js`;
  const printed = execFileSync(process.execPath, ['--wasm-max-mem-pages=640', script], { encoding: 'utf8' });
  const { atFirst, atLast } = JSON.parse(printed);
  assert.deepEqual(atLast, []);
  assert.ok(atFirst.length >= 20, `only ${atFirst} ran out`);
});

test('a result is unchanged after a later call grows memory', async () => {
  const { analyze, mebibytes, whatIf } = await freshCopy();
  const level = { puzzle: 'snake', grid: open(4) };
  const results = [analyze(level), whatIf(level)];
  const [copy, before] = [structuredClone(results), mebibytes()];
  analyze({ puzzle: 'snake', grid: open(500) });
  assert.ok(mebibytes() > before);
  assert.deepEqual(results, copy);
});

test('the largest boards solve within 256 MiB', async () => {
  const { mebibytes, minimumMoves, shortestDistance, solve } = await freshCopy();
  const grid = open(8192);
  assert.equal(solve({ puzzle: 'snake', grid }).cost, minimumMoves(grid));
  const period = lattice(5);
  const rows = period.map((row) => Uint8Array.from({ length: 8192 }, (_, c) => row[c % 5]));
  for (let r = 0; r < 8192; r++) grid.cells.set(rows[r % 5], r * 8192);
  // The goal is walled in but keeps one free neighbour, so that only a full search can prove it unreachable.
  for (let r = 8188; r < 8192; r++) grid.cells.fill(1, r * 8192 + 8188, (r + 1) * 8192);
  grid.cells.fill(0, -2);
  assert.equal(shortestDistance(grid, [0, 0], [8191, 8191]), -1);
  assert.ok(mebibytes() <= 256, `${mebibytes()} MiB`);
});

test('analyze at its limit stays within 1 GiB, and refuses more', async () => {
  const { analyze, mebibytes } = await freshCopy();
  assert.equal(analyze({ puzzle: 'ball', grid: open(4096), start: [0, 0], goal: [4095, 4095] }).solutions, 2);
  assert.equal(analyze({ puzzle: 'snake', grid: open(4096) }).cost, 8189);
  refuses(() => analyze({ puzzle: 'snake', grid: open(4097, 4096) }), 'TOO_LARGE');
  assert.ok(mebibytes() <= 1024, `${mebibytes()} MiB`);
});

// Each case exercises a different search, which runs until it reaches the default `maxStates`.
for (const [question, kind] of [
  ['analyze', '20 gems'],
  ['solve', 'blockers, by moves'],
  ['solve', 'blockers, by distance'],
]) {
  test(`by default, ${question} gives up within 1 GiB: ${kind}`, async () => {
    const copy = await freshCopy();
    refuses(() => copy[question](everyKind(256)[kind]()), 'TOO_LARGE', { reason: 'too-many-states' });
    assert.ok(copy.mebibytes() > 256 && copy.mebibytes() <= 1024, `${copy.mebibytes()} MiB`);
  });
}
