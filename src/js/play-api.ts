// What `slidemaze/play` exports.

export { analyze, legalMoves, play, solve, toLevel, whatIf } from './analysis.js';
export { LIMITS } from './boundary/limits.js';
export * from './core-api.js';
export type * from './types.js';
