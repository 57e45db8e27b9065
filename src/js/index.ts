// `slidemaze`: the binary is embedded, so that it needs no `init()` and no bundler set-up.

import { start } from './engine.js';

/**
 * Put in by the build, a character for each byte. That gzips a fifth smaller than base64, which
 * hides repeats by spelling the same bytes in three ways.
 */
declare const EMBEDDED_WASM: string;

// No helper function here: webpack's minifier has inlined one wrongly, and passed the text on as it was.
const text = EMBEDDED_WASM;
// Node's own decoder is some milliseconds quicker than a loop that has not warmed up.
const { Buffer } = globalThis as { Buffer?: { from(text: string, encoding: 'latin1'): Uint8Array<ArrayBuffer> } };
start(Buffer?.from(text, 'latin1') ?? new Uint8Array(text.length).map((_, index) => text.charCodeAt(index)));

export * from './api.js';
