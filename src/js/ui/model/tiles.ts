// A level's tiles and further pieces as one list, so that an edit treats every kind alike.

import type { Cell } from 'slidemaze/play';
import { COLORS, KINDS } from '../../boundary/tiles.js';
import type { Placement as Tile, TileName } from '../../tile-types.js';

export {
  COLORS,
  KINDS,
  LEGEND_KEYS,
  listsOf,
  placementsOf,
  TILES,
  tilesAfter,
  variantName,
} from '../../boundary/tiles.js';
export type { Tile };

export const isSameCell = (a: readonly number[], b: readonly number[]) => a[0] === b[0] && a[1] === b[1];
/** Whether a level that has the tile is searched state by state. */
export const needsStates = ({ kind }: Tile) => KINDS[kind].needsStates;
export const hasColor = ({ kind }: { kind: string }) => KINDS[kind as TileName]?.field === 'color';
export const colorOf = (tile: Tile) => (hasColor(tile) ? COLORS[tile.variant ?? 0] : undefined);
/** Whether there are more balls or goals than one, so that each must show its colour. */
export const hasTeams = (tiles: readonly Tile[]) => tiles.some(({ kind }) => kind === 'ball' || kind === 'goal');
/** The pieces from number 1 on: the blockers, and then the balls. */
export const piecesAmong = (tiles: readonly Tile[]) => [...ofKind(tiles, 'blocker'), ...ofKind(tiles, 'ball')];
/** The colour of each piece, by its number. A blocker has none. */
export const pieceColors = (tiles: readonly Tile[]) => ['blue' as const, ...piecesAmong(tiles).map(colorOf)];
/** Whether the tile leads from one cell to another, as a portal does. */
export const isLink = ({ kind }: { kind: string }) => KINDS[kind as TileName]?.shape === 'link';
/** Whether the tile stands between two cells, as a fence does. */
export const isBetween = ({ kind }: { kind: string }) => KINDS[kind as TileName]?.shape === 'edge';
export const cellsOfTile = ({ at, to }: { at: Cell; to?: Cell }) => (to ? [at, to] : [at]);
export const ofKind = (tiles: readonly Tile[], kind: TileName) => tiles.filter((tile) => tile.kind === kind);

/** Sorts out the tiles that play never changes, and the items, which it can. Pits are items only where a crate can fill them. */
export function fixedAndItems(tiles: readonly Tile[]): [fixed: Tile[], items: Tile[]] {
  const hasCrates = tiles.some(({ kind }) => kind === 'crate');
  const changes = ({ kind }: Tile) => KINDS[kind].changes || (hasCrates && kind === 'pit');
  return [
    tiles.filter((tile) => !changes(tile)),
    tiles.filter((tile) => changes(tile) && KINDS[tile.kind].role !== 'piece'),
  ];
}

/** A test of whether a cell is among `cells`. */
export function among(cells: readonly Cell[]): (cell: Cell) => boolean {
  const keyOf = ([row, col]: Cell) => row * 2 ** 16 + col;
  const keys = new Set(cells.map(keyOf));
  return (cell) => keys.has(keyOf(cell));
}
