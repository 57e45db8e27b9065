// The floor, the walls, the tiles and the overlay. The work follows what is on screen, not the size of the board.

import { channelsOf, mix } from '../look/colours.js';
import type { Palette } from '../look/palette.js';
import type { Maze, Region } from '../model/maze.js';
import { drawGlyph, type Surface } from './surface.js';
import { drawEdge, drawTiles } from './tiles.js';

/** A fill, and the ink that can be read on it. */
export type Swatch = readonly [fill: string, ink: string];

/** An overlay, which gives a colour and a glyph for each position by its index in the fields of an analysis. */
export interface Layer {
  /** How many positions a cell has: the snake's tail has two poses. */
  poses: number;
  swatch(index: number): Swatch | undefined;
  glyph(index: number): string;
  /** Marks that also fall on walls are small, so that the cell beneath still shows. */
  isSmall?: boolean;
}

/** From this many pixels a cell, cells are drawn as shapes with marks on them. */
const DETAILED_SCALE = 12;

export function drawTerrain(surface: Surface, maze: Maze, layer?: Layer): void {
  const isDetailed = surface.camera.scale >= DETAILED_SCALE;
  (isDetailed ? (surface.drawGround ?? drawCells) : drawPixels)(surface, maze, layer);
  // Tiles give way to the figures that are written over them.
  surface.context.globalAlpha = layer && !layer.isSmall ? 0.55 : 1;
  drawTiles(surface, maze);
  surface.context.globalAlpha = 1;
  drawEdge(surface, maze);
  if (isDetailed && layer) drawGlyphs(surface, maze, layer);
}

function drawCells({ context, camera, palette }: Surface, maze: Maze, layer?: Layer): void {
  const { top, left, bottom, right } = camera.visible(maze);
  // Edges fall on whole device pixels, which keeps them sharp.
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
        // Each pose has the half of the cell that lies towards its head.
        else
          context.fill(
            new Path2D(`M${x + 1 - pose} ${y + pose}${pose ? `V${endY}H${endX - 1}` : `H${endX}V${endY - 1}`}`),
          );
      }
    }
  }
}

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
        const size = Math.round(Math.min(Math.max(9, room * 0.36), (1.5 * room) / glyph.length));
        if (size >= 7) drawGlyph(context, glyph, ink, ...camera.toScreen(row + 0.5 - offset, col + 0.5 + offset), size);
      }
    }
  }
}

/** Gives a `#rrggbb` as an opaque pixel of little-endian image data. */
function pixel(colour: string): number {
  const [red, green, blue] = channelsOf(colour);
  return 0xff000000 | (blue << 16) | (green << 8) | red;
}

/** A square with any wall in it is at least half as dark as a wall, so that a thin stroke still shows. */
const SHADES = [0, 0.5, 0.625, 0.75, 0.875, 1];

/** The cells behind an image that is `width` pixels wide. A pixel stands for a square of `step` cells a side. */
type Sampling = Region & { step: number; width: number };

function countWalls(
  counts: Int32Array,
  { cells, cols }: Maze,
  { top, left, bottom, right, step, width }: Sampling,
): void {
  // Each band of rows is first summed into one row, four cells at a time: a byte holds the sum of a column.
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

/** Turns counts of walls into colours. */
function shade(pixels: Int32Array, { floor, wall }: Palette, most: number): void {
  const colours = SHADES.map((share) => pixel(mix(floor, wall, share)));
  const byCount = Int32Array.from(
    { length: most + 1 },
    (_, count) => colours[Math.ceil((count / most) * (SHADES.length - 1))],
  );
  for (let at = 0; at < pixels.length; at++) pixels[at] = byCount[pixels[at]];
}

function tint(
  pixels: Int32Array,
  { cols }: Maze,
  { top, left, step, width }: Sampling,
  { poses, swatch }: Layer,
): void {
  const tints = new Map<Swatch, number>();
  for (let row = top, at = 0; at < pixels.length; row += step) {
    for (let x = 0, cell = row * cols + left; x < width; x++, at++, cell += step) {
      const found = swatch(cell * poses) ?? (poses > 1 && swatch(cell * poses + 1));
      if (!found) continue;
      if (!tints.has(found)) tints.set(found, pixel(found[0]));
      pixels[at] = tints.get(found) as number;
    }
  }
}

function drawPixels({ context, camera, palette }: Surface, maze: Maze, layer?: Layer): void {
  const view = camera.visible(maze);
  const step = Math.ceil(1 / camera.scale);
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
