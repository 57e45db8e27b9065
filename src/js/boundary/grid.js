// Checks a grid and packs its cells into bits, in one pass.

import { isArrayLike, isObject, showValue, slidemazeError, wrongValue } from './errors.js';
import { LIMITS } from './limits.js';
import { packCarefully, packQuickly } from './rows.js';

/** @typedef {Record<string, unknown>} Fields */

/** Every copy of the package marks its Boards with this. */
export const BRAND = Symbol.for('slidemaze.Board');
/** A function that gives the wasm side of a Board of this copy, until it is freed. */
export const HANDLE = Symbol();

// The forms of a shape, which is `form << 28 | rows << 14 | cols`.
const BOARD = 0;
const BYTES = 1;
const FLAT = 2;
const NESTED = 3;
const IMAGE = 4;

/**
 * @param {string} key
 * @param {string} found
 * @param {string} wanted
 */
const invalid = (key, found, wanted) => wrongValue('INVALID_GRID', 'bad-grid', key, found, wanted);

/**
 * What wasm takes for `grid`: a Board's handle, the cells of another copy's Board, or `grid` itself.
 * @param {unknown} grid
 */
export function handleOf(grid) {
  if (Array.isArray(grid) || !isObject(grid) || !grid[BRAND]) return grid;
  const board = /** @type {{ [HANDLE]?: () => unknown, toArray(): unknown }} */ (grid);
  if (!board[HANDLE]) return board.toArray();
  const handle = board[HANDLE]();
  if (!handle) throw slidemazeError('INVALID_GRID', 'the Board has been freed', { reason: 'freed-board', values: {} });
  return handle;
}

/**
 * @param {number} form
 * @param {string} name
 * @param {number} rows
 * @param {number} cols
 */
