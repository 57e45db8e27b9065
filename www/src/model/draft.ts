// The level being edited. A draft is never changed: every edit makes a new one.

import {
  type Cell,
  type Edge,
  type Finish,
  isSlidemazeError,
  type Level,
  legalMoves,
  type Metric,
  type PlainLevel,
  type Position,
  type Puzzle,
  type SlidemazeError,
} from 'slidemaze/play';
import type { GenerateOptions, PackOptions } from 'slidemaze/slim';
import { isSameCell, isStateful, listsOf, type Tile, tilesOf } from './tiles.js';

/** A ball or a blocker, or the snake's tail and which way it points. */
export interface Piece {
  readonly row: number;
  readonly col: number;
  readonly upright: boolean;
  /** Where a second turn puts it back. */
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
  readonly tiles: readonly Tile[];
}

/** What `generate` or `generatePack` was called with. */
export type Settings = GenerateOptions | PackOptions;

/**
 * A name that stands in for a title. Text is the name of a file, or one that came in a link. Any other is a name that
 * the page gave: `shape` is its key in the table of words, and `of` fills in its gaps.
 */
export type Label = string | { readonly shape: string; readonly of: readonly Label[] };

export interface Draft extends Walls, Setup {
  readonly title?: string | undefined;
  readonly meta?: unknown;
  /** The name to show if there is no title. A label is no part of the level. */
  readonly label?: Label | undefined;
  /** The date of the backup, if this is an older version of a level that was restored beside the newer one. */
  readonly backupDate?: string | undefined;
  readonly seed?: string | undefined;
  readonly settings?: Settings | undefined;
  /** The cells that a repair leaves alone. */
  readonly locked: readonly Cell[];
  /** The other puzzle as it was left, for switching back. */
  readonly other?: Setup | undefined;
}

/**
 * Whether a level's label is like "Thaw, level 3". While the level is in a pack, such a label is worked out afresh from
 * its place there. The stored one is shown only once the level is in no pack.
 */
export const isNamedByPlace = ({ label }: Draft) => typeof label === 'object' && label.shape === 'inPack';

/**
 * What a level is called in a pack that is played or exported: its title, or the name of its file. A name that the page
 * gave, such as "Level 3", would be untrue there, so the player numbers such a level itself.
 */
export const titleInPack = ({ title, label }: Draft) =>
  title?.trim() || (typeof label === 'string' ? label : undefined);

export const USUAL_RULES = { finish: 'stop', metric: 'distance', edge: 'wall', tiles: [] } as const;
export const ENDS = ['start', 'goal'] as const;
export type End = (typeof ENDS)[number];

export function cellsOf(puzzle: Puzzle, { row, col, upright }: Piece): Cell[] {
  const tail: Cell = [row, col];
  return puzzle === 'ball' ? [tail] : [tail, upright ? [row + 1, col] : [row, col + 1]];
}

export const cellsOfEnds = (setup: Setup) => ENDS.flatMap((end) => cellsOf(setup.puzzle, setup[end]));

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
export const nearestCell = ({ rows, cols }: Walls, [row, col]: Cell): Cell => [
  Math.max(0, Math.min(row, rows - 1)),
  Math.max(0, Math.min(col, cols - 1)),
];
/** Whether saving it, or handing it to a worker, takes long enough to be felt. */
export const isLarge = ({ cells }: Walls) => cells.length > 256 * 256;
export const isSameSize = (a: Walls, b: Walls) => a.rows === b.rows && a.cols === b.cols;
export const isFloor = (walls: Walls, cell: Cell) =>
  contains(walls, cell) && !walls.cells[cell[0] * walls.cols + cell[1]];
export const isFree = (walls: Walls, puzzle: Puzzle, piece: Piece) =>
  cellsOf(puzzle, piece).every((cell) => isFloor(walls, cell));

/** The start or the goal, if one covers `cell`. */
export function endAt(setup: Setup, cell: Cell): End | undefined {
  return ENDS.find((end) => cellsOf(setup.puzzle, setup[end]).some((covered) => isSameCell(covered, cell)));
}

/** Whether a move is always a straight line, and depends on nothing but the walls. */
export const isWallsOnly = ({ tiles, edge }: Setup) => tiles.length === 0 && edge === 'wall';
/** Whether there is more to a position than where the ball is. */
export const hasStates = ({ tiles }: Setup) => tiles.some(isStateful);

/** What its cost counts. */
export const unitOf = ({ puzzle, metric }: Setup) =>
  puzzle === 'snake' ? 'move' : metric === 'moves' ? 'roll' : 'cell';

export function setupOf({ puzzle, start, goal, finish, metric, edge, tiles }: Setup): Setup {
  return { puzzle, start, goal, finish, metric, edge, tiles };
}

/** Whether the two have the same answer for certain, as after a renaming. */
export function isSamePuzzle(a: Draft, b: Draft): boolean {
  return a.cells === b.cells && (Object.keys(setupOf(a)) as (keyof Setup)[]).every((key) => a[key] === b[key]);
}

export function levelOf(draft: Draft): Level {
  const { puzzle, rows, cols, cells, finish, metric, edge, tiles, meta } = draft;
  const [start, goal] = ENDS.map((end) => positionOf(puzzle, draft[end]));
  const rules = puzzle === 'ball' && { finish, metric, edge, ...listsOf(tiles) };
  const title = draft.title?.trim() || undefined;
  return { puzzle, grid: { rows, cols, cells }, start, goal, ...rules, title, meta } as Level;
}

export function wallsOf(grid: number[][]): Walls {
  const [rows, cols] = [grid.length, grid[0].length];
  const cells = new Uint8Array(rows * cols);
  for (const [index, row] of grid.entries()) cells.set(row, index * cols);
  return { rows, cols, cells };
}

export function draftOf(level: PlainLevel): Draft {
  const { puzzle, grid, start, goal, title, meta } = level;
  const rules =
    level.puzzle === 'ball'
      ? { finish: level.finish, metric: level.metric, edge: level.edge ?? 'wall', tiles: tilesOf(level) }
      : USUAL_RULES;
  return { puzzle, ...wallsOf(grid), start: pieceAt(start), goal: pieceAt(goal), ...rules, title, meta, locked: [] };
}

const valid = new WeakSet<Draft>();

/** What the package has against the way that the tiles lie. It alone knows which may share a cell. */
export function faultOf(draft: Draft): SlidemazeError | undefined {
  try {
    if (draft.tiles.length > 0 && !valid.has(draft)) legalMoves(levelOf(draft));
  } catch (error) {
    if (!isSlidemazeError(error)) throw error;
    // Every format holds such a level, and its answer says what is wrong.
    if (error.reason !== 'start-on-wall') return error;
  }
  valid.add(draft);
  return undefined;
}
