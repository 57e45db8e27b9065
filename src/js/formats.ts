// The public functions that parse and write levels and packs. Each one adds types to the wasm export of the same name.
// docs/formats.md describes the formats.

import * as wasm from '#wasm';
import { ensureStarted } from './engine.js';
import type { Format, Legend, Level, LevelFields, Pack, PackInput, PlainLevel, Puzzle } from './types.js';

/**
 * Parses only the walls of a level, from any format that `parseLevel` reads. Returns rows of 0 (floor) and 1 (wall).
 */
export function parseGrid(text: string, options?: { legend?: Legend | undefined }): number[][] {
  ensureStarted();
  return wasm.parseGrid(text, options);
}

/**
 * Parses one level and detects its format: JSON, an ASCII picture, CSV or TSV, a LeetCode example, an array in source
 * code, a Moving AI map, a share code or an editor link. The options fill in what the text leaves out, and override
 * what it says.
 *
 * Throws a `PARSE` error if the text cannot be read or is ambiguous.
 */
export function parseLevel<P extends Puzzle = Puzzle>(
  text: string,
  options?: LevelFields<P> & { legend?: Legend | undefined },
): PlainLevel<P> {
  ensureStarted();
  return wasm.parseLevel(text, options);
}

/**
 * Writes a level as text in the given format. `json` and `text` keep the whole level, and `code` (a share code) keeps
 * everything except `meta`. `csv` and `leetcode` leave out the title, the message and `meta`, and throw if they cannot
 * express the level's rules or tiles.
 */
export function formatLevel(level: Level, format: Format): string {
  ensureStarted();
  return wasm.formatLevel(level, format);
}

/**
 * Parses a pack of levels. The text may be a pack in JSON or text, a JSON array of levels, or one or more levels in a
 * row in any format that `parseLevel` reads. The options apply to every level.
 */
export function parsePack<P extends Puzzle = Puzzle>(
  text: string,
  options?: LevelFields<P> & { legend?: Legend | undefined },
): Pack<P> {
  ensureStarted();
  return wasm.parsePack(text, options);
}

/** Writes a pack as JSON or as text. Both formats keep the whole pack, including each level's `meta`. */
export function formatPack(pack: PackInput, format: 'json' | 'text'): string {
  ensureStarted();
  return wasm.formatPack(pack, format);
}
