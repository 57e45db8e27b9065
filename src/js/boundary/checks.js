// Checks of JavaScript's types. Each gives a plain copy, which serde can read without running any
// of the caller's code. What the values mean is for Rust to check.

import { isObject, showValue, slidemazeError, wrongValue } from './errors.js';

/**
 * @template [Plain=unknown]
 * @typedef {(value: unknown, name: string) => Plain} Check
 */

/**
 * @param {string} option
 * @param {unknown} value
 * @param {string} wanted
 * @param {readonly string[]} [choices]
 */
export function invalidOption(option, value, wanted, choices) {
  const details = { option, ...(choices && { choices: [...choices] }) };
  return Object.assign(wrongValue('INVALID_OPTION', 'bad-option', option, showValue(value), wanted), details);
}

/**
 * @template Plain
 * @param {(value: unknown) => boolean} test
 * @param {string} wanted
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
 * A whole number. One that wasm could not hold is past every limit, and crosses as one that it can.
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
 * A whole number, or `Infinity` for no limit.
 * @param {number} least
 * @returns {Check<number>}
 */
export const limit = (least) => (value, name) => whole(least)(value === Infinity ? 2 ** 31 : value, name);

/** @type {(value: unknown, name: string, choices: readonly string[]) => Error} */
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
 * @template Plain
 * @param {Check<Plain>} check
 * @param {number} [length]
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
 * `includes` as a loop that meets only keys, and so compares no more than their addresses.
 * @param {string} key
 * @param {readonly string[]} keys
 */
function isAmong(key, keys) {
  for (let index = 0; index < keys.length; index++) if (keys[index] === key) return true;
  return false;
}

/**
 * The object itself, once it is known to have no other keys: a misspelt key must be an error, never
 * a default. `undefined` counts as absent.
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
 * An object with these keys, of which the copy has those that are present.
 * @template {Record<string, Check>} Checks
 * @param {Checks} checks
 * @param {{ hasBareNames?: boolean }} [style] whether an error names a key without the object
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

/**
 * The most wasm memory that a plain value takes on its way in, in bytes.
 * @param {unknown} plain
 * @returns {number}
 */
export function weigh(plain) {
  // A string is copied once as if it were ASCII, and again at three bytes a character.
  if (typeof plain === 'string') return 4 * plain.length;
  if (Array.isArray(plain)) return plain.length * (typeof plain[0] === 'object' ? 64 : 16);
  let bytes = 0;
  if (isObject(plain)) for (const key in plain) bytes += weigh(plain[key]);
  return bytes;
}
