// Results that are too big to pass as numbers. The arrays that come in are views of wasm memory,
// so nothing here keeps one.

/**
 * @param {Int32Array} words wall bits, each row in a whole number of 64-bit words
 * @param {number} rows
 * @param {number} cols
 */
export function gridRows(words, rows, cols) {
  const stride = 2 * ((cols >> 6) + 1);
  const floor = Array.from({ length: cols }, () => 0);
  return Array.from({ length: rows }, (_, r) => {
    const row = floor.slice();
    for (let c = 0; c < cols; c++) row[c] = (words[r * stride + (c >> 5)] >> c) & 1;
    return row;
  });
}

/** @param {Int32Array} costs */
export function copyCosts(costs) {
  return costs.slice();
}

/**
 * @param {number} cost
 * @param {number} solutions
 * @param {number} reachable
 * @param {number} traps
 * @param {Int32Array} fromStart
 * @param {Int32Array} toGoal
 * @returns {import('../types.js').Analysis}
 */
export function analysisResult(cost, solutions, reachable, traps, fromStart, toGoal) {
  return { cost, solutions, reachable, traps, fromStart, toGoal };
}

/**
 * @param {number[][]} grid
 * @param {import('../types.js').Puzzle | undefined} puzzle
 * @param {unknown} start
 * @param {unknown} goal
 * @param {import('../types.js').Finish | undefined} finish
 * @param {import('../types.js').Metric | undefined} metric
 * @param {unknown} meta
 * @returns {import('../draft.js').Draft}
 */
export function draftResult(grid, puzzle, start, goal, finish, metric, meta) {
  return { grid, puzzle, start, goal, finish, metric, meta };
}
