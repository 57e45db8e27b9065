// `slidemaze convert` reads levels in any format, merges them into one pack, and writes that in another format.

import { isSlidemazeError, type Pack, solve } from 'slidemaze';
import type { Subcommand } from '../command.js';
import { INPUT_FLAGS, type InputLevel, readLevels } from '../input.js';
import { formatFor, OUTPUT_FLAGS, packWriter } from '../output.js';
import { warn } from '../terminal.js';

/**
 * Merges one property of the input packs, such as `title`. Returns `[[key, value]]` if all the packs that have the
 * property agree, and an empty list if none has it. If they disagree, it warns and returns an empty list.
 */
function mergedProperty(inputs: InputLevel[], key: string): [string, unknown][] {
  const packs = [...new Set(inputs.map(({ pack }) => pack as Record<string, unknown>))];
  const values = [...new Set(packs.flatMap((pack) => (pack[key] ? JSON.stringify(pack[key]) : [])))];
  if (values.length < 2) return values.map((value) => [key, JSON.parse(value)]);
  const quoted = key === 'id' || key === 'title' ? `: ${values.join(', ')}` : '';
  warn(`slidemaze: warning: the merged pack has no ${key}, since its parts have several${quoted}`);
  return [];
}

/** Returns every property of the merged pack except its levels. Chapters are renumbered for the merged list. */
function mergedProperties(inputs: InputLevel[]): Omit<Pack, 'levels'> {
  const keys = [...new Set(inputs.flatMap(({ pack }) => Object.keys(pack)))];
  const chapters = inputs.flatMap(({ chapter: title }, from) => (title === undefined ? [] : { title, from }));
  return {
    ...Object.fromEntries(keys.flatMap((key) => mergedProperty(inputs, key))),
    ...(chapters[0] && { chapters }),
  };
}

/**
 * These options limit the search that checks whether an exported game's level is solvable. The search only serves a
 * warning, so the command gives up on a hard level instead of making the user wait.
 */
const QUICK_SEARCH = { maxStates: 200_000 };

/** Warns if a level is unsolvable. It prints nothing if the search reaches its limit first. */
function warnIfUnsolvable({ level, label }: InputLevel): void {
  try {
    if (!solve(level, QUICK_SEARCH)) warn(`slidemaze: warning: ${label} cannot be won, so players will skip it`);
  } catch (error) {
    if (!isSlidemazeError(error) || error.code !== 'TOO_LARGE') throw error;
  }
}

export const convertCommand: Subcommand = {
  summary: 'Write levels in another format. Several levels become a pack.',
  example: 'slidemaze convert cave.tmx -o cave.json',
  operands: 'levels',
  flags: { ...OUTPUT_FLAGS, ...INPUT_FLAGS },
  async run(args) {
    const write = packWriter(args);
    const inputs = await readLevels(args);
    // If a file could not be read, write nothing: the pack would look complete although it lacks levels.
    if (process.exitCode) return;
    const about = mergedProperties(inputs);
    const isPack = inputs.length > 1 || Object.keys(about).length > 0;
    await write({ ...about, levels: inputs.map(({ level }) => level) }, isPack);
    if (formatFor(args) === 'html') inputs.forEach(warnIfUnsolvable);
  },
};
