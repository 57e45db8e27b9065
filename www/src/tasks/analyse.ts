import { type Analysis, analyze, isSlidemazeError, type Move, solve, whatIf } from 'slidemaze/slim';
import { type Draft, isFree, pieceAt, toLevel } from '../model/draft.js';

export interface Route {
  cost: number;
  moves: Move[];
  /** A row, a column and 1 if upright, for each position: long routes then cross threads at no cost. */
  path: Int32Array;
}

export interface Answer {
  route?: Route | undefined;
  /** Absent on a board that is too large to analyse. */
  analysis?: Analysis | undefined;
  /** Why there is no route. */
  failure?: string;
  otherFinishWorks?: boolean;
}

function unlessTooLarge<T>(question: () => T): T | undefined {
  try {
    return question();
  } catch (error) {
    if (isSlidemazeError(error) && error.code === 'TOO_LARGE') return undefined;
    throw error;
  }
}

export function analyse(draft: Draft): Answer {
  if (!isFree(draft, draft.puzzle, draft.start)) return { failure: 'The start is on a wall.' };
  const level = toLevel(draft);
  const analysis = unlessTooLarge(() => analyze(level));
  const solution = solve(level);
  if (solution) {
    const pieces = solution.path.map(pieceAt);
    const path = Int32Array.from(pieces.flatMap(({ row, col, upright }) => [row, col, Number(upright)]));
    return { analysis, route: { cost: solution.cost, moves: solution.moves, path } };
  }
  // Whatever rests on the goal also passes over it, so only that change can help.
  const otherFinishWorks = level.puzzle === 'ball' && solve({ ...level, finish: 'pass' }) !== null;
  return { analysis, otherFinishWorks, failure: reasonFor(draft, otherFinishWorks) };
}

function reasonFor(draft: Draft, passesGoal: boolean): string {
  const { puzzle, start, goal } = draft;
  if (!isFree(draft, puzzle, goal)) return 'The goal is on a wall.';
  if (passesGoal) return 'The ball can roll over the goal, but never rests on it.';
  if (puzzle === 'ball') return 'No roll that the ball can make crosses the goal.';
  if (goal.row < start.row || goal.col < start.col)
    return 'The snake only goes right and down, and the goal is behind it.';
  return 'Walls cut the snake off from the goal.';
}

export function flipEachCell(draft: Draft): Int32Array | string {
  return (
    unlessTooLarge(() => whatIf(toLevel(draft))) ?? 'This board is too large for what-if: the limit is 256×256 cells.'
  );
}

export function advise(draft: Draft): Move | 'trapped' | undefined {
  const solution = solve(toLevel(draft));
  return solution ? solution.moves[0] : 'trapped';
}
