// A level as the editor and the player hold it: flat walls, and one list of tiles. A maze is never changed.

import type { Cell, Edge, Finish, Level, Metric, PlainLevel, Position, Puzzle } from 'slidemaze/play';
import { listsOf, placementsOf, type Tile } from './tiles.js';

/** A ball or a blocker, or the snake's tail and which way it points. */
export interface Piece {
  readonly row: number;
  readonly col: number;
  readonly upright: boolean;
  /** The snake's pose before the editor turned it, which a second turn restores. */
  readonly turnedFrom?: Piece;
}

export interface Walls {
  readonly rows: number;
  readonly cols: number;
  readonly cells: Uint8Array;
}

/** All that belongs to one puzzle. The walls belong to both. */
export interface Setup {
  readonly puzzle: Puzzle;
  readonly start: Piece;
  readonly goal: Piece;
  readonly finish: Finish;
  readonly metric: Metric;
  readonly edge: Edge;
  readonly tilt: boolean;
  readonly tiles: readonly Tile[];
}

export interface Maze extends Walls, Setup {
  readonly title?: string | undefined;
  readonly message?: string | undefined;
  readonly meta?: unknown;
}

/** A rectangle of cells, from `top` and `left` up to but not including `bottom` and `right`. */
export interface Region {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export const USUAL_RULES = { finish: 'stop', metric: 'distance', edge: 'wall', tilt: false, tiles: [] } as const;
export const ENDS = ['start', 'goal'] as const;
export type End = (typeof ENDS)[number];

export function cellsOf(puzzle: Puzzle, { row, col, upright }: Piece): Cell[] {
  const tail: Cell = [row, col];
  return puzzle === 'ball' ? [tail] : [tail, upright ? [row + 1, col] : [row, col + 1]];
}

export function positionOf(puzzle: Puzzle, piece: Piece): Position {
  const [tail, head] = cellsOf(puzzle, piece);
  return head ? [tail, head] : tail;
}

export function pieceAt([first, second]: Position): Piece {
  if (typeof first === 'number') return { row: first, col: second as number, upright: false };
  return { row: first[0], col: first[1], upright: (second as Cell)[0] > first[0] };
}

export const cellOf = ({ row, col }: Piece): Cell => [row, col];
export const contains = ({ rows, cols }: Walls, [row, col]: Cell) => row >= 0 && row < rows && col >= 0 && col < cols;
export const isWithin = ({ top, left, bottom, right }: Region, [row, col]: Cell) =>
  row >= top && row < bottom && col >= left && col < right;

/** Whether a board is so large that saving it, or handing it to a worker, takes long enough to be felt. */
export const isLarge = ({ cells }: Walls) => cells.length > 256 * 256;
export const isSameSize = (a: Walls, b: Walls) => a.rows === b.rows && a.cols === b.cols;
export const isFloor = (walls: Walls, cell: Cell) =>
  contains(walls, cell) && !walls.cells[cell[0] * walls.cols + cell[1]];
export const isFree = (walls: Walls, puzzle: Puzzle, piece: Piece) =>
  cellsOf(puzzle, piece).every((cell) => isFloor(walls, cell));

/** Names what a level's cost counts. */
export const unitOf = ({ puzzle, metric }: Setup) =>
  puzzle === 'snake' ? 'move' : metric === 'moves' ? 'roll' : 'cell';

export function levelOf(maze: Maze): Level {
  const { puzzle, rows, cols, cells, finish, metric, tiles, meta } = maze;
  const [start, goal] = ENDS.map((end) => positionOf(puzzle, maze[end]));
  const rules = puzzle === 'ball' && { finish, metric, ...listsOf(tiles, maze) };
  const [title, message] = [maze.title, maze.message].map((text) => text?.trim() || undefined);
  return { puzzle, grid: { rows, cols, cells }, start, goal, ...rules, title, message, meta } as Level;
}

export function wallsOf(grid: number[][]): Walls {
  const [rows, cols] = [grid.length, grid[0].length];
  const cells = new Uint8Array(rows * cols);
  for (const [index, row] of grid.entries()) cells.set(row, index * cols);
  return { rows, cols, cells };
}

export function mazeOf(level: PlainLevel): Maze {
  const { puzzle, grid, start, goal, title, message, meta } = level;
  const rules =
    level.puzzle === 'ball'
      ? {
          finish: level.finish,
          metric: level.metric,
          edge: level.edge ?? 'wall',
          tilt: Boolean(level.tilt),
          tiles: placementsOf(level),
        }
      : USUAL_RULES;
  return { puzzle, ...wallsOf(grid), start: pieceAt(start), goal: pieceAt(goal), ...rules, title, message, meta };
}

/** Takes away the tiles for which `goes` holds. Gives the same maze if there are none. */
export function withoutTiles<M extends Maze>(maze: M, goes: (tile: Tile) => boolean): M {
  return maze.tiles.some(goes) ? { ...maze, tiles: maze.tiles.filter((tile) => !goes(tile)) } : maze;
}
