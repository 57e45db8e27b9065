// What a level's tiles are good for: which kinds it needs, and which single tiles do nothing.
//
// The table of tiles says when a kind is needed. `src/design/needs.rs` follows the same table for the generator.

import type { Level, TileName } from 'slidemaze/play';
import { TILE_TABLE } from '../../boundary/tile-table.js';
import type { Traits } from '../../tile-types.js';
import { levelOf, type Maze, withoutTiles } from './maze.js';
import { among, cellsOfTile, isBetween, isSameCell, KINDS, ofKind, type Tile } from './tiles.js';

/** Gives the cost of a level, or -1 if it has no way. */
export type Cost = (level: Level) => number;

const needOf = (kind: TileName) => (TILE_TABLE[KINDS[kind].key] as Traits).need;

export const canBeNeeded = (kind: TileName) => needOf(kind) !== undefined;

/** Lists the kinds that a level has and could need. Keys stand for their doors. */
export const kindsToNeed = (tiles: readonly Pick<Tile, 'kind'>[]): TileName[] =>
  [...new Set(tiles.flatMap(({ kind }) => (kind === 'key' ? [] : kind === 'door' ? 'key' : kind)))].filter(canBeNeeded);

/** Whether the level has a way once every tile of a kind is a wall. */
function hasWayPast(maze: Maze, kind: TileName, cost: Cost): boolean {
  const [walls, cells] = [ofKind(maze.tiles, kind).map(({ at }) => at), maze.cells.slice()];
  for (const [row, col] of walls) cells[row * maze.cols + col] = 1;
  const isWall = among(walls);
  const isBuried = (tile: Tile) => !isBetween(tile) && cellsOfTile(tile).some(isWall);
  const buriesAim = maze.tiles.some((tile) => (tile.kind === 'gem' || tile.kind === 'goal') && isBuried(tile));
  return !buriesAim && cost(levelOf({ ...withoutTiles(maze, isBuried), cells })) >= 0;
}

/** Whether a level that has a way has none without a kind of tile. */
export function needs(maze: Maze, kind: TileName, cost: Cost): boolean {
  const need = needOf(kind);
  if (need === 'doors') return !hasWayPast(maze, 'door', cost);
  if (!need || cost(levelOf(withoutTiles(maze, (tile) => tile.kind === kind))) >= 0) return false;
  return need === 'floor' || !hasWayPast(maze, kind, cost);
}

/** Whether the level still costs `par` without one tile or, if that is half of a pair of portals, without the pair. */
export function canSpare(maze: Maze, tile: Tile, par: number, cost: Cost): boolean {
  const isTwin = ({ kind, at, to }: Tile) =>
    kind === tile.kind && to !== undefined && isSameCell(to, tile.at) && isSameCell(at, tile.to ?? tile.at);
  return cost(levelOf(withoutTiles(maze, (each) => each === tile || isTwin(each)))) === par;
}
