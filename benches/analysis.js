// `solve`, `analyze`, `whatIf` and `legalMoves`, on Boards.

import { analyze, legalMoves, minimumMoves, shortestDistance, solve, whatIf } from 'slidemaze';
import { scattered } from './boards.js';
import { duration, printTable, race, times } from './harness.js';
import { SOLVERS } from './solvers.js';

/** @import { Level, Puzzle } from 'slidemaze' */
/** @import { Case } from './boards.js' */

/**
 * @param {Puzzle} puzzle
 * @param {Case} board
 * @returns {Level}
 */
const levelOf = (puzzle, { board: grid, start, goal }) =>
  puzzle === 'snake' ? { puzzle, grid } : { puzzle, grid, start, goal };

/**
 * What `whatIf` saves a user from writing.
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
 * @param {Puzzle} puzzle
 * @param {number} walls
 */
function measure(puzzle, walls) {
  const [big, small] = [1000, 100].map((side) => scattered(puzzle, side, walls, { count: 4 }));
  const { plain, board } = SOLVERS[puzzle];
  const hasMoves = (/** @type {Case} */ c) => legalMoves(levelOf(puzzle, c)).length > 0;
  const onBig = race(big, {
    plain,
    board,
    solve: (c) => solve(levelOf(puzzle, c))?.cost === c.answer,
    analyze: (c) => analyze(levelOf(puzzle, c)).cost === c.answer,
  });
  const expected = new Map(small.map((c) => [c, flipEachCell(puzzle, c)]));
  const matches = (/** @type {Case} */ c, /** @type {Int32Array} */ costs) =>
    Buffer.from(costs.buffer).equals(Buffer.from(expected.get(c)?.buffer ?? new ArrayBuffer(0)));
  const onSmall = race(small, {
    whatIf: (c) => matches(c, whatIf(levelOf(puzzle, c))),
    flipping: (c) => matches(c, flipEachCell(puzzle, c)),
  });
  const moves = [small, big].map((cases) => duration(race(cases, { hasMoves }).hasMoves.ms));
  return [
    puzzle,
    `${duration(onBig.solve.ms)} (cost alone: ${duration(onBig.board.ms)})`,
    `${duration(onBig.analyze.ms)}, ${times(onBig.plain.ms / onBig.analyze.ms)} faster than plain`,
    `${duration(onSmall.whatIf.ms)}, ${times(onSmall.flipping.ms / onSmall.whatIf.ms)} faster than flipping`,
    moves.join(', '),
  ];
}

export function analysis() {
  const heads = ['puzzle', 'solve 1000²', 'analyze 1000²', 'whatIf 100²', 'legalMoves 100², 1000²'];
  printTable('Analysis, on Boards (snake 10% walls, ball 15%)', heads, [measure('snake', 0.1), measure('ball', 0.15)]);
}
