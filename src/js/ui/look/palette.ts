// This module has the board's colours, in a light and a dark palette. Game themes start from one of the two.

import type { Color } from '../../tile-types.js';

/**
 * A `Palette` gives a `#rrggbb` colour for each part of the board. `lines` is the grid, `grain` the specks on land,
 * `rim` the outline of a pit, and `danger` marks a lost piece or an edge that pieces fall off.
 */
export type Palette = typeof LIGHT;

export const LIGHT = {
  floor: '#ffffff',
  lines: '#e1e6ee',
  wall: '#39455a',
  fence: '#39455a',
  piece: '#1c64d1',
  route: '#1c64d1',
  goal: '#b45f06',
  cursor: '#141b27',
  land: '#ecdcb4',
  grain: '#a78a47',
  pit: '#141b27',
  rim: '#667389',
  mirror: '#0b7f8c',
  portal: '#8a3fc7',
  gem: '#128a4f',
  blocker: '#667389',
  arrow: '#0b7f8c',
  rock: '#857566',
  crack: '#39455a',
  gate: '#39455a',
  crate: '#9a5b1e',
  danger: '#b2453c',
  red: '#d12b2b',
  green: '#1c8036',
  yellow: '#9a7b00',
  purple: '#7b3fd1',
  orange: '#d15a00',
};

export const DARK: Palette = {
  floor: '#1b2431',
  lines: '#293446',
  wall: '#93a1b8',
  fence: '#93a1b8',
  piece: '#7ab3ff',
  route: '#7ab3ff',
  goal: '#ffb74d',
  cursor: '#f6f8fb',
  land: '#4d4329',
  grain: '#b79f62',
  pit: '#000000',
  rim: '#b9c4d6',
  mirror: '#5fd3df',
  portal: '#cf9bff',
  gem: '#5ad996',
  blocker: '#b9c4d6',
  arrow: '#5fd3df',
  rock: '#b5a595',
  crack: '#b9c4d6',
  gate: '#93a1b8',
  crate: '#d9a05b',
  danger: '#e08a80',
  red: '#ff7b7b',
  green: '#6fdc7f',
  yellow: '#f5dd4b',
  purple: '#c19bff',
  orange: '#ff9f4a',
};

/** Returns the palette's shade for a ball, goal, key or door of a colour. Blue is `piece`, the first ball's shade. */
export const inkOf = (palette: Palette, color: Color) => (color === 'blue' ? palette.piece : palette[color]);

/** Returns the shade of the line that a piece leaves behind it. `color` is `undefined` for a blocker. */
export const trackInk = (palette: Palette, color: Color | undefined) =>
  color === 'blue' ? palette.route : palette[color ?? 'blocker'];
