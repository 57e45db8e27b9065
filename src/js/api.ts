// What every entry point but the Tiled one exports.

export { analyze, legalMoves, solve, whatIf } from './analysis.js';
export { Board } from './board.js';
export { isSlidemazeError } from './boundary/errors.js';
export { formatLevel, parseGrid, parseLevel } from './formats.js';
export { generate } from './generate.js';
export { findShortestWay, hasPath, minimumMoves, shortestDistance } from './leetcode.js';
export type * from './types.js';
