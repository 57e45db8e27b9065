// `slidemaze` on Cloudflare Workers, which compile an imported module but never bytes.

import { start } from './engine.js';
// The build leaves this import for workerd to resolve.
import module from './slidemaze.wasm';

start(module);

export * from './api.js';