function shapeOf(form, name, rows, cols) {
  if (rows < 1 || cols < 1)
    throw slidemazeError('INVALID_GRID', `${name} has no cells`, { reason: 'empty-grid', values: {} });
  if (rows > LIMITS.side || cols > LIMITS.side) {
    const message = `${name} is ${rows}×${cols}; the limit is ${LIMITS.side} rows and ${LIMITS.side} columns`;
    const values = { rows, cols, what: 'a grid', limit: LIMITS.side };
    throw slidemazeError('TOO_LARGE', message, { reason: 'side-too-long', values });
  }
  return (form << 28) | (rows << 14) | cols;
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {string} key
 */
function side(value, name, key) {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 0) return value;
  throw invalid(`${name}.${key}`, showValue(value), 'a whole number above 0');
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {string | number} key
 * @param {number} [length]
 */
function list(value, name, key, length) {
  if (isArrayLike(value) && (length === undefined || value.length === length)) return value;
  const path = typeof key === 'number' ? `${name}[${key}]` : `${name}.${key}`;
  if (!isArrayLike(value)) throw invalid(path, showValue(value), 'an array');
  throw invalid(path, `a list of ${value.length}`, `a list of ${length}`);
}

/**
 * @param {unknown} cells
 * @returns {cells is Uint8Array}
 */
function isBytes(cells) {
  return ArrayBuffer.isView(cells) && /** @type {Uint8Array} */ (cells).BYTES_PER_ELEMENT === 1;
}

/**
 * The shape of any form of grid. A Board is asked to lend Rust its grid instead.
 * @param {unknown} grid
 * @param {string} name
 */
export function measureGrid(grid, name) {
  if (Array.isArray(grid)) {
    return shapeOf(NESTED, name, grid.length, grid.length && list(grid[0], name, 0).length);
  }
  if (isObject(grid) && typeof grid.lendToCall === 'function') {
    grid.lendToCall();
    return BOARD;
  }
  if (!isObject(grid) || !('cells' in grid)) {
    throw invalid(name, showValue(grid), 'an array of rows, { rows, cols, cells } or a Board');
  }
  const { cells } = grid;
  const rows = side(grid.rows, name, 'rows');
  const cols = side(grid.cols, name, 'cols');
  const shape = shapeOf(isBytes(cells) ? BYTES : FLAT, name, rows, cols);
  list(cells, name, 'cells', rows * cols);
  return shape;
}

/** @param {unknown} image */
export function measureImage(image) {
  if (!isObject(image)) throw invalid('image', showValue(image), '{ width, height, data }');
  const rows = side(image.height, 'image', 'height');
  return shapeOf(IMAGE, 'image', rows, side(image.width, 'image', 'width'));
}

/**
 * Fills `bytes` from the cells of a flat grid. False if a getter has changed things meanwhile.
 * @param {Fields} grid
 * @param {number} from
 * @param {Uint8Array} bytes
 */
export function copyBytes({ cells }, from, bytes) {
  const count = bytes.length;
  if (count === 0 || !isBytes(cells)) return false;
  const piece = cells.length === count ? cells : cells.subarray(from, from + count);
  if (piece.length !== bytes.length) return false;
  bytes.set(piece);
  return true;
}

/**
 * Packs a measured grid into `bits`, a view of wasm memory. False if a getter made that memory
 * grow, which kills the view.
 * @param {Fields} grid
 * @param {string} name
 * @param {number} shape
 * @param {Uint8Array} bits a bit for each cell, and a whole number of 64-bit words for each row
 */
export function packGrid(grid, name, shape, bits) {
  const form = shape >> 28;
  const rows = (shape >> 14) & 0x3fff;
  const cols = shape & 0x3fff;
  const stride = bits.length / rows;
  if (form === NESTED) packRows(grid, name, rows, cols, bits, stride, 0);
  else if (form === IMAGE) packPixels(grid.data, rows, cols, bits, stride);
  else packFlat(list(grid.cells, name, 'cells', rows * cols), name, rows, cols, bits, stride);
  return bits.length > 0;
}

/**
 * The second try after `packGrid`, into memory that cannot move.
 * @param {Fields} grid
 * @param {string} name
 * @param {number} shape
 * @param {number} length
 */
export function packGridAside(grid, name, shape, length) {
  const bits = new Uint8Array(length);
  packGrid(grid, name, shape, bits);
  return bits;
}

/**
 * @param {Record<number, unknown>} grid
 * @param {string} name
 * @param {number} rows
 * @param {number} cols
 * @param {Uint8Array} bits
 * @param {number} stride
 * @param {number} first the byte at which the first row begins
 */
export function packRows(grid, name, rows, cols, bits, stride, first) {
  // The question costs as much as reading twenty cells, and grids are frozen whole, so two rows answer it.
  const isFrozen = !Object.isExtensible(grid[0]) || !Object.isExtensible(grid[rows - 1]);
  for (let r = 0; r < rows; r++) {
    const given = grid[r];
    const row = Array.isArray(given) && given.length === cols ? given : list(given, name, r, cols);
    if (isFrozen || !packQuickly(row, cols, bits, first + r * stride)) {
      packCarefully(row, 0, cols, bits, first + r * stride, name, r);
    }
  }
}

/**
 * @param {ArrayLike<unknown>} cells
 * @param {string} name
 * @param {number} rows
 * @param {number} cols
 * @param {Uint8Array} bits
 * @param {number} stride
 */
function packFlat(cells, name, rows, cols, bits, stride) {
  const canSlice = Array.isArray(cells) || ArrayBuffer.isView(cells);
  for (let r = 0; r < rows; r++) {
    const row = canSlice && /** @type {unknown[]} */ (cells).slice(r * cols, (r + 1) * cols);
    if (!row || !packQuickly(row, cols, bits, r * stride)) {
      packCarefully(cells, r * cols, cols, bits, r * stride, `${name}.cells`);
    }
  }
}

/**
 * @param {unknown} data
 * @param {number} rows
 * @param {number} cols
 * @param {Uint8Array} bits
 * @param {number} stride
 */
function packPixels(data, rows, cols, bits, stride) {
  if (!isBytes(data)) throw invalid('image.data', showValue(data), 'a Uint8ClampedArray');
  list(data, 'image', 'data', 4 * rows * cols);
  for (let r = 0, i = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++, i += 4) {
      const isDark = data[i] + data[i + 1] + data[i + 2] < 3 * 128;
      if (isDark && data[i + 3] >= 128) bits[r * stride + (c >> 3)] |= 1 << (c % 8);
    }
  }
}

/** @param {unknown} wall */
export function readWall(wall) {
  if (typeof wall === 'boolean' || wall === 0 || wall === 1) return Boolean(wall);
  throw invalid('wall', showValue(wall), 'true or false');
}
