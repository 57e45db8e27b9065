// The kinds of tile, and the two forms of a level's tiles. Users see a list for each kind. Our own code works on one
// list of placements, so that it can treat every kind alike.

import { flag, oneOf, optional, record } from './checks.js';
import { plainCell } from './positions.js';
import { TILE_TABLE } from './tile-table.js';

/** @import { Check } from './checks.js' */
/** @import { Cell, Event } from '../types.js' */
/** @import { BoardRules, Placement, PlainTileName, PlainTiles, TileKey, TileName, Traits } from '../tile-types.js' */

/** Every variant of every kind, by the number that Rust gives it. Number 0 is floor. */
export const VARIANTS = /** @type {{ kind: TileName, variant: number }[]} */ ([{}]);

/**
 * The rows of the table, with every column filled in, and what follows from them. `number` is that of the first variant.
 * A kind `isPlain` if its list holds bare cells, and `isGround` if it is also ground, which may cover a whole board.
 * `changes` says whether play can move or change a tile of the kind, and `needsStates` whether a level that has one is
 * searched state by state.
 */
export const TILES = /** @type {[TileKey, Traits][]} */ (Object.entries(TILE_TABLE)).map(([key, row]) => {
  const { kind, since, shape, role, limit, becomes, characters = '', variants } = row;
  const { field = '', values = [], turned = [], mirrored = [], isOptional = false } = variants ?? {};
  const [number, isPlain] = [VARIANTS.length, shape === 'cell' && !variants];
  VARIANTS.push(...(variants?.values ?? [0]).map((_, variant) => ({ kind, variant })));
  const [isGround, changes] = [isPlain && role === 'ground', ['item', 'piece', 'cargo'].includes(role)];
  const needsStates = changes || role === 'target';
  // Every kind has the same fields in the same order, which keeps the code that reads them fast.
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

/** @typedef {(typeof TILES)[number]} Kind */

/** The kinds by name. A name that is not a tile's gives `undefined`. */
export const KINDS = /** @type {Record<TileName, Kind>} */ (Object.create(null));
for (const tile of TILES) KINDS[tile.kind] = tile;

/** The colours of balls and goals. A placement's variant is its colour's place here. */
export const COLORS = TILE_TABLE.balls.variants.values;

export const PLAIN_TILES = /** @type {(Kind & { kind: PlainTileName })[]} */ (TILES.filter((tile) => tile.isPlain));

/** The things that a legend can give characters for. */
export const LEGEND_KEYS = /** @type {const} */ ([
  'wall',
  'floor',
  'start',
  'goal',
  ...PLAIN_TILES.map(({ kind }) => kind),
]);

/** The keys of `Tiles`, in the order that a level has them: what never changes, the rules, and then what play changes. */
export const TILE_KEYS = [
  ...TILES.flatMap(({ key, changes }) => (changes ? [] : [key])),
  .../** @type {const} */ (['edge', 'tilt']),
  ...TILES.flatMap(({ key, changes }) => (changes ? [key] : [])),
];

/**
 * Gives the check of an item that is an object, such as `{ at, slant }`.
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
 * Names a placement's variant: by its value, such as `/`, or by its field if that is a flag that is set, such as `stops`.
 * @param {Placement} placed
 */
export function variantName({ kind, variant = 0 }) {
  const value = KINDS[kind].values[variant];
  return value === true ? KINDS[kind].field : value || '';
}

/**
 * Turns an item of a kind's list into a placement.
 * @param {Kind} tile
 * @param {unknown} item one that is known to be sound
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
 * Turns a placement into an item of its kind's list.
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
 * Adds a placement to its kind's list, which is begun if there is none.
 * @param {Record<string, unknown>} lists
 * @param {Placement} placed
 */
export function addItem(lists, placed) {
  const { key } = KINDS[placed.kind];
  lists[key] ??= [];
  /** @type {unknown[]} */ (lists[key]).push(itemOf(placed));
}

/** @param {PlainTiles} lists */
export const placementsOf = (lists) =>
  TILES.flatMap((tile) => (lists[tile.key] ?? []).map((item) => placementOf(tile, item)));

/**
 * Sorts placements into the lists of a level. An empty list is left out, and so is a rule that is the usual one.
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

/**
 * The first version of our formats that has every kind and rule in these levels. It is at least 2, the first that has tiles.
 * @param {readonly object[]} levels with no empty list
 */
export function versionOf(levels) {
  const keys = [...TILES, { key: 'tilt', since: 3 }, { key: 'message', since: 3 }];
  const used = keys.filter(({ key }) => levels.some((level) => key in level));
  return Math.max(2, ...used.map(({ since }) => since));
}

/**
 * Applies the events of a turn to the tiles that were there before it. What moves or changes goes to the end of the list.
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
      // A pit goes only with the crate that fills it. A tile that stays of its kind becomes its other variant.
      tiles = [...without([was, 'crate'], at), ...(now ? [{ kind: now, at, variant: Number(now === was) }] : [])];
    }
  }
  return tiles;
}
