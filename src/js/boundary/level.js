// The checks of a level's own keys.

import { flag, invalidOption, oneOf, optional, text, withKeys } from './checks.js';
import { isObject } from './errors.js';
import { handleOf } from './grid.js';
import { LIMITS } from './limits.js';
import { plainPlace } from './positions.js';
import { TILE_KEYS } from './tiles.js';

export const CHOICES = /** @type {const} */ ({
  puzzle: ['ball', 'snake'],
  finish: ['stop', 'pass'],
  metric: ['distance', 'moves'],
  edge: ['wall', 'fall', 'wrap'],
});

export const MOVES = /** @type {const} */ (['ccw', 'cw', 'down', 'left', 'right', 'up']);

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
const someText = optional(text);

/**
 * What must be a level, once its keys, its puzzle and its version are known to be right.
 * @param {unknown} value
 */
export function checkLevel(value) {
  const level = withKeys(value, 'level', LEVEL_KEYS);
  const { slidemaze: version = 1 } = level;
  puzzle(level.puzzle, 'puzzle');
  if (version === 1 || version === 2 || version === 3) return level;
  throw invalidOption('slidemaze', version, '1, 2 or 3, the versions that this release reads');
}

/** @param {unknown} value */
export const gridOf = (value) => handleOf(checkLevel(value).grid);

/** @param {Record<string, unknown>} level */
export const titleOf = (level) => someText(level.title, 'title') || undefined;

/** @param {Record<string, unknown>} level */
export const messageOf = (level) => someText(level.message, 'message') || undefined;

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
