// `slidemaze`: the binary is embedded, so that it needs no `init()` and no bundler set-up.

import { type Embedded, unembed } from './embedded.js';
import { start } from './engine.js';

/** Put in by the build. */
declare const EMBEDDED_WASM: Embedded;

start(unembed(EMBEDDED_WASM));

export * from './api.js';
