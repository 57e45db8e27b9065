// The files of this folder are imported by the Rust crate, so they are JavaScript as it stands.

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
 * Whether `error` comes from slidemaze: from any copy of it, in any realm.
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

/**
 * A value as an error message shows it. It never calls the value's own `toString`.
 * @param {unknown} value
 */
export function showValue(value) {
  switch (typeof value) {
    case 'string':
      return `${JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value)} (a string)`;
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
