// Checks of options objects. A misspelt key must be an error, never a default.

import { isObject, showValue, slidemazeError } from './boundary/errors.js';
import type { SlidemazeError } from './types.js';

export function invalidOption(option: string, value: unknown, wanted: string): SlidemazeError {
  const message = `${option} is ${showValue(value)}; it must be ${wanted}`;
  return slidemazeError('INVALID_OPTION', message, { option });
}

export function asObject(value: unknown, name: string): Record<string, unknown> {
  if (!isObject(value) || Array.isArray(value)) throw invalidOption(name, value, 'an object');
  return value;
}

/** The object itself, once it is known to have no other keys. `undefined` counts as absent. */
export function withKeys<Key extends string>(
  value: unknown,
  name: string,
  keys: readonly Key[],
): Partial<Record<Key, unknown>> {
  const fields = value === undefined ? {} : asObject(value, name);
  for (const key of Object.keys(fields)) {
    if (keys.includes(key as Key) || fields[key] === undefined) continue;
    const message = `unknown key ${JSON.stringify(key)} in ${name}; the keys are ${keys.join(', ')}`;
    throw slidemazeError('INVALID_OPTION', message, { option: key, choices: [...keys] });
  }
  return fields as Partial<Record<Key, unknown>>;
}

export function oneOf<Choice extends string>(value: unknown, option: string, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  const wanted = choices.map((choice) => `'${choice}'`).join(' or ');
  throw Object.assign(invalidOption(option, value, wanted), { choices: [...choices] });
}

export function optional<T>(value: unknown, read: (value: unknown) => T): T | undefined {
  return value === undefined ? undefined : read(value);
}

export const readPuzzle = (value: unknown) => oneOf(value, 'puzzle', ['ball', 'snake']);
export const readFinish = (value: unknown) => oneOf(value, 'finish', ['stop', 'pass']);
export const readMetric = (value: unknown) => oneOf(value, 'metric', ['distance', 'moves']);
