// The templates and tilesets that a Tiled map names.

import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { causeOf, UsageError } from './errors.js';
import { decode } from './files.js';
import { warn } from './terminal.js';

/** A map may come from anyone, and may name any path. */
function open(path: string, folder: string): string {
  if (!/\.(tsx|tsj|tx|tj)$/i.test(path)) throw new UsageError('only .tsx, .tsj, .tx and .tj files are opened');
  if (/^[\\/]{2}|\0/.test(path) || !statSync(resolve(folder, path)).isFile()) {
    throw new UsageError('it is not a file on this computer');
  }
  return decode(readFileSync(resolve(folder, path)));
}

/** The `files` of the map at `name`. Each is opened when `parseTiled` asks for it. */
export function filesBeside(name: string): Record<string, string> {
  const get = (_: object, path: string | symbol) => {
    try {
      return typeof path === 'string' ? open(path, dirname(name)) : undefined;
    } catch (error) {
      warn(`${name}: warning: read without ${JSON.stringify(path)}, so tiles may be missing: ${causeOf(error)}`);
      return undefined;
    }
  };
  return new Proxy({}, { get });
}
