// This module generates the judge's test cases, in three stages: every tiny board, seeded random boards of growing
// size, and a few boards of the largest size. Small boards come first, so that the first failure is easy to read.

import { createHash } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Cell } from 'slidemaze';
import { PITFALLS, type Pitfall, solvable } from './pitfalls.js';
import { type Case, caseOf, type LeetCodeProblem, MAX_SIDE, range, requiredFloorCells } from './problems.js';

/** A `TestStage` is a group of cases, with the name that the report uses for it. */
export interface TestStage {
  name: string;
  cases: Iterable<Case>;
}

/** A `Random` returns an integer from `min` to `max`, both included. */
type Random = (min: number, max: number) => number;

/** Every board up to this side is tested. With one more row and column there would be millions of cases. */
const TINY_SIDE = { snake: 4, ball: 3 };
/** Seeded boards grow up to this side. The last stage tests the speed on larger ones. */
const MAX_SEEDED_SIDE = 20;
/** `drawWithPitfall` gives up after this many random boards, since a pitfall may be impossible on a small board. */
const MAX_DRAWS = 20;
/** Each seeded board draws its percentage of walls from this range, so that both open and crowded boards occur. */
const WALL_PERCENT = { snake: [5, 25], ball: [10, 35] } as const;

const gridOf = (rows: number, cols: number, isWall: (row: number, col: number) => unknown) =>
  range(rows).map((row) => range(cols).map((col) => (isWall(row, col) ? 1 : 0)));

/** Lists every `[start, goal]` pair of cells. The snake's start and goal are fixed, so it gets one empty entry. */
function endsOf({ puzzle }: LeetCodeProblem, rows: number, cols: number): Cell[][] {
  const cells = range(rows).flatMap((row) => range(cols).map((col): Cell => [row, col]));
  return puzzle === 'snake' ? [[]] : cells.flatMap((start) => cells.map((goal) => [start, goal]));
}

/** Yields every valid case up to `TINY_SIDE`, smallest area first. The bits of `walls` say which cells are walls. */
function* everyTinyCase(problem: LeetCodeProblem): Generator<Case> {
  const sides = range(TINY_SIDE[problem.puzzle]).map((index) => index + 1);
  const sizes = sides.flatMap((rows) => sides.map((cols) => [rows, cols])).sort(([a, b], [c, d]) => a * b - c * d);
  for (const [rows, cols] of sizes) {
    const pairs = endsOf(problem, rows, cols);
    for (const walls of range(2 ** (rows * cols))) {
      const isWall = (row: number, col: number) => (walls >> (row * cols + col)) & 1;
      for (const ends of pairs.filter((pair) => !requiredFloorCells(pair).some((cell) => isWall(...cell)))) {
        const each = caseOf(gridOf(rows, cols, isWall), ends);
        if (each) yield each;
      }
    }
  }
}

/**
 * Returns a random case in which each cell is a wall with a chance of `percent`. It retries until the case is valid.
 */
function randomCase({ puzzle }: LeetCodeProblem, random: Random, rows: number, cols: number, percent: number): Case {
  for (;;) {
    const ends = range(puzzle === 'snake' ? 0 : 2).map((): Cell => [random(0, rows - 1), random(0, cols - 1)]);
    const grid = gridOf(rows, cols, () => random(1, 100) <= percent);
    const each = caseOf(grid, ends);
    if (each) return each;
  }
}

/** Calls `draw` until a case has the pitfall. After `MAX_DRAWS` misses it returns a case that may lack it. */
function drawWithPitfall(problem: LeetCodeProblem, pitfall: Pitfall, draw: () => Case): Case {
  for (let tries = 0; tries < MAX_DRAWS; tries++) {
    const found = pitfall(problem, draw());
    if (found) return found;
  }
  return draw();
}

/** Yields `count` random cases of growing size, which take turns among the puzzle's pitfalls. */
function* seededCases(problem: LeetCodeProblem, random: Random, count: number): Generator<Case> {
  const [least, pitfalls] = [TINY_SIDE[problem.puzzle] + 1, PITFALLS[problem.puzzle]];
  for (let index = 0; index < count; index++) {
    // The side grows with the cube of the progress, so most boards are small. Bugs are as likely to show there, and are
    // quicker to find.
    const side = least + Math.round((MAX_SEEDED_SIDE - least) * ((index + 1) / count) ** 3);
    yield drawWithPitfall(problem, pitfalls[index % pitfalls.length], () => {
      if (problem.puzzle === 'snake') return randomCase(problem, random, side, side, random(...WALL_PERCENT.snake));
      const other = random(Math.floor(side / 2), side);
      const [rows, cols] = random(0, 1) ? [side, other] : [other, side];
      return randomCase(problem, random, rows, cols, random(...WALL_PERCENT.ball));
    });
  }
}

/** Yields a few boards of the largest size that the problems allow, to catch solutions that are too slow. */
function* largestCases(problem: LeetCodeProblem, random: Random): Generator<Case> {
  const [side, last] = [MAX_SIDE, MAX_SIDE - 1];
  const withWalls = (percent: number) =>
    drawWithPitfall(problem, solvable, () => randomCase(problem, random, side, side, percent));
  yield* [0, 5, 12].map(withWalls);
  // Surround the goal with walls, so that a search must visit everything that it can reach before it gives up.
  const [grid, ...ends] = withWalls(10);
  const [row, col] = ends[1] ?? [last, last];
  const isBeside = (r: number, c: number) => Math.abs(r - row) + Math.abs(c - col) === 1;
  const closed = gridOf(side, side, (r, c) => grid[r][c] || isBeside(r, c));
  yield caseOf(closed, ends) as Case;
  if (problem.puzzle === 'snake') return;
  // A single corridor that runs back and forth across the board gives a route of about 5,000 cells.
  yield [gridOf(side, side, (r, c) => r % 2 && c !== (r % 4 === 1 ? last : 0)), [0, 0], [last, 0]];
}

/** Returns the three stages for a problem. `count` is the number of seeded cases, and `seed` may be any text. */
export function stagesOf(problem: LeetCodeProblem, seed: string, count: number): TestStage[] {
  const generator = xoroshiro128plus(createHash('sha256').update(seed).digest().readInt32LE());
  const random: Random = (min, max) => uniformInt(generator, min, max);
  const tiny = TINY_SIDE[problem.puzzle];
  return [
    { name: `every board up to ${tiny}×${tiny}`, cases: everyTinyCase(problem) },
    { name: `seeded boards up to ${MAX_SEEDED_SIDE}×${MAX_SEEDED_SIDE}`, cases: seededCases(problem, random, count) },
    { name: `boards of ${MAX_SIDE}×${MAX_SIDE}`, cases: largestCases(problem, random) },
  ];
}
