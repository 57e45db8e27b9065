// This module turns a level's tiles into "stamps", which say what figures to draw, where, and at what rotation. The
// canvas and `slidemaze/svg` both draw these lists.

import { KINDS, TILES, variantName } from '../../boundary/tiles.js';
import type { Placement } from '../../tile-types.js';
import type { Figure, Figures } from './figures.js';

/** A `Stamp` is a list of figures with the position and rotation at which to draw them. */
export interface Stamp {
  /** The row and column of the stamp's centre. One of them is fractional for a fence, which lies between two cells. */
  at: readonly number[];
  figures: Figure[];
  /** The rotation, in clockwise quarter turns. */
  turn?: number;
}

/**
 * Returns the stamp of one tile. A tile's variant is shown in the first of these ways that applies:
 * - A variant may have figures of its own, named by its value and its kind, such as `red key`.
 * - A variant that is a rotation of the kind's first variant, as the mirror `\` is of `/`, rotates the kind's figures.
 * - Any other variant draws the kind's figures, and on top of them any that have its name, such as `stops`.
 */
export function stampOf(placed: Placement, figures: Figures): Stamp {
  const { kind, at, to = at, variant = 0 } = placed;
  const { shape, turned, field } = KINDS[kind];
  if (shape === 'edge') {
    return { at: [(at[0] + to[0]) / 2, (at[1] + to[1]) / 2], figures: figures[kind], turn: at[0] === to[0] ? 0 : 1 };
  }
  const own = field && figures[`${variantName(placed)} ${kind}` as keyof Figures];
  if (own) return { at, figures: own };
  // The list holds the variants that the first one becomes after 0, 1, 2 and 3 quarter turns.
  const turn = [0, turned[0], turned[turned[0]], turned[turned[turned[0]]]].indexOf(variant);
  if (turn >= 0) return { at, figures: figures[kind], turn };
  return { at, figures: [...figures[kind], ...(figures[variantName(placed) as keyof Figures] ?? [])] };
}

/**
 * Lists the stamps of `tiles` from the bottom up, in the order of `TILE_TABLE`. A portal's exit gets a stamp too,
 * unless another portal is on that cell. A door is drawn open unless a key of its colour is among the tiles.
 */
export function tileStamps(tiles: readonly Placement[], figures: Figures): Stamp[] {
  const keyColors = new Set(tiles.filter(({ kind }) => kind === 'key').map(variantName));
  const stampInPlay = (tile: Placement): Stamp =>
    tile.kind === 'door' && !keyColors.has(variantName(tile))
      ? { at: tile.at, figures: figures[`${variantName(tile)} open door` as keyof Figures] }
      : stampOf(tile, figures);
  return TILES.flatMap(({ kind, shape }) => {
    const alike = tiles.filter((tile) => tile.kind === kind);
    if (shape !== 'link') return alike.map(stampInPlay);
    const entrances = new Set(alike.map(({ at }) => String(at)));
    const exitOf = ({ at, to = at }: Placement) =>
      entrances.has(String(to)) ? [] : [{ at: to, figures: figures.exit }];
    return alike.flatMap((tile) => [stampOf(tile, figures), ...exitOf(tile)]);
  });
}
