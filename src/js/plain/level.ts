// A JavaScript version of `toLevel`, for `slidemaze/tiled`, which runs without wasm.
// tests/package/tiled-writing.test.js checks that the two agree.

import { slidemazeError } from '../boundary/errors.js';
import { edge, gridOf, messageOf, RULES, tilt, titleOf } from '../boundary/level.js';
import type { PlainLevel, Puzzle } from '../types.js';
import { plainGrid } from './grid.js';
import { placesOn } from './places.js';
import { plainTiles } from './tiles.js';

/** Validates a level and returns it as a `PlainLevel`, with the defaults filled in. */
export function plainLevel(value: unknown): PlainLevel {
  const grid = plainGrid(gridOf(value));
  const level = value as Record<string, unknown>;
  const puzzle = level.puzzle as Puzzle;
  const [start, goal] = [RULES.start(level.start, 'start'), RULES.goal(level.goal, 'goal')];
  const [finish, metric] = [RULES.finish(level.finish, 'finish'), RULES.metric(level.metric, 'metric')];
  const [title, message, meta] = [titleOf(level), messageOf(level), level.meta];
  const labels = { ...(title && { title }), ...(message && { message }), ...(meta !== undefined && { meta }) };
  const tiles = plainTiles(level, grid, { edge: edge(level.edge, 'edge'), tilt: tilt(level.tilt, 'tilt') });
  const { cell, pose } = placesOn(grid);

  if (puzzle === 'ball') {
    const ends = { start: cell(start, 'start'), goal: cell(goal, 'goal') };
    return { puzzle, grid, ...ends, finish: finish ?? 'stop', metric: metric ?? 'distance', ...tiles, ...labels };
  }
  const option = (finish && 'finish') ?? (metric && 'metric') ?? Object.keys(tiles)[0];
  if (option) {
    const details = { reason: 'ball-only', values: { option }, option };
    throw slidemazeError('INVALID_OPTION', `a snake level has no ${option}; leave it out`, details);
  }
  const flatPose = (row: number, col: number) => [col, col + 1].map((each) => [row, each]);
  const [defaultStart, defaultGoal] = [flatPose(0, 0), flatPose(grid.length - 1, grid[0].length - 2)];
  return {
    puzzle,
    grid,
    start: pose(start ?? defaultStart, 'start'),
    goal: pose(goal ?? defaultGoal, 'goal'),
    ...labels,
  };
}
