// This file has the worker's tasks that solve a level: `analyse` for the open level, `flipEachCell` for the what-if
// overlay, and `summarise` for a row in a list.

import { type Analysis, analyze, isSlidemazeError, type Solution, solve, type TileName, whatIf } from 'slidemaze/play';
import { firstScene, type Turn, turnFrom } from '#ui/model/game.js';
import { isFloor, isFree, levelOf, pieceAt, withoutTiles } from '#ui/model/maze.js';
import { numbersOf, type Route } from '#ui/model/route.js';
import { COLORS, cellsOfTile, colorOf, hasSeveralBallsOrGoals, isEdgeTile, ofKind } from '#ui/model/tiles.js';
import { legsOfMotions, legsOfPath } from '#ui/view/route.js';
import { type Report, reporting } from '#ui/work/job.js';
import { cellsOfEnds, type Draft, faultOf, hasStates, isWallsOnly } from '../model/draft.js';
import { CANNOT_FLIP } from '../view/overlays.js';

/** An `Obstacle` is the reason why a level is unsolvable. `obstacles` in text/en.ts has the message for each. */
export type Obstacle =
  | 'startOnWall'
  | 'goalOnWall'
  | 'neverRests'
  | 'gems'
  | 'doors'
  | 'neverCrosses'
  | 'behind'
  | 'cutOff'
  | 'tooFewBalls'
  | 'teams';

/** An `Answer` is the result of solving and analysing a level. It has either a `route` or an `obstacle`. */
export interface Answer {
  route?: Route;
  /** The reason why there is no route. */
  obstacle?: Obstacle;
  /**
   * The costs and counts. It is `'counting'` while they are computed, and `'uncounted'` if the level is too large to
   * analyse or its start is on a wall.
   */
  analysis: Analysis | 'counting' | 'uncounted';
}

/** A `Summary` holds the few figures that a list shows for a level. */
export interface Summary {
  /** The cost of the best solution, or -1 if the level is unsolvable. */
  cost: number;
  moves: number;
  counts: Pick<Analysis, 'solutions' | 'traps'> | 'uncounted';
  difficulty?: number | undefined;
}

/**
 * This limits a search to about a second. It is for counting solutions and traps, which visits every state, and for
 * other secondary searches. Solving the open level keeps the package's default limit.
 */
export const COUNTING_BUDGET = { maxStates: 500_000 };

/** Returns the result of `question`, or `undefined` if it throws the package's `TOO_LARGE` error. */
export function unlessTooLarge<T>(question: () => T): T | undefined {
  try {
    return question();
  } catch (error) {
    if (isSlidemazeError(error) && error.code === 'TOO_LARGE') return undefined;
    throw error;
  }
}

/** Converts a solution into the route that the page draws and plays back. */
function routeOf(draft: Draft, { cost, moves, path, pieces }: Solution): Route {
  if (isWallsOnly(draft)) {
    const positions = Int32Array.from(path.map(pieceAt).flatMap(numbersOf));
    return { cost, moves, path: positions, legs: legsOfPath(positions) };
  }
  const turns: Turn[] = [];
  for (const [index, move] of moves.entries()) {
    turns.push(turnFrom(draft, turns.at(-1) ?? firstScene(draft), move, pieces?.[index] ?? 0) as Turn);
  }
  return { cost, moves, turns, legs: Float32Array.from(legsOfMotions(draft, turns)) };
}

/** Works out why a level is unsolvable, partly by solving it again with a rule relaxed or a kind of tile removed. */
function obstacleOf(draft: Draft): Obstacle {
  const { puzzle, start, goal, tiles } = draft;
  const isSolvable = (changed: Draft) => unlessTooLarge(() => solve(levelOf(changed), COUNTING_BUDGET));
  if (!isFree(draft, puzzle, goal)) return 'goalOnWall';
  if (puzzle === 'snake') return goal.row < start.row || goal.col < start.col ? 'behind' : 'cutOff';
  if (hasSeveralBallsOrGoals(tiles)) {
    const count = (kind: 'ball' | 'goal', color: string) =>
      ofKind(tiles, kind).filter((tile) => colorOf(tile) === color).length;
    const lacksBalls = COLORS.some((color) => count('ball', color) < count('goal', color));
    return lacksBalls && draft.finish === 'stop' ? 'tooFewBalls' : 'teams';
  }
  // Resting on the goal implies passing over it, so only the change to `'pass'` can help. That rule is invalid for a
  // tilt with gems.
  const passing = { ...draft, finish: 'pass' } as const;
  if (!faultOf(passing) && isSolvable(passing)) return 'neverRests';
  if (!hasStates(draft)) return 'neverCrosses';
  const helpsToDrop = (base: Draft, dropped: TileName) => {
    const changed = withoutTiles(base, ({ kind }) => kind === dropped);
    return changed !== base && isSolvable(changed);
  };
  return helpsToDrop(passing, 'gem') ? 'gems' : helpsToDrop(draft, 'key') ? 'doors' : 'cutOff';
}

/** Solves and analyses a level. If the analysis may be slow, the route is reported first as a partial result. */
export function analyse(draft: Draft, report: Report<Answer>): Answer {
  if (!isFree(draft, draft.puzzle, draft.start)) return { obstacle: 'startOnWall', analysis: 'uncounted' };
  const level = levelOf(draft);
  const solution = solve(level, reporting(report));
  const answer = solution ? { route: routeOf(draft, solution) } : { obstacle: obstacleOf(draft) };
  if (hasStates(draft)) report({ result: { ...answer, analysis: 'counting' } });
  return { ...answer, analysis: unlessTooLarge(() => analyze(level, COUNTING_BUDGET)) ?? 'uncounted' };
}

/**
 * Returns the level's cost with each cell flipped between wall and floor. The package returns -1 both where the flip
 * makes the level unsolvable and where the cell cannot be a wall. This changes the second to `CANNOT_FLIP`.
 */
export function flipEachCell(draft: Draft): Int32Array {
  const costs = whatIf(levelOf(draft), COUNTING_BUDGET);
  const ends = cellsOfEnds(draft);
  for (const cell of [...ends, ...draft.tiles.filter((tile) => !isEdgeTile(tile)).flatMap(cellsOfTile)]) {
    if (isFloor(draft, cell)) costs[cell[0] * draft.cols + cell[1]] = CANNOT_FLIP;
  }
  return costs;
}

/** Solves a level for its row in a list, without counting solutions or traps. */
export function summarise(draft: Draft): Summary {
  const solution = isFree(draft, draft.puzzle, draft.start) && solve(levelOf(draft), COUNTING_BUDGET);
  return {
    ...(solution ? { cost: solution.cost, moves: solution.moves.length } : { cost: -1, moves: 0 }),
    counts: 'uncounted',
  };
}
