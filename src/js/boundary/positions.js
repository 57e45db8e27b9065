// Cells cross the boundary in bulk as one number each: the row, then fifteen bits of column.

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
 * @param {unknown} value
 * @param {string} name
 * @param {string} shape
 */
export function pair(value, name, shape) {
  if (!isArrayLike(value)) throw invalid(name, showValue(value), shape);
  if (value.length !== 2) throw invalid(name, `a list of ${value.length}`, shape);
  return value;
}

/**
 * @param {unknown} value
 * @returns {value is number}
 */
const isCoordinate = (value) => typeof value === 'number' && (value & LAST_COLUMN) === value;

/**
 * @param {unknown} row
 * @param {unknown} col
 */
const packIfSound = (row, col) => (isCoordinate(row) && isCoordinate(col) ? (row << COLUMN_BITS) | col : -1);

/**
 * @param {unknown} row
 * @param {unknown} col
 */
export function packRowAndColumn(row, col, name = 'the cell') {
  const packed = packIfSound(row, col);
  if (packed >= 0) return packed;
  throw invalid(name, `[${showValue(row)}, ${showValue(col)}]`, 'two whole numbers, inside the grid');
}

/**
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

/** @param {unknown} cell */
const packIfCell = (cell) => (Array.isArray(cell) && cell.length === 2 ? packIfSound(cell[0], cell[1]) : -1);

/** @param {unknown} cell */
export const isCell = (cell) => packIfCell(cell) >= 0;

/**
 * Item `index` of the list `name`. Spelling out the name of every item would take longer than packing it.
 * @param {unknown} cell
 * @param {string} name
 * @param {number} index
 */
export function packItem(cell, name, index) {
  const packed = packIfCell(cell);
  return packed < 0 ? packCell(cell, `${name}[${index}]`) : packed;
}

/**
 * A place as `src/wasm/packed.rs` sends it.
 * @param {number} packed
 */
export function unpackPlace(packed) {
  const lie = packed >> 28;
  const cell = unpackCell(packed - (lie << 28));
  return lie === 0 ? cell : [cell, [cell[0] + lie - 1, cell[1] + 2 - lie]];
}

/**
 * @param {unknown} value
 * @param {string} name
 */
export const plainCell = (value, name) => unpackCell(packCell(value, name));

/**
 * Writes a cell into `words`, or the two of a pose.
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
 * A cell or a pose, as two words.
 * @param {unknown} value
 * @param {string} name
 */
export function packedPlace(value, name) {
  const words = Int32Array.of(-1, -1);
  packPlace(value, name, words, 0);
  return words;
}

/**
 * @param {unknown} value
 * @param {string} name
 */
export function plainPlace(value, name) {
  const words = packedPlace(value, name);
  return words[1] < 0 ? unpackCell(words[0]) : Array.from(words, unpackCell);
}

/**
 * @param {number[]} packed
 * @param {Uint32Array} view of wasm memory
 */
export function copyPacked(packed, view) {
  view.set(packed);
}
