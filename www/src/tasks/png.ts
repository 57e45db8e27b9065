// This file writes and reads a note in a PNG's text chunk, which image viewers ignore. The note holds the level, so
// that an exported picture can be opened again.
//
// A PNG is an 8-byte signature followed by chunks. Each chunk is laid out like this:
//
//   length of data (4 bytes) | type (4 bytes) | data | CRC-32 of type and data (4 bytes)

const KEYWORD = 'slidemaze\0';
const SIGNATURE_BYTES = 8;
/** A chunk has this many bytes besides its data: the length, the type and the CRC. */
const CHUNK_OVERHEAD = 12;
/** This is the length of the signature and the header chunk, which must come first. The note goes after them. */
const HEADER_BYTES = 33;

const bigEndian = (value: number) => Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);

/**
 * Computes a CRC-32. Browsers have no API for it, but a gzip stream ends with the CRC-32 and the length of its data.
 */
async function crc32(data: Blob): Promise<number> {
  const gzip = await new Response(data.stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer();
  return new DataView(gzip).getUint32(gzip.byteLength - 8, true);
}

/** Returns a copy of a PNG with `note` in a text chunk. */
export async function withNote(png: Blob, note: string): Promise<Blob> {
  // The four zero bytes mean: not compressed, no compression method, no language and no translated keyword.
  const chunk = new Blob([`iTXt${KEYWORD}\0\0\0\0`, note]);
  const parts = [bigEndian(chunk.size - 4), chunk, bigEndian(await crc32(chunk))];
  return new Blob([png.slice(0, HEADER_BYTES), ...parts, png.slice(HEADER_BYTES)], { type: png.type });
}

/** Returns the note in a PNG, or `undefined` if it has none. */
export async function noteIn(png: Blob): Promise<string | undefined> {
  const bytes = new DataView(await png.arrayBuffer());
  const opening = `iTXt${KEYWORD}\0\0\0\0`;
  for (let at = SIGNATURE_BYTES; at + CHUNK_OVERHEAD <= bytes.byteLength; at += bytes.getUint32(at) + CHUNK_OVERHEAD) {
    const chunk = png.slice(at + 4, at + 8 + bytes.getUint32(at));
    if ((await chunk.slice(0, opening.length).text()) === opening) return chunk.slice(opening.length).text();
  }
  return undefined;
}
