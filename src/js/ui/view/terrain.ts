// This module draws the stage's lower canvas: the floor, the walls, the fixed tiles and the editor's overlay. It visits
// only the cells that are on screen.
//
// A board is drawn in one of two ways. When it is zoomed in, each cell is a shape (`drawCells`, or the theme's
// `drawGround`). When it is zoomed out, the board is an image with a pixel for each cell (`drawPixels`). If a cell is
// smaller than a pixel, each pixel stands for a square of cells, and is shaded by how many of them are walls.

import { channelsOf, mix } from '../look/colours.js';
import type { Palette } from '../look/palette.js';
import type { Maze, Region } from '../model/maze.js';
import { drawGlyph, type Surface } from './surface.js';
import { drawEdge, drawTiles } from './tiles.js';

/** A `ColourPair` is a background colour, and a text colour that is readable on it. */
export type ColourPair = readonly [fill: string, ink: string];

/**
 * A `Layer` is an overlay that puts a colour and a short text on positions, such as the cost of reaching each.
 * Positions are indexed as in the fields of an analysis: `(row * cols + col) * poses + pose`.
 */
export interface Layer {
  /** The number of positions in a cell: 1, or 2 for the snake, which lies flat (pose 0) or upright (pose 1). */
  poses: number;
  /** Returns a position's colours, or `undefined` to leave it unmarked. */
  swatch(index: number): ColourPair | undefined;
  /** Returns the text to write on a position that has a swatch. */
  glyph(index: number): string;
  /**
   * A flag that draws each colour as a small square inside its cell. An overlay that colours walls too sets it, so that
   * walls can still be told from floor.
   */
  isSmall?: boolean;
}

/** Cells that are at least this many pixels wide are drawn as shapes with text. Smaller ones are drawn as an image. */
const DETAILED_SCALE = 12;
/** Tiles have this opacity under an overlay's text, which trades seeing the tile against reading the text. */
const TILE_OPACITY_UNDER_TEXT = 0.55;
/** An overlay's text is at least this many pixels tall, unless it must shrink to fit the width of its cell. */
const PREFERRED_MIN_FONT = 9;
/** Text that would be smaller than this many pixels is unreadable, so it is left out. */
const MIN_FONT = 7;

export function drawTerrain(surface: Surface, maze: Maze, layer?: Layer): void {
  const isDetailed = surface.camera.scale >= DETAILED_SCALE;
  (isDetailed ? (surface.drawGround ?? drawCells) : drawPixels)(surface, maze, layer);
  // Fade the tiles, so that the overlay's text can be read on top of them.
  surface.context.globalAlpha = layer && !layer.isSmall ? TILE_OPACITY_UNDER_TEXT : 1;
  drawTiles(surface, maze);
  surface.context.globalAlpha = 1;
  drawEdge(surface, maze);
  if (isDetailed && layer) drawGlyphs(surface, maze, layer);
}

/** Draws each visible cell as a square, in the overlay's colour if it has one. The gaps between them are the grid. */
function drawCells({ context, camera, palette }: Surface, maze: Maze, layer?: Layer): void {
  const { top, left, bottom, right } = camera.visible(maze);
  // Round the corners' positions to whole device pixels, which keeps the edges sharp.
  const density = context.getTransform().a;
  const corner = (row: number, col: number) =>
    camera.toScreen(row, col).map((at) => Math.round(at * density) / density);
  const [[firstX, firstY], [lastX, lastY]] = [corner(top, left), corner(bottom, right)];
  const line = Math.max(1, Math.floor(density)) / density;
  const inset = layer?.isSmall ? Math.round(camera.scale * 0.24) : 0;
  context.fillStyle = palette.lines;
  context.fillRect(firstX, firstY, lastX - firstX + line, lastY - firstY + line);

  for (let row = top; row < bottom; row++) {
    for (let col = left; col < right; col++) {
      const cell = row * maze.cols + col;
      const [[x, y], [endX, endY]] = [corner(row, col).map((at) => at + line), corner(row + 1, col + 1)];
      context.fillStyle = maze.cells[cell] ? palette.wall : palette.floor;
      context.fillRect(x, y, endX - x, endY - y);
      for (let pose = 0; layer && pose < layer.poses; pose++) {
        const swatch = layer.swatch(cell * layer.poses + pose);
        if (!swatch) continue;
        context.fillStyle = swatch[0];
        if (layer.poses === 1) context.fillRect(x + inset, y + inset, endX - x - 2 * inset, endY - y - 2 * inset);
        // Each pose fills the triangle towards its head: the upper right if it is flat, and the lower left if upright.
        else
          context.fill(
            new Path2D(`M${x + 1 - pose} ${y + pose}${pose ? `V${endY}H${endX - 1}` : `H${endX}V${endY - 1}`}`),
          );
      }
    }
  }
}

