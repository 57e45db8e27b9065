// Every check that Rust asks for, by the names of `Check` in `src/wasm/convert.rs`.

import { gridOf, messageOf, metaAsJson, titleOf } from './level.js';
import * as options from './options.js';

/** @type {Record<string, (...values: never[]) => unknown>} */
const CHECKS = { gridOf, titleOf, messageOf, metaAsJson, ...options };

/**
 * @param {string} name
 * @param {never} value
 */
export const check = (name, value) => CHECKS[name](value);
