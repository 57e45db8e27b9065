// `slidemaze/core`

import { startEmbedded } from './embedded.js';

startEmbedded();

export * from './core-api.js';
