// This file validates a level and packs it into one array of 32-bit words, which `src/wasm/packed.rs` reads. On a small
// level, passing the fields through serde would cost more than the search. The layout is:
//
//   word 0      `rows << 8 | cols`, or 0 if the grid is not in this array
//   word 1      two bits each for puzzle, finish, metric and edge, from the lowest; then a bit for tilt
//   words 2, 3  the start: a cell, or the snake's tail and head
//   words 4, 5  the goal, in the same way
//   then        a word of wall bits for each row, if the grid is in this array
//   then        the tiles, in runs: `TILE | n`, and then the cells of tiles of the variant `VARIANTS[n]`
//
// Only a small array of rows is packed here. Rust reads any other grid separately, through `grid.js`.

import { array, notAmong } from './checks.js';
import { isObject } from './errors.js';
import { measureGrid, packRows } from './grid.js';
import { CHOICES, checkLevel, messageOf, tilt, titleOf } from './level.js';
import { isCell, packCell, packItem, packPlace, pair } from './positions.js';
import { itemCheck, TILES } from './tiles.js';

/** @import { Kind } from './tiles.js' */

/** This is the number of words before the rows. */
const HEAD_WORDS = 6;
// These limit the size of a grid that is packed with the level. Each row has to fit in one word, and all the rows in a
// new `Packer`. A larger grid is better read separately, which copies less.
const MAX_ROWS = 64;
const MAX_COLS = 31;
/** This fills the unused words of the start and the goal. */
const ABSENT = -1;
/** A word with these top two bits set begins a run of tiles. Its other bits are the tile's index in `VARIANTS`. */
export const TILE = 3 * 2 ** 30;

/** A `Packer` is a growable buffer of words, with a method that writes each part of a level. */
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

  /**
   * Resets the buffer, and packs the grid if it is a small array of rows.
   * @param {unknown} grid
   */
  grid(grid) {
    this.words[0] = 0;
    this.length = HEAD_WORDS;
    if (!Array.isArray(grid) || grid.length > MAX_ROWS) return;
    const shape = measureGrid(grid, 'grid');
    const rows = (shape >> 14) & 0x3fff;
    const cols = shape & 0x3fff;
    if (rows > MAX_ROWS || cols > MAX_COLS) return;
    packRows(grid, 'grid', rows, cols, this.bytes, 4, 4 * HEAD_WORDS);
    this.words[0] = (rows << 8) | cols;
    this.length += rows;
  }

  /**
   * Writes the start or the goal into the two words from index `at`.
   * @param {unknown} place
   * @param {string} name
   * @param {number} at
   */
  place(place, name, at) {
    this.words[at] = this.words[at + 1] = ABSENT;
    if (place !== undefined) packPlace(place, name, this.words, at);
  }

  /**
   * Appends a level's list of one kind of tile. For a kind with variants, each item begins its own run.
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
        const fields = isValidItem(tile, item) ? item : itemCheck(tile)(item, `${key}[${index}]`);
        if (field) this.push(TILE | (number + Math.max(0, values.indexOf(/** @type {never} */ (fields[field])))));
        this.push(packCell(fields.at, key));
        if (shape === 'link') this.push(packCell(fields.to, key));
      }
    }
  }

  /**
   * Validates and packs a whole level.
   * @param {unknown} value
   */
  level(value) {
    const level = checkLevel(value);
    this.grid(level.grid);
    let choices = choiceNumber(level.puzzle, CHOICES.puzzle, 'puzzle');
    this.place(level.start, 'start', 2);
    this.place(level.goal, 'goal', 4);
    choices |= choiceNumber(level.finish, CHOICES.finish, 'finish') << 2;
    choices |= choiceNumber(level.metric, CHOICES.metric, 'metric') << 4;
    // The title and the message are validated but not packed, because no search needs them.
    titleOf(level);
    messageOf(level);
    choices |= choiceNumber(level.edge, CHOICES.edge, 'edge') << 6;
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
function isValidItem({ shape, field, values, isOptional }, item) {
  if (!isObject(item) || Array.isArray(item)) return false;
  const second = shape === 'link' ? 'to' : 'at';
  for (const key in item) if (key !== 'at' && key !== second && key !== field) return false;
  const value = /** @type {never} */ (item[field]);
  return isCell(item.at) && isCell(item[second]) && (values.includes(value) || (isOptional && value === undefined));
}

/**
 * Returns the index of `value` in `choices` plus 1, or 0 if it is `undefined`. Throws for any other value.
 * @param {unknown} value
 * @param {readonly string[]} choices
 * @param {string} name
 */
function choiceNumber(value, choices, name) {
  if (value === undefined) return 0;
  for (let index = 0; index < choices.length; index++) if (choices[index] === value) return index + 1;
  throw notAmong(value, name, choices);
}

/**
 * This is the packer that finished last, kept so that its buffer can be reused. It is `undefined` while that packer is
 * in use, because a getter on the level may call the package again, and the inner call needs a packer of its own.
 * @type {Packer | undefined}
 */
let sparePacker;

/**
 * Validates a level, packs it into `view`, and returns the number of words.
 *
 * If `view` is too short, or a getter detached it by making wasm memory grow, nothing is written and the number is
 * returned negated. Rust then allocates that many words and calls `takePacked`.
 * @param {unknown} level
 * @param {Uint32Array} view a view of wasm memory
 */
export function packLevel(level, view) {
  const packer = sparePacker ?? new Packer();
  sparePacker = undefined;
  packer.level(level);
  sparePacker = packer;
  const { words, length } = packer;
  if (length > view.length) return -length;
  for (let i = 0; i < length; i++) view[i] = words[i];
  return length;
}

/**
 * Copies the words of the last `packLevel` into `view`, and drops the packer, whose buffer may have grown large.
 * @param {Uint32Array} view
 */
export function takePacked(view) {
  if (sparePacker) view.set(sparePacker.words.subarray(0, view.length));
  sparePacker = undefined;
}
