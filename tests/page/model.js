// This file has the helpers for the tests of the editor's model, which run in Node without a page. Importing it loads
// both wasm binaries: the package's and the editor's.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import fc from 'fast-check';
import { initSync } from 'slidemaze/slim';
import { start } from '#engine';

initSync(readFileSync(createRequire(import.meta.url).resolve('slidemaze/slidemaze.wasm')));
start(readFileSync(new URL('../../build/editor/slidemaze-editor.wasm', import.meta.url)));

// These run a fast-check property with a fixed seed. Use `assert` inside a property, because Playwright adds a step to
// its report for each `expect`.
export const check = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 150 });
export const checkAsync = (...property) => fc.assert(fc.asyncProperty(...property), { seed: 1, numRuns: 300 });
export const upTo = (max) => fc.nat({ max });

/**
 * Returns a fake `localStorage`, whose `setItem` throws while `isFull()` is true. As in a browser, the entries are the
 * object's own properties.
 */
export function newStorage(isFull = () => false) {
  return Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    removeItem(key) {
      delete this[key];
    },
    setItem(key, text) {
      if (isFull()) throw new Error('full');
      this[key] = text;
    },
  });
}
