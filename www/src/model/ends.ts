// This file has the edits of the two "ends" of a level, its start and its goal, and the switch between the ball puzzle
// and the snake puzzle.

import { type Cell, LIMITS, type Puzzle } from 'slidemaze/play';
import {
  cellsOf,
  DEFAULT_RULES,
  ENDS,
  type End,
  isFree,
  type Piece,
  type Walls,
  withoutTiles,
} from '#ui/model/maze.js';
import { needsStates } from '#ui/model/tiles.js';
import { type Draft, setupOf } from './draft.js';
import { countLosses, type EditResult, objectsLost } from './losses.js';
import { withEndsClear } from './painting.js';

const TOP_LEFT: Piece = { row: 0, col: 0, upright: false };
const BOTTOM_RIGHT: Piece = { row: Infinity, col: Infinity, upright: false };

/** Moves the start or the goal to a cell. Returns the same draft if it is already there or would not be on floor. */
export function placeEnd(draft: Draft, end: End, [row, col]: Cell): Draft {
  const piece = { row, col, upright: draft[end].upright };
  const hasMoved = row !== draft[end].row || col !== draft[end].col;
  return hasMoved && isFree(draft, draft.puzzle, piece) ? { ...draft, [end]: piece } : draft;
}

/**
 * Turns the snake's start or goal between flat and upright. It takes the first of these that is on floor: the pose
 * before the last turn, a turn about the tail, and a turn about the head. Returns the same draft if none is.
 */
export function turnPose(draft: Draft, end: End): Draft {
  if (draft.puzzle === 'ball') return draft;
  const { row, col, upright, turnedFrom } = draft[end];
  const aboutHead = upright ? { row: row + 1, col: col - 1 } : { row: row - 1, col: col + 1 };
  const pieces = [turnedFrom ?? [], { row, col }, aboutHead].flat().map((tail) => ({ ...tail, upright: !upright }));
  const piece = pieces.find((candidate) => isFree(draft, 'snake', candidate));
  return piece ? { ...draft, [end]: { ...piece, turnedFrom: { row, col, upright } } } : draft;
}

/** Returns the position nearest to `piece` that is inside the grid. A snake is turned if it only fits that way. */
export function clampPiece({ rows, cols }: Walls, puzzle: Puzzle, piece: Piece): Piece {
  const upright = puzzle === 'snake' && rows > 1 && (piece.upright || cols === 1);
  const [[height, width]] = cellsOf(puzzle, { row: 0, col: 0, upright }).slice(-1);
  const clamp = (value: number, most: number) => Math.max(0, Math.min(value, most));
  return { row: clamp(piece.row, rows - 1 - height), col: clamp(piece.col, cols - 1 - width), upright };
}

/** Returns `puzzle` if it fits on the board. A one-cell board always gets the ball, because a snake needs two cells. */
export const puzzleThatFits = ({ rows, cols }: Walls, puzzle: Puzzle) => (rows * cols > 1 ? puzzle : 'ball');

/**
 * Chooses a default start and goal: the first and the last position, in reading order, where the piece is on floor. A
 * flat snake is preferred to an upright one. If there is no such position, it returns the corners.
 */
export function freeEnds(walls: Walls, puzzle: Puzzle): Pick<Draft, End> {
  const { cells, cols } = walls;
  const search = (first: number, step: number, corner: Piece) => {
    for (const upright of [false, true]) {
      for (let index = first; index >= 0 && index < cells.length; index += step) {
        const piece = { row: Math.floor(index / cols), col: index % cols, upright };
        if (!cells[index] && isFree(walls, puzzle, piece)) return piece;
      }
    }
    return clampPiece(walls, puzzle, corner);
  };
  return { start: search(0, 1, TOP_LEFT), goal: search(cells.length - 1, -1, BOTTOM_RIGHT) };
}

/** Makes a draft from bare walls, with the default rules, start and goal. */
export function draftFromWalls(walls: Walls, wanted: Puzzle): Draft {
  const puzzle = puzzleThatFits(walls, wanted);
  return { ...walls, ...DEFAULT_RULES, puzzle, ...freeEnds(walls, puzzle), locked: [] };
}

/**
 * Switches between the ball and the snake, and keeps the walls. The puzzle gets back the ends, rules and tiles that it
 * last had, as far as the current walls and size allow.
 */
export function withPuzzle(draft: Draft, wanted: Puzzle): Draft {
  const puzzle = puzzleThatFits(draft, wanted);
  if (puzzle === draft.puzzle) return draft;
  const free = freeEnds(draft, puzzle);
  const setup = draft.other ?? { ...DEFAULT_RULES, ...free };
  const kept = (end: End) => (isFree(draft, puzzle, setup[end]) ? setup[end] : free[end]);
  const switched = { ...draft, ...setup, puzzle, start: kept('start'), goal: kept('goal'), other: setupOf(draft) };
  const fitting = draft.cells.length > LIMITS.pieceCells ? withoutTiles(switched, needsStates) : switched;
  return fitting.tiles.length > 0 ? withEndsClear(fitting) : fitting;
}

/**
 * Switches the puzzle as `withPuzzle` does, and also reports what could not be restored. Walls may have been built over
 * the tiles or the ends while the other puzzle was shown.
 */
export function switchPuzzle(draft: Draft, puzzle: Puzzle): EditResult {
  const switched = withPuzzle(draft, puzzle);
  const waiting = switched === draft ? [] : (draft.other?.tiles ?? []);
  const displaced = ENDS.filter((end) => switched !== draft && draft.other && switched[end] !== draft.other[end]);
  return { draft: switched, losses: countLosses('noRoom', objectsLost(waiting, switched.tiles)), displaced };
}
