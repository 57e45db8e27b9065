// This file derives lookup tables from `TILE_TABLE`, and converts between the two forms of a level's tiles. Users see a
// list of items for each kind. Internal code uses one list of placements, so that it can treat every kind alike:
//
//   lists       { land: [[0, 1]], gates: [{ at: [2, 3], shut: true }] }
//   placements  [{ kind: 'land', at: [0, 1] }, { kind: 'gate', at: [2, 3], variant: 1 }]

import { flag, oneOf, optional, record } from './checks.js';
import { plainCell } from './positions.js';
import { TILE_TABLE } from './tile-table.js';

/** @import { Check } from './checks.js' */
/** @import { Cell, Event } from '../types.js' */
/** @import { BoardRules, Placement, PlainTileName, PlainTiles, TileKey, TileName, Traits } from '../tile-types.js' */

/**
 * `VARIANTS` lists every variant of every kind, such as each slant of a mirror. The index is the tile's number, by
 * which Rust identifies it. Entry 0 is floor, and has no kind.
 */
export const VARIANTS = /** @type {{ kind: TileName, variant: number }[]} */ ([{}]);

/**
 * `TILES` has an entry for each kind of tile: its row of the table, with defaults filled in, and these derived fields.
 *
 * - `number` is the index of the kind's first variant in `VARIANTS`.
 * - `isPlain` means that the kind's list holds bare cells, not objects or pairs.
 * - `isGround` means that the kind is plain and may cover a whole board, as land and pits may.
 * - `changes` means that the kind is a piece, a crate or a tile that play changes, such as a gem or a gate. It is
 *   `false` for pits, although a crate can fill a pit and a crack can become a pit.
 * - `needsStates` means that a level with such a tile is searched over whole states, not just over the ball's cells.
 */
export const TILES = /** @type {[TileKey, Traits][]} */ (Object.entries(TILE_TABLE)).map(([key, row]) => {
  const { kind, since, shape, role, limit, becomes, characters = '', variants } = row;
  const { field = '', values = [], turned = [], mirrored = [], isOptional = false } = variants ?? {};
  const [number, isPlain] = [VARIANTS.length, shape === 'cell' && !variants];
  VARIANTS.push(...(variants?.values ?? [0]).map((_, variant) => ({ kind, variant })));
  const [isGround, changes] = [isPlain && role === 'ground', ['item', 'piece', 'cargo'].includes(role)];
  const needsStates = changes || role === 'target';
  // Every entry has the same fields in the same order, so that the engine's property lookups on them stay fast.
  const columns = {
    key,
    kind,
    since,
    shape,
    role,
    limit,
    becomes,
    characters,
    field,
    values,
    turned,
    mirrored,
    isOptional,
  };
  return { ...columns, number, isPlain, isGround, changes, needsStates };
});

/**
 * A `Kind` is an entry of `TILES`.
 * @typedef {(typeof TILES)[number]} Kind
 */

/** `KINDS` maps a singular name, such as `mirror`, to its entry in `TILES`. Any other name maps to `undefined`. */
export const KINDS = /** @type {Record<TileName, Kind>} */ (Object.create(null));
for (const tile of TILES) KINDS[tile.kind] = tile;

/**
 * These are the colours of balls, goals, keys and doors. The `variant` of such a placement is an index into this list.
 */
export const COLORS = TILE_TABLE.balls.variants.values;

/** These are the kinds whose list holds bare cells. */
export const PLAIN_TILES = /** @type {(Kind & { kind: PlainTileName })[]} */ (TILES.filter((tile) => tile.isPlain));

/** These are the valid keys of the `legend` option. */
export const LEGEND_KEYS = /** @type {const} */ ([
  'wall',
  'floor',
  'start',
  'goal',
  ...PLAIN_TILES.map(({ kind }) => kind),
]);

/**
 * These are the keys of `Tiles`, in the order that a returned level has them: the fixed tiles, the rules, and then the
 * tiles that play changes.
 */
export const TILE_KEYS = [
  ...TILES.flatMap(({ key, changes }) => (changes ? [] : [key])),
  .../** @type {const} */ (['edge', 'tilt']),
  ...TILES.flatMap(({ key, changes }) => (changes ? [key] : [])),
];

/**
 * Makes the check for a list item that is an object, such as a mirror's `{ at, slant }`.
 * @param {Kind} tile
 * @returns {Check<Record<string, unknown>>}
 */
export function itemCheck({ shape, field, values, isOptional }) {
  /** @type {Check} */
  const variant = values.includes(true) ? flag : oneOf(/** @type {string[]} */ (values));
  const more = { ...(shape === 'link' && { to: plainCell }) };
  return record({ at: plainCell, ...more, ...(field && { [field]: isOptional ? optional(variant) : variant }) });
}

