// `slidemaze` in Node, which always reads source as UTF-8 and can turn text into bytes natively.
// That starts some milliseconds sooner than the decoding that other places need.

import { start } from './engine.js';

/** Put in by the build, a character for each byte. */
declare const EMBEDDED_WASM: string;

start(Buffer.from(EMBEDDED_WASM, 'latin1'));

export * from './api.js';
