// The table of tiles. Checks, packing, Tiled maps, pictures and the editor's palette follow from it.

import { flag, oneOf, optional, record } from './checks.js';
import { isObject } from './errors.js';
import { isCell, plainCell } from './positions.js';

/**
 * In the order of a level's keys.
 * - `shape` is that of an item in the level's list.
 * - `number` is that of `Tile` in `src/level/tile.rs`. The next is for a `\` or a portal that stops.
 * - `character` stands for a tile that is a cell and no more.
 * - `isGround`: it fills its cell, ends a roll there, and may be listed twice.
 * - `isStateful`: play changes it.
 */
export const TILES = /** @type {const} */ ([
  { kind: 'land', key: 'land', shape: 'cell', number: 1, character: '~', isGround: true, isStateful: false },
  { kind: 'pit', key: 'pits', shape: 'cell', number: 2, character: 'O', isGround: true, isStateful: false },
  { kind: 'mirror', key: 'mirrors', shape: 'mirror', number: 3, character: '', isGround: false, isStateful: false },
  { kind: 'portal', key: 'portals', shape: 'portal', number: 5, character: '', isGround: false, isStateful: false },
  { kind: 'fence', key: 'fences', shape: 'fence', number: 7, character: '', isGround: false, isStateful: false },
  { kind: 'gem', key: 'gems', shape: 'cell', number: 8, character: '*', isGround: false, isStateful: true },
  { kind: 'blocker', key: 'blockers', shape: 'cell', number: 9, character: 'B', isGround: false, isStateful: true },
]);

/** @typedef {(typeof TILES)[number]} TileTraits */
/** @typedef {Extract<TileTraits, { shape: 'cell' }>} CellTraits */

/** @param {unknown} kind */
export const traitsOf = (kind) => TILES.find((tile) => tile.kind === kind);

export const CELL_TILES = TILES.filter((tile) => tile.shape === 'cell');
export const FIXED_TILES = TILES.filter((tile) => !tile.isStateful);
export const STATEFUL_TILES = TILES.filter((tile) => tile.isStateful);
export const GROUND_TILES = TILES.filter((tile) => tile.isGround);

export const mirror = record({ at: plainCell, slant: oneOf(/** @type {const} */ (['/', '\\'])) });
export const portal = record({ at: plainCell, to: plainCell, stops: optional(flag) });

// A quick yes for the usual item. Those two checks copy it and spell out its name, which takes far longer.

/**
 * @param {unknown} item
 * @returns {item is ReturnType<typeof mirror>}
 */
export const isMirror = (item) =>
  hasOnly(item, 'slant') && isCell(item.at) && (item.slant === '/' || item.slant === '\\');

/**
 * @param {unknown} item
 * @returns {item is ReturnType<typeof portal>}
 */
export const isPortal = (item) =>
  hasOnly(item, 'to', 'stops') &&
  isCell(item.at) &&
  isCell(item.to) &&
  (item.stops === undefined || typeof item.stops === 'boolean');

/**
 * Whether `item` is an object with no keys but `at` and these.
 * @param {unknown} item
 * @param {string} second
 * @returns {item is Record<string, unknown>}
 */
function hasOnly(item, second, third = second) {
  if (!isObject(item) || Array.isArray(item)) return false;
  for (const key in item) if (key !== 'at' && key !== second && key !== third) return false;
  return true;
}
