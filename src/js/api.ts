// This file lists the exports of `slidemaze` and `slidemaze/slim`: all of `slidemaze/play`, plus the generator and the
// formats. It does not load the wasm binary; the entry points do.

export { difficulty, generate, generatePack, repair, transform } from './design.js';
export type * from './design-types.js';
export { formatLevel, formatPack, parseGrid, parseLevel, parsePack } from './formats.js';
export * from './play-api.js';
