// Decompression of tile layers. The caller knows what size the result must be, and no more than that is ever written,
// so a small hostile file cannot exhaust memory.

import { decompress } from 'fzstd';
import { Inflate } from 'pako';

const WRONG_SIZE = 'it does not unpack to the size of the layer';
/** pako hands over its output in pieces of at most this many bytes, which is its default. */
const INFLATE_CHUNK = 65536;
// A zstd frame may have one block for every `BYTES_PER_BLOCK` of output, plus `SPARE_BLOCKS`. A block holds up to
// 128 KiB, so this leaves an encoder plenty of room, while it bounds the work that a hostile frame can cause.
const BYTES_PER_BLOCK = 4096;
const SPARE_BLOCKS = 16;

/** Decompresses zlib or gzip data and verifies its checksum. Throws unless the result is exactly `size` bytes. */
export function inflate(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  const inflater = new Inflate({ chunkSize: Math.min(size + 1, INFLATE_CHUNK) });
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

/** Decompresses zstd data. Throws unless the result is exactly `size` bytes. */
export function unzstd(packed: Uint8Array, size: number): Uint8Array {
  checkFrame(packed, size);
  // fzstd does not report how much it wrote, so the buffer has one spare byte and is filled with 0xff. The output was
  // too long if the spare byte changed. It was too short if the last id is still all ones, which no tile id is.
  const bytes = new Uint8Array(size + 1).fill(0xff);
  decompress(packed, bytes);
  if (bytes[size] !== 0xff || bytes.subarray(size - 4).every((byte) => byte === 0xff)) throw new Error(WRONG_SIZE);
  return bytes.subarray(0, size);
}

/**
 * Checks from its headers (RFC 8878) that `packed` is one whole zstd frame that could have `size` bytes. This must come
 * first, because fzstd would work through however much data a frame claims to have.
 */
function checkFrame(packed: Uint8Array, size: number): void {
  const read = (at: number, count: number) => packed.subarray(at, at + count).reduceRight((sum, b) => sum * 256 + b, 0);
  // The frame header is 4 magic bytes, the flags, and then an optional window size, dictionary id and content size.
  const flags = packed[4];
  const isSingleSegment = (flags >> 5) & 1;
  const sizeBytes = flags >> 6 ? 1 << (flags >> 6) : isSingleSegment;
  let at = 6 - isSingleSegment + [0, 1, 2, 4][flags & 3];
  if (sizeBytes && read(at, sizeBytes) + (sizeBytes === 2 ? 256 : 0) !== size) throw new Error(WRONG_SIZE);
  at += sizeBytes;
  // Each block has a 3-byte header: a bit for the last block, two for the type, and the size. A run stores one byte.
  for (let blocks = 0, isLast = false; !isLast && at < packed.length; blocks++) {
    if (blocks > SPARE_BLOCKS + size / BYTES_PER_BLOCK) throw new Error(WRONG_SIZE);
    const header = read(at, 3);
    const isRun = ((header >> 1) & 3) === 1;
    at += 3 + (isRun ? 1 : header >> 3);
    isLast = (header & 1) === 1;
  }
  // Bit 2 of the flags means that a 4-byte checksum follows.
  if (at + (flags & 4) !== packed.length) throw new Error('it is not one whole zstd frame');
}
