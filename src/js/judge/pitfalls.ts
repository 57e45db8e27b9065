// This module recognises boards that expose common mistakes in solutions. A pitfall is a property of a board that
// exposes one such mistake. For example, a solution that minimises rolls instead of distance fails only on a board
// where the shortest route does not have the fewest rolls. cases.ts draws random boards until one has the pitfall that
// it wants.

import { analyze, type BallLevel, type Cell, legalMoves, type Pose, solve } from 'slidemaze';
import { type Case, caseOf, type LeetCodeProblem, levelOf } from './problems.js';

/** A `Pitfall` returns a case that has the pitfall, or else `undefined`. It may modify the case to give it one. */
export type Pitfall = (problem: LeetCodeProblem, each: Case) => Case | undefined;

/** Makes a `Pitfall` that accepts a case, unchanged, if `has` returns a truthy value for its level. */
const where =
  (has: (level: BallLevel) => unknown): Pitfall =>
  (problem, each) =>
    has(levelOf(problem, each) as BallLevel) ? each : undefined;

const any = where(() => true);
export const solvable = where(solve);

/** Returns the snake's pose before its first clockwise turn on the best route, or `undefined` if there is none. */
function firstTurn(problem: LeetCodeProblem, each: Case): Pose | undefined {
  const solution = solve(levelOf(problem, each));
  return solution?.path[solution.moves.indexOf('cw')] as Pose | undefined;
}

const withTurn: Pitfall = (problem, each) => firstTurn(problem, each) && each;

/**
 * Puts a wall on the cell that the snake's first turn sweeps over, but that it occupies neither before nor after. This
 * catches a solution that does not check the whole 2×2 square. With `t` as the tail and `H` as the head:
 *
 *   t H   would turn into   t .
 *   . #                     H #
 */
const withTurnThroughWall: Pitfall = (problem, each) => {
  const [[grid], [tail] = []] = [each, firstTurn(problem, each)];
  if (!tail) return undefined;
  grid[tail[0] + 1][tail[1] + 1] = 1;
  return caseOf(grid, []);
};

/** Accepts a board whose shortest route is not one with the fewest rolls. This catches a plain breadth-first search. */
const withFewerRollsLonger = where((level) => {
  const shortest = solve(level);
  return shortest && shortest.moves.length > (solve({ ...level, metric: 'moves' })?.cost ?? 0);
});

/** Accepts a board where the cost depends on whether the ball must stop on the goal or may roll over it. */
const withRollOverGoal = where(
  (level) => solve({ ...level, finish: 'pass' })?.cost !== solve({ ...level, finish: 'stop' })?.cost,
);

/**
 * Accepts a board on which Dijkstra's algorithm first reaches the goal by a route that is not the shortest. This
 * catches a solution that treats a cell as final when it is queued, instead of when it leaves the queue.
 */
const withFirstArrivalLonger = where((level) => {
  const { cost, fromStart, toGoal } = analyze(level);
  const cols = (level.grid as number[][])[0].length;
  const nearer = [...fromStart.keys()].filter((at) => fromStart[at] >= 0 && fromStart[at] < cost && toGoal[at] > 0);
  for (const at of nearer.sort((a, b) => fromStart[a] - fromStart[b])) {
    const from: Cell = [Math.floor(at / cols), at % cols];
    const roll = legalMoves(level, { from }).find(({ outcome }) => outcome === 'won');
    if (roll) return fromStart[at] + roll.cost > cost;
  }
  return false;
});

/** Accepts a board with several cheapest routes, to catch a solution that breaks ties wrongly. */
const withTie = where((level) => analyze(level).solutions > 1);

/** The seeded cases of each puzzle take turns among these pitfalls. */
export const PITFALLS: Record<LeetCodeProblem['puzzle'], Pitfall[]> = {
  snake: [any, solvable, withTurn, withTurnThroughWall],
  ball: [any, solvable, withFewerRollsLonger, withRollOverGoal, withFirstArrivalLonger, withTie],
};
