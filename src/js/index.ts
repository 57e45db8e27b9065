// `slidemaze`: the binary is embedded, so that it needs no `init()` and no bundler set-up.

import { start } from './engine.js';

/**
 * Put in by the build, a character for each byte. That gzips a fifth smaller than base64, which
 * hides repeats by spelling the same bytes in three ways.
 */
declare const EMBEDDED_WASM: string;

function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  // Node does this some milliseconds sooner than a loop that has not warmed up.
  const { Buffer } = globalThis as { Buffer?: { from(text: string, encoding: 'latin1'): Uint8Array<ArrayBuffer> } };
  if (Buffer) return Buffer.from(text, 'latin1');
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

start(bytesOf(EMBEDDED_WASM));

export * from './api.js';
