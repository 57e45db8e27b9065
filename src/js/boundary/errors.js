// Helpers that make and recognise the package's errors.
//
// The files in this folder run at the boundary between JavaScript and wasm: they validate arguments, pack them for
// Rust, and unpack results. The crate imports them through wasm-bindgen, which copies them without compiling, so they
// are plain JavaScript with JSDoc types.

/** @import { ErrorCode, SlidemazeError } from '../error-types.js' */

/**
 * @param {ErrorCode} code
 * @param {string} message
 * @param {Pick<SlidemazeError, 'reason' | 'values' | 'line' | 'column' | 'option' | 'choices'>} [details]
 * @returns {SlidemazeError}
 */
export function slidemazeError(code, message, details) {
  const name = /** @type {const} */ ('SlidemazeError');
  return Object.assign(new Error(message), { name, code }, details);
}

/**
 * Makes an error whose message is "`key` is `found`; it must be `wanted`".
 * @param {ErrorCode} code
 * @param {string} reason
 * @param {string} key
 * @param {string} found
 * @param {string} wanted
 */
export function wrongValue(code, reason, key, found, wanted) {
  return slidemazeError(code, `${key} is ${found}; it must be ${wanted}`, { reason, values: { key, found, wanted } });
}

/**
 * Returns `true` if `error` was thrown by slidemaze. This also works for an error from another copy of the package, or
 * from another realm such as an iframe.
 * @param {unknown} error
 * @returns {error is SlidemazeError}
 */
export function isSlidemazeError(error) {
  return isObject(error) && error.name === 'SlidemazeError' && typeof error.code === 'string';
}

/**
 * @param {unknown} value
 * @returns {value is Record<string | symbol, unknown>}
 */
export function isObject(value) {
  return typeof value === 'object' && value !== null;
}

/**
 * @param {unknown} value
 * @returns {value is ArrayLike<unknown>}
 */
export function isArrayLike(value) {
  return isObject(value) && Number.isInteger(value.length);
}

/** This is the most characters of a string that an error message quotes, so that the message stays readable. */
const MAX_QUOTED = 40;

/**
 * Describes a value for an error message, and cuts a long string short. It never calls an object's own `toString`,
 * which could throw.
 * @param {unknown} value
 */
export function showValue(value) {
  switch (typeof value) {
    case 'string':
      return `${JSON.stringify(value.length > MAX_QUOTED ? `${value.slice(0, MAX_QUOTED)}…` : value)} (a string)`;
    case 'bigint':
      return `${value}n (a BigInt)`;
    case 'function':
    case 'symbol':
      return `a ${typeof value}`;
    case 'object':
      return value === null ? 'null' : Array.isArray(value) ? 'an array' : 'an object';
    default:
      return String(value);
  }
}
