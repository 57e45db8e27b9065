// Tests of the forms of grid, including `Board`, and of the errors for invalid grids and positions.

import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { Board, findShortestWay, hasPath, isSlidemazeError, minimumMoves, shortestDistance } from 'slidemaze';
import { drawn, everyForm, open, refuses, seededRandom } from './helpers.js';

const EXAMPLE = drawn('.....#', '##..#.', '....##', '..#.#.', '.##...', '.##...');

test('the smallest boards', () => {
  assert.equal(shortestDistance([[0, 0, 0]], [0, 0], [0, 2]), 2);
  assert.equal(shortestDistance([[0]], [0, 0], [0, 0]), 0);
  assert.equal(minimumMoves([[0, 0]]), 0);
  assert.equal(findShortestWay([[0]], [0, 0], [0, 0]), '');
  assert.equal(findShortestWay([[0, 1]], [0, 0], [0, 1]), 'impossible');
  assert.equal(hasPath([[0, 1]], [0, 0], [0, 1]), false);
});

test('every kind of row packs to the same cells, at every width', () => {
  const random = seededRandom(1);
  const kinds = [Array, Uint8Array, Int8Array, Int32Array, Float64Array].map((Type) => (row) => Type.from(row));
  kinds.push(
    (row) => Object.freeze([...row]),
    (row) => row.map(Boolean),
    (row) => ({ ...row, length: row.length }),
  );
  kinds.push((row) => row.map((cell, i) => (i % 3 === 2 ? Boolean(cell) : cell)));
  for (const cols of [1, 7, 8, 9, 15, 16, 17, 63, 64, 65, 127, 128, 129, 8192]) {
    const grid = Array.from({ length: 5 }, () => Array.from({ length: cols }, () => Number(random() < 0.4)));
    for (const kind of kinds) {
      assert.deepEqual(new Board(grid.map(kind)).toArray(), grid);
      assert.deepEqual(new Board({ rows: 5, cols, cells: kind(grid.flat()) }).toArray(), grid);
    }
  }
});

test('a deep-frozen grid solves twice', () => {
  const frozen = Object.freeze(EXAMPLE.map((row) => Object.freeze([...row])));
  assert.deepEqual([minimumMoves(frozen), minimumMoves(frozen)], [11, 11]);
});

test('a change between two calls is seen', () => {
  const [nested, flat, board] = everyForm([[0, 0, 0, 0]]);
  const answers = () => [nested, flat, board].map((grid) => shortestDistance(grid, [0, 0], [0, 2]));
  assert.deepEqual(answers(), [-1, -1, -1]);
  nested[0][3] = flat.cells[3] = 1;
  board.setWall(0, 3, true);
  assert.deepEqual(answers(), [2, 2, 2]);
});

test('arrays from another realm work', () => {
  assert.equal(minimumMoves(runInNewContext(JSON.stringify(EXAMPLE))), 11);
  const flat = runInNewContext('({ rows: 1, cols: 3, cells: new Uint8Array(3) })');
  assert.equal(shortestDistance(flat, runInNewContext('[0, 0]'), runInNewContext('[0, 2]')), 2);
});

test('a bad cell is named, wherever it is', () => {
  const sly = { valueOf: () => assert.fail('a cell was coerced') };
  for (const bad of ['0', 2, 256, 2 ** 32, -1, 0.5, Number.NaN, null, undefined, 1n, Symbol(), [0], sly]) {
    for (const col of [0, 5, 8, 19]) {
      const row = Array.from({ length: 20 }, (_, c) => (c === col ? bad : 0));
      const message = new RegExp(`^grid\\[1\\]\\[${col}\\] is `);
      refuses(() => minimumMoves([Array(20).fill(0), row]), 'INVALID_GRID', { message });
      refuses(() => minimumMoves({ rows: 2, cols: 10, cells: row }), 'INVALID_GRID');
    }
  }
  const message = 'maze[0][1] is "1" (a string); cells must be 0 or 1';
  refuses(() => shortestDistance([[0, '1']], [0, 0], [0, 0]), 'INVALID_GRID', { message });
  for (const cells of [Uint8Array.of(0, 0, 0, 2), Int8Array.of(0, 0, 0, -1), Uint16Array.of(0, 0, 0, 256)]) {
    refuses(() => minimumMoves({ rows: 2, cols: 2, cells }), 'INVALID_GRID', { message: /^grid\.cells\[3\]/ });
  }
  refuses(() => minimumMoves([new BigInt64Array(2)]), 'INVALID_GRID');
  refuses(() => minimumMoves([Object.assign(Array(3), { 0: 0, 2: 0 })]), 'INVALID_GRID', {
    message: /\[1\] is missing/,
  });
});

