// This file decodes the data of a tile layer into global tile ids. The data is an array, CSV, or base64 that may be
// compressed.

import { showValue } from '../boundary/errors.js';
import { inflate, unzstd } from './decompress.js';
import type { Node } from './map.js';

/**
 * Returns the `count` ids in the data of a layer or a chunk, with their flip bits. It throws a plain `Error`, to whose
 * message the caller adds the layer's name.
 */
export function decode({ encoding, compression }: Node, data: unknown, count: number): Uint32Array {
  if (typeof data === 'string' && encoding === 'base64') return fromBase64(data, compression, count);
  if (typeof data === 'string' && encoding === 'csv') return fromList(numbersIn(data), count);
  if (Array.isArray(data)) return fromList(data, count);
  throw new Error(`its data is ${showValue(data)}, and its encoding ${showValue(encoding)}`);
}

function* numbersIn(csv: string): Generator<number> {
  for (let start = 0, end = 0; end >= 0; start = end + 1) {
    end = csv.indexOf(',', start);
    const field = csv.slice(start, end < 0 ? undefined : end).trim();
    yield field ? Number(field) : Number.NaN;
  }
}

function fromList(list: Iterable<unknown>, count: number): Uint32Array {
  const ids = new Uint32Array(count);
  let filled = 0;
  for (const id of list) {
    if (typeof id !== 'number' || id >>> 0 !== id) throw new Error(`tile ${filled + 1} is not an id`);
    ids[filled++] = id;
  }
  if (filled !== count) throw new Error(`it has ${filled} tiles, and should have ${count}`);
  return ids;
}

function fromBase64(text: string, compression: unknown, count: number): Uint32Array {
  const characters = atob(text);
  let bytes: Uint8Array = new Uint8Array(characters.length).map((_, i) => characters.charCodeAt(i));
  if (compression === 'zlib' || compression === 'gzip') bytes = inflate(bytes, 4 * count);
  else if (compression === 'zstd') bytes = unzstd(bytes, 4 * count);
  else if (compression) throw new Error(`its compression is ${showValue(compression)}`);
  if (bytes.length !== 4 * count) throw new Error(`it should have ${count} tiles`);
  // Tiled stores ids as little-endian, which is also the byte order of every platform that the package supports.
  return new Uint32Array(bytes.buffer, 0, count);
}
