// This file validates cells and poses, and converts them to and from the numbers that cross the wasm boundary. A packed
// cell is `row << 15 | col`, so `[2, 5]` is 65541. A "place" is either a cell or the snake's pose.
//
// The size of the grid is not known here. Rust checks that a cell is inside it.

import { isArrayLike, showValue, wrongValue } from './errors.js';

/** @import { Cell } from '../position-types.js' */

const COLUMN_BITS = 15;
const LAST_COLUMN = (1 << COLUMN_BITS) - 1;

/**
 * @param {string} name
 * @param {string} found
 * @param {string} wanted
 */
const invalid = (name, found, wanted) => wrongValue('INVALID_POSITION', 'bad-position', name, found, wanted);

/**
 * Checks that `value` is array-like with exactly two items, and returns it.
 * @param {unknown} value
 * @param {string} name
 * @param {string} shape a description of a valid value, for the error
 */
export function pair(value, name, shape) {
  if (!isArrayLike(value)) throw invalid(name, showValue(value), shape);
  if (value.length !== 2) throw invalid(name, `a list of ${value.length}`, shape);
  return value;
}

/**
 * Tests whether `value` is an integer from 0 to `LAST_COLUMN`.
 * @param {unknown} value
 * @returns {value is number}
 */
const isCoordinate = (value) => typeof value === 'number' && (value & LAST_COLUMN) === value;

/**
 * Returns the packed cell, or -1 if either coordinate is invalid.
 * @param {unknown} row
 * @param {unknown} col
 */
const packIfValid = (row, col) => (isCoordinate(row) && isCoordinate(col) ? (row << COLUMN_BITS) | col : -1);

/**
 * Returns the packed cell, or throws if either coordinate is invalid.
 * @param {unknown} row
 * @param {unknown} col
 */
export function packRowAndColumn(row, col, name = 'the cell') {
  const packed = packIfValid(row, col);
  if (packed >= 0) return packed;
  throw invalid(name, `[${showValue(row)}, ${showValue(col)}]`, 'two whole numbers, inside the grid');
}

/**
 * Validates a `[row, col]` and returns it packed.
 * @param {unknown} value
 * @param {string} name
 */
export function packCell(value, name) {
  const cell = pair(value, name, '[row, col]');
  return packRowAndColumn(cell[0], cell[1], name);
}

/**
 * @param {number} packed
 * @returns {Cell}
 */
export const unpackCell = (packed) => [packed >> COLUMN_BITS, packed & LAST_COLUMN];

/**
 * Returns the packed cell if `cell` is a valid cell in an ordinary array, and otherwise -1.
 * @param {unknown} cell
 */
const packIfCell = (cell) => (Array.isArray(cell) && cell.length === 2 ? packIfValid(cell[0], cell[1]) : -1);

/**
 * Tests whether `cell` is a valid cell in an ordinary array. A typed array fails this test, though `packCell` takes it.
 * @param {unknown} cell
 */
export const isCell = (cell) => packIfCell(cell) >= 0;

/**
 * Validates and packs the cell at `index` in the list `name`. A name such as `land[3]` is built only on the slow path,
 * because building it takes longer than packing the cell.
 * @param {unknown} cell
 * @param {string} name
 * @param {number} index
 */
export function packItem(cell, name, index) {
  const packed = packIfCell(cell);
  return packed < 0 ? packCell(cell, `${name}[${index}]`) : packed;
}

/**
 * Unpacks a place from Rust. The low 28 bits are a packed cell. The bits above are 0 if that cell is the ball's, 1 if
 * it is the tail of a horizontal snake, and 2 if it is the tail of a vertical snake.
 * @param {number} packed
 */
export function unpackPlace(packed) {
  const orientation = packed >> 28;
  const cell = unpackCell(packed - (orientation << 28));
  return orientation === 0 ? cell : [cell, [cell[0] + orientation - 1, cell[1] + 2 - orientation]];
}

/**
 * Validates a cell, and returns a copy as a plain `[row, col]`.
 * @param {unknown} value
 * @param {string} name
 */
export const plainCell = (value, name) => unpackCell(packCell(value, name));

/**
 * Validates a place and writes it into `words` from index `at`. A cell takes one word, and a pose takes two.
 * @param {unknown} value
 * @param {string} name
 * @param {Int32Array} words
 * @param {number} at
 */
export function packPlace(value, name, words, at) {
  const place = pair(value, name, '[row, col], or [tail, head] for the snake');
  const first = place[0];
  if (isArrayLike(first)) {
    words[at] = packItem(first, name, 0);
    words[at + 1] = packItem(place[1], name, 1);
  } else words[at] = packRowAndColumn(first, place[1], name);
}

/**
 * Validates a place and returns it as two words. The second is -1 for a cell.
 * @param {unknown} value
 * @param {string} name
 */
export function packedPlace(value, name) {
  const words = Int32Array.of(-1, -1);
  packPlace(value, name, words, 0);
  return words;
}

/**
 * Validates a place, and returns a copy as a plain cell or pose.
 * @param {unknown} value
 * @param {string} name
 */
export function plainPlace(value, name) {
  const words = packedPlace(value, name);
  return words[1] < 0 ? unpackCell(words[0]) : Array.from(words, unpackCell);
}

/**
 * Copies a list of packed cells into wasm memory.
 * @param {number[]} packed
 * @param {Uint32Array} view
 */
export function copyPacked(packed, view) {
  view.set(packed);
}
