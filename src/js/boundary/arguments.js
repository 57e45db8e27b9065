// Rust validates its arguments by calling `check` with the name of a validator. One import for all of them keeps the
// interface small. The names are the values of `Check` in `src/wasm/convert.rs`.

import { gridOf, messageOf, metaAsJson, titleOf } from './level.js';
import * as options from './options.js';

/** @type {Record<string, (...values: never[]) => unknown>} */
const CHECKS = { gridOf, titleOf, messageOf, metaAsJson, ...options };

/**
 * Runs the validator called `name` on `value`, and returns its result.
 * @param {string} name
 * @param {never} value
 */
export const check = (name, value) => CHECKS[name](value);
