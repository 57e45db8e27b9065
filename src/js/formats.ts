import * as wasm from '#wasm';
import { completeLevel, type Draft, RULE_KEYS, readRules, readText } from './draft.js';
import { ensureStarted } from './engine.js';
import { checkLevel } from './level.js';
import { invalidOption, oneOf, withKeys } from './options.js';
import type { Format, Legend, Level, LevelFields, PlainLevel, Puzzle } from './types.js';

/** In the order of `src/wasm/format.rs`. */
const FORMATS: readonly Format[] = ['json', 'text', 'code', 'csv', 'leetcode'];
const KINDS = ['wall', 'floor', 'start', 'goal'] as const;

function parseDraft(text: unknown, legend: unknown): Draft {
  const characters = withKeys(legend, 'legend', KINDS);
  const [wall, floor, start, goal] = KINDS.map((kind) => {
    const given = characters[kind];
    if (given === undefined || typeof given === 'string') return given;
    throw invalidOption(`legend.${kind}`, given, 'a string of characters');
  });
  return wasm.parseDraft(readText(text), wall, floor, start, goal);
}

/** The walls of a level in any form that `parseLevel` reads. */
export function parseGrid(text: string, options?: { legend?: Legend | undefined }): number[][] {
  ensureStarted();
  return parseDraft(text, withKeys(options, 'options', ['legend']).legend).grid;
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
  const fields = withKeys(options, 'options', [...RULE_KEYS, 'legend']);
  const rules = readRules(fields);
  return completeLevel(parseDraft(text, fields.legend), rules) as PlainLevel<P>;
}

function metaAsJson(meta: unknown): string | undefined {
  try {
    return JSON.stringify(meta);
  } catch (error) {
    // Anything else was thrown by the caller's own getter or `toJSON`.
    if (!/circular|cyclic|BigInt|call stack|recursion/i.test(`${(error as Error | undefined)?.message}`)) throw error;
    throw invalidOption('meta', meta, 'something that JSON can hold, with no cycle and no BigInt');
  }
}

/** `json`, `text` and `code` keep every rule. `csv` and `leetcode` refuse a level that they would change. */
export function formatLevel(level: Level, format: Format): string {
  ensureStarted();
  const checked = checkLevel(level);
  const index = FORMATS.indexOf(oneOf(format, 'format', FORMATS));
  return wasm.formatChecked(checked, format === 'json' ? metaAsJson(level.meta) : undefined, index);
}
