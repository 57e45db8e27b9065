// `slidemaze`: the binary is embedded, so that it needs no `init()` and no bundler set-up.

import { decodeBinary } from './embedded.js';
import { start } from './engine.js';

/** Put in by the build. */
declare const EMBEDDED_WASM: string;

start(decodeBinary(EMBEDDED_WASM));

export * from './api.js';
