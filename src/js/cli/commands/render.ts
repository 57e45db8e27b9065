import { extname, join, parse } from 'node:path';
import { solve } from 'slidemaze';
import type { Command } from '../command.js';
import { UsageError } from '../errors.js';
import { type Entry, forEachEntry, INPUT_FLAGS, readEntries, SEARCH_FLAGS, searchOptions } from '../input.js';
import { noWay } from '../no-way.js';
import { checkFree, FORCE_FLAG, save } from '../output.js';
import { EXIT, exitWith, oneLine, print, warn } from '../terminal.js';

/** Letters and digits alone, so that no title can lead out of the folder. */
function slug(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...words.join('-')].slice(0, 50).join('');
}

function pathsFor(entries: Entry[], output: string): string[] {
  if (output === '-' || extname(output).toLowerCase() === '.svg') {
    if (entries.length > 1) throw new UsageError(`there are ${entries.length} levels; --output must be a folder`);
    return entries.map(() => output);
  }
  return entries.map(({ level, file }, index) => {
    const number = entries.length > 1 ? `${String(index + 1).padStart(String(entries.length).length, '0')}-` : '';
    return join(output, `${number}${slug(level.title ?? '') || slug(parse(file).name) || 'level'}.svg`);
  });
}

export const renderCommand: Command = {
  summary: 'Draw each level in an SVG file, and print the names of the files.',
  example: 'slidemaze render campaign.json --route -o pictures',
  operands: 'levels',
  flags: {
    output: { short: 'o', value: 'FOLDER', help: 'else the current one; for one level, also a .svg file, or -' },
    ...FORCE_FLAG,
    route: { help: 'draw the cheapest route' },
    'cell-size': { value: 'PIXELS', help: 'else 32' },
    ...SEARCH_FLAGS,
    ...INPUT_FLAGS,
  },
  async run(args) {
    // `slidemaze/svg` starts a second wasm binary. It is imported here, so that other commands do not wait for it.
    const { toSvg } = await import('slidemaze/svg');
    const cellSize = args.number('cell-size');
    const entries = await readEntries(args);
    // A file that is missing would shift the numbers of the rest.
    if (process.exitCode) return;
    const paths = pathsFor(entries, args.text('output') ?? '.');
    checkFree(args, paths);
    forEachEntry(args, entries, (entry, index) => {
      const route = args.has('route') ? solve(entry.level, searchOptions(args, entry)) : undefined;
      if (route === null) {
        warn(`${entry.label}: ${noWay(args, entry)}`);
        exitWith(EXIT.failed);
      }
      save(args, paths[index], toSvg(entry.level, { route, cellSize }));
      if (paths[index] !== '-') print(`${oneLine(paths[index])}\n`);
    });
  },
};
