// What a text says, and what the caller's options add, into a whole level.

import { isArrayLike, slidemazeError } from './boundary/errors.js';
import { readCell, readPose, unpackCell, unpackPose } from './boundary/positions.js';
import { invalidOption, optional, readFinish, readMetric, readPuzzle } from './options.js';
import type { Finish, Metric, PlainLevel, Puzzle } from './types.js';

interface Rules {
  puzzle?: Puzzle | undefined;
  start?: unknown;
  goal?: unknown;
  finish?: Finish | undefined;
  metric?: Metric | undefined;
}

export interface Draft extends Rules {
  grid: number[][];
  meta?: unknown;
}

export const RULE_KEYS = ['puzzle', 'start', 'goal', 'finish', 'metric'] as const;
const MAX_TEXT_LENGTH = 128 * 2 ** 20;

export function readText(text: unknown): string {
  if (typeof text !== 'string') throw invalidOption('text', text, 'a string');
  if (text.length > MAX_TEXT_LENGTH) throw slidemazeError('TOO_LARGE', 'the text is longer than the limit of 128 MiB');
  return text;
}

export function readRules(options: Partial<Record<keyof Rules, unknown>>): Rules {
  return {
    puzzle: optional(options.puzzle, readPuzzle),
    start: options.start,
    goal: options.goal,
    finish: optional(options.finish, readFinish),
    metric: optional(options.metric, readMetric),
  };
}

export function refuseBallRules({ finish, metric }: Rules): void {
  if (finish) throw invalidOption('finish', finish, 'left out for the snake');
  if (metric) throw invalidOption('metric', metric, 'left out for the snake');
}

function missing(option: 'puzzle' | 'start' | 'goal') {
  const message = `the text does not give the ${option}; pass the ${option} option`;
  return slidemazeError('PARSE', message, option === 'puzzle' ? { option, choices: ['ball', 'snake'] } : { option });
}

const isCell = (value: unknown) => isArrayLike(value) && !isArrayLike(value[0]);
const either = (given: unknown, otherwise: unknown) => (given === undefined ? otherwise : given);

function puzzleOf({ puzzle, start, goal }: Rules): Puzzle | undefined {
  return puzzle ?? (isCell(start) || isCell(goal) ? 'ball' : undefined);
}

export function completeLevel(draft: Draft, given: Rules): PlainLevel {
  const { grid, meta } = draft;
  const [rows, cols] = [grid.length, grid[0].length];
  const puzzle =
    given.puzzle ?? (isCell(given.start) && isCell(given.goal) ? 'ball' : (puzzleOf(draft) ?? puzzleOf(given)));
  if (!puzzle) throw missing('puzzle');
  // The rules of one puzzle say nothing about the other.
  const written: Rules = (puzzleOf(draft) ?? puzzle) === puzzle ? draft : {};
  const [start, goal] = [either(given.start, written.start), either(given.goal, written.goal)];
  const kept = meta === undefined ? {} : { meta };

  if (puzzle === 'snake') {
    refuseBallRules(given);
    const pose = (value: unknown, name: string, row: number, col: number) => {
      const usual = [
        [row, col],
        [row, col + 1],
      ];
      return unpackPose(readPose(either(value, usual), name, rows, cols));
    };
    return { puzzle, grid, start: pose(start, 'start', 0, 0), goal: pose(goal, 'goal', rows - 1, cols - 2), ...kept };
  }
  const cell = (value: unknown, name: 'start' | 'goal') => {
    if (value === undefined) throw missing(name);
    return unpackCell(readCell(value, name, rows, cols));
  };
  const finish = given.finish ?? written.finish ?? 'stop';
  const metric = given.metric ?? written.metric ?? 'distance';
  return { puzzle, grid, start: cell(start, 'start'), goal: cell(goal, 'goal'), finish, metric, ...kept };
}
