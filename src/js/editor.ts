// The entry point for the editor in `www`, which imports it as `#engine`. It has all of `slidemaze/play`, plus share
// codes, and is not one of the package's exports. The editor fetches the far larger binary of `slidemaze/slim` only to
// open, export, generate, repair or rate a level.

import * as wasm from '#editor-wasm';
import type { Level, PlainLevel } from './types.js';

export { start } from './engine.js';
export * from './play-api.js';

export const parseCode: (code: string) => PlainLevel = wasm.parseCode;
export const formatCode: (level: Level) => string = wasm.formatCode;
