// This module builds a game's skin. It starts from a built-in theme, and applies the colours and the art (emoji or
// images) that the game's author chose.

import { signal } from '@preact/signals';
import { KINDS } from '../../boundary/tiles.js';
import type { Theme } from '../../pack-types.js';
import type { TileName } from '../../tile-types.js';
import { contrast, darker, expandHex, lighter, mix } from '../look/colours.js';
import { capsule, circle, type Figure, type Figures, figuresOf, goalFigures } from '../look/figures.js';
import type { Palette } from '../look/palette.js';
import type { Maze } from '../model/maze.js';
import { drawFigures, type Skin, type Surface } from '../view/surface.js';
import { GroundPainter } from './ground.js';
import { ICE } from './ice.js';
import { NIGHT } from './night.js';
import { PAPER } from './paper.js';
import type { BuiltInTheme } from './theme.js';

export const THEMES = { ice: ICE, night: NIGHT, paper: PAPER };

/** A `GameSkin` is a skin for the board, together with matching colours for the rest of the player. */
export interface GameSkin extends Skin {
  /** The colours of the page around the board, as the CSS variables of theme.css. */
  variables: Record<string, string>;
}

type Art = NonNullable<Figure['art']>;

/** These kinds rise above the floor, so a theme may give them a shadow. */
const RAISED_KINDS = ['gem', 'blocker', 'rock', 'crate', 'ball', 'key', 'door', 'fence', 'mirror'];
/** The art for these kinds covers the whole cell. Other art leaves a margin. */
const FULL_CELL_KINDS = ['wall', 'floor', 'land'];

/** A game draws land as an uneven patch, with ripples and grains on it. */
const PATCH = 'M-30-47Q0-43 28-47T46-22Q43 0 47 24T24 47Q0 43-26 47T-46 22Q-43 0-47-24T-30-47Z';
const RIPPLES = 'M-30-20q8-8 16 0t16 0M-2 6q8-8 16 0t16 0M-32 28q8-8 16 0t16 0M24-26v.1M-24 4v.1M24 30v.1';

/** This cache has a signal for each image URL, which holds the image once it has loaded. */
const images = new Map<string, ReturnType<typeof signal<HTMLImageElement>>>();

/**
 * Returns the image at a `data:` URL, or `undefined` if it is still loading or is damaged. It reads a signal, so a
 * `computed` that calls it runs again when the image has loaded.
 */
function imageAt(url: string): HTMLImageElement | undefined {
  const known = images.get(url);
  if (known) return known.value;
  const [picture, image] = [signal<HTMLImageElement>(), Object.assign(new Image(), { src: url })];
  image.onload = () => (picture.value = image);
  images.set(url, picture);
  return picture.value;
}

/** Returns the author's art for a kind, or `undefined` if there is none or its image has not loaded. */
function artFor({ art = {} }: Theme, kind: string): Art | undefined {
  const given = (art as Record<string, string | undefined>)[kind];
  const source = given?.startsWith('data:') ? imageAt(given) : given;
  return source ? { source, size: FULL_CELL_KINDS.includes(kind) ? 100 : 88 } : undefined;
}

const artFigure = (art: Art, ink: string | undefined): Figure => ({ path: '', fill: ink, art });

/** Shrinks figures into a corner of their cell, where they still show a direction, a colour or a state beside art. */
const asBadge = (figures: Figure[], { floor }: Palette) =>
  [{ path: circle(54), fill: floor }, ...figures].map((figure) => ({ ...figure, isBadge: true }));

/** Returns the body of a ball or a snake, with a darker underside and a highlight that make it look round. */
const shadedBody = (colour: string, length: number): Figure[] => [
  { path: capsule(length, 34), fill: darker(colour, 0.22) },
  { path: length ? capsule(length, 28) : circle(29, -2, -4), fill: colour },
  { path: 'M-21-14A24 24 0 0 1-9-24', stroke: lighter(colour, 0.7), width: 5 },
];

/** Returns two eyes, which look ahead on a snake and out of the screen on a ball. */
function eyes(length: number): Figure[] {
  const pair = (radius: number, shift: number) =>
    [-11, 11]
      .map((side) => (length ? circle(radius, length + 6 + shift, side) : circle(radius, side + 2 + shift, shift - 2)))
      .join('');
  return [
    { path: pair(9, 0), fill: '#ffffff' },
    { path: pair(4.5, 1.5), fill: '#101828' },
  ];
}

