// This file benchmarks `minimumMoves` and `shortestDistance` against the baselines, as whole calls from JavaScript. It
// is also the entry point of the bundle that browser.js runs in Chromium, so it re-exports the sections that run there.

import { isSlidemazeError, minimumMoves, shortestDistance } from 'slidemaze';
import { lattice, plain, readOnce, staircases, tuned } from './baselines.js';
import { DENSITIES, makeCase, scattered } from './boards.js';
import { duration, geometricMean, printTable, race, times, withSpread } from './harness.js';

export { analysis, flips, routes } from './analysis.js';
export { games } from './games.js';

/** @import { Puzzle } from 'slidemaze' */
/** @import { Case } from './boards.js' */

const FORMS = /** @type {const} */ (['nested', 'flat', 'board']);

/** @type {Record<Puzzle, Record<(typeof FORMS)[number] | 'tuned' | 'plain', (board: Case) => boolean>>} */
export const SOLVERS = {
  snake: {
    plain: (c) => plain.snake(c.nested) === c.answer,
    tuned: (c) => tuned.snake(c.nested) === c.answer,
    nested: (c) => minimumMoves(c.nested) === c.answer,
    flat: (c) => minimumMoves(c.flat) === c.answer,
    board: (c) => minimumMoves(c.board) === c.answer,
  },
  ball: {
    plain: (c) => plain.ball(c.nested, c.start, c.goal) === c.answer,
    tuned: (c) => tuned.ball(c.nested, c.start, c.goal) === c.answer,
    nested: (c) => shortestDistance(c.nested, c.start, c.goal) === c.answer,
    flat: (c) => shortestDistance(c.flat, c.start, c.goal) === c.answer,
    board: (c) => shortestDistance(c.board, c.start, c.goal) === c.answer,
  },
};

/** @param {Case} board */
const readEveryCell = (board) => readOnce(board.nested) <= 1;

/**
 * @param {Puzzle} puzzle
 * @param {number} side
 * @param {number} walls
 */
const label = (puzzle, side, walls) => `${puzzle} ${side}², ${Math.round(walls * 100)}%`;

/**
 * Prints how many times faster than `tuned` the package is, with each form of input. It frees the cases' `Board`s.
 * @param {string} title
 * @param {Iterable<[string, Puzzle, Case[]]>} sets each has a row's label, a puzzle and its cases
 */
export function againstTuned(title, sets) {
  const rows = [];
  for (const [name, puzzle, cases] of sets) {
    const { plain: _, ...rivals } = SOLVERS[puzzle];
    const timings = race(cases, rivals);
    const ratios = FORMS.map((form) => times(timings.tuned.ms / timings[form].ms));
    rows.push([name, withSpread(timings.tuned), ...ratios, withSpread(timings.board)]);
    for (const { board } of cases) board.free();
  }
  printTable(`${title} (times faster than tuned)`, ['board', 'tuned', 'nested', 'flat', 'Board', 'as a Board'], rows);
}

/** Compares the package with every baseline, on solvable random boards of 100×100 and 1000×1000. */
export function headline() {
  const results = DENSITIES.flatMap(([puzzle, walls]) =>
    [100, 1000].map((side) => {
      const timings = race(scattered(puzzle, side, walls), { ...SOLVERS[puzzle], readOnce: readEveryCell });
      return { puzzle, name: label(puzzle, side, walls), timings };
    }),
  );
  const columns = /** @type {const} */ (['plain', 'tuned', 'readOnce', ...FORMS]);
  const rows = results.map(({ name, timings }) => [name, ...columns.map((column) => withSpread(timings[column]))]);
  printTable('Solvable boards with scattered walls', ['board', ...columns], rows);

  const means = ['snake', 'ball'].flatMap((puzzle) =>
    columns.slice(0, 3).map((baseline) => {
      const own = results.filter((result) => result.puzzle === puzzle).map((result) => result.timings);
      const ratios = FORMS.map((form) => geometricMean(own.map((t) => t[baseline].ms / t[form].ms)));
      return [puzzle, baseline, ...ratios.map(times)];
    }),
  );
  printTable('Times faster, as geometric means', ['puzzle', 'than', 'nested', 'flat', 'Board'], means);
}

