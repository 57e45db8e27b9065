// A level on its way into wasm. Rust checks the grid and the positions, in that order.

import { handleOf } from './board.js';
import { asObject, invalidOption, optional, readFinish, readMetric, readPuzzle, withKeys } from './options.js';
import type { Finish, Metric, Puzzle } from './types.js';

export interface CheckedLevel {
  puzzle: Puzzle;
  rules: number;
  grid: unknown;
  start: unknown;
  goal: unknown;
  from: unknown;
}

const SNAKE_KEYS = ['puzzle', 'grid', 'start', 'goal', 'meta', 'slidemaze'] as const;
const BALL_KEYS = [...SNAKE_KEYS, 'finish', 'metric'] as const;

/** The `RuleBits` of `src/wasm/level.rs`. */
export function ruleBits(puzzle: Puzzle, finish?: Finish, metric?: Metric): number {
  return (puzzle === 'snake' ? 1 : 0) | (finish === 'pass' ? 2 : 0) | (metric === 'moves' ? 4 : 0);
}

export function checkLevel(level: unknown, options?: unknown): CheckedLevel {
  const puzzle = readPuzzle(asObject(level, 'level').puzzle);
  const keys: readonly (typeof BALL_KEYS)[number][] = puzzle === 'ball' ? BALL_KEYS : SNAKE_KEYS;
  const { grid, start, goal, finish, metric, slidemaze = 1 } = withKeys(level, `a ${puzzle} level`, keys);
  if (slidemaze !== 1) throw invalidOption('slidemaze', slidemaze, '1, the version that this release reads');
  const rules = ruleBits(puzzle, optional(finish, readFinish), optional(metric, readMetric));
  const { from } = withKeys(options, 'options', ['from']);
  return { puzzle, rules, grid: handleOf(grid), start, goal, from };
}
