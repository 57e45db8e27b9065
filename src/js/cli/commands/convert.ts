import { isSlidemazeError, type Pack, solve } from 'slidemaze';
import type { Command } from '../command.js';
import { type Entry, INPUT_FLAGS, readEntries } from '../input.js';
import { formatFor, OUTPUT_FLAGS, packWriter } from '../output.js';
import { warn } from '../terminal.js';

/**
 * Gives what the packs that were read say under `key`, as an entry. If they disagree, the merged pack has no such entry,
 * and a warning says so.
 */
function sharedBy(entries: Entry[], key: string): [string, unknown][] {
  const packs = [...new Set(entries.map(({ pack }) => pack as Record<string, unknown>))];
  const values = [...new Set(packs.flatMap((pack) => (pack[key] ? JSON.stringify(pack[key]) : [])))];
  if (values.length < 2) return values.map((value) => [key, JSON.parse(value)]);
  const quoted = key === 'id' || key === 'title' ? `: ${values.join(', ')}` : '';
  warn(`slidemaze: warning: the merged pack has no ${key}, since its parts have several${quoted}`);
  return [];
}

/** Gives all that the merged pack says about itself. */
function aboutOf(entries: Entry[]): Omit<Pack, 'levels'> {
  const keys = [...new Set(entries.flatMap(({ pack }) => Object.keys(pack)))];
  const chapters = entries.flatMap(({ chapter: title }, from) => (title === undefined ? [] : { title, from }));
  return { ...Object.fromEntries(keys.flatMap((key) => sharedBy(entries, key))), ...(chapters[0] && { chapters }) };
}

/** The limit on each search for a way through a game's level. Writing the game must not wait for a hard one. */
const QUICK_SEARCH = { maxStates: 200_000 };

function warnIfNoWay({ level, label }: Entry): void {
  try {
    if (!solve(level, QUICK_SEARCH)) warn(`slidemaze: warning: ${label} cannot be won, so players will skip it`);
  } catch (error) {
    if (!isSlidemazeError(error) || error.code !== 'TOO_LARGE') throw error;
  }
}

export const convertCommand: Command = {
  summary: 'Write levels in another format. Several make a pack.',
  example: 'slidemaze convert cave.tmx -o cave.json',
  operands: 'levels',
  flags: { ...OUTPUT_FLAGS, ...INPUT_FLAGS },
  async run(args) {
    const write = packWriter(args);
    const entries = await readEntries(args);
    // A pack with a file missing from it would look whole.
    if (process.exitCode) return;
    const about = aboutOf(entries);
    const isPack = entries.length > 1 || Object.keys(about).length > 0;
    await write({ ...about, levels: entries.map(({ level }) => level) }, isPack);
    if (formatFor(args) === 'html') entries.forEach(warnIfNoWay);
  },
};
