// A position crosses the boundary as one number: its row, its column (13 bits), and a last bit
// that is set for a snake whose head is below its tail.

import { isArrayLike, showValue, slidemazeError } from './errors.js';

/** @import { Cell, Pose } from '../types.js' */

/** @param {string} message */
const invalid = (message) => slidemazeError('INVALID_POSITION', message);

/**
 * @param {unknown} value
 * @param {string} name
 * @param {string} shape
 */
function pair(value, name, shape) {
  if (!isArrayLike(value)) throw invalid(`${name} is ${showValue(value)}; it must be ${shape}`);
  if (value.length !== 2) throw invalid(`${name} has a length of ${value.length}; it must be ${shape}`);
  return value;
}

/**
 * @param {unknown} row
 * @param {unknown} col
 * @param {number} rows
 * @param {number} cols
 */
export function readRowAndColumn(row, col, rows, cols, name = 'the cell') {
  let fault = 'it must be two whole numbers';
  if (typeof row === 'number' && typeof col === 'number' && row % 1 === 0 && col % 1 === 0) {
    if (row >= 0 && row < rows && col >= 0 && col < cols) return (row << 14) | (col << 1);
    fault = `that is outside the ${rows}×${cols} grid`;
  }
  throw invalid(`${name} is [${showValue(row)}, ${showValue(col)}]; ${fault}`);
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {number} rows
 * @param {number} cols
 */
export function readCell(value, name, rows, cols) {
  const cell = pair(value, name, '[row, col]');
  return readRowAndColumn(cell[0], cell[1], rows, cols, name);
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {number} rows
 * @param {number} cols
 */
export function readPose(value, name, rows, cols) {
  const pose = pair(value, name, '[tail, head], each a [row, col]');
  const tail = unpackCell(readCell(pose[0], `${name}[0]`, rows, cols));
  const head = unpackCell(readCell(pose[1], `${name}[1]`, rows, cols));
  const [down, right] = [head[0] - tail[0], head[1] - tail[1]];
  if (down + right !== 1 || down * right !== 0) {
    throw invalid(`${name} is [[${tail}], [${head}]]; the head must be right of or below the tail`);
  }
  return (tail[0] << 14) | (tail[1] << 1) | down;
}

/**
 * @param {number} packed
 * @returns {Cell}
 */
export function unpackCell(packed) {
  return [packed >> 14, (packed >> 1) & 0x1fff];
}

/**
 * @param {number} packed
 * @returns {Pose}
 */
export function unpackPose(packed) {
  const [row, col] = unpackCell(packed);
  return [[row, col], packed & 1 ? [row + 1, col] : [row, col + 1]];
}
