import { type PlainLevel, type Solution, solve } from 'slidemaze';
import type { Command } from '../command.js';
import { forEachEntry, INPUT_FLAGS, readEntries, SEARCH_FLAGS, searchOptions } from '../input.js';
import { nameOfPiece, pictureOf } from '../picture.js';
import { counted, EXIT, exitWith, print } from '../terminal.js';

function summaryOf(level: PlainLevel, solution: Solution | null): string {
  if (!solution) return 'no way to the goal';
  const { cost, moves, pieces } = solution;
  const distance = level.puzzle === 'ball' && level.metric === 'distance' ? `, ${counted(cost, 'cell')}` : '';
  const names = moves.map((move, index) => (pieces ? `${nameOfPiece(pieces[index])}:${move}` : move));
  return `${counted(moves.length, 'move')}${distance}${moves.length > 0 ? `: ${names.join(' ')}` : ''}`;
}

export const solveCommand: Command = {
  summary: 'Print each level with its cheapest route.',
  example: 'slidemaze solve cave.txt --finish pass',
  takesFiles: true,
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
      else print(`${heading}${pictureOf(level, solution)}${summaryOf(level, solution)}\n`);
    });
  },
};
