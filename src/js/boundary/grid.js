// This file validates a grid and packs its cells into bits, one for each cell, in a single pass.
//
// Rust (`src/wasm/grid.rs`) reads a grid in two steps. It calls `measureGrid` to get the grid's form and size, and
// allocates the memory. Then it calls `packGrid`, which writes the bits straight into that memory.
//
// Reading the caller's grid can run a getter, which may call the package and make wasm memory grow. That detaches every
// view of the memory and sets its length to 0, so the functions that write into a view test for this.

import { isArrayLike, isObject, showValue, slidemazeError, wrongValue } from './errors.js';
import { LIMITS } from './limits.js';
import { packCarefully, packQuickly } from './rows.js';

/** @typedef {Record<string, unknown>} Fields */

/**
 * Every Board has this key. It is a registered symbol, so it also identifies Boards from other copies of the package.
 */
export const BRAND = Symbol.for('slidemaze.Board');
/**
 * A Board from this copy of the package has a function under this key, which returns its wasm object, or `undefined`
 * once it is freed.
 */
export const HANDLE = Symbol();

// A "shape" is a grid's form and size in one integer: `form << 28 | rows << 14 | cols`. The form says how the caller
// stores the grid, and is one of these constants. `BYTES` is a flat grid whose cells are a typed array of bytes, `FLAT`
// is any other flat grid, and `NESTED` is an array of rows.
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
 * Returns the value to pass to wasm for `grid`. That is the wasm object of a Board, the rows of a Board from another
 * copy of the package, or otherwise `grid` itself. Throws if the Board has been freed.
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
 * Checks that a grid is neither empty nor too large, and returns its shape.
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
 * Checks a width or a height. It lets 0 through, because `shapeOf` has a clearer error for an empty grid.
 * @param {unknown} value
 * @param {string} name
 * @param {string} key
 */
function checkSide(value, name, key) {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 0) return value;
  throw invalid(`${name}.${key}`, showValue(value), 'a whole number above 0');
}

/**
 * Checks that `value` is array-like, with `length` items if that is given. An error calls it `name[key]` or `name.key`.
 * @param {unknown} value
 * @param {string} name
 * @param {string | number} key
 * @param {number} [length]
 */
function checkList(value, name, key, length) {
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
 * Returns the shape of a grid (its form and size), without reading its cells. A Board is already in wasm memory and
 * needs no packing. For a Board, this calls `lendToCall`, which hands its grid to Rust, and returns just `BOARD`.
 * @param {unknown} grid
 * @param {string} name
 */
export function measureGrid(grid, name) {
  if (Array.isArray(grid)) {
    return shapeOf(NESTED, name, grid.length, grid.length && checkList(grid[0], name, 0).length);
  }
  if (isObject(grid) && typeof grid.lendToCall === 'function') {
    grid.lendToCall();
    return BOARD;
  }
  if (!isObject(grid) || !('cells' in grid)) {
    throw invalid(name, showValue(grid), 'an array of rows, { rows, cols, cells } or a Board');
  }
  const { cells } = grid;
  const rows = checkSide(grid.rows, name, 'rows');
  const cols = checkSide(grid.cols, name, 'cols');
  const shape = shapeOf(isBytes(cells) ? BYTES : FLAT, name, rows, cols);
  checkList(cells, name, 'cells', rows * cols);
  return shape;
}

/**
 * Returns the shape of an `ImageData`, with a cell for each pixel.
 * @param {unknown} image
 */
export function measureImage(image) {
  if (!isObject(image)) throw invalid('image', showValue(image), '{ width, height, data }');
  const rows = checkSide(image.height, 'image', 'height');
  return shapeOf(IMAGE, 'image', rows, checkSide(image.width, 'image', 'width'));
}

/**
 * Copies part of a flat byte grid into wasm memory, where Rust packs it with SIMD. Returns `false` if a getter has
 * replaced the cells or detached `bytes`, and Rust then falls back on `packGrid`.
 * @param {Fields} grid
 * @param {number} from the index of the first cell to copy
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
 * Validates the cells of a measured grid and packs them into `bits`. Returns `false` if `bits` is a view of wasm memory
 * and a getter detached it.
 * @param {Fields} grid
 * @param {string} name
 * @param {number} shape
 * @param {Uint8Array} bits a bit for each cell, with each row padded to a whole number of 64-bit words
 */
export function packGrid(grid, name, shape, bits) {
  const form = shape >> 28;
  const rows = (shape >> 14) & 0x3fff;
  const cols = shape & 0x3fff;
  const stride = bits.length / rows;
  if (form === NESTED) packRows(grid, name, rows, cols, bits, stride, 0);
  else if (form === IMAGE) packPixels(grid.data, rows, cols, bits, stride);
  else packFlat(checkList(grid.cells, name, 'cells', rows * cols), name, rows, cols, bits, stride);
  return bits.length > 0;
}

/**
 * Packs a grid into a new array of `length` bytes, which cannot be detached. Rust calls this if `packGrid` failed.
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
 * Validates and packs a grid that is an array of rows.
 * @param {Record<number, unknown>} grid
 * @param {string} name
 * @param {number} rows
 * @param {number} cols
 * @param {Uint8Array} bits
 * @param {number} stride the number of bytes from one row to the next in `bits`
 * @param {number} first the byte at which the first row begins
 */
export function packRows(grid, name, rows, cols, bits, stride, first) {
  // Frozen rows must stay out of the fast loops (see `rows.js`). Testing a row costs as much as reading twenty cells,
  // and a grid is normally frozen as a whole, so only the first and the last row are tested.
  const isFrozen = !Object.isExtensible(grid[0]) || !Object.isExtensible(grid[rows - 1]);
  for (let r = 0; r < rows; r++) {
    const given = grid[r];
    const row = Array.isArray(given) && given.length === cols ? given : checkList(given, name, r, cols);
    if (isFrozen || !packQuickly(row, cols, bits, first + r * stride)) {
      packCarefully(row, 0, cols, bits, first + r * stride, name, r);
    }
  }
}

/**
 * Validates and packs the cells of a flat grid.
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

/** A pixel's channel runs from 0 to 255, so this is half of full brightness or opacity. */
const HALF_CHANNEL = 128;

/**
 * Packs RGBA pixels. A pixel is a wall if it is at least half opaque and less than half bright.
 * @param {unknown} data
 * @param {number} rows
 * @param {number} cols
 * @param {Uint8Array} bits
 * @param {number} stride
 */
function packPixels(data, rows, cols, bits, stride) {
  if (!isBytes(data)) throw invalid('image.data', showValue(data), 'a Uint8ClampedArray');
  checkList(data, 'image', 'data', 4 * rows * cols);
  for (let r = 0, i = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++, i += 4) {
      const isDark = data[i] + data[i + 1] + data[i + 2] < 3 * HALF_CHANNEL;
      if (isDark && data[i + 3] >= HALF_CHANNEL) bits[r * stride + (c >> 3)] |= 1 << (c % 8);
    }
  }
}

/**
 * Validates the `wall` argument of `Board.setWall`, and returns it as a boolean.
 * @param {unknown} wall
 */
export function readWall(wall) {
  if (typeof wall === 'boolean' || wall === 0 || wall === 1) return Boolean(wall);
  throw invalid('wall', showValue(wall), 'true or false');
}
