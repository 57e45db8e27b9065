import { Worker } from 'node:worker_threads';

new Worker(new URL('./print.mjs', import.meta.url));
