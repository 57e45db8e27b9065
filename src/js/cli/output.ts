// This module formats levels and writes them to a file or to standard output. It overwrites a file only if `--force` is
// given.

import { lstatSync } from 'node:fs';
import { extname } from 'node:path';
import { formatLevel, formatPack, type Pack } from 'slidemaze';
import type { Arguments, Flags } from './command.js';
import { UsageError } from './errors.js';
import { writeAtomically } from './files.js';
import { counted, print, warn } from './terminal.js';

const FORMATS = ['text', 'json', 'code', 'csv', 'leetcode', 'tiled', 'html'] as const;
type OutputFormat = (typeof FORMATS)[number];

/**
 * These formats store little more than the grid, the start and the goal. They drop a level's title and message. They
 * cannot store a metric either, so they accept a ball level only if its metric is `distance`.
 */
export const GRID_ONLY_FORMATS: OutputFormat[] = ['csv', 'leetcode'];

const BY_EXTENSION: Record<string, OutputFormat> = {
  '.txt': 'text',
  '.json': 'json',
  '.csv': 'csv',
  '.tmj': 'tiled',
  '.html': 'html',
  '.htm': 'html',
};

export const FORCE_FLAG: Flags = { force: { short: 'f', help: 'overwrite existing files' } };

export const OUTPUT_FLAGS: Flags = {
  to: { short: 't', value: 'FORMAT', help: `${FORMATS.join(', ')}; by default from the file's extension, or text` },
  output: { short: 'o', value: 'FILE', help: 'write to this file instead of standard output' },
  ...FORCE_FLAG,
};

/** Throws if one of `paths` already exists, unless `--force` is given. */
export function refuseToOverwrite(args: Arguments, paths: string[]): void {
  const taken = paths.find((path) => path !== '-' && lstatSync(path, { throwIfNoEntry: false }));
  if (taken && !args.has('force')) throw new UsageError(`${taken} is already there; --force writes over it`);
}

/** Writes text to a file or, for `-`, to standard output. */
export function save(args: Arguments, path: string, text: string): void {
  // Check again, because the file may have been created during a long search.
  refuseToOverwrite(args, [path]);
  if (path === '-') print(text);
  else writeAtomically(path, text);
}

/** Returns the format that `--to` names, or else the one for the output's extension. Standard output gets `text`. */
export function formatFor(args: Arguments): OutputFormat {
  const path = args.text('output') ?? '-';
  const asked = args.text<OutputFormat>('to');
  const format = asked ?? (path === '-' ? 'text' : BY_EXTENSION[extname(path).toLowerCase()]);
  if (FORMATS.includes(format)) return format;
  const fault =
    asked === undefined ? `the extension of ${path} names no format` : `${JSON.stringify(asked)} is not a format`;
  throw new UsageError(`${fault}; --to takes ${FORMATS.join(', ')}`);
}

/** Formats the levels. If `isPack` is false, `text` and `json` write the one level without a pack around it. */
async function textOf(pack: Pack, format: OutputFormat, isPack: boolean): Promise<string> {
  const { levels } = pack;
  if (format === 'code') return levels.map((level) => formatLevel(level, format)).join('\n');
  if (format === 'html') return (await import('slidemaze/html')).toHtml(pack);
  if (isPack && (format === 'text' || format === 'json')) return formatPack(pack, format);
  if (levels.length > 1) throw new UsageError(`${format} holds one level, and there are ${levels.length}`);
  if (format !== 'tiled') return formatLevel(levels[0], format);
  const { formatTiled } = await import('slidemaze/tiled');
  return formatTiled(levels[0]);
}

/**
 * Describes each part of the pack that the format leaves out, such as a title, for a warning. Tiles and rules such as
 * the metric are not listed, because formatting throws if the format cannot store them.
 */
function lossesOf({ id, title, levels, ...otherProperties }: Pack, format: OutputFormat): string[] {
  if (format === 'text' || format === 'json' || format === 'html') return [];
  const withMeta = levels.filter(({ meta }) => meta !== undefined).length;
  const losses = [
    id && `the id ${JSON.stringify(id)}`,
    title && `the title ${JSON.stringify(title)}`,
    ...Object.keys(otherProperties).map((key) => `the pack's ${key}`),
    GRID_ONLY_FORMATS.includes(format) && levels[0].message && 'the message',
    GRID_ONLY_FORMATS.includes(format) && levels[0].title && `the title ${JSON.stringify(levels[0].title)}`,
    format !== 'tiled' && withMeta > 0 && `the meta of ${counted(withMeta, 'level')}`,
    format === 'csv' && levels[0].puzzle === 'snake' && 'the puzzle; read it with --puzzle snake',
  ];
  return losses.flatMap((loss) => loss || []);
}

/**
 * Validates the output flags, and returns the function that writes a pack. Call it before any long search, so that a
 * bad flag or an existing file is reported at once.
 */
export function packWriter(args: Arguments): (pack: Pack, isPack: boolean) => Promise<void> {
  const path = args.text('output') ?? '-';
  const format = formatFor(args);
  refuseToOverwrite(args, [path]);
  return async (pack, isPack) => {
    const text = await textOf(pack, format, isPack);
    save(args, path, text.endsWith('\n') ? text : `${text}\n`);
    for (const loss of lossesOf(pack, format)) warn(`slidemaze: warning: ${format} has no place for ${loss}`);
  };
}
