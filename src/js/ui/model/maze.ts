// This module defines `Maze`, the form in which the editor and the player hold a level, and converts it to and from the
// package's `Level`. A maze has its walls in one flat array and all its tiles in one list. It is immutable, so an edit
// makes a new one.

import type { Cell, Edge, Finish, Level, Metric, PlainLevel, Position, Puzzle } from 'slidemaze/play';
import { listsOf, placementsOf, type Tile } from './tiles.js';

/** A `Piece` is the position of a ball, a blocker, the snake or a goal. For the snake, the cell is its tail's. */
export interface Piece {
  readonly row: number;
  readonly col: number;
  /** The snake's direction: true if its head is below its tail, and false if it is to the right or this is a ball. */
  readonly upright: boolean;
  /** The snake's pose before the editor turned it, which a second turn restores. */
  readonly turnedFrom?: Piece;
}

/** `Walls` is a grid of floor and wall cells. */
export interface Walls {
  readonly rows: number;
  readonly cols: number;
  /** The cells, row by row: 1 for a wall and 0 for floor. */
  readonly cells: Uint8Array;
}

/** A `Setup` is what a level adds to its walls: the puzzle (ball or snake), start, goal, rules and tiles. */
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

/** A `Maze` is a whole level: its walls, its setup, and its title and other metadata. */
export interface Maze extends Walls, Setup {
  readonly title?: string | undefined;
  readonly message?: string | undefined;
  readonly meta?: unknown;
}

/** A `Region` is a rectangle of cells, from `top` and `left` up to but not including `bottom` and `right`. */
export interface Region {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/** These are the default rules, with no tiles. A snake level always has them. */
export const DEFAULT_RULES = { finish: 'stop', metric: 'distance', edge: 'wall', tilt: false, tiles: [] } as const;
/** The two "ends" of a level are its start and its goal. */
export const ENDS = ['start', 'goal'] as const;
export type End = (typeof ENDS)[number];

/** Returns the cells that a piece covers: one for a ball, or the tail and then the head for the snake. */
export function cellsOf(puzzle: Puzzle, { row, col, upright }: Piece): Cell[] {
  const tail: Cell = [row, col];
  return puzzle === 'ball' ? [tail] : [tail, upright ? [row + 1, col] : [row, col + 1]];
}

/** Converts a piece to the package's `Position`: a cell for a ball, or `[tail, head]` for the snake. */
export function positionOf(puzzle: Puzzle, piece: Piece): Position {
  const [tail, head] = cellsOf(puzzle, piece);
  return head ? [tail, head] : tail;
}

/** Converts the package's `Position`, which is a cell or `[tail, head]`, to a piece. */
export function pieceAt([first, second]: Position): Piece {
  if (typeof first === 'number') return { row: first, col: second as number, upright: false };
  return { row: first[0], col: first[1], upright: (second as Cell)[0] > first[0] };
}

export const cellOf = ({ row, col }: Piece): Cell => [row, col];
export const contains = ({ rows, cols }: Walls, [row, col]: Cell) => row >= 0 && row < rows && col >= 0 && col < cols;
export const isWithin = ({ top, left, bottom, right }: Region, [row, col]: Cell) =>
  row >= top && row < bottom && col >= left && col < right;

/** This is the most cells that a board can have without counting as large. See `isLarge`. */
const LARGE_BOARD_CELLS = 256 * 256;

/** Returns true if a board is so large that saving it, drawing it or sending it to a worker causes a visible delay. */
export const isLarge = ({ cells }: Walls) => cells.length > LARGE_BOARD_CELLS;
export const isSameSize = (a: Walls, b: Walls) => a.rows === b.rows && a.cols === b.cols;
export const isFloor = (walls: Walls, cell: Cell) =>
  contains(walls, cell) && !walls.cells[cell[0] * walls.cols + cell[1]];
/** Returns true if every cell of a piece is floor inside the grid. Tiles and other pieces are not considered. */
export const isFree = (walls: Walls, puzzle: Puzzle, piece: Piece) =>
  cellsOf(puzzle, piece).every((cell) => isFloor(walls, cell));

/** Returns the unit in which a level's cost is counted, as a key of `UNITS` in `text/numbers.ts`. */
export const unitOf = ({ puzzle, metric }: Setup) =>
  puzzle === 'snake' ? 'move' : metric === 'moves' ? 'roll' : 'cell';

/** Converts a maze to a `Level` for the package's functions. The level shares the maze's array of cells. */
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

/** Converts a `PlainLevel`, which has every default filled in, to a maze. */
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
      : DEFAULT_RULES;
  return { puzzle, ...wallsOf(grid), start: pieceAt(start), goal: pieceAt(goal), ...rules, title, message, meta };
}

/** Returns the maze without the tiles that `shouldRemove` accepts, or the same object if it accepts none. */
export function withoutTiles<M extends Maze>(maze: M, shouldRemove: (tile: Tile) => boolean): M {
  return maze.tiles.some(shouldRemove) ? { ...maze, tiles: maze.tiles.filter((tile) => !shouldRemove(tile)) } : maze;
}
