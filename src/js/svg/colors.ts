// This file validates the `colors` option of `toSvg` and merges it into the default palette.

import { optional, record, text } from '../boundary/checks.js';
import { COLORS, TILES } from '../boundary/tiles.js';
import type { TileName } from '../types.js';
import { LIGHT, type Palette } from '../ui/look/palette.js';

// Balls, goals, keys and doors are drawn in the colour that each one has, so the option has keys such as `red` in place
// of those kinds. There is no `blue`, because blue things use the colour of `start`.
const KINDS = TILES.flatMap(({ kind, field }) => (field === 'color' ? [] : (kind as Extract<TileName, keyof Palette>)));
const INKS = COLORS.flatMap((name) => (name === 'blue' ? [] : name));
const NAMES = ['floor', 'grid', 'wall', 'start', 'goal', 'route', ...KINDS, ...INKS] as const;

/** A `ColorName` is a key of the `colors` option. */
export type ColorName = (typeof NAMES)[number];

const color = optional(text);
const someColors = record(Object.fromEntries(NAMES.map((name) => [name, color])));

/**
 * Validates the `colors` option, and returns the light palette with those colours substituted. The options `grid` and
 * `start` become the palette's `lines` and `piece`.
 */
export function readColors(value: unknown): Palette {
  const { grid: lines = LIGHT.lines, start: piece = LIGHT.piece, ...others } = someColors(value, 'colors');
  return { ...LIGHT, ...others, lines, piece };
}
