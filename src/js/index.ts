// `slidemaze`

import { binary } from '#start';
import { start } from './engine.js';

start(binary());

export * from './api.js';
