// `slidemaze` on Cloudflare Workers, which compile an imported module but never bytes.

// @ts-expect-error The build leaves this import for workerd to resolve.
import module from './slidemaze.wasm';
import { start } from './engine.js';

start(module);

export * from './api.js';
