// A level on its way into wasm, and a route on its way out, each as one list of numbers.
// `src/wasm/packed.rs` is the other end, and has the layout.

import { array, notAmong } from './checks.js';
import { measureGrid, packRows } from './grid.js';
import { CHOICES, checkLevel, MOVES, titleOf } from './level.js';
import { packCell, packItem, packPlace, pair, unpackPlace } from './positions.js';
import { FIXED_TILES, isMirror, isPortal, mirror, portal, STATEFUL_TILES } from './tiles.js';

/** @import { TileTraits } from './tiles.js' */

const HEAD = 6;
const MAX_ROWS = 64;
const MAX_COLS = 31;
const ABSENT = -1;
const TILE = -(2 ** 30);

class Packer {
  words = new Int32Array(256);
  bytes = new Uint8Array(this.words.buffer);
  length = 0;

  /** @param {number} word */
  push(word) {
    if (this.length === this.words.length) this.grow();
    this.words[this.length++] = word;
  }

  grow() {
    const words = new Int32Array(4 * this.length);
    words.set(this.words);
    [this.words, this.bytes] = [words, new Uint8Array(words.buffer)];
  }

  /** @param {unknown} grid */
  grid(grid) {
    this.words[0] = 0;
    this.length = HEAD;
    if (!Array.isArray(grid) || grid.length > MAX_ROWS) return;
    const shape = measureGrid(grid, 'grid');
    const rows = (shape >> 14) & 0x3fff;
    const cols = shape & 0x3fff;
    if (rows > MAX_ROWS || cols > MAX_COLS) return;
    packRows(grid, 'grid', rows, cols, this.bytes, 4, 4 * HEAD);
    this.words[0] = (rows << 8) | cols;
    this.length += rows;
  }

  /**
   * @param {unknown} place
   * @param {string} name
   * @param {number} at
   */
  place(place, name, at) {
    this.words[at] = this.words[at + 1] = ABSENT;
    if (place !== undefined) packPlace(place, name, this.words, at);
  }

  /**
   * @param {TileTraits} tile
   * @param {unknown} list
   */
  tiles({ key, shape, number }, list) {
    const items = array(list, key);
    const count = items.length;
    if (shape === 'cell') {
      this.push(TILE | number);
      for (let index = 0; index < count; index++) this.push(packItem(items[index], key, index));
      return;
    }
    for (let index = 0; index < count; index++) {
      const item = items[index];
      if (shape === 'fence') {
        const sides = pair(item, key, 'a list of pairs of cells');
        this.tile(number, packCell(sides[0], key), packCell(sides[1], key));
      } else if (shape === 'mirror') {
        const { at, slant } = isMirror(item) ? item : mirror(item, `${key}[${index}]`);
        this.tile(slant === '/' ? number : number + 1, packCell(at, key), ABSENT);
      } else {
        const { at, to, stops } = isPortal(item) ? item : portal(item, `${key}[${index}]`);
        this.tile(stops ? number + 1 : number, packCell(at, key), packCell(to, key));
      }
    }
  }

  /**
   * @param {number} number
   * @param {number} at
   * @param {number} to
   */
  tile(number, at, to) {
    this.push(TILE | number);
    this.push(at);
    if (to !== ABSENT) this.push(to);
  }

  /**
   * @param {Record<string, unknown>} level
   * @param {readonly TileTraits[]} tiles
   */
  lists(level, tiles) {
    for (const tile of tiles) {
      const list = level[tile.key];
      if (list !== undefined) this.tiles(tile, list);
    }
  }

  /** @param {unknown} value */
  level(value) {
    const level = checkLevel(value);
    this.grid(level.grid);
    let choices = numberOf(level.puzzle, CHOICES.puzzle, 'puzzle');
    this.place(level.start, 'start', 2);
    this.place(level.goal, 'goal', 4);
    choices |= numberOf(level.finish, CHOICES.finish, 'finish') << 2;
    choices |= numberOf(level.metric, CHOICES.metric, 'metric') << 4;
    titleOf(level);
    this.lists(level, FIXED_TILES);
    choices |= numberOf(level.edge, CHOICES.edge, 'edge') << 6;
    this.lists(level, STATEFUL_TILES);
    this.words[1] = choices;
  }
}

/**
 * The place of a choice among its kind, from 1, or 0 if it is left out.
 * @param {unknown} value
 * @param {readonly string[]} choices
 * @param {string} name
 */
function numberOf(value, choices, name) {
  if (value === undefined) return 0;
  for (let index = 0; index < choices.length; index++) if (choices[index] === value) return index + 1;
  throw notAmong(value, name, choices);
}

/**
 * The packer that last finished. It is taken while in use, since a getter may ask about another level.
 * @type {Packer | undefined}
 */
let idle;

/**
 * Checks a level, and packs it into `view`, which is of wasm memory. If that is too short, or has
 * died because a getter made memory grow, the length is negated, and `takePacked` has the words.
 * @param {unknown} level
 * @param {Uint32Array} view
 */
export function packLevel(level, view) {
  const packer = idle ?? new Packer();
  idle = undefined;
  packer.level(level);
  idle = packer;
  const { words, length } = packer;
  if (length > view.length) return -length;
  for (let i = 0; i < length; i++) view[i] = words[i];
  return length;
}

/** @param {Uint32Array} view */
export function takePacked(view) {
  if (idle) view.set(idle.words.subarray(0, view.length));
  idle = undefined;
}

/** @param {Uint32Array} words a view of wasm memory */
export function unpackRoute(words) {
  const count = (words.length - 3) >> 1;
  const [moves, path] = [new Array(count), new Array(count + 1)];
  path[0] = unpackPlace(words[2]);
  for (let i = 0; i < count; i++) {
    moves[i] = MOVES[words[3 + 2 * i] & 7];
    path[i + 1] = unpackPlace(words[4 + 2 * i]);
  }
  if (!words[1]) return { cost: words[0], moves, path };
  return { cost: words[0], moves, path, pieces: moves.map((_, i) => words[3 + 2 * i] >> 3) };
}

/** @param {Uint32Array} words a view of wasm memory */
export const unpackPlaces = (words) => Array.from(words, unpackPlace);

/**
 * @param {number} cost
 * @param {number} solutions
 * @param {number} reachable
 * @param {number} traps
 * @param {Int32Array} fromStart a view of wasm memory
 * @param {Int32Array} toGoal another
 */
export function unpackAnalysis(cost, solutions, reachable, traps, fromStart, toGoal) {
  return { cost, solutions, reachable, traps, fromStart: new Int32Array(fromStart), toGoal: new Int32Array(toGoal) };
}
