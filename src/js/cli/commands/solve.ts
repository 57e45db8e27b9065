import { solve } from 'slidemaze';
import type { Command } from '../command.js';
import { forEachEntry, INPUT_FLAGS, readEntries, SEARCH_FLAGS, searchOptions } from '../input.js';
import { noWay } from '../no-way.js';
import { pictureOf, summaryOf } from '../picture.js';
import { EXIT, exitWith, print } from '../terminal.js';

export const solveCommand: Command = {
  summary: 'Print each level with its cheapest route.',
  example: 'slidemaze solve cave.txt --finish pass',
  operands: 'levels',
  flags: {
    json: { help: 'print a line of JSON for each level: its solution, or null' },
    ...SEARCH_FLAGS,
    ...INPUT_FLAGS,
  },
  async run(args) {
    const entries = await readEntries(args);
    forEachEntry(args, entries, (entry, index) => {
      const { level, label } = entry;
      const solution = solve(level, searchOptions(args, entry));
      if (!solution) exitWith(EXIT.failed);
      const heading = entries.length > 1 || level.title ? `${index > 0 ? '\n' : ''}${label}\n` : '';
      if (args.has('json')) print(`${JSON.stringify(solution)}\n`);
      else
        print(`${heading}${pictureOf(level, solution)}${solution ? summaryOf(level, solution) : noWay(args, entry)}\n`);
    });
  },
};
