// This module maps file extensions to media types, for `slidemaze edit` and for the tests' server in
// scripts/lib/serve.js. It is JavaScript so that the scripts can import it without a build.

import { extname } from 'node:path';

/** @type {Record<string, string | undefined>} */
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** @param {string} path */
export const mediaTypeOf = (path) => TYPES[extname(path)] ?? 'text/plain';
