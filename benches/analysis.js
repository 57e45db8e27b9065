// This file benchmarks `analyze`, `solve`, `legalMoves` and `whatIf` on boards that have only walls. It also runs in a
// browser (see browser.js).

import { analyze, legalMoves, minimumMoves, shortestDistance, solve, whatIf } from 'slidemaze';
import { lattice, tuned, tunedAnalysis, winding } from './baselines.js';
import { makeCase, scattered } from './boards.js';
import { duration, geometricMean, printTable, race, times, withSpread } from './harness.js';

/** @import { Analysis, Level, Puzzle } from 'slidemaze' */
/** @import { Case } from './boards.js' */

/**
 * @param {Puzzle} puzzle
 * @param {Case} board
 * @returns {Level}
 */
const levelOf = (puzzle, { board: grid, start, goal }) =>
  puzzle === 'snake' ? { puzzle, grid } : { puzzle, grid, start, goal };

/**
 * Computes what `whatIf` returns, in the way that a user would without it: it toggles each cell between wall and floor,
 * and solves the board again. The cells of the start are skipped, and stay -1.
 * @param {Puzzle} puzzle
 * @param {Case} board
 */
function flipEachCell(puzzle, { board, flat: { rows, cols, cells }, start, goal }) {
  const costs = new Int32Array(rows * cols).fill(-1);
  for (let i = puzzle === 'snake' ? 2 : 1; i < costs.length; i++) {
    const [row, col] = [Math.floor(i / cols), i % cols];
    board.setWall(row, col, !cells[i]);
    costs[i] = puzzle === 'snake' ? minimumMoves(board) : shortestDistance(board, start, goal);
    board.setWall(row, col, Boolean(cells[i]));
  }
  return costs;
}

/**
 * Each puzzle is measured with this fraction of its cells as walls.
 * @type {[Puzzle, number][]}
 */
const DENSITIES = [
  ['snake', 0.1],
  ['ball', 0.15],
];

/** Huge solution counts are floating-point sums whose rounding depends on order, so they may differ by this ratio. */
const COUNT_TOLERANCE = 2 ** -40;

/**
 * @param {Int32Array} a
 * @param {Int32Array} b
 */
const isSame = (a, b) => a.length === b.length && a.every((value, i) => value === b[i]);

/**
 * Times `analyze`, on nested arrays and on a `Board`, against `tunedAnalysis`. `copying` times only a copy of the two
 * result arrays, as a lower bound.
 * @param {Puzzle} puzzle
 * @param {Case[]} cases
 */
function raceAnalyses(puzzle, cases) {
  const inputs = cases.map((c) => {
    const level = levelOf(puzzle, c);
    const nested = { ...level, grid: c.nested };
    const [wanted, found] = [tunedAnalysis[puzzle](nested), analyze(level)];
    // Compare the two cost arrays here and not in the timed calls, since that takes as long as computing them.
    if (!isSame(wanted.fromStart, found.fromStart) || !isSame(wanted.toGoal, found.toGoal)) {
      throw new Error('the fields differ');
    }
    const isRight = (/** @type {Analysis} */ { cost, reachable, traps, solutions }) =>
      cost === c.answer &&
      reachable === wanted.reachable &&
      traps === wanted.traps &&
      (solutions === wanted.solutions || Math.abs(solutions / wanted.solutions - 1) < COUNT_TOLERANCE);
    return { level, nested, isRight, found };
  });
  return race(inputs, {
    rival: ({ nested, isRight }) => isRight(tunedAnalysis[puzzle](nested)),
    nested: ({ nested, isRight }) => isRight(analyze(nested)),
    board: ({ level, isRight }) => isRight(analyze(level)),
    copying: ({ found }) => found.fromStart.slice().length === found.toGoal.slice().length,
  });
}

/** Compares `analyze` with `tunedAnalysis`, on random boards and on two hard ones for the ball. */
export function analysis() {
  /** @type {string[][]} */
  const rows = [];
  /**
   * @param {string} name
   * @param {Puzzle} puzzle
   * @param {Case[]} cases
   */
  const measure = (name, puzzle, cases) => {
    const { rival, nested, board, copying } = raceAnalyses(puzzle, cases);
    const ratios = [nested, board, copying].map(({ ms }) => times(rival.ms / ms));
    rows.push([name, withSpread(rival), ...ratios, withSpread(board)]);
    return rival.ms / board.ms;
  };
  for (const [puzzle, walls] of DENSITIES) {
    // Discard a first race, which would include the time of JIT compilation.
    raceAnalyses(puzzle, scattered(puzzle, 16, walls));
    const ratios = [12, 100, 1000].map((side) => measure(`${puzzle} ${side}²`, puzzle, scattered(puzzle, side, walls)));
    rows.push([`${puzzle}, geometric mean`, '', '', times(geometricMean(ratios)), '', '']);
  }
  const { grid, start, goal } = winding(255);
  measure('ball, winding 255²', 'ball', [makeCase('ball', grid, start, goal)]);
  measure('ball, lattice 1000²', 'ball', [makeCase('ball', lattice(1000), [0, 0], [999, 998])]);
  const heads = ['board', 'tunedAnalysis', 'nested', 'Board', 'copying the fields', 'as a Board'];
  printTable('analyze (times faster than tunedAnalysis; snake 10% walls, ball 15%)', heads, rows);
}

/**
 * Times `solve` and `legalMoves`. The baseline is `tuned`, which finds only the cost, while `solve` finds the route.
 */
export function routes() {
  const rows = DENSITIES.flatMap(([puzzle, walls]) =>
    [100, 1000].map((side) => {
      const { cost, route, moves } = race(scattered(puzzle, side, walls), {
        cost: (c) => tuned[puzzle](c.nested, c.start, c.goal) === c.answer,
        route: (c) => solve(levelOf(puzzle, c))?.cost === c.answer,
        moves: (c) => legalMoves(levelOf(puzzle, c)).length > 0,
      });
      return [`${puzzle} ${side}²`, withSpread(route), times(cost.ms / route.ms), duration(moves.ms)];
    }),
  );
  printTable('solve and legalMoves', ['board', 'solve', 'times faster than the cost by tuned', 'legalMoves'], rows);
}

/** Compares `whatIf` with toggling each cell and solving again, and times it on a long winding corridor. */
export function flips() {
  const rows = DENSITIES.map(([puzzle, walls]) => {
    const inputs = scattered(puzzle, 100, walls, { count: 4 }).map((c) => ({ c, wanted: flipEachCell(puzzle, c) }));
    const { once, each } = race(inputs, {
      once: ({ c, wanted }) => isSame(wanted, whatIf(levelOf(puzzle, c))),
      each: ({ c, wanted }) => isSame(wanted, flipEachCell(puzzle, c)),
    });
    return [
      `${puzzle} 100²`,
      withSpread(once),
      `${times(each.ms / once.ms)} faster than flipping each cell of a Board`,
    ];
  });
  const { grid, start, goal } = winding(255);
  const corridor = makeCase('ball', grid, start, goal);
  const keepsCost = (/** @type {Case} */ c) => whatIf(levelOf('ball', c)).includes(c.answer);
  const { typical, long } = race(scattered('ball', 255, 0.15), { typical: keepsCost, long: () => keepsCost(corridor) });
  rows.push(['ball 255²', withSpread(typical), '']);
  rows.push(['ball, winding 255²', withSpread(long), `${times(long.ms / typical.ms)} as long as the row above`]);
  printTable('whatIf', ['board', 'time', ''], rows);
}
