// This module has `plan`, the only task that the player runs in a worker. It supplies a level's par (its least cost),
// the hints, and the warning that the player is trapped.

import { type Move, solve } from 'slidemaze/play';
import { isFree, levelOf, type Maze } from '../model/maze.js';
import { type Report, reporting } from '../work/job.js';
import { type Culprit, culpritIn } from './blame.js';

export interface PlanStep {
  readonly move: Move;
  readonly piece: number;
}

/** A `Plan` is a cheapest solution. If the level is unsolvable, its cost is -1 and it has no steps. */
export interface Plan {
  readonly cost: number;
  readonly steps: readonly PlanStep[];
  /** The kind of tile that has made a partly played level unsolvable, if one was found. */
  readonly culprit?: Culprit | undefined;
}

/** A `PlanInput` is a level to solve. If it has been partly played, `first` has the tiles that it began with. */
type PlanInput = Maze & { readonly first?: Maze['tiles'] };

export const UNSOLVABLE: Plan = { cost: -1, steps: [] };

/** Finds a cheapest solution. While it searches, it reports the lower bound on the cost that is proven so far. */
export function plan(maze: PlanInput, report: Report<never>): Plan {
  const solution = isFree(maze, maze.puzzle, maze.start) && solve(levelOf(maze), reporting(report));
  if (!solution) return { ...UNSOLVABLE, culprit: maze.first && culpritIn(maze, maze.first) };
  return {
    cost: solution.cost,
    steps: solution.moves.map((move, index) => ({ move, piece: solution.pieces?.[index] ?? 0 })),
  };
}

export type Tasks = { plan: typeof plan };
