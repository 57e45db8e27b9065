// The colours of the board. Whatever they tell apart differs in lightness too, and has a mark.

export type Palette = typeof LIGHT;

/** A fill, and the ink that can be read on it. */
export type Swatch = readonly [fill: string, ink: string];

const DARK_INK = '#141b27';
const LIGHT_INK = '#f6f8fb';
const swatches = (ink: string, ...fills: string[]) => fills.map((fill): Swatch => [fill, ink]);

export const LIGHT = {
  floor: '#ffffff',
  lines: '#e1e6ee',
  wall: '#39455a',
  piece: '#1c64d1',
  goal: '#b45f06',
  cursor: DARK_INK,
  land: '#ecdcb4',
  grain: '#a78a47',
  pit: '#141b27',
  mirror: '#0b7f8c',
  portal: '#8a3fc7',
  gem: '#128a4f',
  blocker: '#667389',
  /** From the least cost to the most. */
  ramp: swatches(DARK_INK, '#f3f9dd', '#e0f2cf', '#c9e9c6', '#afdfc1', '#94d2bf', '#7ac4bf', '#63b4be', '#52a3ba'),
  reached: ['#dbe9fc', DARK_INK] as Swatch,
  longer: ['#ffe7a3', DARK_INK] as Swatch,
  better: ['#5fbfa8', DARK_INK] as Swatch,
  fatal: ['#b2453c', LIGHT_INK] as Swatch,
  trap: ['#f4b3ab', DARK_INK] as Swatch,
};

export const DARK: Palette = {
  floor: '#1b2431',
  lines: '#293446',
  wall: '#93a1b8',
  piece: '#7ab3ff',
  goal: '#ffb74d',
  cursor: LIGHT_INK,
  land: '#4d4329',
  grain: '#b79f62',
  pit: '#000000',
  mirror: '#5fd3df',
  portal: '#cf9bff',
  gem: '#5ad996',
  blocker: '#b9c4d6',
  ramp: swatches(LIGHT_INK, '#22334a', '#213f55', '#1f4b5e', '#1d5764', '#1f6266', '#286d65', '#367660', '#487d58'),
  reached: ['#263c5c', LIGHT_INK],
  longer: ['#544618', LIGHT_INK],
  better: ['#1f7d69', LIGHT_INK],
  fatal: ['#e08a80', DARK_INK],
  trap: ['#853832', LIGHT_INK],
};
