import { optional, record, text } from '../boundary/checks.js';
import { COLORS, TILES } from '../boundary/tiles.js';
import type { TileName } from '../types.js';
import { LIGHT, type Palette } from '../ui/look/palette.js';

// A kind that has colours takes its ink from those, and blue is that of `start`.
const KINDS = TILES.flatMap(({ kind, field }) => (field === 'color' ? [] : (kind as Extract<TileName, keyof Palette>)));
const INKS = COLORS.flatMap((name) => (name === 'blue' ? [] : name));
const NAMES = ['floor', 'grid', 'wall', 'start', 'goal', 'route', ...KINDS, ...INKS] as const;

export type ColorName = (typeof NAMES)[number];

const color = optional(text);
const someColors = record(Object.fromEntries(NAMES.map((name) => [name, color])));

export function readColors(value: unknown): Palette {
  const { grid: lines = LIGHT.lines, start: piece = LIGHT.piece, ...others } = someColors(value, 'colors');
  return { ...LIGHT, ...others, lines, piece };
}
