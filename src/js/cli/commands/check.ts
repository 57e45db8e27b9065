// `slidemaze check` tests that every level is solvable, and applies any further checks that the flags ask for.
//
// A check is a function that takes one level and returns a message for each fault, or an empty list if the level
// passes. Checks that compare levels keep what they have seen in a closure.

import {
  analyze,
  difficulty,
  formatLevel,
  type Level,
  type PlainBallLevel,
  type PlainLevel,
  solve,
  transform,
} from 'slidemaze';
import { TILES } from '../../boundary/tiles.js';
import { byCell } from '../../plain/places.js';
import { mazeOf } from '../../ui/model/maze.js';
import { canBeNeeded, needs } from '../../ui/model/uses.js';
import type { Arguments, Subcommand } from '../command.js';
import { UsageError } from '../errors.js';
import { forEachLevel, INPUT_FLAGS, type InputLevel, readLevels, SEARCH_FLAGS, searchOptions } from '../input.js';
import { counted, EXIT, print, setExitStatus, warn } from '../terminal.js';
import { unsolvableMessage } from '../unsolvable.js';

/**
 * Returns a string that is equal for duplicate levels. It ignores the title, the message and the metadata. For a ball
 * level it also ignores rotation, mirroring and the order of the pieces, by taking the share code that sorts first
 * among the level's eight orientations.
 */
function fingerprint({ title: _title, message: _message, meta: _meta, ...level }: PlainLevel): string {
  if (level.puzzle === 'snake') return formatLevel(level, 'code');
  const images = [false, true].flatMap((mirror) =>
    ([0, 1, 2, 3] as const).map((turn) => transform(level, { mirror, turn })),
  );
  const codeOf = (image: PlainBallLevel) => {
    const balls = image.balls?.sort((a, b) => byCell(a.at, b.at));
    return formatLevel({ ...image, blockers: image.blockers?.sort(), balls }, 'code');
  };
  return images.map(codeOf).sort()[0];
}

/**
 * Checks that a level is solvable, and applies `--unique` and `--no-traps`. Without those flags it calls `solve`
 * instead of the slower `analyze`.
 */
function solutionFaults(args: Arguments, input: InputLevel): string[] {
  const options = searchOptions(args, input);
  if (!args.has('unique') && !args.has('no-traps'))
    return solve(input.level, options) ? [] : [unsolvableMessage(args, input)];
  const { cost, solutions, traps } = analyze(input.level, options);
  if (cost < 0) return [unsolvableMessage(args, input)];
  const faults = [];
  if (args.has('unique') && solutions > 1) faults.push(`${solutions} cheapest solutions`);
  if (args.has('no-traps') && traps > 0) faults.push(counted(traps, 'trap'));
  return faults;
}

/**
 * Returns the check for `--rising`, which compares each level's difficulty with that of the previous level in its
 * chapter. An unsolvable level, whose difficulty is negative, is skipped.
 */
function risingCheck(args: Arguments): (input: InputLevel) => string[] {
  const start = { label: '', score: 0 };
  let before = start;
  return (input) => {
    if (input.chapter !== undefined) before = start;
    const [{ level, label }, { onProgress }] = [input, searchOptions(args, input)];
    const [last, score] = [before, difficulty(level, { onProgress })];
    if (score < 0) return [];
    before = { label, score };
    const [from, to] = [last.score, score].map((each) => Number(each.toFixed(2)));
    return score < last.score ? [`difficulty falls from ${from} to ${to} after ${last.label}`] : [];
  };
}

/**
 * Returns the check for `--needs`, which fails a level that can be solved without one of the kinds of tile in `keys`.
 * It throws for an unknown kind, and for a kind that only restricts play, such as `pits`.
 */
function needsCheck(args: Arguments, keys: string[]): (input: InputLevel) => string[] {
  const known = TILES.filter(({ kind }) => canBeNeeded(kind));
  const kinds = keys.map((key) => {
    const found = known.find((tile) => tile.key === key);
    if (found) return found;
    throw new UsageError(
      `no level can need ${JSON.stringify(key)}; --needs takes ${known.map((tile) => tile.key).join(', ')}`,
    );
  });
  return (input) => {
    const cost = (level: Level) => solve(level, searchOptions(args, input))?.cost ?? -1;
    return kinds.flatMap(({ kind, key }) =>
      needs(mazeOf(input.level), kind, cost) ? [] : `it can be won without ${key}`,
    );
  };
}

/** Returns the check for `--no-duplicates`, which names the first level that has the same fingerprint. */
function duplicateCheck(): (input: InputLevel) => string[] {
  const seen = new Map<string, string>();
  return ({ level, label }) => {
    const key = fingerprint(level);
    if (seen.has(key)) return [`a duplicate of ${seen.get(key)}`];
    seen.set(key, label);
    return [];
  };
}

export const checkCommand: Subcommand = {
  summary: 'Check that every level can be won, and print a line for each that fails.',
  example: 'slidemaze check levels/*.txt --unique --rising --no-duplicates',
  operands: 'levels',
  flags: {
    unique: { help: 'require exactly one cheapest solution' },
    'no-traps': { help: 'require that the player can never get stuck' },
    needs: { value: 'KINDS', help: 'require that winning needs these tiles, as in mirrors,crates' },
    rising: { help: 'require that difficulty never falls within a chapter' },
    'no-duplicates': { help: 'reject a repeated level, even if it is turned or mirrored' },
    ...SEARCH_FLAGS,
    ...INPUT_FLAGS,
  },
  async run(args) {
    const checks = [(input: InputLevel) => solutionFaults(args, input)];
    if (args.has('needs')) checks.push(needsCheck(args, args.words('needs') ?? []));
    if (args.has('rising')) checks.push(risingCheck(args));
    if (args.has('no-duplicates')) checks.push(duplicateCheck());
    const inputs = await readLevels(args);
    let passed = 0;
    forEachLevel(args, inputs, (input) => {
      const faults = checks.flatMap((check) => check(input));
      if (faults.length === 0) passed++;
      else {
        print(`${input.label}: ${faults.join('; ')}\n`);
        setExitStatus(EXIT.failed);
      }
    });
    if (process.stderr.isTTY && inputs.length > 0) warn(`${passed} of ${counted(inputs.length, 'level')} passed`);
  },
};
