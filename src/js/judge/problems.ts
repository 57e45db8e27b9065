// This module defines the four LeetCode problems that the judge knows, and the form of their test cases.

import { type Cell, findShortestWay, hasPath, type Level, minimumMoves, shortestDistance } from 'slidemaze';

/** `Rows` is a grid as LeetCode passes it, with 0 for floor and 1 for a wall. */
export type Rows = number[][];

/** A `Case` is the list of arguments for one call of a solution: the grid and, for the ball, its start and its goal. */
export type Case = [grid: Rows, ...ends: Cell[]];

export interface LeetCodeProblem {
  title: string;
  puzzle: 'snake' | 'ball';
  finish?: 'stop' | 'pass';
  /** Returns the correct answer, from the package's own solver. */
  answer(...args: Case): number | boolean | string;
}

const MAZE = { puzzle: 'ball', finish: 'stop' } as const;

/** This table maps the name of the function that LeetCode asks for to its problem. */
export const PROBLEMS: Record<string, LeetCodeProblem> = {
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

/** All four problems allow at most this many rows and this many columns. */
export const MAX_SIDE = 100;

const SNAKE_START: Cell[] = [
  [0, 0],
  [0, 1],
];

/**
 * Returns the cells that a problem guarantees to be floor: the ball's start and goal or, if `ends` is empty, the
 * snake's start. The snake's goal may be a wall.
 */
export const requiredFloorCells = (ends: Cell[]) => (ends.length > 0 ? ends : SNAKE_START);

/**
 * Makes a valid case, by removing any walls from the cells of `grid` that must be floor. Returns `undefined` if the
 * ball's start is its goal, or if the snake's grid is not a square of at least 2×2.
 */
export function caseOf(grid: Rows, ends: Cell[]): Case | undefined {
  const isAllowed = ends.length > 0 ? `${ends[0]}` !== `${ends[1]}` : grid.length > 1 && grid.length === grid[0].length;
  if (!isAllowed) return undefined;
  for (const [row, col] of requiredFloorCells(ends)) grid[row][col] = 0;
  return [grid, ...ends];
}

export const levelOf = ({ puzzle, finish }: LeetCodeProblem, [grid, start, goal]: Case): Level =>
  puzzle === 'snake' ? { puzzle, grid } : { puzzle, grid, start, goal, finish };

export const range = (length: number) => [...Array(length).keys()];
