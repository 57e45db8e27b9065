// This module defines an attempt at a level, and the pure functions that move, undo and restart in one.

import type { Move } from 'slidemaze/play';
import { firstScene, type Scene, type Turn, turnFrom } from '../model/game.js';
import { isFree, type Maze } from '../model/maze.js';
import type { PlanStep } from './plan.js';

/** An `Attempt` is the state of one try at a level. It is immutable, so each change returns a new one. */
export interface Attempt {
  /** The moves made so far, oldest first. */
  readonly turns: readonly Turn[];
  /** The number of the selected piece, which the next move applies to. */
  readonly piece: number;
  /** A flag that is true from a request for a hint until the next move, undo or restart. */
  readonly wantsHint: boolean;
  /** A flag that is true once a hint has been shown. A restart clears it, but Undo does not. */
  readonly wasHelped: boolean;
  /** The attempt that the last restart ended, which Undo can bring back. */
  readonly before?: Attempt | undefined;
}

/** A `Control` is what the player presses to move. The snake's two rotations share one, as at most one is legal. */
export type Control = 'left' | 'up' | 'down' | 'right' | 'rotate';

export const NEW_ATTEMPT: Attempt = { turns: [], piece: 0, wantsHint: false, wasHelped: false };

export const controlFor = (move: Move): Control => (move === 'cw' || move === 'ccw' ? 'rotate' : move);
/** Returns the scene after `turns`, which is the level's first scene if there are none. */
export const sceneOf = (maze: Maze, turns: readonly Turn[]): Scene => turns.at(-1) ?? firstScene(maze);
export const costOf = (turns: readonly Turn[]) => turns.reduce((sum, { cost }) => sum + cost, 0);

/** Returns the turn that a control would make, or `undefined` if the move is illegal or the attempt is over. */
export function turnFor(maze: Maze, attempt: Attempt, control: Control): Turn | undefined {
  const scene = sceneOf(maze, attempt.turns);
  const isOver = (attempt.turns.at(-1)?.outcome ?? 'moved') !== 'moved';
  if (isOver || !isFree(maze, maze.puzzle, scene.pieces[0])) return undefined;
  if (maze.puzzle === 'ball') return control === 'rotate' ? undefined : turnFrom(maze, scene, control, attempt.piece);
  // The snake cannot move left or up, so those controls rotate it too.
  if (control === 'down' || control === 'right') return turnFrom(maze, scene, control, 0);
  return turnFrom(maze, scene, 'cw', 0) ?? turnFrom(maze, scene, 'ccw', 0);
}

/** Returns the attempt after a control is pressed, or the same object if the control makes no move. */
export function applyControl(maze: Maze, attempt: Attempt, control: Control): Attempt {
  const turn = turnFor(maze, attempt, control);
  return turn ? { ...attempt, turns: [...attempt.turns, turn], wantsHint: false } : attempt;
}

/** Returns a new attempt, with no hints counted against it. If the old attempt had moves, Undo can bring it back. */
export const restartAttempt = (attempt: Attempt): Attempt => ({
  ...NEW_ATTEMPT,
  before: attempt.turns.length > 0 ? attempt : attempt.before,
});

/** Undoes the last move or, if there is none, the last restart. */
export function undoLast(attempt: Attempt): Attempt {
  const { turns, piece, before, wasHelped } = attempt;
  if (turns.length === 0 && before) return { ...before, wantsHint: false, wasHelped: wasHelped || before.wasHelped };
  return { ...attempt, turns: turns.slice(0, -1), piece: turns.at(-1)?.piece ?? piece, wantsHint: false };
}

/** Rebuilds an attempt from saved steps. A step is skipped if it is illegal or names a piece that cannot be chosen. */
export function replaySteps(maze: Maze, steps: readonly PlanStep[]): Attempt {
  const movers = firstScene(maze).pieces.slice(0, maze.tilt ? 1 : undefined);
  let attempt = NEW_ATTEMPT;
  for (const { move, piece } of steps)
    if (piece in movers) attempt = applyControl(maze, { ...attempt, piece }, controlFor(move));
  return attempt;
}
