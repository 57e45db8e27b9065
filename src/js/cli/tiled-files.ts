// Reads a Tiled map together with the templates and tilesets that it names.

import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isSlidemazeError, type LevelFields, type PlainLevel } from 'slidemaze';
import type { TiledOptions } from 'slidemaze/tiled';
import { causeOf, UsageError } from './errors.js';
import { decode } from './files.js';
import { warn } from './terminal.js';

/** Opens only the kinds of file that Tiled writes, since a map may come from anyone and may name any path. */
function open(path: string, folder: string): string {
  if (!/\.(tsx|tsj|tx|tj|xml|json)$/i.test(path)) {
    throw new UsageError('only .tsx, .tsj, .tx, .tj, .xml and .json files are opened');
  }
  if (/^[\\/]{2}|\0/.test(path) || !statSync(resolve(folder, path)).isFile()) {
    throw new UsageError('it is not a file on this computer');
  }
  return decode(readFileSync(resolve(folder, path)));
}

/** Reads the map in the file `name`. With `partial`, a missing file that matters is a warning and not an error. */
export async function readMap(
  text: string,
  name: string,
  { partial, ...options }: LevelFields & TiledOptions,
): Promise<PlainLevel> {
  const { parseTiled } = await import('slidemaze/tiled');
  const failures = new Map<string, string>();
  const get = (_: object, path: string | symbol) => {
    try {
      return typeof path === 'string' ? open(path, dirname(name)) : undefined;
    } catch (error) {
      failures.set(JSON.stringify(path), causeOf(error));
      return undefined;
    }
  };
  const files = new Proxy({}, { get });
  try {
    return parseTiled(text, { ...options, files });
  } catch (error) {
    if (!isSlidemazeError(error) || error.reason !== 'tiled-missing-files') throw error;
    const needed = [...failures].filter(([path]) => String(error.values?.files).includes(path));
    const list = needed.map(([path, cause]) => `${path} (${cause})`).join(', ');
    if (!partial)
      throw new UsageError(`the map needs ${list}; --partial reads it all the same, and may leave tiles out`);
    warn(`${name}: warning: read without ${list}, so tiles may be missing`);
    return parseTiled(text, { ...options, files, partial });
  }
}
