// A level on its way into wasm, as one list of numbers. `src/wasm/packed.rs` is the other end, and has the layout.

import { array, notAmong } from './checks.js';
import { isObject } from './errors.js';
import { measureGrid, packRows } from './grid.js';
import { CHOICES, checkLevel, messageOf, tilt, titleOf } from './level.js';
import { isCell, packCell, packItem, packPlace, pair } from './positions.js';
import { itemCheck, TILES } from './tiles.js';

/** @import { Kind } from './tiles.js' */

const HEAD = 6;
const MAX_ROWS = 64;
const MAX_COLS = 31;
const ABSENT = -1;
/** A word with these top two bits is not a cell. The rest of it is the number of the tile on the cells that follow. */
export const TILE = 3 * 2 ** 30;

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
   * @param {Kind} tile
   * @param {unknown} list
   */
  tiles(tile, list) {
    const { key, shape, field, values, number } = tile;
    const items = array(list, key);
    const count = items.length;
    if (!field) this.push(TILE | number);
    for (let index = 0; index < count; index++) {
      const item = items[index];
      if (tile.isPlain) this.push(packItem(item, key, index));
      else if (shape === 'edge') {
        const sides = pair(item, key, 'a list of pairs of cells');
        this.push(packCell(sides[0], key));
        this.push(packCell(sides[1], key));
      } else {
        const fields = isSound(tile, item) ? item : itemCheck(tile)(item, `${key}[${index}]`);
        if (field) this.push(TILE | (number + Math.max(0, values.indexOf(/** @type {never} */ (fields[field])))));
        this.push(packCell(fields.at, key));
        if (shape === 'link') this.push(packCell(fields.to, key));
      }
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
    messageOf(level);
    choices |= numberOf(level.edge, CHOICES.edge, 'edge') << 6;
    if (tilt(level.tilt, 'tilt')) choices |= 1 << 8;
    for (let index = 0; index < TILES.length; index++) {
      const list = level[TILES[index].key];
      if (list !== undefined) this.tiles(TILES[index], list);
    }
    this.words[1] = choices;
  }
}

/**
 * Tests quickly whether an item such as `{ at, slant }` is valid. Only an item that fails goes to `itemCheck`, which is
 * far slower because it copies the item and builds a name for the error.
 * @param {Kind} tile
 * @param {unknown} item
 * @returns {item is Record<string, unknown>}
 */
function isSound({ shape, field, values, isOptional }, item) {
  if (!isObject(item) || Array.isArray(item)) return false;
  const second = shape === 'link' ? 'to' : 'at';
  for (const key in item) if (key !== 'at' && key !== second && key !== field) return false;
  const value = /** @type {never} */ (item[field]);
  return isCell(item.at) && isCell(item[second]) && (values.includes(value) || (isOptional && value === undefined));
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
