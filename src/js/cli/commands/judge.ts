// `slidemaze judge` tests a LeetCode solution. This file only reads the flags and the files and prints the verdict. The
// judge itself is in src/js/judge, a separate bundle that is imported on demand.

import type { Subcommand } from '../command.js';
import { reportError, UsageError } from '../errors.js';
import { bytesOf, decode } from '../files.js';
import { EXIT, escapeControls, print, setExitStatus, showProgress, warn } from '../terminal.js';

const DEFAULTS = { seed: '1', cases: 2000, seconds: 3 };

export const judgeCommand: Subcommand = {
  summary: 'Find a small board that your LeetCode solution gets wrong. This runs your code.',
  example: 'slidemaze judge solution.py',
  operands: 'file',
  flags: {
    case: { value: 'TEXT', help: 'try only this LeetCode input; - reads standard input' },
    seed: { value: 'S', help: `the seed of the random boards (default ${DEFAULTS.seed})` },
    cases: { value: 'N', help: `the number of random boards (default ${DEFAULTS.cases})` },
    timeout: { value: 'SECONDS', help: `the time limit for each board (default ${DEFAULTS.seconds})` },
  },
  async run(args) {
    const [file, ...more] = await args.files();
    if (!file || more.length > 0) throw new UsageError('judge takes one file, with your solution in it');
    const [cases] = args.numbers('cases', /^\d+$/, 'a whole number') ?? [DEFAULTS.cases];
    const seconds = args.number('timeout') ?? DEFAULTS.seconds;
    let [source, given] = ['', args.text('case')];
    try {
      source = decode(await bytesOf(file));
      if (given === '-') given = decode(await bytesOf(given));
    } catch (error) {
      return reportError(file, error);
    }
    const { judge } = await import('../../judge/index.js');
    const [seed, isSeeded] = [args.text('seed') ?? DEFAULTS.seed, args.has('seed') || args.has('cases')];
    const { status, lines } = await judge({
      file,
      source,
      given,
      seed,
      isSeeded,
      cases,
      seconds,
      onProgress: showProgress,
    });
    if (status === 'badInput') warn(...lines);
    else print(`${lines.map(escapeControls).join('\n')}\n`);
    setExitStatus(EXIT[status]);
  },
};
