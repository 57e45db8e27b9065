// The edits. Each returns the same draft if it changes nothing.

import type { Cell, Puzzle } from 'slidemaze/slim';
import { cellsOf, contains, type Draft, type End, endAt, isFloor, isFree, type Piece, type Walls } from './draft.js';

/** The cells from `from` to `to`, each sharing a side with the last, so that nothing slips through. */
function line(from: Cell, to: Cell): Cell[] {
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  const steps = Math.abs(down) + Math.abs(right);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const rows = steps && Math.round((step * Math.abs(down)) / steps);
    return [from[0] + Math.sign(down) * rows, from[1] + Math.sign(right) * (step - rows)];
  });
}

/** Walls are not painted over the start or the goal. */
export function painted(draft: Draft, from: Cell, to: Cell, wall: boolean): Draft {
  const changes = line(from, to).filter(
    (cell) => contains(draft, cell) && isFloor(draft, cell) === wall && !(wall && endAt(draft, cell)),
  );
  if (changes.length === 0) return draft;
  const cells = draft.cells.slice();
  for (const [row, col] of changes) cells[row * draft.cols + col] = Number(wall);
  return { ...draft, cells };
}

export function cleared(draft: Draft): Draft {
  return draft.cells.includes(1) ? { ...draft, cells: new Uint8Array(draft.cells.length) } : draft;
}

export function placed(draft: Draft, end: End, [row, col]: Cell): Draft {
  const piece = { ...draft[end], row, col };
  const hasMoved = row !== draft[end].row || col !== draft[end].col;
  return hasMoved && isFree(draft, draft.puzzle, piece) ? { ...draft, [end]: piece } : draft;
}

/** Turns a pose about its tail or, where there is no room for that, about its head. */
export function turned(draft: Draft, end: End): Draft {
  if (draft.puzzle === 'ball') return draft;
  const { row, col, upright } = draft[end];
  const aboutHead = upright ? { row: row + 1, col: col - 1 } : { row: row - 1, col: col + 1 };
  const pieces = [{ row, col }, aboutHead].map((tail) => ({ ...tail, upright: !upright }));
  const piece = pieces.find((candidate) => isFree(draft, 'snake', candidate));
  return piece ? { ...draft, [end]: piece } : draft;
}

/** The piece nearest to `piece` that is inside the grid. */
function inside({ rows, cols }: Walls, puzzle: Puzzle, piece: Piece): Piece {
  const upright = puzzle === 'snake' && rows > 1 && (piece.upright || cols === 1);
  const [[height, width]] = cellsOf(puzzle, { row: 0, col: 0, upright }).slice(-1);
  return { row: Math.min(piece.row, rows - 1 - height), col: Math.min(piece.col, cols - 1 - width), upright };
}

const LAST: Piece = { row: Infinity, col: Infinity, upright: false };
const FIRST: Piece = { row: 0, col: 0, upright: false };

/** A snake needs two cells. */
const possible = ({ rows, cols }: Walls, puzzle: Puzzle) => (rows * cols > 1 ? puzzle : 'ball');

export function resized(draft: Draft, rows: number, cols: number): Draft {
  if (rows === draft.rows && cols === draft.cols) return draft;
  const walls = { rows, cols, cells: new Uint8Array(rows * cols) };
  for (let row = 0; row < Math.min(rows, draft.rows); row++) {
    const first = row * draft.cols;
    walls.cells.set(draft.cells.subarray(first, first + Math.min(cols, draft.cols)), row * cols);
  }
  const puzzle = possible(walls, draft.puzzle);
  // A snake's goal in the last corner stays in the last corner.
  const isInCorner = draft.goal.row === draft.rows - 1 && draft.goal.col === draft.cols - 2;
  const start = inside(walls, puzzle, draft.start);
  const goal = inside(walls, puzzle, puzzle === 'snake' && isInCorner ? LAST : draft.goal);
  for (const [row, col] of [start, goal].flatMap((piece) => cellsOf(puzzle, piece))) walls.cells[row * cols + col] = 0;
  return { ...draft, ...walls, puzzle, start, goal };
}

/** The first and the last places where the piece is on floor or, failing that, the corners. */
export function freeEnds(walls: Walls, puzzle: Puzzle): Pick<Draft, End> {
  const { cells, cols } = walls;
  const search = (first: number, step: number, corner: Piece) => {
    for (const upright of [false, true]) {
      for (let index = first; index >= 0 && index < cells.length; index += step) {
        const piece = { row: Math.floor(index / cols), col: index % cols, upright };
        if (!cells[index] && isFree(walls, puzzle, piece)) return piece;
      }
    }
    return inside(walls, puzzle, corner);
  };
  return { start: search(0, 1, FIRST), goal: search(cells.length - 1, -1, LAST) };
}

export function withPuzzle(draft: Omit<Draft, End>, wanted: Puzzle): Draft {
  const puzzle = possible(draft, wanted);
  return { ...draft, puzzle, ...freeEnds(draft, puzzle) };
}
