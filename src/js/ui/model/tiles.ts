// This module has helpers for a maze's list of tiles. The list holds every kind, including blockers and any balls and
// goals besides the first, so that an edit can treat them all alike.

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
/** Returns true if a level with this tile must be searched over whole states of play, and not just the ball's cell. */
export const needsStates = ({ kind }: Tile) => KINDS[kind].needsStates;
/** Returns true if the tile's kind comes in colours, as balls, goals, keys and doors do. */
export const hasColor = ({ kind }: { kind: string }) => KINDS[kind as TileName]?.field === 'color';
export const colorOf = (tile: Tile) => (hasColor(tile) ? COLORS[tile.variant ?? 0] : undefined);
/** Returns true if the level has more than one ball or goal, so that each must be drawn in its colour. */
export const hasSeveralBallsOrGoals = (tiles: readonly Tile[]) =>
  tiles.some(({ kind }) => kind === 'ball' || kind === 'goal');
/** Returns the pieces numbered 1 and up, in order: the blockers, and then the balls. Piece 0 is not a tile. */
export const piecesAmong = (tiles: readonly Tile[]) => [...ofKind(tiles, 'blocker'), ...ofKind(tiles, 'ball')];
/** Returns the colour of each piece, indexed by its number. A blocker's is `undefined`. */
export const pieceColors = (tiles: readonly Tile[]) => ['blue' as const, ...piecesAmong(tiles).map(colorOf)];
/** Returns true if the tile leads from one cell to another, as a portal does. */
export const isLink = ({ kind }: { kind: string }) => KINDS[kind as TileName]?.shape === 'link';
/** Returns true if the tile stands between two cells, as a fence does. */
export const isEdgeTile = ({ kind }: { kind: string }) => KINDS[kind as TileName]?.shape === 'edge';
export const cellsOfTile = ({ at, to }: { at: Cell; to?: Cell }) => (to ? [at, to] : [at]);
export const ofKind = (tiles: readonly Tile[], kind: TileName) => tiles.filter((tile) => tile.kind === kind);

/**
 * Splits tiles into the fixed ones, which play never changes, and the items, which it can. Pieces are in neither list.
 * Pits count as items only if the level has a crate, which could fill one.
 */
export function splitFixedAndItems(tiles: readonly Tile[]): [fixed: Tile[], items: Tile[]] {
  const hasCrates = tiles.some(({ kind }) => kind === 'crate');
  const changes = ({ kind }: Tile) => KINDS[kind].changes || (hasCrates && kind === 'pit');
  return [
    tiles.filter((tile) => !changes(tile)),
    tiles.filter((tile) => changes(tile) && KINDS[tile.kind].role !== 'piece'),
  ];
}

/** Returns a function that tests, in constant time, whether a cell is one of `cells`. */
export function among(cells: readonly Cell[]): (cell: Cell) => boolean {
  // The keys are unique, since no grid is as wide as 2 ** 16 columns.
  const keyOf = ([row, col]: Cell) => row * 2 ** 16 + col;
  const keys = new Set(cells.map(keyOf));
  return (cell) => keys.has(keyOf(cell));
}
