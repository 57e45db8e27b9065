// `slidemaze` in Node, which always reads source as UTF-8 and can turn text into bytes natively.
// That starts some milliseconds sooner than the decoding that other places need.

import { start } from './engine.js';

/** Put in by the build, a character for each byte. */
declare const EMBEDDED_WASM: string;

// A test runner's sandbox may ask for this build and yet have no Buffer.
start(globalThis.Buffer?.from(EMBEDDED_WASM, 'latin1') ?? Uint8Array.from(EMBEDDED_WASM, (byte) => byte.charCodeAt(0)));

export * from './api.js';
