// What `slidemaze` and `slidemaze/slim` export.

export { analyze, legalMoves, play, solve, whatIf } from './analysis.js';
export { LIMITS } from './boundary/limits.js';
export * from './core-api.js';
export { difficulty, generate, generatePack, repair, transform } from './design.js';
export type * from './design-types.js';
export { formatLevel, formatPack, parseGrid, parseLevel, parsePack, toLevel } from './formats.js';
export type * from './types.js';