/**
 * Returns the name of a placement's variant. That is its value, such as `/` or `red`, or the name of a flag that is
 * set, such as `stops`. It is empty if the flag is not set or the kind has no variants.
 * @param {Placement} placed
 */
export function variantName({ kind, variant = 0 }) {
  const value = KINDS[kind].values[variant];
  return value === true ? KINDS[kind].field : value || '';
}

/**
 * Converts an item of a kind's list to a placement.
 * @param {Kind} tile
 * @param {unknown} item an item that has already been validated
 * @returns {Placement}
 */
export function placementOf({ kind, shape, field, values, isPlain }, item) {
  if (isPlain) return { kind, at: /** @type {Cell} */ (item) };
  const fields = /** @type {Record<string, never>} */ (item);
  if (shape === 'edge') return { kind, at: fields[0], to: fields[1] };
  const variant = Math.max(0, values.indexOf(fields[field]));
  return { kind, at: fields.at, ...(shape === 'link' && { to: fields.to }), variant };
}

/**
 * Converts a placement to an item of its kind's list. An optional field is omitted if it has its default value.
 * @param {Placement} placed
 */
function itemOf({ kind, at, to, variant = 0 }) {
  const { shape, field, values, isOptional, isPlain } = KINDS[kind];
  if (isPlain) return at;
  if (shape === 'edge') return [at, to];
  const item = /** @type {Record<string, unknown>} */ (shape === 'link' ? { at, to } : { at });
  if (field && (variant > 0 || !isOptional)) item[field] = values[variant];
  return item;
}

/**
 * Adds a placement to its kind's list, and creates the list if there is none.
 * @param {Record<string, unknown>} lists
 * @param {Placement} placed
 */
export function addItem(lists, placed) {
  const { key } = KINDS[placed.kind];
  lists[key] ??= [];
  /** @type {unknown[]} */ (lists[key]).push(itemOf(placed));
}

/**
 * Converts a level's lists to placements.
 * @param {PlainTiles} lists
 */
export const placementsOf = (lists) =>
  TILES.flatMap((tile) => (lists[tile.key] ?? []).map((item) => placementOf(tile, item)));

/**
 * Groups placements into a level's lists, and adds the rules. Empty lists and default rules are omitted.
 * @param {Iterable<Placement>} placements
 * @param {BoardRules} rules
 * @returns {PlainTiles}
 */
export function listsOf(placements, { edge, tilt } = {}) {
  const found = /** @type {Record<string, unknown[]>} */ ({});
  for (const placed of placements) addItem(found, placed);
  const lists = /** @type {Record<string, unknown>} */ ({});
  for (const key of TILE_KEYS) {
    const value = key === 'edge' ? edge !== 'wall' && edge : key === 'tilt' ? tilt : found[key];
    if (value) lists[key] = value;
  }
  return lists;
}

/** `NEWEST_VERSION` is the newest version of slidemaze's formats that this release reads. */
export const NEWEST_VERSION = Math.max(...TILES.map(({ since }) => since));

/**
 * Returns the oldest version of slidemaze's formats that can hold these levels. It is never below 2, the first version
 * with tiles.
 * @param {readonly object[]} levels levels with no empty list, since a key that is present counts as used
 */
export function versionOf(levels) {
  const keys = [...TILES, { key: 'tilt', since: 3 }, { key: 'message', since: 3 }];
  const used = keys.filter(({ key }) => levels.some((level) => key in level));
  return Math.max(2, ...used.map(({ since }) => since));
}

/**
 * Applies the events of a turn to the tiles from before it, and returns the tiles after it. A tile that moves or
 * changes goes to the end of the list. Pieces are not moved, and a door that opens stays in the list.
 * @param {readonly Placement[]} before
 * @param {readonly Event[]} events
 */
export function tilesAfter(before, events) {
  let tiles = before;
  /** @type {(kinds: string[], cell: Cell) => Placement[]} */
  const without = (kinds, [row, col]) =>
    tiles.filter(({ kind, at }) => at[0] !== row || at[1] !== col || !kinds.includes(kind));
  for (const event of events) {
    if (event.type === 'push') {
      tiles = [
        ...without(['crate'], event.from),
        ...(event.to ? [{ kind: /** @type {const} */ ('crate'), at: event.to }] : []),
      ];
    } else if (event.type === 'change' && event.was !== 'door') {
      const { at, was, now } = event;
      // A crate on the cell is removed too, because a pit disappears only when a crate fills it. A tile that keeps its
      // kind, as a gate does when it shuts, becomes variant 1.
      tiles = [...without([was, 'crate'], at), ...(now ? [{ kind: now, at, variant: Number(now === was) }] : [])];
    }
  }
  return tiles;
}
