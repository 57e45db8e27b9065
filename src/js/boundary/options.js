// Validators for the options of each public function, and for its other arguments that are not grids or levels. Rust
// calls most of them by name, through `arguments.js`.

import {
  array,
  callback,
  flag,
  invalidOption,
  limit,
  listOf,
  number,
  oneOf,
  optional,
  record,
  satisfying,
  text,
  whole,
} from './checks.js';
import { slidemazeError } from './errors.js';
import { edge, MOVES, puzzle, RULES, tilt } from './level.js';
import { LIMITS } from './limits.js';
import { packCell, packedPlace, packItem } from './positions.js';
import { KINDS, LEGEND_KEYS, TILES } from './tiles.js';

/** @import { Check } from './checks.js' */
/** @import { TileName } from '../tile-types.js' */

/**
 * Makes the validator of a function's options object, which may be omitted.
 * @param {Record<string, Check>} checks
 */
function options(checks) {
  const check = record(checks, { hasBareNames: true });
  return (/** @type {unknown} */ value) => check(value === undefined ? {} : value, 'options');
}

/**
 * Returns the checks for an object in which each of `keys` is optional and must pass `check`.
 * @param {readonly string[]} keys
 * @param {Check} check
 */
const each = (keys, check) => Object.fromEntries(keys.map((key) => [key, optional(check)]));

/**
 * Returns the seed as a string, or a random one if none is given.
 * @type {Check<string>}
 */
function seed(value = Math.random(), name = 'seed') {
  if (typeof value === 'string' || Number.isFinite(value)) return String(value);
  throw invalidOption(name, value, 'a string or a finite number');
}

/**
 * Validates a list of cells, and packs each into one number because the list may be long.
 * @type {Check<number[]>}
 */
const cells = (value, name) => Array.from(array(value, name), (cell, index) => packItem(cell, name, index));

const from = optional(packedPlace);
const onProgress = optional(callback);
const SEARCH = { maxStates: optional(limit(1)), onProgress };
const characters = record(each(LEGEND_KEYS, text));
const listKeys = TILES.map(({ key }) => key);
const counts = record(each(listKeys, whole(0)));

// Rust's structs do not have a field for each kind of tile, so an object such as `{ land: 2 }` is passed as a list of
// entries, `[['land', 2]]`.
const tiles = optional((value, name) => Object.entries(counts(value, name)));
const legend = optional((value, name) => {
  const given = characters(value, name);
  return { ...given, tiles: Object.entries(given).filter(([kind]) => KINDS[/** @type {TileName} */ (kind)]?.isPlain) };
});

/** Validates a list of tile keys, such as `needs`, and drops duplicates. */
const kinds = optional((value, name) => [...new Set(listOf(oneOf(listKeys))(value, name))]);
const cell = optional(packCell);
const rating = satisfying((value) => typeof value === 'number' && value >= 0, 'a number, 0 or more');

/** These are the options that `generate`, `generatePack` and `repair` share. */
const CONSTRAINTS = {
  seed,
  minMoves: optional(whole(0)),
  maxMoves: optional(limit(0)),
  needs: kinds,
  unique: optional(flag),
  noTraps: optional(flag),
  effort: optional(number),
  onProgress,
};

/** These are the options that `generate` and `generatePack` share, which describe the level to make. */
const GENERATOR_OPTIONS = {
  puzzle,
  finish: RULES.finish,
  metric: RULES.metric,
  edge,
  tilt,
  tiles,
  maxWalls: optional(number),
  start: cell,
  goal: cell,
  difficulty: optional(listOf(rating, 2)),
};

export const solveOptions = options({ from, ...SEARCH });
export const moveOptions = options({ from });
export const searchOptions = options(SEARCH);
export const playOptions = options({ piece: optional(whole(0)) });
export const gridOptions = options({ legend });
export const parseOptions = options({ ...RULES, legend });
export const generateOptions = options({ ...GENERATOR_OPTIONS, rows: whole(1), cols: whole(1), ...CONSTRAINTS });
export const repairOptions = options({ ...CONSTRAINTS, locked: optional(cells) });
export const packOptions = options({
  ...GENERATOR_OPTIONS,
  count: whole(1),
  size: listOf(whole(1), 2),
  moves: optional(listOf(whole(0), 2)),
  teach: kinds,
  ...CONSTRAINTS,
});
export const transformOptions = options({
  pad: optional(listOf(whole(-Infinity), 4)),
  mirror: optional(flag),
  turn: optional(whole(0)),
});

const levelOptions = options({ puzzle: RULES.puzzle });

/**
 * Validates the options of `toLevel`, and throws if they ask for a different puzzle than the level has.
 * @param {string} found the level's puzzle
 * @param {unknown} value the options
 */
export function checkPuzzle(found, value) {
  const { puzzle: wanted = found } = levelOptions(value);
  if (wanted !== found) throw invalidOption('puzzle', found, `'${wanted}', as the options ask`);
}

/** @param {unknown} value */
export const moveName = (value) => oneOf(MOVES)(value, 'move');

/** @param {unknown} value */
export const formatName = (value) => oneOf(['json', 'text', 'code', 'csv', 'leetcode'])(value, 'format');

/** @param {unknown} value */
export const packFormatName = (value) => oneOf(['json', 'text'])(value, 'format');

/**
 * Checks that the argument of a parser is a string within the length limit, and returns it.
 * @param {unknown} value
 */
export function textToRead(value) {
  if (text(value, 'text').length <= LIMITS.textLength) return value;
  const details = { reason: 'text-too-long', values: { limit: LIMITS.textLength / 2 ** 20 } };
  throw slidemazeError('TOO_LARGE', `the text is longer than the limit of ${details.values.limit} MiB`, details);
}
