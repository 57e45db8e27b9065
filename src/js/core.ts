// `slidemaze/core`

import { binary } from '#start';
import { start } from './engine.js';

start(binary());

export * from './core-api.js';
