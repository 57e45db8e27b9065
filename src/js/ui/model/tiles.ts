// A level's tiles and blockers as one list, so that an edit treats every kind alike.

import type { Cell } from 'slidemaze/play';
import { KINDS } from '../../boundary/tiles.js';
import type { Placement as Tile, TileName } from '../../tile-types.js';

export { KINDS, LEGEND_KEYS, listsOf, placementsOf, TILES, variantName } from '../../boundary/tiles.js';
export type { Tile };

export const isSameCell = (a: readonly number[], b: readonly number[]) => a[0] === b[0] && a[1] === b[1];
/** Whether play can move or change the tile. */
export const isStateful = ({ kind }: Tile) => KINDS[kind].changes;
/** Whether the tile leads from one cell to another, as a portal does. */
export const isLink = ({ kind }: { kind: string }) => KINDS[kind as TileName]?.shape === 'link';
/** Whether the tile stands between two cells, as a fence does. */
export const isBetween = ({ kind }: { kind: string }) => KINDS[kind as TileName]?.shape === 'edge';
export const cellsOfTile = ({ at, to }: { at: Cell; to?: Cell }) => (to ? [at, to] : [at]);
export const ofKind = (tiles: readonly Tile[], kind: TileName) => tiles.filter((tile) => tile.kind === kind);

/** A test of whether a cell is among `cells`. */
export function among(cells: readonly Cell[]): (cell: Cell) => boolean {
  const keyOf = ([row, col]: Cell) => row * 2 ** 16 + col;
  const keys = new Set(cells.map(keyOf));
  return (cell) => keys.has(keyOf(cell));
}
