// `slidemaze`

import { startEmbedded } from './embedded.js';

startEmbedded();

export * from './api.js';
