// Validators for the keys of a level, other than its grid (`grid.js`) and its lists of tiles (`tiles.js`).

import { flag, invalidOption, oneOf, optional, text, withKeys } from './checks.js';
import { isObject } from './errors.js';
import { handleOf } from './grid.js';
import { LIMITS } from './limits.js';
import { plainPlace } from './positions.js';
import { NEWEST_VERSION, TILE_KEYS } from './tiles.js';

/** These are the valid values of each rule. A value crosses to Rust as its index, so the order matters. */
export const CHOICES = /** @type {const} */ ({
  puzzle: ['ball', 'snake'],
  finish: ['stop', 'pass'],
  metric: ['distance', 'moves'],
  edge: ['wall', 'fall', 'wrap'],
});

/** These are the names of all moves, in the order of Rust's `Move`, which crosses as an index. */
export const MOVES = /** @type {const} */ (['ccw', 'cw', 'down', 'left', 'right', 'up']);

/** These are the checks of the fields that a parser's options can supply or override (`LevelFields`). */
export const RULES = {
  puzzle: optional(oneOf(CHOICES.puzzle)),
  start: optional(plainPlace),
  goal: optional(plainPlace),
  finish: optional(oneOf(CHOICES.finish)),
  metric: optional(oneOf(CHOICES.metric)),
};

export const LEVEL_KEYS = ['grid', ...Object.keys(RULES), ...TILE_KEYS, 'title', 'message', 'meta', 'slidemaze'];
export const puzzle = oneOf(CHOICES.puzzle);
export const edge = optional(oneOf(CHOICES.edge));
export const tilt = optional(flag);
const optionalText = optional(text);

/**
 * Checks that `value` is an object with only a level's keys, a valid `puzzle` and a known version. Returns the object
 * itself. The other fields are not checked here.
 * @param {unknown} value
 */
export function checkLevel(value) {
  const level = withKeys(value, 'level', LEVEL_KEYS);
  const { slidemaze: version = 1 } = level;
  puzzle(level.puzzle, 'puzzle');
  if (Number.isInteger(version) && Number(version) >= 1 && Number(version) <= NEWEST_VERSION) return level;
  throw invalidOption('slidemaze', version, `1 to ${NEWEST_VERSION}, the versions that this release reads`);
}

/**
 * Runs `checkLevel`, and returns the level's grid in the form that wasm takes.
 * @param {unknown} value
 */
export const gridOf = (value) => handleOf(checkLevel(value).grid);

/**
 * Validates and returns the level's title, or `undefined` if it is absent or empty.
 * @param {Record<string, unknown>} level
 */
export const titleOf = (level) => optionalText(level.title, 'title') || undefined;

/**
 * Validates and returns the level's message, or `undefined` if it is absent or empty.
 * @param {Record<string, unknown>} level
 */
export const messageOf = (level) => optionalText(level.message, 'message') || undefined;

/**
 * Returns the level's `meta` as JSON, or `undefined` if it has none.
 * @param {Record<string, unknown>} level
 */
export function metaAsJson({ meta }) {
  // The replacer rejects cycles, BigInts and deep nesting before `JSON.stringify` can throw for them. So any other
  // exception comes from the caller's own getter or `toJSON`, and passes through. `path` holds the objects that enclose
  // the current value.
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
