// Decompression that never takes more memory than the size that the caller expects.

import { decompress } from 'fzstd';
import { Inflate } from 'pako';

const WRONG_SIZE = 'it does not unpack to the size of the layer';

/** zlib or gzip, with the checksum verified. */
export function inflate(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  const inflater = new Inflate({ chunkSize: Math.min(size + 1, 65536) });
  let filled = 0;
  inflater.onData = (piece) => {
    if (filled + piece.length > size) throw new Error(WRONG_SIZE);
    bytes.set(piece, filled);
    filled += piece.length;
  };
  inflater.push(packed, true);
  if (inflater.err || !inflater.ended) throw new Error(inflater.msg || 'it is cut off');
  if (filled !== size) throw new Error(WRONG_SIZE);
  return bytes;
}

export function unzstd(packed: Uint8Array, size: number): Uint8Array {
  checkFrame(packed, size);
  // fzstd does not say how much it wrote, but no tile id is all ones.
  const bytes = new Uint8Array(size + 1).fill(0xff);
  decompress(packed, bytes);
  if (bytes[size] !== 0xff || bytes.subarray(size - 4).every((byte) => byte === 0xff)) throw new Error(WRONG_SIZE);
  return bytes.subarray(0, size);
}

/** fzstd would work through whatever a frame claims. This walks its headers (RFC 8878) first. */
function checkFrame(packed: Uint8Array, size: number): void {
  const read = (at: number, count: number) => packed.subarray(at, at + count).reduceRight((sum, b) => sum * 256 + b, 0);
  const flags = packed[4];
  const isSingleSegment = (flags >> 5) & 1;
  const sizeBytes = flags >> 6 ? 1 << (flags >> 6) : isSingleSegment;
  let at = 6 - isSingleSegment + [0, 1, 2, 4][flags & 3];
  if (sizeBytes && read(at, sizeBytes) + (sizeBytes === 2 ? 256 : 0) !== size) throw new Error(WRONG_SIZE);
  at += sizeBytes;
  for (let blocks = 0, isLast = false; !isLast && at < packed.length; blocks++) {
    if (blocks > 16 + size / 4096) throw new Error(WRONG_SIZE);
    const header = read(at, 3);
    const isRun = ((header >> 1) & 3) === 1;
    at += 3 + (isRun ? 1 : header >> 3);
    isLast = (header & 1) === 1;
  }
  if (at + (flags & 4) !== packed.length) throw new Error('it is not one whole zstd frame');
}
