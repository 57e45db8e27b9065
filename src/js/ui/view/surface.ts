import { BADGE, type Figure, type Figures, figuresOf, goalFigures, pieceFigures } from '../look/figures.js';
import type { Palette } from '../look/palette.js';
import type { Maze } from '../model/maze.js';
import type { Camera } from './camera.js';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** How everything on a board looks. The editor has the plain skin, and a game has its theme's. */
export interface Skin {
  palette: Palette;
  figures: Figures;
  /** Gives the figures of a lone ball or of the snake, whose `length` is the way from its tail to its head. */
  piece(length: number): Figure[];
  goal(length: number, width: number): Figure[];
  /** Draws the floor and the walls, in place of the plain squares. */
  drawGround?(surface: Surface, maze: Maze): void;
}

export const plainSkin = (palette: Palette): Skin => ({
  palette,
  figures: figuresOf(palette),
  piece: (length) => pieceFigures(palette, length),
  goal: (length, width) => goalFigures(palette, length, width),
});

/** Where and how to draw. */
export interface Surface extends Skin {
  context: Context;
  camera: Camera;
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

function drawArt(context: Context, { source, size, x = 0, opacity = 1 }: NonNullable<Figure['art']>, angle: number) {
  context.translate(x * Math.cos(angle), x * Math.sin(angle));
  context.globalAlpha *= opacity;
  // An emoji is drawn somewhat larger than its font's size.
  if (typeof source === 'string') return drawGlyph(context, source, context.fillStyle as string, 0, 0, size * 0.8);
  const [width, height] = [source.width, source.height].map(
    (side) => (size * side) / Math.max(source.width, source.height),
  );
  context.drawImage(source, -width / 2, -height / 2, width, height);
}

/**
 * Draws figures on a cell. `size` is the side of their cell in pixels, `turn` is in quarters, and `stretch` scales
 * their width and their height.
 */
export function drawFigures(
  { context, camera }: Surface,
  [row, col]: readonly number[],
  figures: Figure[],
  { size = camera.scale, turn = 0, stretch = [1, 1] as readonly number[] } = {},
): void {
  const [x, y] = camera.toScreen(row + 0.5, col + 0.5);
  if (size < MIN_SHAPE_PIXELS) {
    const [{ fill, stroke }, side] = [figures[0], Math.max(1, size)];
    context.fillStyle = (fill ?? stroke) as string;
    context.fillRect(x - side / 2, y - side / 2, side, side);
    return;
  }
  const angle = (turn * Math.PI) / 2;
  for (const { path, fill, stroke, width = 6, dashes = [], shadow, isBadge, art } of figures) {
    context.save();
    context.translate(x, y);
    context.scale((stretch[0] * size) / 100, (stretch[1] * size) / 100);
    if (isBadge) context.transform(BADGE.scale, 0, 0, BADGE.scale, BADGE.offset, -BADGE.offset);
    if (shadow) {
      // A canvas measures shadows in its own pixels, whatever its transform.
      const unit = context.getTransform().a;
      const { color: shadowColor, blur, drop } = shadow;
      Object.assign(context, { shadowColor, shadowBlur: blur * unit, shadowOffsetY: drop * unit });
    }
    Object.assign(context, { fillStyle: fill, strokeStyle: stroke, lineWidth: Math.max(width, 100 / size) });
    if (art) drawArt(context, art, angle);
    else {
      const shape = new Path2D(path);
      context.rotate(angle);
      context.lineCap = context.lineJoin = 'round';
      context.setLineDash(dashes);
      if (fill) context.fill(shape);
      // The outline's shadow would fall on the fill.
      if (fill) context.shadowColor = 'transparent';
      if (stroke) context.stroke(shape);
    }
    context.restore();
  }
}
