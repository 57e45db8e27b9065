// The loops that check one row of cells and pack it into bits.

import { showValue, slidemazeError } from './errors.js';

/**
 * An engine tunes a loop to the arrays that it has seen, and one frozen or boolean row would slow
 * a shared loop several times over for good. So each common kind of row has a loop of its own.
 * False for the other kinds, and if a cell is not 0 or 1.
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
 * On an array of small integers, the engine drops this test altogether.
 * @param {unknown} cell
 * @returns {cell is number}
 */
const isInt = (cell) => typeof cell === 'number' && (cell | 0) === cell;

/**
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
    // A sum with a shift of one or two is a single instruction.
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
 * Takes any row at all, and names the cell that is wrong.
 * @param {ArrayLike<unknown>} cells
 * @param {number} from
 * @param {number} count
 * @param {Uint8Array} bits
 * @param {number} at
 * @param {string} name
 * @param {number} [row]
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
