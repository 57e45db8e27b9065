// What `slidemaze` and `slidemaze/slim` export.

export { difficulty, generate, generatePack, repair, transform } from './design.js';
export type * from './design-types.js';
export { formatLevel, formatPack, parseGrid, parseLevel, parsePack } from './formats.js';
export * from './play-api.js';
