// The entry point `slidemaze/core`: the four LeetCode functions and `Board`. Importing it starts the smallest binary.

import { binary } from '#start';
import { start } from './engine.js';

start(binary());

export * from './core-api.js';
