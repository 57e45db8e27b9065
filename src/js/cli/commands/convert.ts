import type { Command } from '../command.js';
import { type Entry, INPUT_FLAGS, readEntries } from '../input.js';
import { OUTPUT_FLAGS, packWriter } from '../output.js';
import { warn } from '../terminal.js';

/** The id or the title of the packs that were read. If they disagree, the merged pack has none, and a warning says so. */
function sharedBy(entries: Entry[], key: 'id' | 'title'): { id?: string; title?: string } {
  const values = [...new Set(entries.flatMap(({ pack }) => pack[key] || []))];
  if (values.length === 1) return { [key]: values[0] };
  const quoted = values.map((value) => JSON.stringify(value)).join(', ');
  if (quoted) warn(`slidemaze: warning: the merged pack has no ${key}, since its parts have several: ${quoted}`);
  return {};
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
    const names = { ...sharedBy(entries, 'id'), ...sharedBy(entries, 'title') };
    const isPack = entries.length > 1 || Object.keys(names).length > 0;
    await write({ ...names, levels: entries.map(({ level }) => level) }, isPack);
  },
};
