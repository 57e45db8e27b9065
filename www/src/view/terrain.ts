// The floor, the walls and the overlay. The work follows the size of the screen, not of the board.

import type { Walls } from '../model/draft.js';
import type { Camera } from './camera.js';
import type { Layer } from './overlays.js';
import type { Context, Palette } from './palette.js';

/** From this many pixels a cell, cells are drawn as shapes with marks on them. */
const DETAILED_SCALE = 12;

export function drawTerrain(context: Context, camera: Camera, palette: Palette, walls: Walls, layer?: Layer): void {
  (camera.scale < DETAILED_SCALE ? drawPixels : drawShapes)(context, camera, palette, walls, layer);
}

function drawShapes(context: Context, camera: Camera, palette: Palette, walls: Walls, layer?: Layer): void {
  const { top, left, bottom, right } = camera.visible(walls);
  const { scale } = camera;
  // Edges fall on whole device pixels, which keeps them sharp.
  const density = context.getTransform().a;
  const corner = (row: number, col: number) =>
    camera.toScreen(row, col).map((at) => Math.round(at * density) / density);
  const [[firstX, firstY], [lastX, lastY]] = [corner(top, left), corner(bottom, right)];
  const line = Math.max(1, Math.floor(density)) / density;
  context.fillStyle = palette.lines;
  context.fillRect(firstX, firstY, lastX - firstX + line, lastY - firstY + line);
  context.textAlign = 'center';
  context.textBaseline = 'middle';

  for (let row = top; row < bottom; row++) {
    for (let col = left; col < right; col++) {
      const cell = row * walls.cols + col;
      const [[x, y], [nextX, nextY]] = [corner(row, col), corner(row + 1, col + 1)];
      const box = (fill: string, inset: number) => {
        context.fillStyle = fill;
        context.fillRect(
          x + line + inset,
          y + line + inset,
          nextX - x - line - 2 * inset,
          nextY - y - line - 2 * inset,
        );
      };
      const swatch = layer?.swatch(cell);
      box(walls.cells[cell] ? palette.wall : palette.floor, 0);
      if (!swatch || !layer) continue;
      box(swatch[0], layer.isSmall ? Math.round(scale * 0.24) : 0);
      drawGlyph(context, layer.glyph(cell), swatch[1], x + scale / 2, y + scale / 2, scale);
    }
  }
}

function drawGlyph(context: Context, glyph: string, ink: string, x: number, y: number, scale: number): void {
  const size = Math.round(Math.min(Math.max(9, scale * 0.36), (1.5 * scale) / glyph.length));
  if (size < 7) return;
  context.font = `600 ${size}px system-ui, sans-serif`;
  context.fillStyle = ink;
  context.fillText(glyph, x, y + size * 0.08);
}

/** `#rrggbb` as an opaque pixel of little-endian image data. */
function pixel(colour: string): number {
  const rgb = Number.parseInt(colour.slice(1), 16);
  return 0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

function drawPixels(context: Context, camera: Camera, palette: Palette, walls: Walls, layer?: Layer): void {
  const view = camera.visible(walls);
  // Where cells are smaller than pixels, every `step`th stands for its neighbours.
  const step = Math.max(1, Math.floor(1 / camera.scale));
  const [top, left] = [view.top - (view.top % step), view.left - (view.left % step)];
  const [height, width] = [Math.ceil((view.bottom - top) / step), Math.ceil((view.right - left) / step)];
  if (height < 1 || width < 1) return;

  const image = new ImageData(width, height);
  const pixels = new Int32Array(image.data.buffer);
  const plain = [pixel(palette.floor), pixel(palette.wall)];
  const tints = new Map<string, number>();
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0, cell = (top + y * step) * walls.cols + left; x < width; x++, cell += step) {
      const fill = layer?.swatch(cell)?.[0];
      if (fill && !tints.has(fill)) tints.set(fill, pixel(fill));
      pixels[at++] = (fill && tints.get(fill)) || plain[walls.cells[cell]];
    }
  }
  const sheet = new OffscreenCanvas(width, height);
  sheet.getContext('2d')?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = camera.scale < 2 && camera.scale !== 1;
  context.drawImage(sheet, ...camera.toScreen(top, left), width * step * camera.scale, height * step * camera.scale);
}
