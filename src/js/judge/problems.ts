// The four LeetCode problems, and a case of one.

import { type Cell, findShortestWay, hasPath, type Level, minimumMoves, shortestDistance } from 'slidemaze';

export type Rows = number[][];

/** A solution's arguments: the grid and, for the ball, its start and its goal. */
export type Case = [grid: Rows, ...ends: Cell[]];

export interface Problem {
  title: string;
  puzzle: 'snake' | 'ball';
  finish?: 'stop' | 'pass';
  answer(...args: Case): number | boolean | string;
}

const MAZE = { puzzle: 'ball', finish: 'stop' } as const;

/** By the name of the function. */
export const PROBLEMS: Record<string, Problem> = {
  minimumMoves: {
    title: 'LeetCode 1210, Minimum Moves to Reach Target with Rotations',
    puzzle: 'snake',
    answer: minimumMoves,
  },
  shortestDistance: { title: 'LeetCode 505, The Maze II', ...MAZE, answer: shortestDistance },
  hasPath: { title: 'LeetCode 490, The Maze', ...MAZE, answer: hasPath },
  findShortestWay: {
    title: 'LeetCode 499, The Maze III',
    puzzle: 'ball',
    finish: 'pass',
    answer: findShortestWay,
  },
};

/** The most rows, and columns, in all four. */
export const MAX_SIDE = 100;

const SNAKE: Cell[] = [
  [0, 0],
  [0, 1],
];

/** The cells that a problem promises to be floor. The snake's goal is not among them. */
export const floorOf = (ends: Cell[]) => (ends.length > 0 ? ends : SNAKE);

/** Makes a case that keeps to the constraints, if there is one. It clears the promised cells of `grid`. */
export function caseOf(grid: Rows, ends: Cell[]): Case | undefined {
  const isAllowed = ends.length > 0 ? `${ends[0]}` !== `${ends[1]}` : grid.length > 1 && grid.length === grid[0].length;
  if (!isAllowed) return undefined;
  for (const [row, col] of floorOf(ends)) grid[row][col] = 0;
  return [grid, ...ends];
}

export const levelOf = ({ puzzle, finish }: Problem, [grid, start, goal]: Case): Level =>
  puzzle === 'snake' ? { puzzle, grid } : { puzzle, grid, start, goal, finish };

export const range = (length: number) => [...Array(length).keys()];
