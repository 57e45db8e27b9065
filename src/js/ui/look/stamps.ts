// Which figures stand where for a level's tiles. The canvas and the SVG both draw these lists.

import { KINDS, TILES, variantName } from '../../boundary/tiles.js';
import type { Placement } from '../../tile-types.js';
import type { Figure, Figures } from './figures.js';

export interface Stamp {
  /** A row and a column, which may lie between cells. */
  at: readonly number[];
  figures: Figure[];
  /** In quarters, clockwise. */
  turn?: number;
}

/**
 * Gives the stamp of one tile. A variant that comes from turning the first variant, as `\` comes from `/`, is the
 * kind's figure turned. Any other variant is the kind's figure with a figure of its own on top, as `stops` is.
 */
export function stampOf(placed: Placement, figures: Figures): Stamp {
  const { kind, at, to = at, variant = 0 } = placed;
  const { shape, turned, field } = KINDS[kind];
  if (shape === 'edge') {
    return { at: [(at[0] + to[0]) / 2, (at[1] + to[1]) / 2], figures: figures[kind], turn: at[0] === to[0] ? 0 : 1 };
  }
  if (field === 'color') return { at, figures: figures[`${variantName(placed)} ${kind}` as keyof Figures] };
  // The list holds the variants that the first one becomes after 0, 1, 2 and 3 quarter turns.
  const turn = [0, turned[0], turned[turned[0]], turned[turned[turned[0]]]].indexOf(variant);
  if (turn >= 0) return { at, figures: figures[kind], turn };
  return { at, figures: [...figures[kind], ...(figures[variantName(placed) as keyof Figures] ?? [])] };
}

/**
 * Lists the stamps from the bottom up, in the table's order. A portal's exit is marked unless a portal is on it, and a
 * door stands open unless a key of its colour is among the tiles.
 */
export function tileStamps(tiles: readonly Placement[], figures: Figures): Stamp[] {
  const locks = new Set(tiles.filter(({ kind }) => kind === 'key').map(variantName));
  const asItStands = (tile: Placement): Stamp =>
    tile.kind === 'door' && !locks.has(variantName(tile))
      ? { at: tile.at, figures: figures[`${variantName(tile)} open door` as keyof Figures] }
      : stampOf(tile, figures);
  return TILES.flatMap(({ kind, shape }) => {
    const alike = tiles.filter((tile) => tile.kind === kind);
    if (shape !== 'link') return alike.map(asItStands);
    const entrances = new Set(alike.map(({ at }) => String(at)));
    const exitOf = ({ at, to = at }: Placement) =>
      entrances.has(String(to)) ? [] : [{ at: to, figures: figures.exit }];
    return alike.flatMap((tile) => [stampOf(tile, figures), ...exitOf(tile)]);
  });
}