/** Returns the figures of every tile in the base theme's style, with the author's art wherever there is some. */
function figuresFor(base: BuiltInTheme, theme: Theme, palette: Palette): Figures {
  const plain = figuresOf(palette);
  // Keys and doors come in six colours, but the author can set only one for each. That colour replaces blue. The blue
  // ones keep their dot, so they can still be told from the other five.
  const inOwnColour = (kind: 'key' | 'door') =>
    figuresOf({ ...palette, piece: expandHex(theme.colors?.[kind] ?? palette.piece) });
  const drawn: Figures = {
    ...plain,
    land: [
      { path: PATCH, fill: palette.land },
      { path: RIPPLES, stroke: palette.grain, width: 3.5 },
    ],
    'blue key': inOwnColour('key')['blue key'],
    'blue door': inOwnColour('door')['blue door'],
    'blue open door': inOwnColour('door')['blue open door'],
  };
  const entries = Object.entries(drawn).map(([name, figures]) => {
    // A name such as `red open door` ends with its kind.
    const kind = name.split(' ').at(-1) as string;
    const isOpen = name.includes('open');
    const shaped = kind === 'ball' ? [...shadedBody(figures[0].fill as string, 0), figures[1]] : figures;
    const styled = base.restyle(shaped, RAISED_KINDS.includes(kind) && !isOpen, palette);
    const art = artFor(theme, kind);
    // The `shut` figures are drawn on top of the gate's. They would hide a gate's art, so they become a badge.
    if (name === 'shut' && artFor(theme, 'gate')) return [name, asBadge(styled, palette)];
    if (!art) return [name, styled];
    // A fence lies between two cells, so its art is small enough not to hide them.
    if (kind === 'fence') return [name, [...styled, artFigure({ ...art, size: 44 }, palette.fence)]];
    // Art cannot show a colour or a direction, so the figures that do are kept as a badge.
    const hasVariants = name.includes(' ') || KINDS[kind as TileName]?.turned.length > 0;
    const shown = artFigure({ ...art, opacity: isOpen ? 0.3 : 1 }, figures[0].fill ?? figures[0].stroke);
    return [name, [shown, ...(hasVariants ? asBadge(styled, palette) : [])]];
  });
  return Object.fromEntries(entries);
}

/** A text colour with less contrast than this is replaced by black or white. It is a little above WCAG's 4.5. */
const MIN_TEXT_CONTRAST = 5;

/** Returns the page's CSS variables, with colours for text and buttons that are readable on `background`. */
function variablesFor(background: string, wantedAccent: string): Record<string, string> {
  const inkOn = (colour: string) => (contrast(colour, '#ffffff') > contrast(colour, '#000000') ? '#ffffff' : '#000000');
  const ink = inkOn(background);
  const readable = (colour: string) => (contrast(colour, background) >= MIN_TEXT_CONTRAST ? colour : ink);
  const accent = readable(wantedAccent);
  // A panel is darker under white text and lighter under black, so it has at least the background's contrast.
  const panel = ink === '#ffffff' ? darker(background, 0.35) : lighter(background, 0.6);
  return {
    '--page': background,
    '--panel': panel,
    '--text': readable(mix(ink, background, 0.12)),
    '--muted': readable(mix(ink, background, 0.26)),
    '--line': mix(background, ink, 0.26),
    '--hover': mix(panel, background, 0.7),
    '--accent': accent,
    '--hint': accent,
    '--on-accent': inkOn(accent),
  };
}

/** Draws the base theme's floor and then its walls, each with the author's art on top. */
function drawGround(base: BuiltInTheme, theme: Theme, surface: Surface, maze: Maze): void {
  const { context, camera, palette } = surface;
  const [wall, floor] = [artFor(theme, 'wall'), artFor(theme, 'floor')];
  const ground = new GroundPainter(surface, maze, Boolean(wall));
  const inCells = (draw: (ground: GroundPainter) => void) => {
    context.save();
    context.transform(camera.scale, 0, 0, camera.scale, camera.x, camera.y);
    draw(ground);
    context.restore();
  };
  const stamp = (art: Art, isWall: boolean) =>
    ground.forEachCell((row, col) => {
      if (!isWall || maze.cells[row * maze.cols + col])
        drawFigures(surface, [row, col], [artFigure(art, palette.wall)]);
    });
  inCells(base.drawFloor);
  // An opaque emoji on every cell would make the tiles hard to see, so it is drawn faintly.
  if (floor) stamp({ ...floor, opacity: typeof floor.source === 'string' ? 0.15 : 1 }, false);
  inCells(base.drawWalls);
  if (wall) stamp(wall, true);
}

/** Builds the skin for a theme. It reads signals, so a `computed` that calls it runs again when an image loads. */
export function skinFor(theme: Theme): GameSkin {
  const base = THEMES[theme.base ?? 'ice'];
  const own = Object.fromEntries(Object.entries(theme.colors ?? {}).map(([name, colour]) => [name, expandHex(colour)]));
  const { background = base.background, ball = base.palette.piece } = own;
  const palette = { ...base.palette, ...own };
  const [ballArt, goalArt] = ['ball', 'goal'].map((kind) => artFor(theme, kind));
  // The ground is drawn later, outside any `computed`. Read its images here too, so that their loading is noticed.
  for (const kind of FULL_CELL_KINDS) artFor(theme, kind);
  // Art replaces a ball or its goal. The snake and its goal keep their figures, and have the art at the head.
  const atHead = (body: Figure[], art: Art, length: number) => [
    ...(length ? body : []),
    artFigure({ ...art, x: length }, ball),
  ];
  return {
    palette,
    figures: figuresFor(base, theme, palette),
    piece(length) {
      const body = base.restyle(shadedBody(ball, length), true, palette);
      return ballArt ? atHead(body, ballArt, length) : [...body, ...eyes(length)];
    },
    goal(length, width) {
      const [ring, dot] = goalFigures(palette, length, width + 2);
      const body = base.restyle([ring, { path: ring.path, fill: `${palette.goal}2e` }, dot], false, palette);
      return goalArt ? atHead(body, goalArt, length) : body;
    },
    drawGround: (surface, maze) => drawGround(base, theme, surface, maze),
    variables: variablesFor(background, base.accent),
  };
}
