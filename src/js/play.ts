// The entry point `slidemaze/play`, for games. Importing it starts a binary that can solve, play and analyse levels,
// but has no generator and no formats.

import { binary } from '#start';
import { start } from './engine.js';

start(binary());

export * from './play-api.js';
