// The level being edited. A draft is never changed: every edit makes a new one.

import type { Cell, Finish, Level, Metric, PlainLevel, Position, Puzzle } from 'slidemaze/slim';

/** The ball, or the snake's tail and which way it points. */
export interface Piece {
  readonly row: number;
  readonly col: number;
  readonly upright: boolean;
}

export interface Walls {
  readonly rows: number;
  readonly cols: number;
  readonly cells: Uint8Array;
}

export interface Draft extends Walls {
  readonly puzzle: Puzzle;
  readonly start: Piece;
  readonly goal: Piece;
  readonly finish: Finish;
  readonly metric: Metric;
  readonly meta?: unknown;
}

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

export const contains = ({ rows, cols }: Walls, [row, col]: Cell) => row >= 0 && row < rows && col >= 0 && col < cols;
export const isFloor = (walls: Walls, cell: Cell) =>
  contains(walls, cell) && !walls.cells[cell[0] * walls.cols + cell[1]];
export const isFree = (walls: Walls, puzzle: Puzzle, piece: Piece) =>
  cellsOf(puzzle, piece).every((cell) => isFloor(walls, cell));

/** The start or the goal, if one covers `cell`. */
export function endAt(draft: Draft, [row, col]: Cell): End | undefined {
  return ENDS.find((end) => cellsOf(draft.puzzle, draft[end]).some(([r, c]) => r === row && c === col));
}

export function toLevel({ puzzle, rows, cols, cells, start, goal, finish, metric, meta }: Draft): Level {
  const [from, to] = [positionOf(puzzle, start), positionOf(puzzle, goal)];
  const rules = puzzle === 'ball' ? { finish, metric } : {};
  return { puzzle, grid: { rows, cols, cells }, start: from, goal: to, ...rules, meta } as Level;
}

export function wallsOf(grid: number[][]): Walls {
  const [rows, cols] = [grid.length, grid[0].length];
  const cells = new Uint8Array(rows * cols);
  for (const [index, row] of grid.entries()) cells.set(row, index * cols);
  return { rows, cols, cells };
}

export function fromLevel({ grid, start, goal, ...rules }: PlainLevel): Draft {
  return { finish: 'stop', metric: 'distance', ...rules, ...wallsOf(grid), start: pieceAt(start), goal: pieceAt(goal) };
}
