// `slidemaze/play`

import { binary } from '#start';
import { start } from './engine.js';

start(binary());

export * from './play-api.js';
