// Small validators of JavaScript types, and functions that combine them, as in `record({ seed: optional(text) })`.
//
// The validators of objects and lists (`record` and `listOf`) return a plain copy, with no getters or proxies, so that
// serde can read it without running any of the caller's code. Only types and simple bounds are checked here. Rust
// checks what the values mean.

import { isObject, showValue, slidemazeError, wrongValue } from './errors.js';

/**
 * A `Check` validates `value` and returns it, or a plain copy of it. It throws if the value is invalid. `name` is what
 * the error calls the value.
 * @template [Plain=unknown]
 * @typedef {(value: unknown, name: string) => Plain} Check
 */

/**
 * Makes an `INVALID_OPTION` error, such as "rows is -1; it must be a whole number".
 * @param {string} option
 * @param {unknown} value
 * @param {string} wanted the words after "it must be"
 * @param {readonly string[]} [choices]
 */
export function invalidOption(option, value, wanted, choices) {
  const details = { option, ...(choices && { choices: [...choices] }) };
  return Object.assign(wrongValue('INVALID_OPTION', 'bad-option', option, showValue(value), wanted), details);
}

/**
 * Makes a check that accepts any value that passes `test`.
 * @template Plain
 * @param {(value: unknown) => boolean} test
 * @param {string} wanted a description of a valid value, for the error
 * @returns {Check<Plain>}
 */
export const satisfying = (test, wanted) => (value, name) => {
  if (!test(value)) throw invalidOption(name, value, wanted);
  return /** @type {Plain} */ (value);
};

/** @type {Check<string>} */
export const text = satisfying((value) => typeof value === 'string', 'a string');
/** @type {Check<boolean>} */
export const flag = satisfying((value) => typeof value === 'boolean', 'true or false');
/** @type {Check<number>} */
export const number = satisfying(Number.isFinite, 'a finite number');
/** @type {Check<Function>} */
export const callback = satisfying((value) => typeof value === 'function', 'a function');

/**
 * Makes a check for an integer of at least `least`. The result is clamped to a signed 32-bit integer, so that wasm can
 * take it. No size or count may be that large, so clamping does not make an oversized value valid.
 * @param {number} least
 * @returns {Check<number>}
 */
export const whole = (least) => (value, name) => {
  if (typeof value === 'number' && value % 1 === 0 && value >= least) {
    return Math.max(-(2 ** 31), Math.min(value, 2 ** 31 - 1));
  }
  throw invalidOption(name, value, `a whole number${least > -Infinity ? `, ${least} or more` : ''}`);
};

/**
 * Makes a check for an upper limit: an integer of at least `least`, or `Infinity` for no limit.
 * @param {number} least
 * @returns {Check<number>}
 */
export const limit = (least) => (value, name) => whole(least)(value === Infinity ? 2 ** 31 : value, name);

/**
 * Makes the error for a value that is not one of `choices`.
 * @type {(value: unknown, name: string, choices: readonly string[]) => Error}
 */
export const notAmong = (value, name, choices) =>
  invalidOption(name, value, choices.map((choice) => `'${choice}'`).join(' or '), choices);

/**
 * @template {string} Choice
 * @param {readonly Choice[]} choices
 * @returns {Check<Choice>}
 */
export const oneOf = (choices) => (value, name) => {
  if (choices.includes(/** @type {Choice} */ (value))) return /** @type {Choice} */ (value);
  throw notAmong(value, name, choices);
};

/**
 * @template Plain
 * @param {Check<Plain>} check
 * @returns {Check<Plain | undefined>}
 */
export const optional = (check) => (value, name) => (value === undefined ? undefined : check(value, name));

/** @type {Check<unknown[]>} */
export const array = satisfying(Array.isArray, 'an array');

/**
 * Makes a check for an array whose items all pass `check`.
 * @template Plain
 * @param {Check<Plain>} check
 * @param {number} [length] the exact length that the array must have
 * @returns {Check<Plain[]>}
 */
export const listOf = (check, length) => (value, name) => {
  const items = array(value, name);
  if (length !== undefined && items.length !== length) throw invalidOption(name, value, `an array of ${length}`);
  const copy = [];
  for (let index = 0; index < items.length; index++) copy.push(check(items[index], `${name}[${index}]`));
  return copy;
};

/**
 * Returns `keys.includes(key)`, but faster. This loop only ever sees property names, which are interned strings, so the
 * engine compiles it to compare pointers.
 * @param {string} key
 * @param {readonly string[]} keys
 */
function isAmong(key, keys) {
  for (let index = 0; index < keys.length; index++) if (keys[index] === key) return true;
  return false;
}

/**
 * Checks that `value` is an object with no own keys but `keys`, and returns the object itself, not a copy. This makes a
 * misspelt key an error, where it would otherwise silently leave the default. A key whose value is `undefined` is
 * ignored.
 * @param {unknown} value
 * @param {string} name
 * @param {readonly string[]} keys
 * @returns {Record<string, unknown>}
 */
export function withKeys(value, name, keys) {
  if (!isObject(value) || Array.isArray(value)) throw invalidOption(name, value, 'an object');
  for (const key in value) {
    if (isAmong(key, keys) || value[key] === undefined || !Object.keys(value).includes(key)) continue;
    const message = `unknown key ${JSON.stringify(key)} in ${name}; the keys are ${keys.join(', ')}`;
    const details = { reason: 'unknown-key', values: { key, name }, option: key, choices: [...keys] };
    throw slidemazeError('INVALID_OPTION', message, details);
  }
  return value;
}

/**
 * Makes a check for an object, from a check for each of its keys. Any other key is an error. The copy omits the keys
 * whose result is `undefined`.
 * @template {Record<string, Check>} Checks
 * @param {Checks} checks
 * @param {{ hasBareNames?: boolean }} [style] with `hasBareNames`, an error says `seed` and not `options.seed`
 * @returns {Check<{ [Key in keyof Checks]: ReturnType<Checks[Key]> }>}
 */
export function record(checks, { hasBareNames = false } = {}) {
  const keys = Object.keys(checks);
  return (value, name) => {
    const fields = withKeys(value, name, keys);
    const copy = /** @type {Record<string, unknown>} */ ({});
    for (const key of keys) {
      const plain = checks[key](fields[key], hasBareNames ? key : `${name}.${key}`);
      if (plain !== undefined) copy[key] = plain;
    }
    return /** @type {never} */ (copy);
  };
}

// `weigh` uses these estimates of the bytes that Rust needs for one item of a list. Both are well above the real sizes.
const BYTES_PER_OBJECT = 64;
const BYTES_PER_PRIMITIVE = 16;

/**
 * Estimates the most wasm memory, in bytes, that Rust needs to read a checked value. Rust makes sure of that much room
 * first, because serde and wasm-bindgen abort if an allocation fails.
 * @param {unknown} plain
 * @returns {number}
 */
export function weigh(plain) {
  // wasm-bindgen first allocates a byte for each character, and then three more if the string is not ASCII.
  if (typeof plain === 'string') return 4 * plain.length;
  if (Array.isArray(plain))
    return plain.length * (typeof plain[0] === 'object' ? BYTES_PER_OBJECT : BYTES_PER_PRIMITIVE);
  let bytes = 0;
  if (isObject(plain)) for (const key in plain) bytes += weigh(plain[key]);
  return bytes;
}