/** Writes the overlay's text on each visible position. A long text is shrunk to fit, or left out if it cannot be. */
function drawGlyphs({ context, camera }: Surface, maze: Maze, layer: Layer): void {
  const { top, left, bottom, right } = camera.visible(maze);
  const offsets = layer.poses === 1 ? [0] : [0.2, -0.2];
  const room = camera.scale * (layer.poses === 1 ? 1 : 0.6);
  for (let row = top; row < bottom; row++) {
    for (let col = left; col < right; col++) {
      for (const [pose, offset] of offsets.entries()) {
        const index = (row * maze.cols + col) * layer.poses + pose;
        const ink = layer.swatch(index)?.[1];
        if (!ink) continue;
        const glyph = layer.glyph(index);
        const size = Math.round(Math.min(Math.max(PREFERRED_MIN_FONT, room * 0.36), (1.5 * room) / glyph.length));
        if (size >= MIN_FONT)
          drawGlyph(context, glyph, ink, ...camera.toScreen(row + 0.5 - offset, col + 0.5 + offset), size);
      }
    }
  }
}

/** Converts `#rrggbb` to an opaque pixel, as a little-endian 32-bit word of `ImageData`. */
function pixel(colour: string): number {
  const [red, green, blue] = channelsOf(colour);
  return 0xff000000 | (blue << 16) | (green << 8) | red;
}

/**
 * These are the shares of the wall's colour in a pixel, from no walls to all walls. Even one wall gives half, so that a
 * thin line of walls still shows when a pixel covers many cells.
 */
const SHADES = [0, 0.5, 0.625, 0.75, 0.875, 1];

/** A `Sampling` maps a region to an image `width` pixels wide, where a pixel is a square of `step` by `step` cells. */
type Sampling = Region & { step: number; width: number };

/** Adds to each pixel's entry in `counts` the number of walls in its square of cells. */
function countWalls(
  counts: Int32Array,
  { cells, cols }: Maze,
  { top, left, bottom, right, step, width }: Sampling,
): void {
  // First sum each band of `step` rows into one row. A cell is one byte, so adding 32-bit words sums four columns at
  // once. Then add up each `step` columns of that row.
  const across = right - left;
  const [sumWords, rowWords] = [0, 1].map(() => new Int32Array(Math.ceil(across / 4)));
  const [sums, rowCells] = [sumWords, rowWords].map(({ buffer }) => new Uint8Array(buffer));
  for (let band = top, first = 0; band < bottom; band += step, first += width) {
    sums.fill(0);
    for (let row = band; row < Math.min(bottom, band + step); row++) {
      rowCells.set(cells.subarray(row * cols + left, row * cols + right));
      for (let word = 0; word < sumWords.length; word++) sumWords[word] += rowWords[word];
    }
    for (let offset = 0; offset < step; offset++) {
      for (let at = first, col = offset; col < across; at++, col += step) counts[at] += sums[col];
    }
  }
}

/** Replaces each count of walls in `pixels` with its colour. `most` is the number of cells in a pixel. */
function shade(pixels: Int32Array, { floor, wall }: Palette, most: number): void {
  const colours = SHADES.map((share) => pixel(mix(floor, wall, share)));
  const byCount = Int32Array.from(
    { length: most + 1 },
    (_, count) => colours[Math.ceil((count / most) * (SHADES.length - 1))],
  );
  for (let at = 0; at < pixels.length; at++) pixels[at] = byCount[pixels[at]];
}

/** Paints the overlay's colours over `pixels`. Each pixel takes the colour of the top left cell of its square. */
function tint(
  pixels: Int32Array,
  { cols }: Maze,
  { top, left, step, width }: Sampling,
  { poses, swatch }: Layer,
): void {
  const tints = new Map<ColourPair, number>();
  for (let row = top, at = 0; at < pixels.length; row += step) {
    for (let x = 0, cell = row * cols + left; x < width; x++, at++, cell += step) {
      const found = swatch(cell * poses) ?? (poses > 1 && swatch(cell * poses + 1));
      if (!found) continue;
      if (!tints.has(found)) tints.set(found, pixel(found[0]));
      pixels[at] = tints.get(found) as number;
    }
  }
}

/** Draws the visible cells as one image, which is quick however many there are. */
function drawPixels({ context, camera, palette }: Surface, maze: Maze, layer?: Layer): void {
  const view = camera.visible(maze);
  const step = Math.ceil(1 / camera.scale);
  // Align the squares to multiples of `step`, so that a pixel covers the same cells as the view pans.
  const [top, left] = [view.top - (view.top % step), view.left - (view.left % step)];
  const [height, width] = [Math.ceil((view.bottom - top) / step), Math.ceil((view.right - left) / step)];
  if (height < 1 || width < 1) return;

  const image = new ImageData(width, height);
  const pixels = new Int32Array(image.data.buffer);
  const sampling = { ...view, top, left, step, width };
  countWalls(pixels, maze, sampling);
  shade(pixels, palette, step * step);
  if (layer) tint(pixels, maze, sampling, layer);
  const sheet = new OffscreenCanvas(width, height);
  sheet.getContext('2d')?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  const [across, down] = [view.right - left, view.bottom - top];
  const target = [...camera.toScreen(top, left), across * camera.scale, down * camera.scale] as const;
  context.drawImage(sheet, 0, 0, across / step, down / step, ...target);
}
