// `slidemaze solve` prints each level as a text picture with its cheapest route, or prints the solution as JSON.

import { solve } from 'slidemaze';
import type { Subcommand } from '../command.js';
import { forEachLevel, INPUT_FLAGS, readLevels, SEARCH_FLAGS, searchOptions } from '../input.js';
import { pictureOf, summaryOf } from '../picture.js';
import { EXIT, print, setExitStatus } from '../terminal.js';
import { unsolvableMessage } from '../unsolvable.js';

export const solveCommand: Subcommand = {
  summary: 'Print each level with its cheapest route.',
  example: 'slidemaze solve cave.txt --finish pass',
  operands: 'levels',
  flags: {
    json: { help: 'print a line of JSON for each level: its solution, or null' },
    ...SEARCH_FLAGS,
    ...INPUT_FLAGS,
  },
  async run(args) {
    const inputs = await readLevels(args);
    forEachLevel(args, inputs, (input, index) => {
      const { level, label } = input;
      const solution = solve(level, searchOptions(args, input));
      if (!solution) setExitStatus(EXIT.failed);
      const heading = inputs.length > 1 || level.title ? `${index > 0 ? '\n' : ''}${label}\n` : '';
      if (args.has('json')) print(`${JSON.stringify(solution)}\n`);
      else
        print(
          `${heading}${pictureOf(level, solution)}${solution ? summaryOf(level, solution) : unsolvableMessage(args, input)}\n`,
        );
    });
  },
};