/** Compares the package with `tuned` on 10×10 boards, where the overhead of a call matters most. */
export function small() {
  againstTuned(
    'Small boards',
    DENSITIES.map(([puzzle, walls]) => [label(puzzle, 10, walls), puzzle, scattered(puzzle, 10, walls)]),
  );
}

/** Compares the package with `tuned` on boards that are built to be hard, on sparse ones and on unsolvable ones. */
export function hard() {
  /** @returns {Generator<[string, Puzzle, Case[]]>} */
  function* sets() {
    for (const side of [1002, 3202]) {
      for (const shaft of [false, true]) {
        const name = `snake, staircases ${side}²${shaft ? ', shaft' : ''}`;
        yield [name, 'snake', [makeCase('snake', staircases(side, { shaft }))]];
      }
    }
    yield ['ball, lattice 1000²', 'ball', [makeCase('ball', lattice(1000), [0, 0], [999, 998])]];
    yield [label('ball', 1000, 0.03), 'ball', scattered('ball', 1000, 0.03)];
    for (const [puzzle, walls] of [DENSITIES[2], DENSITIES[4]]) {
      yield [`${label(puzzle, 1000, walls)}, no way`, puzzle, scattered(puzzle, 1000, walls, { solvable: false })];
    }
  }
  againstTuned('Hard, sparse and unsolvable boards', sets());
}

/** Measures how the time grows when a board has ten times as many cells. */
export function growth() {
  const rows = [DENSITIES[1], DENSITIES[2], DENSITIES[3]].map(([puzzle, walls]) => {
    const [few, many] = [1000, 3200].map((side) => {
      const { tuned, board } = SOLVERS[puzzle];
      return race(scattered(puzzle, side, walls, { count: 2 }), { tuned, board });
    });
    const grown = [many.tuned.ms / few.tuned.ms, many.board.ms / few.board.ms].map(times);
    return [`${puzzle}, ${Math.round(walls * 100)}%`, ...grown, duration(many.board.ms)];
  });
  printTable('Growth from 1000² to 3200², or 10× the cells', ['board', 'tuned', 'Board', 'at 3200²'], rows);
}

/** `packing` passes each kind of row this many times, so that the JIT has seen it often enough to adapt to it. */
const JIT_TRAINING_CALLS = 500;

/**
 * Measures the cost of packing nested arrays for wasm, on boards with no walls, which take almost no solving. It
 * measures again after passing other kinds of row, which can make the JIT deoptimise the packing loop.
 */
export function packing() {
  const boards = [100, 1000].map((side) => scattered('snake', side, 0, { count: 1 }));
  const measure = () =>
    boards.map((cases) => {
      const timings = race(cases, { readOnce: readEveryCell, nested: SOLVERS.snake.nested });
      return times(timings.nested.ms / timings.readOnce.ms);
    });
  const fresh = measure();
  /** @type {((row: number[]) => ArrayLike<number | boolean>)[]} */
  const kinds = [(row) => Object.freeze([...row]), (row) => row.map(Boolean), (row) => Uint8Array.from(row)];
  for (const kind of kinds) {
    const grid = boards[0][0].nested.map(kind);
    for (let i = 0; i < JIT_TRAINING_CALLS; i++) minimumMoves(grid);
  }
  const rows = [
    ['at first', ...fresh],
    ['after frozen, boolean and typed rows', ...measure()],
  ];
  const zeros = () => [Array(20).fill(0), JSON.parse(`[${Array(20).fill(0)}]`)];
  for (let i = 0; i < JIT_TRAINING_CALLS; i++) minimumMoves(zeros());
  rows.push(['then rows from both Array(n) and JSON', ...measure()]);
  for (let i = 0; i < JIT_TRAINING_CALLS; i++) {
    for (const row of zeros()) {
      try {
        minimumMoves([row.fill(i % 2 ? 0.5 : '0', 3)]);
      } catch (error) {
        if (!isSlidemazeError(error)) throw error;
      }
    }
  }
  rows.push(['then fractions and strings as cells', ...measure()]);
  printTable('Nested input on an open board (time as a multiple of readOnce)', ['', '100²', '1000²'], rows);
}
