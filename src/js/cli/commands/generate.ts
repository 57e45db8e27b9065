// `slidemaze generate` turns its flags into options for `generate`, or for `generatePack` if `--count` or `--teach` is
// given, and writes the result as `slidemaze convert` does.

import { generate, generatePack, type Pack, type TileKey } from 'slidemaze';
import { TILES } from '../../boundary/tiles.js';
import type { Arguments, Subcommand } from '../command.js';
import { UsageError } from '../errors.js';
import { RULE_FLAGS, rulesOf } from '../input.js';
import { formatFor, GRID_ONLY_FORMATS, OUTPUT_FLAGS, packWriter } from '../output.js';
import { showProgress } from '../terminal.js';

const DEFAULT_SIZE = 10;
/**
 * These are the defaults for `--teach`. `firstSize` is the side of the pack's first board. The pack has `levels` levels
 * for each kind of tile, plus half that number for the opening chapter, so two kinds make 10 levels. `generatePack`
 * decides how they are divided among the chapters.
 */
const TEACHING = { firstSize: 6, levels: 4 };

const isPack = (args: Arguments) => args.has('count') || args.has('teach');
const cell = (args: Arguments, name: string) => args.numbers(name, /^\d+(, ?| )\d+$/, 'ROW,COL');

/** Parses a flag's value as `[first, last]`. A pack accepts a range such as `6-13`, and `6` means `[6, 6]`. */
function range(args: Arguments, name: string): [number, number] | undefined {
  const numbers = isPack(args)
    ? args.numbers(name, /^\d+(-\d+)?$/, 'a whole number, or FIRST-LAST')
    : args.numbers(name, /^\d+$/, 'a whole number; FIRST-LAST needs --count');
  return numbers && [numbers[0], numbers[1] ?? numbers[0]];
}

/** Generates what the flags ask for. A single level is returned as a pack of one. */
function generateFrom(args: Arguments): Pack {
  const { puzzle = 'ball', ...rules } = rulesOf(args);
  // The generator's default metric is moves, which a grid-only format would refuse.
  if (puzzle === 'ball' && GRID_ONLY_FORMATS.includes(formatFor(args))) rules.metric ??= 'distance';
  const counts = TILES.filter(({ key }) => args.has(key)).map(({ key }) => [key, args.number(key)]);
  const options = {
    puzzle,
    ...rules,
    edge: args.text<'wall' | 'fall' | 'wrap'>('edge'),
    tilt: args.has('tilt') || undefined,
    tiles: counts.length > 0 ? Object.fromEntries(counts) : undefined,
    needs: args.words<TileKey>('needs'),
    difficulty: args.numbers('difficulty', /^\d+-\d+$/, 'LEAST-MOST'),
    start: cell(args, 'start'),
    goal: cell(args, 'goal'),
    seed: args.text('seed'),
    maxMoves: args.number('max-moves'),
    maxWalls: args.number('max-walls'),
    unique: args.has('unique') || undefined,
    noTraps: args.has('no-traps') || undefined,
    effort: args.number('effort'),
    onProgress: (share: number) => showProgress(`generating: ${Math.floor(100 * share)}%`),
  };
  const [teach, moves] = [args.words<TileKey>('teach'), range(args, 'min-moves')];
  const count = args.number('count') ?? (teach && TEACHING.levels * (teach.length + 0.5));
  const size = range(args, 'size') ?? [teach ? TEACHING.firstSize : DEFAULT_SIZE, DEFAULT_SIZE];
  if (count === undefined) {
    const [rows, cols] = [args.number('rows') ?? size[0], args.number('cols') ?? size[0]];
    return { levels: [generate({ ...options, rows, cols, minMoves: moves?.[0] })] };
  }
  if (args.has('rows') || args.has('cols')) throw new UsageError("a pack's boards are square; give --size");
  return generatePack({ ...options, count, size, moves, teach });
}

export const generateCommand: Subcommand = {
  summary: 'Make a level, or a pack of levels that grow harder.',
  example: 'slidemaze generate --count 30 --size 6-13 --unique --seed winter -o campaign.json',
  flags: {
    size: { value: 'N', help: `the side of the board (default ${DEFAULT_SIZE}); a pack also takes FIRST-LAST` },
    rows: { value: 'N', help: 'the height of a single level' },
    cols: { value: 'N', help: 'the width of a single level' },
    count: { value: 'N', help: 'make a pack of this many levels' },
    seed: { value: 'TEXT', help: 'the same seed gives the same levels' },
    title: { value: 'TEXT', help: 'the title of the level or the pack' },
    'min-moves': { value: 'N', help: 'the minimum length of the solution; a pack also takes FIRST-LAST' },
    'max-moves': { value: 'N', help: 'the maximum length of the solution' },
    'max-walls': { value: 'SHARE', help: 'the largest fraction of walls, from 0 to 1' },
    unique: { help: 'require exactly one cheapest solution' },
    'no-traps': { help: 'require that the player can never get stuck' },
    needs: { value: 'KINDS', help: 'require that winning needs these tiles, as in mirrors,crates' },
    teach: { value: 'KINDS', help: 'make a pack with a chapter for each of these tiles' },
    difficulty: { value: 'LEAST-MOST', help: 'the range of the difficulty score' },
    start: { value: 'ROW,COL', hasCommas: true, help: 'the cell of the start, counting from 0' },
    goal: { value: 'ROW,COL', hasCommas: true, help: 'the cell of the goal' },
    ...RULE_FLAGS,
    edge: { value: 'RULE', help: 'what the edge does: wall, fall or wrap' },
    tilt: { help: 'make each move roll every piece' },
    ...Object.fromEntries(
      TILES.map(({ key, shape }) => [
        key,
        { value: 'N', help: `the number of ${shape === 'link' ? 'pairs' : 'tiles'} to add` },
      ]),
    ),
    effort: { value: 'N', help: 'multiply the time for the search by N' },
    ...OUTPUT_FLAGS,
  },
  async run(args) {
    const write = packWriter(args);
    const [pack, title] = [generateFrom(args), args.text('title')];
    if (title) (isPack(args) ? pack : pack.levels[0]).title = title;
    await write(pack, isPack(args));
  },
};
