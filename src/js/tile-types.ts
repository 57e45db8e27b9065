// The types of tiles. Most are derived from `TILE_TABLE`, so a new row in the table gets its types automatically.

import type { TILE_TABLE } from './boundary/tile-table.js';
import type { Cell, CellInput } from './position-types.js';

type Table = typeof TILE_TABLE;

/** A `TileKey` is the key under which a level lists one kind of tile, such as `'mirrors'`. */
export type TileKey = keyof Table;
/** A `TileName` is the singular name of a kind of tile, such as `'mirror'`. Events, legends and themes use it. */
export type TileName = Table[TileKey]['kind'];
/** A `FormatVersion` is a version of slidemaze's formats. Each one after the first has added tiles. */
export type FormatVersion = 1 | Table[TileKey]['since'];
/**
 * An `Edge` says what happens to a piece at the edge of the grid. It stops (`'wall'`), is lost (`'fall'`), or comes in
 * at the opposite side (`'wrap'`).
 */
export type Edge = 'wall' | 'fall' | 'wrap';
/** A `Slant` is the direction of a mirror. `/` turns a roll to the right upwards, and `\` turns it downwards. */
export type Slant = Table['mirrors']['variants']['values'][number];

/** A `Color` is the colour of a ball, a goal, a key or a door. The default is `'blue'`. */
export type Color = Table['balls']['variants']['values'][number];

/** `BoardRules` are the rules of a ball level that are stored with its tiles. */
export interface BoardRules {
  /** The rule for a piece that reaches the edge of the grid. The default is `'wall'`. */
  edge?: Edge | undefined;
  /** Makes each move roll every piece, as if the board were tilted. The default is `false`. */
  tilt?: boolean | undefined;
}

/**
 * `Traits` is a row of `TILE_TABLE`, with only the columns that JavaScript reads. docs/architecture.md explains each
 * column.
 */
export interface Traits {
  kind: TileName;
  since: number;
  shape: 'cell' | 'link' | 'edge';
  role: 'ground' | 'fixture' | 'item' | 'piece' | 'cargo' | 'target';
  limit?: Extract<Table[TileKey], { limit: string }>['limit'];
  need?: 'floor' | 'floorOrWall' | 'doors';
  characters?: string;
  becomes?: string;
  variants?: {
    field: string;
    values: readonly (string | boolean)[];
    turned?: readonly number[];
    mirrored?: readonly number[];
    isOptional?: boolean;
  };
}

/**
 * A `Placement` is one tile or piece on a board. Unlike the items of a level's lists, it has the same fields for every
 * kind.
 */
export interface Placement {
  readonly kind: TileName;
  readonly at: Cell;
  /** A portal's exit, or the cell on the other side of a fence. */
  readonly to?: Cell;
  /** An index into the kind's `variants.values`, such as its colours or slants. The default is 0. */
  readonly variant?: number;
}

/**
 * `Variant` is the field of a list item that holds its variant, such as `{ slant: Slant }` for mirrors. `Absent` is an
 * extra type that an optional field accepts: `undefined` in input, and `never` in output.
 */
type Variant<Row, Absent> = Row extends {
  variants: { field: infer Field extends string; values: readonly (infer Value)[] };
}
  ? Row extends { variants: { isOptional: true } }
    ? { [_ in Field]?: Value | Absent }
    : { [_ in Field]: Value }
  : unknown;

/**
 * `Item` is the type of one entry in a kind's list: a pair of cells for a fence, `{ at, to, stops? }` for a portal, an
 * object such as `{ at, slant }` for a kind with variants, and otherwise a bare cell. `At` is the type of a cell, and
 * `Pair` is that of a pair of cells.
 */
type Item<Row, At, Pair, Absent> = Row extends { shape: 'edge' }
  ? Pair
  : Row extends { shape: 'link' }
    ? { at: At; to: At } & Variant<Row, Absent>
    : Row extends { variants: object }
      ? { at: At } & Variant<Row, Absent>
      : At;

/** A `PlainTileName` names a kind whose list holds bare cells, such as `'land'` or `'gem'`. */
export type PlainTileName = Exclude<Extract<Table[TileKey], { shape: 'cell' }>, { variants: object }>['kind'];

/**
 * `Tiles` is what a ball level may have besides walls: an optional list for each kind of tile, and the rules `edge` and
 * `tilt`. An empty list is the same as no list.
 */
export type Tiles = BoardRules & {
  -readonly [Key in keyof Table]?: readonly Item<Table[Key], CellInput, ArrayLike<CellInput>, undefined>[] | undefined;
};

/**
 * `PlainTiles` is `Tiles` as the package returns them. No list has duplicates. Each list is non-empty and sorted row by
 * row, with two exceptions: blockers and balls keep their order, and `play` may leave a list empty or unsorted.
 */
export type PlainTiles = { edge?: Edge; tilt?: boolean } & {
  -readonly [Key in keyof Table]?: Item<Table[Key], Cell, [Cell, Cell], never>[];
};
