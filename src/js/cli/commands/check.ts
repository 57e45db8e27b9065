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
import type { Arguments, Command } from '../command.js';
import { UsageError } from '../errors.js';
import { type Entry, forEachEntry, INPUT_FLAGS, readEntries, SEARCH_FLAGS, searchOptions } from '../input.js';
import { noWay } from '../no-way.js';
import { counted, EXIT, exitWith, print, warn } from '../terminal.js';

/** The same text for a level however it is turned, mirrored or named, and whichever order its pieces have. */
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

function faultsOfPlay(args: Arguments, entry: Entry): string[] {
  const options = searchOptions(args, entry);
  if (!args.has('unique') && !args.has('no-traps')) return solve(entry.level, options) ? [] : [noWay(args, entry)];
  const { cost, solutions, traps } = analyze(entry.level, options);
  if (cost < 0) return [noWay(args, entry)];
  const faults = [];
  if (args.has('unique') && solutions > 1) faults.push(`${solutions} cheapest solutions`);
  if (args.has('no-traps') && traps > 0) faults.push(counted(traps, 'trap'));
  return faults;
}

function risingCheck(args: Arguments): (entry: Entry) => string[] {
  const start = { label: '', score: 0 };
  let before = start;
  return (entry) => {
    if (entry.chapter !== undefined) before = start;
    const [{ level, label }, { onProgress }] = [entry, searchOptions(args, entry)];
    const [last, score] = [before, difficulty(level, { onProgress })];
    if (score < 0) return [];
    before = { label, score };
    const [from, to] = [last.score, score].map((each) => Number(each.toFixed(2)));
    return score < last.score ? [`difficulty falls from ${from} to ${to} after ${last.label}`] : [];
  };
}

function needsCheck(args: Arguments, keys: string[]): (entry: Entry) => string[] {
  const known = TILES.filter(({ kind }) => canBeNeeded(kind));
  const kinds = keys.map((key) => {
    const found = known.find((tile) => tile.key === key);
    if (found) return found;
    throw new UsageError(
      `no level can need ${JSON.stringify(key)}; --needs takes ${known.map((tile) => tile.key).join(', ')}`,
    );
  });
  return (entry) => {
    const cost = (level: Level) => solve(level, searchOptions(args, entry))?.cost ?? -1;
    return kinds.flatMap(({ kind, key }) =>
      needs(mazeOf(entry.level), kind, cost) ? [] : `it can be won without ${key}`,
    );
  };
}

function duplicateCheck(): (entry: Entry) => string[] {
  const seen = new Map<string, string>();
  return ({ level, label }) => {
    const key = fingerprint(level);
    if (seen.has(key)) return [`a duplicate of ${seen.get(key)}`];
    seen.set(key, label);
    return [];
  };
}

export const checkCommand: Command = {
  summary: 'Check that every level can be won, and print a line for each that fails.',
  example: 'slidemaze check levels/*.txt --unique --rising --no-duplicates',
  operands: 'levels',
  flags: {
    unique: { help: 'each has exactly one cheapest solution' },
    'no-traps': { help: 'the player can never get stuck' },
    needs: { value: 'KINDS', help: 'each cannot be won without these tiles, as in mirrors,crates' },
    rising: { help: 'difficulty never falls from one level to the next within a chapter' },
    'no-duplicates': { help: 'none is an earlier one again, even turned or mirrored' },
    ...SEARCH_FLAGS,
    ...INPUT_FLAGS,
  },
  async run(args) {
    const checks = [(entry: Entry) => faultsOfPlay(args, entry)];
    if (args.has('needs')) checks.push(needsCheck(args, args.words('needs') ?? []));
    if (args.has('rising')) checks.push(risingCheck(args));
    if (args.has('no-duplicates')) checks.push(duplicateCheck());
    const entries = await readEntries(args);
    let passed = 0;
    forEachEntry(args, entries, (entry) => {
      const faults = checks.flatMap((check) => check(entry));
      if (faults.length === 0) passed++;
      else {
        print(`${entry.label}: ${faults.join('; ')}\n`);
        exitWith(EXIT.failed);
      }
    });
    if (process.stderr.isTTY && entries.length > 0) warn(`${passed} of ${counted(entries.length, 'level')} passed`);
  },
};
