// `slidemaze render` draws each level as an SVG file, optionally with its cheapest route.

import { extname, join, parse } from 'node:path';
import { solve } from 'slidemaze';
import type { Subcommand } from '../command.js';
import { UsageError } from '../errors.js';
import { forEachLevel, INPUT_FLAGS, type InputLevel, readLevels, SEARCH_FLAGS, searchOptions } from '../input.js';
import { FORCE_FLAG, refuseToOverwrite, save } from '../output.js';
import { EXIT, escapeControls, print, setExitStatus, warn } from '../terminal.js';
import { unsolvableMessage } from '../unsolvable.js';

/** A character takes at most 4 bytes, so a slug this long fits in the 255 bytes that file systems allow for a name. */
const MAX_SLUG_LENGTH = 50;

/**
 * Turns a title into part of a file name: "Thin Ice!" becomes `thin-ice`. It keeps only letters and digits, so a title
 * such as `../x` cannot escape from the output folder.
 */
function slug(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...words.join('-')].slice(0, MAX_SLUG_LENGTH).join('');
}

/**
 * Returns the output path for each level. In a folder, several levels are numbered, as in `07-thin-ice.svg`. If
 * `output` is `-` or an `.svg` file, there must be only one level.
 */
function pathsFor(inputs: InputLevel[], output: string): string[] {
  if (output === '-' || extname(output).toLowerCase() === '.svg') {
    if (inputs.length > 1) throw new UsageError(`there are ${inputs.length} levels; --output must be a folder`);
    return inputs.map(() => output);
  }
  return inputs.map(({ level, file }, index) => {
    const number = inputs.length > 1 ? `${String(index + 1).padStart(String(inputs.length).length, '0')}-` : '';
    return join(output, `${number}${slug(level.title ?? '') || slug(parse(file).name) || 'level'}.svg`);
  });
}

export const renderCommand: Subcommand = {
  summary: 'Draw each level in an SVG file, and print the names of the files.',
  example: 'slidemaze render campaign.json --route -o pictures',
  operands: 'levels',
  flags: {
    output: {
      short: 'o',
      value: 'FOLDER',
      help: 'where to write (default .); one level may go to a .svg file, or to -',
    },
    ...FORCE_FLAG,
    route: { help: 'draw the cheapest route' },
    'cell-size': { value: 'PIXELS', help: 'the side of a cell (default 32)' },
    ...SEARCH_FLAGS,
    ...INPUT_FLAGS,
  },
  async run(args) {
    // `slidemaze/svg` loads a second wasm binary. It is imported here so that other commands do not wait for that.
    const { toSvg } = await import('slidemaze/svg');
    const cellSize = args.number('cell-size');
    const inputs = await readLevels(args);
    // If a file could not be read, write nothing: the levels after it would get the wrong numbers.
    if (process.exitCode) return;
    const paths = pathsFor(inputs, args.text('output') ?? '.');
    refuseToOverwrite(args, paths);
    forEachLevel(args, inputs, (input, index) => {
      const route = args.has('route') ? solve(input.level, searchOptions(args, input)) : undefined;
      if (route === null) {
        warn(`${input.label}: ${unsolvableMessage(args, input)}`);
        setExitStatus(EXIT.failed);
      }
      save(args, paths[index], toSvg(input.level, { route, cellSize }));
      if (paths[index] !== '-') print(`${escapeControls(paths[index])}\n`);
    });
  },
};
