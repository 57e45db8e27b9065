// This file has the overlays' colours for the light and the dark scheme. A swatch is a fill and the colour of the text
// on it. No meaning relies on hue alone: the swatches also differ in lightness, and each has a glyph.

import { DARK, LIGHT, type Palette } from '#ui/look/palette.js';
import type { ColourPair } from '#ui/view/terrain.js';

const DARK_INK = LIGHT.cursor;
const LIGHT_INK = DARK.cursor;
const swatches = (ink: string, ...fills: string[]) => fills.map((fill): ColourPair => [fill, ink]);

const ON_LIGHT = {
  /** The shades for costs, from the lowest to the highest. */
  ramp: swatches(DARK_INK, '#f3f9dd', '#e0f2cf', '#c9e9c6', '#afdfc1', '#94d2bf', '#7ac4bf', '#63b4be', '#52a3ba'),
  reached: ['#dbe9fc', DARK_INK] as ColourPair,
  longer: ['#ffe7a3', DARK_INK] as ColourPair,
  better: ['#5fbfa8', DARK_INK] as ColourPair,
  fatal: [LIGHT.danger, LIGHT_INK] as ColourPair,
  trap: ['#f4b3ab', DARK_INK] as ColourPair,
};

export type Swatches = typeof ON_LIGHT;

const ON_DARK: Swatches = {
  ramp: swatches(LIGHT_INK, '#22334a', '#213f55', '#1f4b5e', '#1d5764', '#1f6266', '#286d65', '#367660', '#487d58'),
  reached: ['#263c5c', LIGHT_INK],
  longer: ['#544618', LIGHT_INK],
  better: ['#1f7d69', LIGHT_INK],
  fatal: [DARK.danger, DARK_INK],
  trap: ['#853832', LIGHT_INK],
};

export const swatchesOn = (palette: Palette) => (palette.floor === DARK.floor ? ON_DARK : ON_LIGHT);
