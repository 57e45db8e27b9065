import * as wasm from '#wasm';
import { unpackCell, unpackPose } from './boundary/positions.js';
import { ensureStarted } from './engine.js';
import { checkLevel } from './level.js';
import type { Analysis, LegalMove, Level, Move, PlayOptions, Puzzle, Solution } from './types.js';

/** In the order of `Move` in `src/rules.rs`. */
const MOVES: readonly Move[] = ['ccw', 'cw', 'down', 'left', 'right', 'up'];
const UNPACK = { ball: unpackCell, snake: unpackPose };

/** Of the cheapest solutions, the first in dictionary order of move names; `null` if there is none. */
export function solve<P extends Puzzle>(level: Level & { puzzle: P }, options?: PlayOptions<P>): Solution<P> | null {
  ensureStarted();
  const checked = checkLevel(level, options);
  const packed = wasm.packedSolution(checked);
  if (packed.length === 0) return null;
  const unpack = UNPACK[checked.puzzle];
  const solution: Solution = { cost: packed[0], moves: [], path: [unpack(packed[1])] };
  for (let i = 2; i < packed.length; i += 2) {
    solution.moves.push(MOVES[packed[i]]);
    solution.path.push(unpack(packed[i + 1]));
  }
  return solution as Solution<P>;
}

/** The moves from the start, or from `options.from`, in dictionary order. None leaves the goal. */
export function legalMoves<P extends Puzzle>(level: Level & { puzzle: P }, options?: PlayOptions<P>): LegalMove<P>[] {
  ensureStarted();
  const checked = checkLevel(level, options);
  const packed = wasm.packedMoves(checked);
  const moves: LegalMove[] = [];
  for (let i = 0; i < packed.length; i += 4) {
    const to = UNPACK[checked.puzzle](packed[i + 1]);
    moves.push({ move: MOVES[packed[i]], to, cost: packed[i + 2], outcome: packed[i + 3] ? 'won' : 'moved' });
  }
  return moves as LegalMove<P>[];
}

/** Counts solutions and traps, and finds the cost to and from every position. */
export function analyze(level: Level): Analysis {
  ensureStarted();
  return wasm.analyzeChecked(checkLevel(level));
}

/**
 * For each cell, row by row, the level's cost with that one cell flipped between wall and floor:
 * -1 where the flip leaves no way or blocks the start.
 */
export function whatIf(level: Level): Int32Array {
  ensureStarted();
  return wasm.whatIfChecked(checkLevel(level));
}
