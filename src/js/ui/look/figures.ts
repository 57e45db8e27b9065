// What each tile and piece looks like: in the editor, the player and the SVG. No two differ by colour alone.

import { COLORS } from '../../boundary/tiles.js';
import type { Color, Edge, TileName } from '../../types.js';
import { inkOf, type Palette } from './palette.js';

/** A shape in SVG's path language, in a cell that is 100 wide and has its middle at the origin. */
export interface Figure {
  path: string;
  fill?: string;
  stroke?: string;
  width?: number;
  dashes?: number[];
}

export const circle = (radius: number, x = 0, y = 0) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

/** Its second end is `length` to the right. */
export const capsule = (length: number, radius: number) =>
  `M0 ${radius}a${radius} ${radius} 0 0 1 0 ${-2 * radius}h${length}a${radius} ${radius} 0 0 1 0 ${2 * radius}Z`;

/** A kind that has colours has a figure for each, and its bare name stands for the red one. */
export type Figures = Record<TileName | 'wall' | 'exit' | 'stops' | ColouredName, Figure[]>;
type ColouredName = `${Color} ${keyof typeof COLOURED}`;

/** Each colour has a mark of its own, for those who cannot tell the colours apart. */
const MARKS: Record<Color, string> = {
  blue: circle(11),
  red: 'M0-16 16 11H-16Z',
  green: 'M-12-12H12V12H-12Z',
  yellow: 'M0-19 4.6-6.3 18-5.9 7.4 2.4 11.2 15.4 0 7.8-11.2 15.4-7.4 2.4-18-5.9-4.6-6.3Z',
  purple: 'M0-18 13 0 0 18-13 0Z',
  orange: 'M-5-16H5V-5H16V5H5V16H-5V5H-16V-5H-5Z',
};

const COLOURED = {
  ball: (ink: string, mark: string, { floor }: Palette): Figure[] => [
    { path: circle(30), fill: ink },
    { path: mark, fill: floor },
  ],
  goal: (ink: string, mark: string): Figure[] => [
    { path: circle(39), stroke: ink, width: 7 },
    { path: mark, fill: ink },
  ],
};

function colouredFigures(palette: Palette) {
  const entries = Object.entries(COLOURED).flatMap(([kind, figuresIn]) =>
    COLORS.map((color) => [`${color} ${kind}`, figuresIn(inkOf(palette, color), MARKS[color], palette)]),
  );
  return Object.fromEntries(entries) as Record<ColouredName, Figure[]>;
}

const SQUARE = 'M-49-49H50V50H-49Z';
const GRAINS = [
  [-30, -28],
  [6, -34],
  [32, -14],
  [-14, -2],
  [-32, 26],
  [4, 32],
  [30, 20],
];

export function figuresOf(palette: Palette): Figures {
  const coloured = colouredFigures(palette);
  return {
    ...coloured,
    ball: coloured['red ball'],
    goal: coloured['red goal'],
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
  };
}

/**
 * A Tiled map cannot hold these figures, so there each kind is a layer of plain objects, in one colour and shape.
 * The layers are in this order, from the bottom up.
 */
export const TILED_LOOKS: Record<TileName, [color: string, shape: 'square' | 'disc' | 'dot' | 'diamond' | 'line']> = {
  land: ['#b45309', 'square'],
  pit: ['#0f172a', 'disc'],
  gem: ['#db2777', 'diamond'],
  mirror: ['#0891b2', 'line'],
  portal: ['#9333ea', 'line'],
  fence: ['#ea580c', 'line'],
  goal: ['#16a34a', 'square'],
  blocker: ['#2563eb', 'dot'],
  ball: ['#dc2626', 'dot'],
};

/** The figures of a lone piece and its goal. The ball has no `length`. The snake's is the way from its tail to its head. */
export function pieceFigures(palette: Palette, length: number): Figure[] {
  const eyes = { path: circle(5.5, length + 8, -12) + circle(5.5, length + 8, 12), fill: palette.floor };
  return [{ path: capsule(length, 30), fill: palette.piece }, ...(length > 0 ? [eyes] : [])];
}

export function goalFigures(palette: Palette, length: number, width = 6): Figure[] {
  return [
    { path: capsule(length, 38), stroke: palette.goal, width },
    { path: circle(12, length), fill: palette.goal },
  ];
}

export const edgeColour = (palette: Palette, edge: Edge) =>
  ({ wall: palette.wall, fall: palette.danger, wrap: palette.portal })[edge];
