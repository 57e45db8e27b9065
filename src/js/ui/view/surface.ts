// This module has the basic routines that draw figures and text on a canvas, and the `Surface` that they draw on.

import { BADGE, type Figure, type Figures, figuresOf, goalFigures, pieceFigures } from '../look/figures.js';
import type { Palette } from '../look/palette.js';
import type { Maze } from '../model/maze.js';
import type { Camera } from './camera.js';

export type CanvasContext = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** A `Skin` says how everything on a board looks. The editor uses `plainSkin`, and a game uses its theme's. */
export interface Skin {
  palette: Palette;
  figures: Figures;
  /** Returns the figures of the snake or of a lone ball. `length` is as for `pieceFigures`. */
  piece(length: number): Figure[];
  /** Returns the figures of that piece's goal, with an outline that is `width` thick. */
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

/** A `Surface` is all that a drawing routine needs: a canvas context, the camera and the skin. */
export interface Surface extends Skin {
  context: CanvasContext;
  camera: Camera;
}

/** Draws a short text centred on `x` and `y`, in the colour `ink` and a font of `size`. */
export function drawGlyph(
  context: CanvasContext,
  glyph: string,
  ink: string,
  x: number,
  y: number,
  size: number,
): void {
  context.font = `600 ${size}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = ink;
  context.fillText(glyph, x, y + size * 0.08);
}

/** A figure in a cell smaller than this is drawn as a dot, which looks the same and is many times quicker. */
const MIN_SHAPE_PIXELS = 4;

/** Draws an emoji or an image upright. Its offset `x` from the origin is rotated by `angle`. */
function drawArt(
  context: CanvasContext,
  { source, size, x = 0, opacity = 1 }: NonNullable<Figure['art']>,
  angle: number,
) {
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
 * Draws figures centred on a cell. `size` is the width in pixels that a cell's 100 units are scaled to, `turn` is in
 * clockwise quarter turns, and `stretch` scales the width and the height.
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
      // A canvas ignores its transform for shadows, so convert their sizes to its own pixels.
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
      // The fill has cast the shadow already, and the outline's would fall on top of the fill.
      if (fill) context.shadowColor = 'transparent';
      if (stroke) context.stroke(shape);
    }
    context.restore();
  }
}
