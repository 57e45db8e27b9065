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
export const packIfSound = (row, col) => (isCoordinate(row) && isCoordinate(col) ? (row << COLUMN_BITS) | col : -1);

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
const unpackCell = (packed) => [packed >> COLUMN_BITS, packed & LAST_COLUMN];

/**
 * Cells, or poses of two cells each. `packed` is a view of wasm memory.
 * @param {Uint32Array} packed
 * @param {boolean} arePoses
 */
export function unpackPlaces(packed, arePoses) {
  const places = [];
  for (let i = 0; i < packed.length; ) {
    const cell = unpackCell(packed[i++]);
    places.push(arePoses ? [cell, unpackCell(packed[i++])] : cell);
  }
  return places;
}

/**
 * @param {unknown} value
 * @param {string} name
 */
export const plainCell = (value, name) => unpackCell(packCell(value, name));

/**
 * A cell, or a pose.
 * @param {unknown} value
 * @param {string} name
 */
export function plainPlace(value, name) {
  const place = pair(value, name, '[row, col], or [tail, head] for the snake');
  const first = place[0];
  if (isArrayLike(first)) return [plainCell(first, `${name}[0]`), plainCell(place[1], `${name}[1]`)];
  return unpackCell(packRowAndColumn(first, place[1], name));
}

/**
 * @param {number[]} packed
 * @param {Uint32Array} view of wasm memory
 */
export function copyPacked(packed, view) {
  view.set(packed);
}
