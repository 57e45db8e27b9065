// Ordinary code that must compile, and mistakes that must not.

import {
  Board,
  type Cell,
  generate,
  isSlidemazeError,
  legalMoves,
  type Pose,
  parseLevel,
  shortestDistance,
  solve,
} from 'slidemaze';
import { init } from 'slidemaze/slim';
import { parseTiled } from 'slidemaze/tiled';

const start = [0, 1];
const board = new Board([new Uint8Array(2), [false, true]]);
export const distance: number = shortestDistance(board, start, [0, 0] as const);
export const wall: number = generate({ puzzle: 'snake', rows: 4, cols: 4 }).grid[0][0];
export const cell: Cell | undefined = solve({ puzzle: 'ball', grid: board, start, goal: start })?.path[0];
export const pose: Pose = legalMoves(generate({ puzzle: 'snake', rows: 4, cols: 4 }))[0].to;
const parsed = parseLevel('S.G');
export const hint = solve(parsed, { from: parsed.start })?.moves[0];
export const goal: Cell = parseTiled('', { puzzle: 'ball', layers: ['Solid'] }).goal;
export const line = (error: unknown) => (isSlidemazeError(error) ? error.line : undefined);
export const ready: Promise<void> = init(new Uint8Array());

// @ts-expect-error A ball needs a goal.
solve({ puzzle: 'ball', grid: board, start });
// @ts-expect-error A misspelt key.
solve({ puzzle: 'ball', grid: board, start, goal: start, finsh: 'pass' });
// @ts-expect-error A snake never goes up.
export const isUp = solve({ puzzle: 'snake', grid: board })?.moves[0] === 'up';
// @ts-expect-error Cells are not strings.
shortestDistance([['0']], start, start);
