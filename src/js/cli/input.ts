// This module reads levels, in any format, from the files on the command line or from standard input. It also defines
// the flags that the subcommands share for that.

import { isSlidemazeError, type LevelFields, type Pack, type PlainLevel, parsePack } from 'slidemaze';
import { sourceOf } from '../ui/player/source.js';
import type { Arguments, Flags } from './command.js';
import { reportError, UsageError } from './errors.js';
import { bytesOf, decode } from './files.js';
import { counted, escapeControls, showProgress } from './terminal.js';
import { readMap } from './tiled-files.js';

export const RULE_FLAGS: Flags = {
  puzzle: { value: 'KIND', help: 'ball or snake' },
  finish: { value: 'RULE', help: 'stop (the ball must rest on the goal) or pass (the goal catches it)' },
  metric: { value: 'COST', help: 'what to minimise: distance or moves' },
};

export const INPUT_FLAGS: Flags = {
  level: { value: 'N', help: 'read only level N of each file, counting from 1' },
  ...RULE_FLAGS,
  start: {
    value: 'ROW,COL',
    hasCommas: true,
    help: 'the start, counting from 0; for a snake, its tail and then its head',
  },
  goal: { value: 'ROW,COL', hasCommas: true, help: 'the goal, written like --start' },
  legend: { value: 'KIND=CHARS', multiple: true, help: 'the characters for a kind of cell, as in wall=O; repeatable' },
  layer: { value: 'NAME', multiple: true, help: 'a wall layer of a Tiled map; repeatable' },
  partial: { help: 'read a Tiled map although its tilesets or templates are missing' },
};

export const SEARCH_FLAGS: Flags = {
  'max-states': { value: 'N', help: 'the most states to search, with changing tiles or several pieces or goals' },
};

/** An `InputLevel` is a level that was read from the input, together with where it came from. */
export interface InputLevel {
  level: PlainLevel;
  /** The name of the level's file, or `stdin`. */
  file: string;
  /** The name that messages use for the level, such as `pack.json: level 2 "Thin ice"`. */
  label: string;
  /** The title, id and other properties of the level's pack. Levels of one pack share this object. */
  pack: Omit<Pack, 'levels' | 'chapters'>;
  /** The title of the chapter that begins with this level, or `undefined` if none does. */
  chapter?: string | undefined;
}

/** Returns the values of `RULE_FLAGS` as fields of a level. */
export const rulesOf = (args: Arguments) => ({
  puzzle: args.text<'ball' | 'snake'>('puzzle'),
  finish: args.text<'stop' | 'pass'>('finish'),
  metric: args.text<'distance' | 'moves'>('metric'),
});

/** Returns the options for a search of one level: the `--max-states` limit, and a callback that shows progress. */
export const searchOptions = (args: Arguments, { label }: InputLevel) => ({
  maxStates: args.number('max-states'),
  onProgress: (bound: number) => showProgress(`${label}: ${bound ? `the cost is at least ${bound}` : 'searching'}`),
});

/** Parses `--start` or `--goal`. Two numbers are a cell, and four are a snake's tail and head. */
function position(args: Arguments, name: string): LevelFields['start'] {
  const numbers = args.numbers(name, /^\d+(, ?| )\d+((, ?| )\d+(, ?| )\d+)?$/, 'ROW,COL, or twice that for a snake');
  return numbers?.length === 4 ? [numbers.slice(0, 2), numbers.slice(2)] : numbers;
}

/** Collects the `--legend` flags by kind. For example, `wall=O` and `wall=X` become `{ wall: 'OX' }`. */
function legendOf(args: Arguments): Record<string, string> | undefined {
  const pairs = args.list('legend')?.map((pair) => {
    const at = pair.indexOf('=');
    if (at < 1) throw new UsageError(`--legend is ${JSON.stringify(pair)}; it must be KIND=CHARS, as in wall=O`);
    return [pair.slice(0, at), pair.slice(at + 1)];
  });
  const charactersOf = (kind: string) => pairs?.flatMap(([each, characters]) => (each === kind ? characters : []));
  return pairs && Object.fromEntries(pairs.map(([kind]) => [kind, charactersOf(kind)?.join('') ?? '']));
}

/**
 * Validates the input flags, and returns a function that parses one file's text as a pack. That function falls back on
 * the Tiled reader if `parsePack` recognises the text as a Tiled map.
 */
function packReader(args: Arguments): (text: string, name: string) => Promise<Pack> {
  const fields = { ...rulesOf(args), start: position(args, 'start'), goal: position(args, 'goal') };
  const legend = legendOf(args);
  return async (text, name) => {
    try {
      return parsePack(sourceOf(text), { ...fields, legend });
    } catch (error) {
      if (!isSlidemazeError(error) || error.reason !== 'tiled-map') throw error;
    }
    const options = { ...fields, layers: args.list('layer'), partial: args.has('partial') };
    return { levels: [await readMap(text, name, options)] };
  };
}

/**
 * Lists the levels of a pack. If `only` (from `--level`, counted from 1) is given, it returns just that level, without
 * its chapter or the pack's properties.
 */
function inputLevelsOf({ levels, chapters = [], ...pack }: Pack, file: string, only: number | undefined): InputLevel[] {
  const titles = new Map(chapters.map(({ title, from }) => [from, title]));
  const inputs = levels.map((level, index) => {
    const number = levels.length > 1 ? `: level ${index + 1}` : '';
    const title = level.title ? ` ${JSON.stringify(level.title)}` : '';
    return { level, file, pack, chapter: titles.get(index), label: escapeControls(file + number + title) };
  });
  if (inputs.length === 0) throw new UsageError('it holds no level');
  if (only === undefined) return inputs;
  if (inputs[only - 1]) return [{ ...inputs[only - 1], pack: {}, chapter: undefined }];
  throw new UsageError(`it holds ${counted(levels.length, 'level')}, and no level ${only}`);
}

/** Reads the levels of all the input files. A file that cannot be read is reported and skipped. */
export async function readLevels(args: Arguments): Promise<InputLevel[]> {
  const files = await args.files();
  if (files.length === 0 && process.stdin.isTTY) throw new UsageError('name a file, or pipe a level in');
  const [read, only] = [packReader(args), args.number('level')];
  const inputs = [];
  for (const file of files.length > 0 ? files : ['-']) {
    const name = file === '-' ? 'stdin' : file;
    try {
      const bytes = await bytesOf(file);
      inputs.push(inputLevelsOf(await read(decode(bytes), name), name, only));
    } catch (error) {
      reportError(name, error, args.flags);
    }
  }
  return inputs.flat();
}

/** Calls `action` for each level while showing progress. An error is reported, and the other levels still run. */
export function forEachLevel(
  args: Arguments,
  inputs: InputLevel[],
  action: (input: InputLevel, index: number) => void,
): void {
  inputs.forEach((input, index) => {
    showProgress(`${index + 1} of ${inputs.length}: ${input.label}`);
    try {
      action(input, index);
    } catch (error) {
      reportError(input.label, error, args.flags);
    }
  });
  showProgress('');
}
