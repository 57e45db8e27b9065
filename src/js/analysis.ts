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

/** The index that `levels.map(solve)` passes where the options go. In any other call it is `never`. */
type Index<Given> = Given extends number ? Given : never;

/** A cheapest solution, or `null`. With one piece it is the first in dictionary order of move names. */
export function solve<P extends Puzzle, Given = unknown>(
  level: Level & { puzzle: P },
  options?: (PlayOptions<P> & SearchOptions) | Index<Given>,
): Solution<P> | null {
  ensureStarted();
  return wasm.solve(level, options);
}

/** The moves that do not lose, from the start or `options.from`, by piece and then by name. None leaves the goal. */
export function legalMoves<P extends Puzzle, Given = unknown>(
  level: Level & { puzzle: P },
  options?: PlayOptions<P> | Index<Given>,
): LegalMove<P>[] {
  ensureStarted();
  return wasm.legalMoves(level, options);
}

/** Makes a move, with piece 0 unless `options.piece` says otherwise; `null` if that is not a move. */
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

// The next three functions each have a signature without options, which lets `levels.map(analyze)` compile.

/** Counts solutions and traps, and finds the cost to and from every position. */
export function analyze(level: Level, options: SearchOptions | undefined): Analysis;
export function analyze(level: Level): Analysis;
export function analyze(level: Level, options?: SearchOptions): Analysis {
  ensureStarted();
  return wasm.analyze(level, options);
}

/**
 * For each cell, row by row, the level's cost with that one cell flipped between wall and floor:
 * -1 where the flip leaves no way, or the cell cannot be a wall.
 */
export function whatIf(level: Level, options: SearchOptions | undefined): Int32Array;
export function whatIf(level: Level): Int32Array;
export function whatIf(level: Level, options?: SearchOptions): Int32Array {
  ensureStarted();
  return wasm.whatIf(level, options);
}

/**
 * Checks data that should be a level, such as imported JSON, and spells out every rule. With `puzzle`, it refuses a
 * level of the other puzzle, so that the result has the type of this one.
 */
export function toLevel<P extends Puzzle>(value: unknown, options: { puzzle: P }): PlainLevel<P>;
export function toLevel(value: unknown): PlainLevel;
export function toLevel(value: unknown, options?: { puzzle: Puzzle }): PlainLevel {
  ensureStarted();
  return wasm.toLevel(value, options);
}
