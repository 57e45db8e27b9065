// This module defines what each tile and piece looks like, as a list of SVG paths. The editor, the player and
// `slidemaze/svg` all draw these lists. Every kind has its own shape, so that no two differ by colour alone.

import { COLORS } from '../../boundary/tiles.js';
import type { Color, Edge, TileName } from '../../types.js';
import { inkOf, type Palette } from './palette.js';

/** A `Figure` is one SVG path with its style. Its coordinates treat a cell as 100 units wide, centred on the origin. */
export interface Figure {
  path: string;
  fill?: string;
  stroke?: string;
  width?: number;
  dashes?: number[];
  // The keys below are used only by game themes, so `slidemaze/svg` ignores them.
  /** A shadow or a glow. It is offset downwards by `drop`, even if the figure is rotated. */
  shadow?: { color: string; blur: number; drop: number };
  /** A flag that draws the figure as a badge: small, and in the cell's top right corner. */
  isBadge?: boolean;
  /**
   * An emoji or an image that is drawn in place of the path. It stays upright when the figure is rotated, but its
   * offset `x` rotates, so that art on the snake's head follows the head.
   */
  art?: { source: string | HTMLImageElement; size: number; x?: number; opacity?: number };
}

/** A badge is drawn `offset` units right of and above the cell's centre, at `scale` times its full size. */
export const BADGE = { offset: 28, scale: 0.4 };

export const circle = (radius: number, x = 0, y = 0) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

/** Returns the path of a bar with round ends. One end is centred on the origin, and the other `length` to its right. */
export const capsule = (length: number, radius: number) =>
  `M0 ${radius}a${radius} ${radius} 0 0 1 0 ${-2 * radius}h${length}a${radius} ${radius} 0 0 1 0 ${2 * radius}Z`;

/**
 * `Figures` maps a name to the figures that draw it, from the bottom up. A kind that has colours has an entry for each,
 * such as `green key`, and its bare name is the same as the red entry. Some names are parts of a tile: `exit` marks
 * where a portal leads, and `stops` and `shut` are drawn on top of a portal and a gate.
 */
export type Figures = Record<TileName | 'wall' | 'exit' | 'stops' | 'shut' | ColouredName, Figure[]>;
type ColouredName = `${Color} ${keyof typeof COLOURED_KINDS}`;

/** Each colour has a "mark", a small shape such as a dot or a star, for players who cannot tell the colours apart. */
const MARKS: Record<Color, string> = {
  blue: circle(11),
  red: 'M0-16 16 11H-16Z',
  green: 'M-12-12H12V12H-12Z',
  yellow: 'M0-19 4.6-6.3 18-5.9 7.4 2.4 11.2 15.4 0 7.8-11.2 15.4-7.4 2.4-18-5.9-4.6-6.3Z',
  purple: 'M0-18 13 0 0 18-13 0Z',
  orange: 'M-5-16H5V-5H16V5H5V16H-5V5H-16V-5H-5Z',
};

const ARCH = 'M-42 44V-6A42 38 0 0 1 42-6V44';

/**
 * These functions build the figures of the kinds that have colours. `ink` is the colour as `#rrggbb`, and `mark` is its
 * path in `MARKS`.
 */
const COLOURED_KINDS = {
  ball: (ink: string, mark: string, { floor }: Palette): Figure[] => [
    { path: circle(30), fill: ink },
    { path: mark, fill: floor },
  ],
  goal: (ink: string, mark: string): Figure[] => [
    { path: circle(39), stroke: ink, width: 7 },
    { path: mark, fill: ink },
  ],
  // A key has its colour's mark inside its ring, and its blade points to the lower right.
  key: (ink: string, mark: string, { floor }: Palette): Figure[] => [
    { path: 'M0 0 38 38M27 27 17 37M38 38 32 44', stroke: ink, width: 9 },
    { path: circle(22), fill: floor, stroke: ink, width: 6 },
    { path: mark, fill: ink },
  ],
  door: (ink: string, mark: string, { floor }: Palette): Figure[] => [
    { path: `${ARCH}Z`, fill: ink, stroke: ink, width: 6 },
    { path: mark, fill: floor },
  ],
  'open door': (ink: string): Figure[] => [{ path: ARCH, stroke: ink, width: 5, dashes: [7, 10] }],
};

function colouredFigures(palette: Palette) {
  const entries = Object.entries(COLOURED_KINDS).flatMap(([kind, figuresIn]) =>
    COLORS.map((color) => [`${color} ${kind}`, figuresIn(inkOf(palette, color), MARKS[color], palette)]),
  );
  return Object.fromEntries(entries) as Record<ColouredName, Figure[]>;
}

const SQUARE = 'M-49-49H50V50H-49Z';
/** These are the positions of the grains of sand on a land tile. */
const GRAINS = [
  [-30, -28],
  [6, -34],
  [32, -14],
  [-14, -2],
  [-32, 26],
  [4, 32],
  [30, 20],
];

const figuresByPalette = new WeakMap<Palette, Figures>();

/** Returns the figures in a palette's colours. They are cached for each palette, since every frame asks for them. */
export function figuresOf(palette: Palette): Figures {
  const figures = figuresByPalette.get(palette) ?? buildFigures(palette);
  figuresByPalette.set(palette, figures);
  return figures;
}

