// This module reads a Tiled map together with the template and tileset files that it refers to.

import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isSlidemazeError, type LevelFields, type PlainLevel } from 'slidemaze';
import type { TiledOptions } from 'slidemaze/tiled';
import { causeOf, UsageError } from './errors.js';
import { decode } from './files.js';
import { warn } from './terminal.js';

/**
 * Reads a file that a map in `folder` refers to. A map is untrusted and may name any path, so this opens only regular
 * files with the extensions that Tiled writes, and refuses network paths such as `//host/share`.
 */
function readReferencedFile(path: string, folder: string): string {
  if (!/\.(tsx|tsj|tx|tj|xml|json)$/i.test(path)) {
    throw new UsageError('only .tsx, .tsj, .tx, .tj, .xml and .json files are opened');
  }
  if (/^[\\/]{2}|\0/.test(path) || !statSync(resolve(folder, path)).isFile()) {
    throw new UsageError('it is not a file on this computer');
  }
  return decode(readFileSync(resolve(folder, path)));
}

/**
 * Parses `text`, the map from the file `name`. If the map needs a file that cannot be opened, it throws, or with
 * `partial` it warns and reads the map without that file.
 */
export async function readMap(
  text: string,
  name: string,
  { partial, ...options }: LevelFields & TiledOptions,
): Promise<PlainLevel> {
  const { parseTiled } = await import('slidemaze/tiled');
  const failures = new Map<string, string>();
  const get = (_: object, path: string | symbol) => {
    try {
      return typeof path === 'string' ? readReferencedFile(path, dirname(name)) : undefined;
    } catch (error) {
      failures.set(JSON.stringify(path), causeOf(error));
      return undefined;
    }
  };
  // `parseTiled` looks files up in this object by path. The proxy reads each one from disk when it is looked up.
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
