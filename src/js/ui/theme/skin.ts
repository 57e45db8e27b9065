// Makes a game's skin from a built-in theme and the maker's own colours and art.

import { signal } from '@preact/signals';
import type { Theme } from '../../pack-types.js';
import { contrast, darker, inFull, lighter, mix } from '../look/colours.js';
import { capsule, circle, type Figure, type Figures, figuresOf, goalFigures } from '../look/figures.js';
import type { Palette } from '../look/palette.js';
import type { Maze } from '../model/maze.js';
import { drawFigures, type Skin, type Surface } from '../view/surface.js';
import { Ground } from './ground.js';
import { ICE } from './ice.js';
import { NIGHT } from './night.js';
import { PAPER } from './paper.js';
import type { BuiltInTheme } from './theme.js';

export const THEMES = { ice: ICE, night: NIGHT, paper: PAPER };

export interface GameSkin extends Skin {
  /** The colours of the page around the board, as the CSS variables of theme.css. */
  variables: Record<string, string>;
}

type Art = NonNullable<Figure['art']>;

/** The kinds that rise above the floor, and so cast a shadow. */
const STANDING = ['gem', 'blocker', 'rock', 'crate', 'ball', 'key', 'door', 'fence', 'mirror'];
/** The kinds whose art covers their whole cell. */
const GROUND = ['wall', 'floor', 'land'];

/** Land is an uneven patch, with ripples and grains on it. */
const PATCH = 'M-30-47Q0-43 28-47T46-22Q43 0 47 24T24 47Q0 43-26 47T-46 22Q-43 0-47-24T-30-47Z';
const TUFTS = 'M-30-20q8-8 16 0t16 0M-2 6q8-8 16 0t16 0M-32 28q8-8 16 0t16 0M24-26v.1M-24 4v.1M24 30v.1';

const pictures = new Map<string, ReturnType<typeof signal<HTMLImageElement>>>();

/** Gives the picture at a `data:` address once it is decoded. Until then, or if it is damaged, it gives nothing. */
function pictureAt(address: string): HTMLImageElement | undefined {
  const known = pictures.get(address);
  if (known) return known.value;
  const [picture, image] = [signal<HTMLImageElement>(), Object.assign(new Image(), { src: address })];
  image.onload = () => (picture.value = image);
  pictures.set(address, picture);
  return picture.value;
}

function artFor({ art = {} }: Theme, kind: string): Art | undefined {
  const given = (art as Record<string, string | undefined>)[kind];
  const source = given?.startsWith('data:') ? pictureAt(given) : given;
  return source ? { source, size: GROUND.includes(kind) ? 100 : 88 } : undefined;
}

const artFigure = (art: Art, ink: string | undefined): Figure => ({ path: '', fill: ink, art });

/** Makes figures small, in a corner of their cell, so that they still show a direction, a colour or a state beside art. */
const asBadge = (figures: Figure[], { floor }: Palette) =>
  [{ path: circle(54), fill: floor }, ...figures].map((figure) => ({ ...figure, isBadge: true }));

/** Gives a ball or a snake that looks round: its colour has a darker underside and a glint. */
const rounded = (colour: string, length: number): Figure[] => [
  { path: capsule(length, 34), fill: darker(colour, 0.22) },
  { path: length ? capsule(length, 28) : circle(29, -2, -4), fill: colour },
  { path: 'M-21-14A24 24 0 0 1-9-24', stroke: lighter(colour, 0.7), width: 5 },
];

/** Gives two eyes that look ahead on a snake, and out of the screen on a ball. */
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

