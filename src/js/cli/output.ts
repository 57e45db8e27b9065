// Levels into text, and text into files. Nothing is written over unasked.

import { lstatSync } from 'node:fs';
import { extname } from 'node:path';
import { formatLevel, formatPack, type Pack } from 'slidemaze';
import type { Arguments, Flags } from './command.js';
import { UsageError } from './errors.js';
import { writeWhole } from './files.js';
import { counted, print, warn } from './terminal.js';

const FORMATS = ['text', 'json', 'code', 'csv', 'leetcode', 'tiled', 'html'] as const;
type Format = (typeof FORMATS)[number];

/** These hold no title or message, and count a ball's cost as distance. */
export const NARROW_FORMATS: Format[] = ['csv', 'leetcode'];

const BY_EXTENSION: Record<string, Format> = {
  '.txt': 'text',
  '.json': 'json',
  '.csv': 'csv',
  '.tmj': 'tiled',
  '.html': 'html',
  '.htm': 'html',
};

export const FORCE_FLAG: Flags = { force: { short: 'f', help: 'write over files that are there' } };

export const OUTPUT_FLAGS: Flags = {
  to: { short: 't', value: 'FORMAT', help: `${FORMATS.join(', ')}; else by the output's ending, or text` },
  output: { short: 'o', value: 'FILE', help: 'write here, in place of standard output' },
  ...FORCE_FLAG,
};

export function checkFree(args: Arguments, paths: string[]): void {
  const taken = paths.find((path) => path !== '-' && lstatSync(path, { throwIfNoEntry: false }));
  if (taken && !args.has('force')) throw new UsageError(`${taken} is already there; --force writes over it`);
}

export function save(args: Arguments, path: string, text: string): void {
  // A file may have come during a long search.
  checkFree(args, [path]);
  if (path === '-') print(text);
  else writeWhole(path, text);
}

export function formatFor(args: Arguments): Format {
  const path = args.text('output') ?? '-';
  const asked = args.text<Format>('to');
  const format = asked ?? (path === '-' ? 'text' : BY_EXTENSION[extname(path).toLowerCase()]);
  if (FORMATS.includes(format)) return format;
  const fault = asked === undefined ? `the ending of ${path} names no format` : `${JSON.stringify(asked)} is no format`;
  throw new UsageError(`${fault}; --to takes ${FORMATS.join(', ')}`);
}

async function textOf(pack: Pack, format: Format, isPack: boolean): Promise<string> {
  const { levels } = pack;
  if (format === 'code') return levels.map((level) => formatLevel(level, format)).join('\n');
  if (format === 'html') return (await import('slidemaze/html')).toHtml(pack);
  if (isPack && (format === 'text' || format === 'json')) return formatPack(pack, format);
  if (levels.length > 1) throw new UsageError(`${format} holds one level, and there are ${levels.length}`);
  if (format !== 'tiled') return formatLevel(levels[0], format);
  const { formatTiled } = await import('slidemaze/tiled');
  return formatTiled(levels[0]);
}

/** What the pack has, and the format leaves out. A format that would change the rules refuses the level instead. */
function lossesOf({ id, title, levels, ...story }: Pack, format: Format): string[] {
  if (format === 'text' || format === 'json' || format === 'html') return [];
  const withMeta = levels.filter(({ meta }) => meta !== undefined).length;
  const losses = [
    id && `the id ${JSON.stringify(id)}`,
    title && `the title ${JSON.stringify(title)}`,
    ...Object.keys(story).map((key) => `the pack's ${key}`),
    NARROW_FORMATS.includes(format) && levels[0].message && 'the message',
    NARROW_FORMATS.includes(format) && levels[0].title && `the title ${JSON.stringify(levels[0].title)}`,
    format !== 'tiled' && withMeta > 0 && `the meta of ${counted(withMeta, 'level')}`,
    format === 'csv' && levels[0].puzzle === 'snake' && 'the puzzle; read it with --puzzle snake',
  ];
  return losses.flatMap((loss) => loss || []);
}

/** Checks the flags at once, so that no long search ends in a refusal, and gives the function that writes. */
export function packWriter(args: Arguments): (pack: Pack, isPack: boolean) => Promise<void> {
  const path = args.text('output') ?? '-';
  const format = formatFor(args);
  checkFree(args, [path]);
  return async (pack, isPack) => {
    const text = await textOf(pack, format, isPack);
    save(args, path, text.endsWith('\n') ? text : `${text}\n`);
    for (const loss of lossesOf(pack, format)) warn(`slidemaze: warning: ${format} has no place for ${loss}`);
  };
}