test('what is not a rectangle is refused', () => {
  const cells = new Uint8Array(4);
  const nested = [[], [[]], [[0, 0], [0]], [[0], [0, 0]], [[0, 0], null], ['00'], [0, 0], Array(2)];
  const flat = [{ rows: 2, cols: 3, cells }, { rows: 0.5, cols: 8, cells }, { rows: '2', cols: 2, cells }, { cells }];
  for (const grid of [undefined, null, 3, '00', {}, cells, ...nested, ...flat]) {
    refuses(() => minimumMoves(grid), 'INVALID_GRID');
  }
  for (const grid of [open(8193, 1), [Array(8193)], { rows: 2 ** 32 + 1, cols: 4, cells }]) {
    refuses(() => minimumMoves(grid), 'TOO_LARGE');
  }
});

test('a bad position is refused', () => {
  const cells = [1.5, -1, 2, 2 ** 32, Number.NaN, Infinity, '0', null, 0n].flatMap((bad) => [
    [0, bad],
    [bad, 0],
  ]);
  for (const cell of [...cells, undefined, 0, '00', [0], [0, 0, 0], { row: 0, col: 0 }]) {
    refuses(() => shortestDistance(open(2), cell, [0, 0]), 'INVALID_POSITION', { message: /^start/ });
    refuses(() => findShortestWay(open(2), [0, 0], cell), 'INVALID_POSITION', { message: /^hole/ });
  }
});

test('the grid is checked first, then the positions, then the start', () => {
  refuses(() => shortestDistance([[1, 2]], [0, 0], [9, 9]), 'INVALID_GRID');
  refuses(() => shortestDistance([[1, 0]], [0, 0], [9, 9]), 'INVALID_POSITION');
  refuses(() => shortestDistance([[1, 0]], [0, 0], [0, 0]), 'START_BLOCKED');
  refuses(() => minimumMoves([[0], [0]]), 'START_BLOCKED');
  assert.deepEqual([new Error('x'), null, 'SlidemazeError'].map(isSlidemazeError), [false, false, false]);
});

test('a Board is a copy that can be read, edited and freed', () => {
  const board = new Board(EXAMPLE);
  const copy = new Board(board);
  board.setWall(5, 5, true);
  assert.deepEqual([board.rows, board.cols, board.isWall(5, 5), copy.isWall(5, 5)], [6, 6, true, false]);
  assert.equal(JSON.stringify(copy), JSON.stringify(EXAMPLE));
  refuses(() => board.isWall(6, 0), 'INVALID_POSITION');
  refuses(() => board.setWall(0.5, 0, true), 'INVALID_POSITION');
  refuses(() => board.setWall(0, 0, 'yes'), 'INVALID_GRID');

  Object.freeze(board).free();
  board.free();
  board[Symbol.dispose]();
  const uses = [() => minimumMoves(board), () => board.rows, () => board.toArray(), () => board.setWall(0, 0, true)];
  for (const use of uses) refuses(use, 'INVALID_GRID', { message: /freed/ });
  assert.equal(minimumMoves(new Proxy(copy, {})), 11);
});

test('a Board from another copy of the package is copied', () => {
  const other = createRequire(import.meta.url)('slidemaze');
  assert.notEqual(other.Board, Board);
  assert.equal(minimumMoves(new other.Board(EXAMPLE)), 11);
  assert.throws(() => other.minimumMoves([]), isSlidemazeError);
});

test('a Board as an image is white, black and grey, and reads back', () => {
  const board = new Board(drawn('#.#', '..#', '...'));
  const greys = ({ data }) => [...data].filter((_, index) => index % 4 === 0);
  assert.deepEqual(Board.fromImageData(board.toImageData()).toArray(), board.toArray());
  const small = board.toImageData(2);
  assert.deepEqual([small.width, small.height, greys(small)], [2, 2, [191, 0, 255, 255]]);
  assert.deepEqual(board.toImageData(1e12).data, Uint8ClampedArray.of(170, 170, 170, 255));
  for (const scale of [0, 1.5, '2', null, Number.NaN]) refuses(() => board.toImageData(scale), 'INVALID_OPTION');
});

test('an error has a reason, and the values that its message quotes', () => {
  const values = { key: 'destination', cell: '[0, 2]', rows: 1, cols: 2 };
  refuses(() => hasPath([[0, 0]], [0, 0], [0, 2]), 'INVALID_POSITION', { reason: 'outside-grid', values });
  refuses(() => minimumMoves([[0, 2]]), 'INVALID_GRID', {
    reason: 'bad-cell',
    values: { key: 'grid[0][1]', found: '2' },
  });
});

test('in an image, opaque dark pixels are walls', () => {
  const pixels = [
    [0, 0, 0, 128],
    [0, 0, 0, 127],
    [128, 128, 127, 255],
    [128, 128, 128, 255],
  ];
  const data = Uint8ClampedArray.from(pixels.flat());
  assert.deepEqual(Board.fromImageData({ width: 2, height: 2, data }).toArray(), drawn('#.', '#.'));
  refuses(() => Board.fromImageData({ width: 3, height: 2, data }), 'INVALID_GRID');
  refuses(() => Board.fromImageData(null), 'INVALID_GRID');
});
