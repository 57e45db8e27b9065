// The one question that the player asks of a worker.

import { type Move, solve } from 'slidemaze/play';
import { isFree, levelOf, type Maze } from '../model/maze.js';
import { type Report, reporting } from '../work/job.js';
import { type Culprit, culpritIn } from './blame.js';

export interface Step {
  readonly move: Move;
  readonly piece: number;
}

/** A cheapest way to win. Its cost is -1 if there is none. */
export interface Plan {
  readonly cost: number;
  readonly steps: readonly Step[];
  /** The kind of tile that is to blame, if there is no way. */
  readonly culprit?: Culprit | undefined;
}

/** A level to solve. For a level that has been partly played, `first` has the tiles that it began with. */
type Question = Maze & { readonly first?: Maze['tiles'] };

export const NO_WAY: Plan = { cost: -1, steps: [] };

/** Finds a cheapest way to win, and while it searches reports the cost that is proven so far. */
export function plan(maze: Question, report: Report<never>): Plan {
  const solution = isFree(maze, maze.puzzle, maze.start) && solve(levelOf(maze), reporting(report));
  if (!solution) return { ...NO_WAY, culprit: maze.first && culpritIn(maze, maze.first) };
  return {
    cost: solution.cost,
    steps: solution.moves.map((move, index) => ({ move, piece: solution.pieces?.[index] ?? 0 })),
  };
}

export type Tasks = { plan: typeof plan };
