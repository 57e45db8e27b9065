// The types of tiles, which follow from the table.

import type { TILE_TABLE } from './boundary/tile-table.js';
import type { Cell, CellInput } from './position-types.js';

type Table = typeof TILE_TABLE;

/** The key that a level lists a kind of tile under, such as `mirrors`. */
export type TileKey = keyof Table;
/** The singular of a key, such as `mirror`. */
export type TileName = Table[TileKey]['kind'];
/** What the edge of the grid does: it stops a piece, loses it, or lets it in at the opposite side. */
export type Edge = 'wall' | 'fall' | 'wrap';
/** `/` turns right into up. */
export type Slant = Table['mirrors']['variants']['values'][number];

/** The colour of a ball, a goal, a key or a door. It is `blue` where it is left out. */
export type Color = Table['balls']['variants']['values'][number];

/** The rules that go with a level's tiles. */
export interface BoardRules {
  /** `wall` if left out. */
  edge?: Edge | undefined;
  /** Whether a move rolls every piece. */
  tilt?: boolean | undefined;
}

/** A row of the table, as far as JavaScript reads it. */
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

/** One tile on a board. `to` is a portal's way out, or the other side of a fence. `variant` is 0 if left out. */
export interface Placement {
  readonly kind: TileName;
  readonly at: Cell;
  readonly to?: Cell;
  readonly variant?: number;
}

/** The field of an item that holds its variant, if its kind has any. `Absent` is what may stand for leaving it out. */
type Variant<Row, Absent> = Row extends {
  variants: { field: infer Field extends string; values: readonly (infer Value)[] };
}
  ? Row extends { variants: { isOptional: true } }
    ? { [_ in Field]?: Value | Absent }
    : { [_ in Field]: Value }
  : unknown;

/** An item of a kind's list, from the types of a cell and of a pair of cells. */
type Item<Row, At, Pair, Absent> = Row extends { shape: 'edge' }
  ? Pair
  : Row extends { shape: 'link' }
    ? { at: At; to: At } & Variant<Row, Absent>
    : Row extends { variants: object }
      ? { at: At } & Variant<Row, Absent>
      : At;

/** The names of the kinds whose list holds bare cells. */
export type PlainTileName = Exclude<Extract<Table[TileKey], { shape: 'cell' }>, { variants: object }>['kind'];

/** What a ball level may have besides walls. An empty list counts as absent. */
export type Tiles = BoardRules & {
  -readonly [Key in keyof Table]?: readonly Item<Table[Key], CellInput, ArrayLike<CellInput>, undefined>[] | undefined;
};

/** `Tiles` as the package gives them: with no empty list, no repeats, and row by row but for the pieces. */
export type PlainTiles = { edge?: Edge; tilt?: boolean } & {
  -readonly [Key in keyof Table]?: Item<Table[Key], Cell, [Cell, Cell], never>[];
};
