import * as wasm from '#wasm';
import { ensureStarted } from './engine.js';
import type { Format, Legend, Level, LevelFields, Pack, PackInput, PlainLevel, Puzzle } from './types.js';

/** The walls of a level in any form that `parseLevel` reads. */
export function parseGrid(text: string, options?: { legend?: Legend | undefined }): number[][] {
  ensureStarted();
  return wasm.parseGrid(text, options);
}

/**
 * Reads JSON, a LeetCode example, a picture, CSV or TSV, a Moving AI map, or a code or link.
 * The options supply or override what the text says.
 */
export function parseLevel<P extends Puzzle = Puzzle>(
  text: string,
  options?: LevelFields<P> & { legend?: Legend | undefined },
): PlainLevel<P> {
  ensureStarted();
  return wasm.parseLevel(text, options);
}

/** `json`, `text` and `code` keep every rule. `csv` and `leetcode` refuse a level that they would change. */
export function formatLevel(level: Level, format: Format): string {
  ensureStarted();
  return wasm.formatLevel(level, format);
}

/**
 * Reads a pack, a JSON array of levels, or any levels one after another, of which there may be just one.
 * The options apply to each level.
 */
export function parsePack<P extends Puzzle = Puzzle>(
  text: string,
  options?: LevelFields<P> & { legend?: Legend | undefined },
): Pack<P> {
  ensureStarted();
  return wasm.parsePack(text, options);
}

/** Both formats keep the whole pack, with each level's `meta`. */
export function formatPack(pack: PackInput, format: 'json' | 'text'): string {
  ensureStarted();
  return wasm.formatPack(pack, format);
}