function buildFigures(palette: Palette): Figures {
  const coloured = colouredFigures(palette);
  return {
    ...coloured,
    ball: coloured['red ball'],
    goal: coloured['red goal'],
    key: coloured['red key'],
    door: coloured['red door'],
    wall: [{ path: SQUARE, fill: palette.wall }],
    land: [
      { path: SQUARE, fill: palette.land },
      { path: GRAINS.map(([x, y]) => circle(3.5, x, y)).join(''), fill: palette.grain },
    ],
    pit: [
      {
        path: 'M-8-40 10-30 32-33 31-10 41 8 26 20 21 39 0 32-22 39-27 18-41 3-30-12-30-32Z',
        fill: palette.pit,
        stroke: palette.rim,
        width: 4,
      },
    ],
    mirror: [
      { path: 'M-36 36 36-36', stroke: palette.mirror, width: 15 },
      { path: 'M-34 34 34-34', stroke: palette.floor, width: 4 },
    ],
    portal: [
      { path: circle(38), stroke: palette.portal, width: 7 },
      { path: circle(27), stroke: palette.portal, width: 4, dashes: [12, 12] },
    ],
    exit: [{ path: circle(38), stroke: palette.portal, width: 4, dashes: [3, 11] }],
    stops: [{ path: 'M-44-44H44V44H-44Z', stroke: palette.portal, width: 4 }],
    fence: [{ path: `M0-50V50${circle(4, 0, -50)}${circle(4, 0, 50)}`, stroke: palette.fence, width: 12 }],
    gem: [
      { path: 'M-16-22H16L29-6 0 28-29-6Z', fill: palette.gem },
      { path: 'M-29-6H29M-9-6 0 26 9-6 0-22Z', stroke: palette.floor, width: 2.5 },
    ],
    blocker: [{ path: 'M-24-24H24V24H-24Z', fill: palette.blocker, stroke: palette.blocker, width: 14 }],
    arrow: [{ path: 'M-26-28 0-6 26-28M-26 4 0 26 26 4', stroke: palette.arrow, width: 11 }],
    rock: [
      { path: 'M-40 36-42 0-22-34 14-40 38-16 42 36Z', fill: palette.rock, stroke: palette.rock, width: 6 },
      { path: 'M6-38-4-12 12 4 2 34M-4-12-24-4', stroke: palette.floor, width: 4 },
    ],
    crack: [
      { path: 'M-40-30-18-22-2 0 20-8 40-32M-2 0-8 20-34 36M-8 20 14 40M20-8 40 14', stroke: palette.crack, width: 4 },
    ],
    gate: [
      {
        path: 'M-42-22V-42H-22M22-42H42V-22M42 22V42H22M-22 42H-42V22M-8-42H8M-8 42H8M-42-8V8M42-8V8',
        stroke: palette.gate,
        width: 7,
      },
    ],
    shut: [
      { path: 'M-42-42H42V42H-42Z', fill: palette.gate, stroke: palette.gate, width: 7 },
      { path: 'M-22-28V28M0-28V28M22-28V28', stroke: palette.floor, width: 6 },
    ],
    crate: [
      { path: 'M-34-34H34V34H-34Z', fill: palette.crate, stroke: palette.crate, width: 6 },
      { path: 'M-25-25H25V25H-25ZL25 25M25-25-25 25', stroke: palette.floor, width: 4 },
    ],
  };
}

/**
 * This table gives each kind's colour and shape in an exported Tiled map. A map cannot hold the figures above, so there
 * each kind is a layer of plain objects. The layers are written in this order, from the bottom up.
 */
export const TILED_LOOKS: Record<TileName, [color: string, shape: 'square' | 'disc' | 'dot' | 'diamond' | 'line']> = {
  land: ['#b45309', 'square'],
  pit: ['#0f172a', 'disc'],
  gem: ['#db2777', 'diamond'],
  mirror: ['#0891b2', 'line'],
  portal: ['#9333ea', 'line'],
  fence: ['#ea580c', 'line'],
  arrow: ['#0d9488', 'diamond'],
  rock: ['#78716c', 'disc'],
  crack: ['#94a3b8', 'square'],
  gate: ['#475569', 'square'],
  key: ['#ca8a04', 'diamond'],
  door: ['#a16207', 'square'],
  goal: ['#16a34a', 'square'],
  crate: ['#92400e', 'dot'],
  blocker: ['#2563eb', 'dot'],
  ball: ['#dc2626', 'dot'],
};

/**
 * Returns the figures of the snake, or of the ball in a level with one ball and one goal. `length` is the distance from
 * the snake's tail to its head, in the units of a `Figure`, and is 0 for the ball.
 */
export function pieceFigures(palette: Palette, length: number): Figure[] {
  const eyes = { path: circle(5.5, length + 8, -12) + circle(5.5, length + 8, 12), fill: palette.floor };
  return [{ path: capsule(length, 30), fill: palette.piece }, ...(length > 0 ? [eyes] : [])];
}

/** Returns the figures of the goal that goes with `pieceFigures`. `width` is the thickness of its outline. */
export function goalFigures(palette: Palette, length: number, width = 6): Figure[] {
  return [
    { path: capsule(length, 38), stroke: palette.goal, width },
    { path: circle(12, length), fill: palette.goal },
  ];
}

export const edgeColour = (palette: Palette, edge: Edge) =>
  ({ wall: palette.wall, fall: palette.danger, wrap: palette.portal })[edge];