function figuresFor(base: BuiltInTheme, theme: Theme, palette: Palette): Figures {
  const plain = figuresOf(palette);
  // Keys and doors have six colours. The maker's is for the first of them, whose mark still tells it from the others.
  const inOwnColour = (kind: 'key' | 'door') =>
    figuresOf({ ...palette, piece: inFull(theme.colors?.[kind] ?? palette.piece) });
  const drawn: Figures = {
    ...plain,
    land: [
      { path: PATCH, fill: palette.land },
      { path: TUFTS, stroke: palette.grain, width: 3.5 },
    ],
    'blue key': inOwnColour('key')['blue key'],
    'blue door': inOwnColour('door')['blue door'],
    'blue open door': inOwnColour('door')['blue open door'],
  };
  const entries = Object.entries(drawn).map(([name, figures]) => {
    // A name such as `red open door` ends with its kind.
    const kind = name.split(' ').at(-1) as string;
    const isOpen = name.includes('open');
    const shaped = kind === 'ball' ? [...rounded(figures[0].fill as string, 0), figures[1]] : figures;
    const styled = base.styled(shaped, STANDING.includes(kind) && !isOpen, palette);
    const art = artFor(theme, kind);
    // A shut gate is drawn as an open one with bars on top.
    if (name === 'shut' && artFor(theme, 'gate')) return [name, asBadge(styled, palette)];
    if (!art) return [name, styled];
    // A fence stands on a line, and must not hide the cells on either side.
    if (kind === 'fence') return [name, [...styled, artFigure({ ...art, size: 44 }, palette.fence)]];
    const hasVariants = name.includes(' ') || kind === 'mirror' || kind === 'arrow';
    const shown = artFigure({ ...art, opacity: isOpen ? 0.3 : 1 }, figures[0].fill ?? figures[0].stroke);
    return [name, [shown, ...(hasVariants ? asBadge(styled, palette) : [])]];
  });
  return Object.fromEntries(entries);
}

/** Chooses colours for the page's text and buttons that can be read on any background. */
function variablesFor(background: string, wantedAccent: string): Record<string, string> {
  const inkOn = (colour: string) => (contrast(colour, '#ffffff') > contrast(colour, '#000000') ? '#ffffff' : '#000000');
  const ink = inkOn(background);
  const readable = (colour: string) => (contrast(colour, background) >= 5 ? colour : ink);
  const accent = readable(wantedAccent);
  // Panels lean away from the ink, so that text on them has at least the contrast that it has on the background.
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

function drawGround(base: BuiltInTheme, theme: Theme, surface: Surface, maze: Maze): void {
  const { context, camera, palette } = surface;
  const [wall, floor] = [artFor(theme, 'wall'), artFor(theme, 'floor')];
  const ground = new Ground(surface, maze, Boolean(wall));
  const inCells = (draw: (ground: Ground) => void) => {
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
  // At full strength, an emoji on every cell would drown the tiles.
  if (floor) stamp({ ...floor, opacity: typeof floor.source === 'string' ? 0.15 : 1 }, false);
  inCells(base.drawWalls);
  if (wall) stamp(wall, true);
}

/** Makes the skin. It reads signals, so that a `computed` that calls it runs again when a picture has been decoded. */
export function skinFor(theme: Theme): GameSkin {
  const base = THEMES[theme.base ?? 'ice'];
  const own = Object.fromEntries(Object.entries(theme.colors ?? {}).map(([name, colour]) => [name, inFull(colour)]));
  const { background = base.background, ball = base.palette.piece } = own;
  const palette = { ...base.palette, ...own };
  const [ballArt, goalArt] = ['ball', 'goal'].map((kind) => artFor(theme, kind));
  // The ground is drawn later, outside any `computed`, so its pictures are asked for here too.
  for (const kind of GROUND) artFor(theme, kind);
  // A snake keeps its body and its goal's outline, and has the art at its head.
  const atHead = (body: Figure[], art: Art, length: number) => [
    ...(length ? body : []),
    artFigure({ ...art, x: length }, ball),
  ];
  return {
    palette,
    figures: figuresFor(base, theme, palette),
    piece(length) {
      const body = base.styled(rounded(ball, length), true, palette);
      return ballArt ? atHead(body, ballArt, length) : [...body, ...eyes(length)];
    },
    goal(length, width) {
      const [ring, dot] = goalFigures(palette, length, width + 2);
      const body = base.styled([ring, { path: ring.path, fill: `${palette.goal}2e` }, dot], false, palette);
      return goalArt ? atHead(body, goalArt, length) : body;
    },
    drawGround: (surface, maze) => drawGround(base, theme, surface, maze),
    variables: variablesFor(background, base.accent),
  };
}
