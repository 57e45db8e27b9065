// The main entry point, `slidemaze`. Importing it starts the full wasm binary, so there is no `init` to call.

import { binary } from '#start';
import { start } from './engine.js';

start(binary());

export * from './api.js';
