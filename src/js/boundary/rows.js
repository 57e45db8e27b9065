// The inner loops that validate one row of a grid and pack it into bits, with the first cell in the lowest bit. For
// example, `[1, 0, 0, 1, 1]` becomes the byte `0b00011001`. Each function writes into `bits`, from the byte `at`.
//
// A JavaScript engine optimises a loop for the kinds of array that it has seen there. One frozen or boolean row would
// make a shared loop several times slower for the rest of the process. So plain arrays of numbers and typed arrays each
// have a loop of their own, and all other rows go to `packCarefully`.

import { showValue, slidemazeError } from './errors.js';

/**
 * Packs a row with the fast loop for its kind of array. Returns `false` if there is no such loop, or if a cell is not
 * the number 0 or 1. The caller then uses `packCarefully`.
 * @param {ArrayLike<unknown>} cells a row that is not frozen
 * @param {number} count
 * @param {Uint8Array} bits
 * @param {number} at
 */
export function packQuickly(cells, count, bits, at) {
  if (typeof cells[0] !== 'number') return false;
  if (Array.isArray(cells)) return packNumbers(cells, count, bits, at);
  return ArrayBuffer.isView(cells) && packTyped(/** @type {ArrayLike<number>} */ (cells), count, bits, at);
}

/**
 * Tests for a 32-bit integer. For an array of small integers, the engine optimises this test away.
 * @param {unknown} cell
 * @returns {cell is number}
 */
const isInt = (cell) => typeof cell === 'number' && (cell | 0) === cell;

/**
 * Packs a plain array of numbers, eight cells at a time. Returns `false` if a cell is not 0 or 1.
 * @param {unknown[]} cells
 * @param {number} count
 * @param {Uint8Array} bits
 * @param {number} at
 */
function packNumbers(cells, count, bits, at) {
  let i = 0;
  for (const end = count & ~7; i < end; i += 8) {
    const a = cells[i];
    const b = cells[i + 1];
    const c = cells[i + 2];
    const d = cells[i + 3];
    const e = cells[i + 4];
    const f = cells[i + 5];
    const g = cells[i + 6];
    const h = cells[i + 7];
    if (!(isInt(a) && isInt(b) && isInt(c) && isInt(d) && isInt(e) && isInt(f) && isInt(g) && isInt(h))) return false;
    if ((a | b | c | d | e | f | g | h) >>> 1) return false;
    // The bits are combined in pairs, because an addition with a shift of one or two is a single machine instruction.
    const low = a + (b << 1) + ((c + (d << 1)) << 2);
    const high = e + (f << 1) + ((g + (h << 1)) << 2);
    bits[at++] = low + (high << 4);
  }
  let rest = 0;
  for (let shift = 0; i < count; i++, shift++) {
    const cell = cells[i];
    if (!isInt(cell) || cell >>> 1) return false;
    rest |= cell << shift;
  }
  bits[at] = rest;
  return true;
}

/**
 * Packs a typed array. Returns `false` if a cell is not 0 or 1.
 * @param {ArrayLike<number>} cells
 * @param {number} count
 * @param {Uint8Array} bits
 * @param {number} at
 */
function packTyped(cells, count, bits, at) {
  for (let c = 0; c < count; at++) {
    let byte = 0;
    for (const end = Math.min(c + 8, count); c < end; c++) {
      const cell = cells[c];
      if ((cell & 1) !== cell) return false;
      byte |= cell << (c & 7);
    }
    bits[at] = byte;
  }
  return true;
}

/**
 * Packs any kind of row, including one of booleans. Throws an error that names the first invalid cell.
 * @param {ArrayLike<unknown>} cells
 * @param {number} from the index in `cells` at which the row begins
 * @param {number} count
 * @param {Uint8Array} bits
 * @param {number} at
 * @param {string} name
 * @param {number} [row] the index of the row, for the error; a flat grid has none
 */
export function packCarefully(cells, from, count, bits, at, name, row) {
  for (let c = 0; c < count; c++) {
    const cell = cells[from + c];
    if (c % 8 === 0) bits[at + (c >> 3)] = 0;
    if (cell === 1 || cell === true) bits[at + (c >> 3)] |= 1 << (c % 8);
    else if (cell !== 0 && cell !== false) {
      const place = `${name}${row === undefined ? '' : `[${row}]`}[${from + c}]`;
      const found = from + c in cells ? showValue(cell) : 'missing';
      const details = { reason: 'bad-cell', values: { key: place, found } };
      throw slidemazeError('INVALID_GRID', `${place} is ${found}; cells must be 0 or 1`, details);
    }
  }
}
