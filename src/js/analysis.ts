// The public functions that solve, play and analyse a level. Each one adds types to the wasm export of the same name
// and passes its arguments on untouched. They are validated later, in `boundary/`.

import * as wasm from '#wasm';
import { ensureStarted } from './engine.js';
import type {
  Analysis,
  LegalMove,
  Level,
  Move,
  PlainLevel,
  PlainTurn,
  PlayOptions,
  Puzzle,
  SearchOptions,
  Solution,
  Turn,
} from './types.js';

/**
 * `MapIndex` lets `levels.map(solve)` compile. `map` passes an index where the options go, and this type accepts it. In
 * any other call it is `never`.
 */
type MapIndex<Given> = Given extends number ? Given : never;

/**
 * Returns a cheapest solution of the level, or `null` if it is unsolvable.
 *
 * With one piece, ties go to the solution that is first in dictionary order of move names. With several pieces, the
 * result is any cheapest solution, but the same one on every platform.
 */
export function solve<P extends Puzzle, Given = unknown>(
  level: Level & { puzzle: P },
  options?: (PlayOptions<P> & SearchOptions) | MapIndex<Given>,
): Solution<P> | null {
  ensureStarted();
  return wasm.solve(level, options);
}

/**
 * Lists the moves that can be made without losing, from the level's start or from `options.from`. They are sorted by
 * piece and then by name. The list is empty if the level is already won.
 */
export function legalMoves<P extends Puzzle, Given = unknown>(
  level: Level & { puzzle: P },
  options?: PlayOptions<P> | MapIndex<Given>,
): LegalMove<P>[] {
  ensureStarted();
  return wasm.legalMoves(level, options);
}

/**
 * Plays one move and returns what happened, with the level that is left to solve. The level passed in is not changed.
 * The move is made by piece 0, the ball on `start`, unless `options.piece` names another piece. With `tilt`, every
 * piece rolls.
 *
 * Returns `null` if the level is already won, or if the move cannot be made, as when the ball is already against a wall
 * in that direction.
 */
export function play<P extends Puzzle>(
  level: PlainLevel & { puzzle: P },
  move: Move,
  options?: { piece?: number | undefined },
): PlainTurn<P> | null;
export function play<P extends Puzzle>(
  level: Level & { puzzle: P },
  move: Move,
  options?: { piece?: number | undefined },
): Turn<P> | null;
export function play(level: Level, move: Move, options?: { piece?: number | undefined }): Turn | null {
  ensureStarted();
  return wasm.play(level, move, options);
}

// The next three functions each have an overload without options, so that `levels.map(analyze)` compiles.

/**
 * Explores the whole level. Counts its cheapest solutions, its reachable positions and its traps (the reachable
 * positions from which it cannot be won), and finds the cost from the start and to the goal for every position.
 */
export function analyze(level: Level, options: SearchOptions | undefined): Analysis;
export function analyze(level: Level): Analysis;
export function analyze(level: Level, options?: SearchOptions): Analysis {
  ensureStarted();
  return wasm.analyze(level, options);
}

/**
 * Returns, for each cell, what the level would cost to solve if that one cell were flipped between wall and floor. The
 * entry for a cell is at index `row * cols + col`. It is -1 if the flip makes the level unsolvable, or if the cell
 * cannot be a wall because a piece, a tile or a portal's exit is on it.
 */
export function whatIf(level: Level, options: SearchOptions | undefined): Int32Array;
export function whatIf(level: Level): Int32Array;
export function whatIf(level: Level, options?: SearchOptions): Int32Array {
  ensureStarted();
  return wasm.whatIf(level, options);
}

/**
 * Validates untyped data, such as imported JSON, and returns it as a `PlainLevel` with the defaults filled in. Throws a
 * `SlidemazeError` if it is not a valid level. A start on a wall is accepted here, and rejected when the level is
 * solved or played.
 *
 * With `options.puzzle`, it also rejects a level of the other puzzle, so the result has the narrower type.
 */
export function toLevel<P extends Puzzle>(value: unknown, options: { puzzle: P }): PlainLevel<P>;
export function toLevel(value: unknown): PlainLevel;
export function toLevel(value: unknown, options?: { puzzle: Puzzle }): PlainLevel {
  ensureStarted();
  return wasm.toLevel(value, options);
}
