import * as wasm from '#wasm';
import { completeLevel, readRules, refuseBallRules } from './draft.js';
import { ensureStarted } from './engine.js';
import { ruleBits } from './level.js';
import { asObject, invalidOption, readPuzzle, withKeys } from './options.js';
import type { GenerateOptions, PlainLevel, Puzzle } from './types.js';

interface CheckedRequest {
  /** The options of `NUMBERS`, in that order. */
  numbers: number[];
  report(fraction: number): void;
}

type Check = [isValid: (value: unknown) => boolean, wanted: string];

const within = (least: number, most: number) => (value: unknown) =>
  typeof value === 'number' && value >= least && value <= most;
const SIDE: Check = [(value) => Number.isInteger(value) && within(1, Infinity)(value), 'a whole number above 0'];
const COUNT: Check = [(value) => Number.isInteger(value) && within(0, Infinity)(value), 'a whole number, 0 or more'];
const FLAG: Check = [(value) => typeof value === 'boolean', 'true or false'];

/** Each option that crosses as a number, with its check and what stands for its absence. */
const NUMBERS: Record<string, [...Check, absent?: number]> = {
  rows: SIDE,
  cols: SIDE,
  minMoves: [...COUNT, -1],
  maxMoves: [(value) => value === Infinity || COUNT[0](value), COUNT[1], -1],
  unique: [...FLAG, 0],
  noTraps: [...FLAG, 0],
  maxWalls: [within(0, 1), 'a share from 0 to 1', 1],
  effort: [within(Number.MIN_VALUE, Number.MAX_VALUE), 'a finite number above 0', 1],
};

function readSeed(seed: unknown = Math.random()): string {
  if (typeof seed === 'string' || Number.isFinite(seed)) return String(seed);
  throw invalidOption('seed', seed, 'a string or a finite number');
}

/**
 * A level that meets every constraint given, or a `NOT_FOUND` error. The same options and seed give
 * the same level on every platform, within one version of the package.
 */
export function generate<P extends Puzzle>(options: GenerateOptions<P>): PlainLevel<P> {
  ensureStarted();
  const keys = ['puzzle', 'seed', 'finish', 'metric', 'onProgress', ...Object.keys(NUMBERS)];
  const fields = withKeys(asObject(options, 'options'), 'options', keys);
  const rules = { ...readRules(fields), puzzle: readPuzzle(fields.puzzle) };
  if (rules.puzzle === 'snake') refuseBallRules(rules);
  else rules.metric ??= 'moves';

  const numbers = Object.entries(NUMBERS).map(([option, [isValid, wanted, absent]]) => {
    const value = fields[option];
    if (value === undefined && absent !== undefined) return absent;
    if (!isValid(value)) throw invalidOption(option, value, wanted);
    return Number(value);
  });
  const { onProgress = () => {} } = fields;
  if (typeof onProgress !== 'function') throw invalidOption('onProgress', onProgress, 'a function');
  const request: CheckedRequest = { numbers, report: (fraction) => onProgress(fraction) };
  const draft = wasm.generateChecked(
    request,
    ruleBits(rules.puzzle, rules.finish, rules.metric),
    readSeed(fields.seed),
  );
  return completeLevel(draft, rules) as PlainLevel<P>;
}
