// A note inside a PNG, in a text chunk that viewers pass over. It lets an exported picture open as its level.

const KEYWORD = 'slidemaze\0';
/** The signature and the header chunk. */
const HEADER_BYTES = 33;

const bigEndian = (value: number) => Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);

/** The platform offers this checksum only as the end of a gzip stream. */
async function crc32(data: Blob): Promise<number> {
  const gzip = await new Response(data.stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer();
  return new DataView(gzip).getUint32(gzip.byteLength - 8, true);
}

export async function withNote(png: Blob, note: string): Promise<Blob> {
  // The four zero bytes say: not compressed, and in no language.
  const chunk = new Blob([`iTXt${KEYWORD}\0\0\0\0`, note]);
  const parts = [bigEndian(chunk.size - 4), chunk, bigEndian(await crc32(chunk))];
  return new Blob([png.slice(0, HEADER_BYTES), ...parts, png.slice(HEADER_BYTES)], { type: png.type });
}

export async function noteIn(png: Blob): Promise<string | undefined> {
  const bytes = new DataView(await png.arrayBuffer());
  const opening = `iTXt${KEYWORD}\0\0\0\0`;
  for (let at = 8; at + 12 <= bytes.byteLength; at += bytes.getUint32(at) + 12) {
    const chunk = png.slice(at + 4, at + 8 + bytes.getUint32(at));
    if ((await chunk.slice(0, opening.length).text()) === opening) return chunk.slice(opening.length).text();
  }
  return undefined;
}
