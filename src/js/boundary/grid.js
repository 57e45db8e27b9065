// Checks a grid and packs its cells into bits, in one pass.

import { describe, isArrayLike, isObject, slidemazeError } from './errors.js';

/** @typedef {Record<string, unknown>} Fields */

const MAX_SIDE = 8192;

// The forms of a shape, which is `form << 28 | rows << 14 | cols`.
const BOARD = 0;
const BYTES = 1;
const FLAT = 2;
const NESTED = 3;
const IMAGE = 4;

/** @param {string} message */
const invalid = (message) => slidemazeError('INVALID_GRID', message);

/**
 * @param {number} form
 * @param {string} name
 * @param {number} rows
 * @param {number} cols
 */
function shapeOf(form, name, rows, cols) {
  if (rows < 1 || cols < 1) throw invalid(`${name} has no cells`);
  if (rows > MAX_SIDE || cols > MAX_SIDE) {
    const limit = `the limit is ${MAX_SIDE} rows and ${MAX_SIDE} columns`;
    throw slidemazeError('TOO_LARGE', `${name} is ${rows}×${cols}; ${limit}`);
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
  throw invalid(`${name}.${key} is ${describe(value)}; it must be a whole number above 0`);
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
  if (!isArrayLike(value)) throw invalid(`${path} is ${describe(value)}; it must be an array`);
  throw invalid(`${path} has a length of ${value.length}; it must be ${length}`);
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
  if (isObject(grid) && typeof grid.__lend === 'function') {
    // wasm-bindgen's own check for this would throw through wasm frames.
    if (!grid.__wbg_ptr) throw invalid(`${name} is a Board that has been freed`);
    grid.__lend();
    return BOARD;
  }
  if (!isObject(grid) || !('cells' in grid)) {
    const forms = 'an array of rows, { rows, cols, cells } or a Board';
    throw invalid(`${name} is ${describe(grid)}; it must be ${forms}`);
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
  if (!isObject(image)) throw invalid(`image is ${describe(image)}; it must be { width, height, data }`);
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
 * Packs a measured grid into `words`, a view of wasm memory. If a getter makes that memory grow,
 * the view dies, and the words are returned instead.
 * @param {Fields} grid
 * @param {string} name
 * @param {number} shape
 * @param {Int32Array} words
 */
export function packGrid(grid, name, shape, words) {
  const count = words.length;
  packInto(grid, name, shape, words);
  if (words.length === count) return undefined;
  const spare = new Int32Array(count);
  packInto(grid, name, shape, spare);
  return spare;
}

/**
 * @param {Fields} grid
 * @param {string} name
 * @param {number} shape
 * @param {Int32Array} words
 */
function packInto(grid, name, shape, words) {
  const [form, rows, cols] = [shape >> 28, (shape >> 14) & 0x3fff, shape & 0x3fff];
  const stride = 2 * ((cols >> 6) + 1);
  if (form === IMAGE) return packPixels(grid.data, rows, cols, stride, words);
  const flat = form === NESTED ? undefined : list(grid.cells, name, 'cells', rows * cols);
  for (let r = 0; r < rows; r++) {
    const cells = flat ?? list(grid[r], name, r, cols);
    const [from, at] = [flat ? r * cols : 0, r * stride];
    if (packerFor(cells, from)?.(cells, from, cols, words, at)) continue;
    packCarefully(cells, from, cols, words, at, flat ? `${name}.cells` : `${name}[${r}]`);
  }
}

/**
 * An engine tunes a loop to the arrays that it has seen, and one frozen or boolean row would slow
 * a shared loop several times over for good. So each common kind of row has a loop of its own.
 * @param {ArrayLike<unknown>} cells
 * @param {number} from
 */
function packerFor(cells, from) {
  if (typeof cells[from] !== 'number') return undefined;
  if (Array.isArray(cells)) return Object.isExtensible(cells) ? packNumbers : undefined;
  return ArrayBuffer.isView(cells) ? packTyped : undefined;
}

/**
 * Packs `count` cells from `from` into the words from `at`. False if one is not 0 or 1.
 * @typedef {(cells: ArrayLike<unknown>, from: number, count: number, words: Int32Array, at: number) => boolean} Packer
 */

/**
 * On an array of small integers, the engine drops this test altogether.
 * @param {unknown} cell
 * @returns {cell is number}
 */
const isInt32 = (cell) => typeof cell === 'number' && (cell | 0) === cell;

/** @type {Packer} */
function packNumbers(cells, from, count, words, at) {
  let seen = 0;
  for (let i = from, end = from + count; i < end; at++) {
    const stop = Math.min(i + 32, end);
    let bits = 0;
    let shift = 0;
    for (; i + 4 <= stop; i += 4, shift += 4) {
      const a = cells[i];
      const b = cells[i + 1];
      const c = cells[i + 2];
      const d = cells[i + 3];
      if (!(isInt32(a) && isInt32(b) && isInt32(c) && isInt32(d))) return false;
      seen |= a | b | c | d;
      bits |= (a | (b << 1) | (c << 2) | (d << 3)) << shift;
    }
    for (; i < stop; i++, shift++) {
      const cell = cells[i];
      if (!isInt32(cell)) return false;
      seen |= cell;
      bits |= cell << shift;
    }
    words[at] = bits;
  }
  return (seen & ~1) === 0;
}

/** @type {Packer} */
function packTyped(cells, from, count, words, at) {
  for (let c = 0; c < count; at++) {
    let bits = 0;
    for (const stop = Math.min(c + 32, count); c < stop; c++) {
      const cell = /** @type {number} */ (cells[from + c]);
      if ((cell & 1) !== cell) return false;
      bits |= cell << c;
    }
    words[at] = bits;
  }
  return true;
}

/**
 * Takes any row at all, and names the cell that is wrong.
 * @param {ArrayLike<unknown>} cells
 * @param {number} from
 * @param {number} count
 * @param {Int32Array} words
 * @param {number} at
 * @param {string} name
 */
function packCarefully(cells, from, count, words, at, name) {
  words.fill(0, at, at + ((count + 31) >> 5));
  for (let c = 0; c < count; c++) {
    const cell = cells[from + c];
    if (cell === 1 || cell === true) words[at + (c >> 5)] |= 1 << c;
    else if (cell !== 0 && cell !== false) {
      const found = from + c in cells ? describe(cell) : 'missing';
      throw invalid(`${name}[${from + c}] is ${found}; cells must be 0 or 1`);
    }
  }
}

/**
 * @param {unknown} data
 * @param {number} rows
 * @param {number} cols
 * @param {number} stride
 * @param {Int32Array} words
 */
function packPixels(data, rows, cols, stride, words) {
  if (!isBytes(data)) throw invalid(`image.data is ${describe(data)}; it must be a Uint8ClampedArray`);
  list(data, 'image', 'data', 4 * rows * cols);
  for (let r = 0, i = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++, i += 4) {
      const isDark = data[i] + data[i + 1] + data[i + 2] < 3 * 128;
      if (isDark && data[i + 3] >= 128) words[r * stride + (c >> 5)] |= 1 << c;
    }
  }
}

/** @param {unknown} wall */
export function readWall(wall) {
  if (typeof wall === 'boolean' || wall === 0 || wall === 1) return Boolean(wall);
  throw invalid(`wall is ${describe(wall)}; it must be true or false`);
}
