// A level on its way into wasm, and what is left of it after a move.

import { array, flag, invalidOption, listOf, oneOf, optional, record, text, withKeys } from './checks.js';
import { isObject } from './errors.js';
import { handleOf } from './grid.js';
import { LIMITS } from './limits.js';
import { packCell, packIfSound, pair, plainCell, plainPlace } from './positions.js';

/** @import { Check } from './checks.js' */

export const CHOICES = /** @type {const} */ ({
  puzzle: ['ball', 'snake'],
  finish: ['stop', 'pass'],
  metric: ['distance', 'moves'],
  edge: ['wall', 'fall', 'wrap'],
  slant: ['/', '\\'],
});

/**
 * A list that may be long, as packed cells.
 * @type {Check<number[]>}
 */
export function cells(value, name) {
  const items = array(value, name);
  const packed = new Array(items.length);
  for (let index = 0; index < packed.length; index++) {
    const cell = items[index];
    // Spelling out the name of every item would take longer than packing it.
    const quickly = Array.isArray(cell) && cell.length === 2 ? packIfSound(cell[0], cell[1]) : -1;
    packed[index] = quickly < 0 ? packCell(cell, `${name}[${index}]`) : quickly;
  }
  return packed;
}

/** @type {Check<number[]>} */
function fences(value, name) {
  const packed = [];
  for (const fence of array(value, name)) {
    const sides = pair(fence, name, 'a list of pairs of cells');
    packed.push(packCell(sides[0], name), packCell(sides[1], name));
  }
  return packed;
}

export const RULES = {
  puzzle: optional(oneOf(CHOICES.puzzle)),
  start: optional(plainPlace),
  goal: optional(plainPlace),
  finish: optional(oneOf(CHOICES.finish)),
  metric: optional(oneOf(CHOICES.metric)),
};

export const TILES = {
  land: optional(cells),
  pits: optional(cells),
  mirrors: optional(listOf(record({ at: plainCell, slant: oneOf(CHOICES.slant) }))),
  portals: optional(listOf(record({ at: plainCell, to: plainCell, stops: optional(flag) }))),
  fences: optional(fences),
  edge: optional(oneOf(CHOICES.edge)),
  gems: optional(cells),
  blockers: optional(cells),
};

const TILE_CHECKS = Object.entries(TILES);
export const LEVEL_KEYS = ['grid', ...Object.keys(RULES), ...Object.keys(TILES), 'title', 'meta', 'slidemaze'];
const puzzle = oneOf(CHOICES.puzzle);
const title = optional(text);

/**
 * The grid of what must be a level. It is checked before the positions on it are.
 * @param {unknown} value
 */
export function gridOf(value) {
  const level = withKeys(value, 'level', LEVEL_KEYS);
  const { slidemaze: version = 1 } = level;
  puzzle(level.puzzle, 'puzzle');
  if (version === 1 || version === 2) return handleOf(level.grid);
  throw invalidOption('slidemaze', version, '1 or 2, the versions that this release reads');
}

/**
 * The `LevelFields` of `src/level/fields.rs`.
 * @param {Record<string, unknown>} level
 */
export function fieldsOf(level) {
  return {
    puzzle: puzzle(level.puzzle, 'puzzle'),
    start: RULES.start(level.start, 'start'),
    goal: RULES.goal(level.goal, 'goal'),
    finish: RULES.finish(level.finish, 'finish'),
    metric: RULES.metric(level.metric, 'metric'),
    title: title(level.title, 'title'),
  };
}

/**
 * The `Tiles` of `src/level/tiles.rs`, if the level has any.
 * @param {Record<string, unknown>} level
 */
export function tilesOf(level) {
  /** @type {Record<string, unknown> | undefined} */
  let tiles;
  for (const [key, check] of TILE_CHECKS) {
    const value = level[key];
    if (value === undefined) continue;
    tiles ??= {};
    tiles[key] = check(value, key);
  }
  return tiles;
}

/**
 * The level's `meta` as JSON, if it has one.
 * @param {Record<string, unknown>} level
 */
export function metaAsJson({ meta }) {
  // What JSON cannot hold is refused here, so that any other error is the caller's own.
  const path = /** @type {unknown[]} */ ([]);
  return JSON.stringify(meta, function (_, value) {
    while (path.length > 0 && path[path.length - 1] !== this) path.pop();
    if (typeof value === 'bigint' || path.includes(value) || path.length > LIMITS.metaDepth) {
      throw invalidOption(
        'meta',
        meta,
        `something that JSON can hold: no cycle, no BigInt, and at most ${LIMITS.metaDepth} deep`,
      );
    }
    if (isObject(value)) path.push(value);
    return value;
  });
}

/**
 * The caller's level, with the pieces where they are now.
 * @param {Record<string, unknown>} level
 * @param {Record<'start' | 'blockers' | 'gems', unknown>} now
 * @returns {Record<string, unknown>}
 */
export function levelAfter(level, now) {
  const entries = LEVEL_KEYS.map((key) => [key, level[key]]).filter(([, value]) => value !== undefined);
  const after = { ...Object.fromEntries(entries), start: now.start };
  if (after.blockers) after.blockers = now.blockers;
  if (after.gems) after.gems = now.gems;
  return after;
}
