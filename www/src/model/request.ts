// This file converts between the form of the Generate dialog and the options of `generate` and `generatePack`.

import type { Edge, GenerateOptions, Puzzle, TileKey, TileName } from 'slidemaze/slim';
import { KINDS, TILES } from '#ui/model/tiles.js';
import { needableKinds } from '#ui/model/uses.js';
import type { Candidate } from '../tasks/generate.js';
import type { GeneratorSettings } from './draft.js';

const DEFAULT_COUNTS = { rows: '12', cols: '12', count: '10', firstSize: '6', lastSize: '12' };

export const DEFAULT_FORM = {
  isPack: false,
  /** True if the form's Tiles section is expanded. */
  showsTiles: false,
  puzzle: 'ball' as Puzzle,
  edge: 'wall' as Edge,
  tilt: false,
  seed: '',
  unique: true,
  noTraps: false,
  needs: [] as readonly TileKey[],
  /** True if a pack should introduce its kinds of tile one chapter at a time (the `teach` option). */
  teaches: false,
  /** The text of each number field, by the field's name. */
  counts: DEFAULT_COUNTS as Record<string, string | undefined>,
};

export type RequestForm = typeof DEFAULT_FORM;

/** This is the highest difficulty that the form accepts. */
export const MAX_DIFFICULTY = 1_000_000;
/** If the user gives moves only for a pack's last level, the first level gets the smaller of that number and this. */
const DEFAULT_FIRST_MOVES = 3;
/** "More like this" accepts levels up to this many times easier or harder. A wider range is easier to hit. */
const DIFFICULTY_SPREAD = 1.4;
/** A random seed is a number below this, so that it is short enough to read and type. */
const SEED_RANGE = 1e6;

/** Parses the text of a number field. Returns `undefined` if it is empty. */
export const numberIn = (text: string | undefined) => (text ? Number(text) : undefined);

const randomSeed = () => String(Math.floor(Math.random() * SEED_RANGE));
const requestedKinds = ({ counts }: RequestForm) => TILES.filter(({ key }) => Number(counts[key]) > 0);

/**
 * Lists the keys, such as `'mirrors'`, of the kinds among `tiles` that the `needs` option accepts. That option names
 * the kinds that a level must be unsolvable without.
 */
export const keysToNeedAmong = (tiles: readonly { kind: TileName }[]) =>
  needableKinds(tiles).map((kind) => KINDS[kind].key);

/** Lists the keys that the `needs` option accepts, among the kinds of tile with a count above 0 in the form. */
export const keysToNeed = (form: RequestForm) => keysToNeedAmong(requestedKinds(form));

/** Converts the form into options for the generator. An empty seed is replaced with a random one. */
export function settingsOf(form: RequestForm): GeneratorSettings {
  const { isPack, puzzle, edge, tilt, unique, noTraps, counts } = form;
  const count = (name: string) => numberIn(counts[name]);
  const [first, last, least, most] = ['firstMoves', 'lastMoves', 'minDifficulty', 'maxDifficulty'].map(count);
  const moves =
    (first ?? last) === undefined
      ? undefined
      : [first ?? Math.min(DEFAULT_FIRST_MOVES, last ?? 0), last ?? Math.max(first ?? 0, count('lastSize') ?? 0)];
  const keys = requestedKinds(form).map(({ key }) => key);
  const needs = keysToNeed(form).filter((key) => form.needs.includes(key));
  const ideas = isPack && form.teaches && keys.length > 0 ? { teach: keys } : needs.length > 0 && { needs };
  const difficulty = (least ?? most) === undefined ? undefined : [least ?? 0, most ?? MAX_DIFFICULTY];
  return {
    puzzle,
    seed: form.seed.trim() || randomSeed(),
    ...(isPack
      ? { count: count('count'), size: [count('firstSize'), count('lastSize')], moves }
      : {
          ...Object.fromEntries(['rows', 'cols', 'minMoves', 'maxMoves'].map((name) => [name, count(name)])),
          difficulty,
        }),
    unique,
    noTraps: noTraps && puzzle === 'ball',
    ...(puzzle === 'ball' && {
      edge,
      ...(tilt && { tilt }),
      tiles: Object.fromEntries(keys.map((key) => [key, count(key)])),
      ...ideas,
    }),
  } as GeneratorSettings;
}

/** Converts the generator's options back into a form. */
export function formOf(settings: GeneratorSettings): RequestForm {
  const {
    puzzle,
    seed,
    unique = false,
    noTraps = false,
    edge = 'wall',
    tilt = false,
    tiles = {},
    needs = [],
  } = settings;
  const ends = (names: string[], pair?: readonly number[]) => names.map((name, end) => [name, pair?.[end]]);
  const isPack = 'count' in settings;
  const pairs = isPack
    ? [...ends(['firstSize', 'lastSize'], settings.size), ...ends(['firstMoves', 'lastMoves'], settings.moves)]
    : ends(['minDifficulty', 'maxDifficulty'], settings.difficulty);
  const given = [...Object.entries({ ...settings, ...tiles }), ...pairs].filter(
    ([, value]) => typeof value === 'number',
  );
  return {
    ...{ isPack, puzzle, edge, tilt, unique, noTraps, needs },
    showsTiles: tilt || Object.keys(tiles).length > 0,
    seed: String(seed),
    teaches: isPack && Boolean(settings.teach),
    counts: { ...DEFAULT_COUNTS, ...Object.fromEntries(given.map(([name, value]) => [name, String(value)])) },
  };
}

/**
 * Returns the options for "More like this": levels with about the candidate's moves and difficulty, and unsolvable
 * without the same kinds of tile.
 */
export function settingsLike({ draft, summary: { moves, difficulty }, needed }: Candidate): GenerateOptions {
  return {
    ...(draft.settings as GenerateOptions),
    seed: randomSeed(),
    minMoves: moves,
    maxMoves: moves + 1,
    needs: needed.map((kind) => KINDS[kind].key),
    difficulty: difficulty
      ? [
          Math.floor(difficulty / DIFFICULTY_SPREAD),
          Math.min(MAX_DIFFICULTY, Math.ceil(difficulty * DIFFICULTY_SPREAD)),
        ]
      : undefined,
  };
}
