// This file lists the exports of `slidemaze/play`: all of `slidemaze/core`, plus the functions that solve and play
// levels.

export { analyze, legalMoves, play, solve, toLevel, whatIf } from './analysis.js';
export { LIMITS } from './boundary/limits.js';
export * from './core-api.js';
export type * from './types.js';
