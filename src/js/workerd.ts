// `slidemaze` on Cloudflare Workers, which compile an imported module but never bytes.

import module from '#module';
import { start } from './engine.js';

start(module);

export * from './api.js';
