// One attempt at a level. A move gives a new one.

import type { Move } from 'slidemaze/play';
import { firstScene, type Scene, type Turn, turnFrom } from '../model/game.js';
import { isFree, type Maze } from '../model/maze.js';
import type { Step } from './plan.js';

export interface Attempt {
  readonly turns: readonly Turn[];
  /** The piece that the next move is for. */
  readonly piece: number;
  readonly wantsHint: boolean;
  /** Whether a hint has been shown. Undo does not take that back. */
  readonly wasHelped: boolean;
  /** The attempt that a restart ended, which Undo brings back. */
  readonly before?: Attempt | undefined;
}

export type Control = 'left' | 'up' | 'down' | 'right' | 'rotate';

export const FRESH: Attempt = { turns: [], piece: 0, wantsHint: false, wasHelped: false };

export const controlFor = (move: Move): Control => (move === 'cw' || move === 'ccw' ? 'rotate' : move);
export const sceneOf = (maze: Maze, turns: readonly Turn[]): Scene => turns.at(-1) ?? firstScene(maze);
export const costOf = (turns: readonly Turn[]) => turns.reduce((sum, { cost }) => sum + cost, 0);

/** The turn that a control would make now, if any. */
export function turnFor(maze: Maze, attempt: Attempt, control: Control): Turn | undefined {
  const scene = sceneOf(maze, attempt.turns);
  const isOver = (attempt.turns.at(-1)?.outcome ?? 'moved') !== 'moved';
  if (isOver || !isFree(maze, maze.puzzle, scene.pieces[0])) return undefined;
  if (maze.puzzle === 'ball') return control === 'rotate' ? undefined : turnFrom(maze, scene, control, attempt.piece);
  // The snake has no use for left and up, so they rotate it.
  if (control === 'down' || control === 'right') return turnFrom(maze, scene, control, 0);
  return turnFrom(maze, scene, 'cw', 0) ?? turnFrom(maze, scene, 'ccw', 0);
}

export function pressed(maze: Maze, attempt: Attempt, control: Control): Attempt {
  const turn = turnFor(maze, attempt, control);
  return turn ? { ...attempt, turns: [...attempt.turns, turn], wantsHint: false } : attempt;
}

/** Begins again, and forgets any hint. */
export const restarted = (attempt: Attempt): Attempt => ({
  ...FRESH,
  before: attempt.turns.length > 0 ? attempt : attempt.before,
});

/** Takes back the last move or, if there is none, the last restart. */
export function takenBack(attempt: Attempt): Attempt {
  const { turns, piece, before, wasHelped } = attempt;
  if (turns.length === 0 && before) return { ...before, wantsHint: false, wasHelped: wasHelped || before.wasHelped };
  return { ...attempt, turns: turns.slice(0, -1), piece: turns.at(-1)?.piece ?? piece, wantsHint: false };
}

/** The attempt that stored steps make. One that is no move is passed over. */
export function replayed(maze: Maze, steps: readonly Step[]): Attempt {
  const movers = firstScene(maze).pieces.slice(0, maze.tilt ? 1 : undefined);
  let attempt = FRESH;
  for (const { move, piece } of steps)
    if (piece in movers) attempt = pressed(maze, { ...attempt, piece }, controlFor(move));
  return attempt;
}
