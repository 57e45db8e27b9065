// This module finds out which of a level's tiles matter: which kinds it cannot be solved without, and which single
// tiles could be removed without changing its cost. Both tests solve a modified copy of the level.
//
// The `need` column of `TILE_TABLE` says how to take each kind away, such as by turning it into floor.
// `src/design/needs.rs` follows the same column for the generator.

import type { Level, TileName } from 'slidemaze/play';
import { TILE_TABLE } from '../../boundary/tile-table.js';
import type { Traits } from '../../tile-types.js';
import { levelOf, type Maze, withoutTiles } from './maze.js';
import { among, cellsOfTile, isEdgeTile, isSameCell, KINDS, ofKind, type Tile } from './tiles.js';

/** A `CostFunction` returns the least cost of solving a level, or -1 if it is unsolvable. */
export type CostFunction = (level: Level) => number;

const needOf = (kind: TileName) => (TILE_TABLE[KINDS[kind].key] as Traits).need;

/** Returns true if a level can depend on this kind. A kind that only restricts play, such as a pit, is never needed. */
export const canBeNeeded = (kind: TileName) => needOf(kind) !== undefined;

/**
 * Lists the kinds among `tiles` that `needs` can test. Keys and doors are tested together under the name `key`, which
 * is listed only if there is a door.
 */
export const needableKinds = (tiles: readonly Pick<Tile, 'kind'>[]): TileName[] =>
  [...new Set(tiles.flatMap(({ kind }) => (kind === 'key' ? [] : kind === 'door' ? 'key' : kind)))].filter(canBeNeeded);

/** Returns true if the level is still solvable when every tile of a kind is replaced by a wall. */
function isSolvableAsWalls(maze: Maze, kind: TileName, cost: CostFunction): boolean {
  const [walls, cells] = [ofKind(maze.tiles, kind).map(({ at }) => at), maze.cells.slice()];
  for (const [row, col] of walls) cells[row * maze.cols + col] = 1;
  const isWall = among(walls);
  const isBuried = (tile: Tile) => !isEdgeTile(tile) && cellsOfTile(tile).some(isWall);
  const buriesGemOrGoal = maze.tiles.some((tile) => (tile.kind === 'gem' || tile.kind === 'goal') && isBuried(tile));
  return !buriesGemOrGoal && cost(levelOf({ ...withoutTiles(maze, isBuried), cells })) >= 0;
}

/**
 * Returns true if a solvable level becomes unsolvable without a kind of tile. The kind's `need` selects the test:
 * - `floor`: the level is unsolvable with those tiles removed.
 * - `floorOrWall`: it is unsolvable both with them removed and with walls in their place.
 * - `doors`: it is unsolvable with walls in place of its doors.
 */
export function needs(maze: Maze, kind: TileName, cost: CostFunction): boolean {
  const need = needOf(kind);
  if (need === 'doors') return !isSolvableAsWalls(maze, 'door', cost);
  if (!need || cost(levelOf(withoutTiles(maze, (tile) => tile.kind === kind))) >= 0) return false;
  return need === 'floor' || !isSolvableAsWalls(maze, kind, cost);
}

/**
 * Returns true if removing `tile` leaves the level's optimal cost, `par`, unchanged. Two portals that lead to each
 * other are removed together.
 */
export function isRedundant(maze: Maze, tile: Tile, par: number, cost: CostFunction): boolean {
  const isReturnPortal = ({ kind, at, to }: Tile) =>
    kind === tile.kind && to !== undefined && isSameCell(to, tile.at) && isSameCell(at, tile.to ?? tile.at);
  return cost(levelOf(withoutTiles(maze, (each) => each === tile || isReturnPortal(each)))) === par;
}
