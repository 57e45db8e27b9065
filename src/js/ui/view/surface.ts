import type { Figure } from '../look/figures.js';
import type { Palette } from '../look/palette.js';
import type { Camera } from './camera.js';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Where and how to draw. */
export interface Surface {
  context: Context;
  camera: Camera;
  palette: Palette;
}

export function drawGlyph(context: Context, glyph: string, ink: string, x: number, y: number, size: number): void {
  context.font = `600 ${size}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = ink;
  context.fillText(glyph, x, y + size * 0.08);
}

/** A smaller figure is a dot, which looks the same and is many times quicker to draw. */
const MIN_SHAPE_PIXELS = 4;

/** `size` is the side of the figures' cell in pixels, and `turn` is in quarters. */
export function drawFigures(
  { context, camera }: Surface,
  [row, col]: readonly number[],
  figures: Figure[],
  { size = camera.scale, turn = 0 } = {},
): void {
  const [x, y] = camera.toScreen(row + 0.5, col + 0.5);
  if (size < MIN_SHAPE_PIXELS) {
    const [{ fill, stroke }, side] = [figures[0], Math.max(1, size)];
    context.fillStyle = (fill ?? stroke) as string;
    context.fillRect(x - side / 2, y - side / 2, side, side);
    return;
  }
  context.save();
  context.translate(x, y);
  context.scale(size / 100, size / 100);
  context.rotate((turn * Math.PI) / 2);
  context.lineCap = context.lineJoin = 'round';
  for (const { path, fill, stroke, width = 6, dashes = [] } of figures) {
    const shape = new Path2D(path);
    Object.assign(context, { fillStyle: fill, strokeStyle: stroke, lineWidth: Math.max(width, 100 / size) });
    context.setLineDash(dashes);
    if (fill) context.fill(shape);
    if (stroke) context.stroke(shape);
  }
  context.restore();
}
