import { optional, record, text } from '../boundary/checks.js';
import { TILES } from '../boundary/tiles.js';
import { LIGHT, type Palette } from '../ui/look/palette.js';

const NAMES = ['floor', 'grid', 'wall', 'start', 'goal', 'route', ...TILES.map(({ kind }) => kind)] as const;

export type ColorName = (typeof NAMES)[number];

const color = optional(text);
const someColors = record(Object.fromEntries(NAMES.map((name) => [name, color])));

export function readColors(value: unknown): Palette {
  const { grid: lines = LIGHT.lines, start: piece = LIGHT.piece, ...others } = someColors(value, 'colors');
  return { ...LIGHT, ...others, lines, piece };
}
