// This module identifies a puzzle by a hash of its contents, so that it is still recognised after a change of title.

import hash from '@emotion/hash';
import { levelOf, type Maze } from './maze.js';
import { cellsOfTile, isEdgeTile, piecesAmong, type Tile, variantName } from './tiles.js';

/**
 * Hashes everything that affects how a level plays. Its title and the order of its tiles do not count, but the order of
 * its pieces does, since that gives them their numbers.
 *
 * Players' progress is stored under this hash, so the result for a given level must never change.
 */
export function hashOf(maze: Maze): string {
  const { puzzle, start, goal } = levelOf({ ...maze, tiles: [] });
  const textOf = (tile: Tile) => {
    const cells = cellsOfTile(tile).map(String);
    return `${tile.kind} ${(isEdgeTile(tile) ? cells.sort() : cells).join(' ')} ${variantName(tile)}`;
  };
  const [pieces, tiles] = [piecesAmong(maze.tiles).map(textOf), maze.tiles.map(textOf).sort()];
  const rules: unknown[] = [puzzle, maze.cols, start, goal, maze.finish, maze.metric, maze.edge, pieces, tiles];
  if (maze.tilt) rules.push('tilt');
  return hash(JSON.stringify(rules) + new TextDecoder().decode(maze.cells));
}
