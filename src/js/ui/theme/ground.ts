// This module has the paths and painting routines with which each built-in theme draws its floor and walls.

import type { Palette } from '../look/palette.js';
import type { Maze, Region } from '../model/maze.js';
import type { CanvasContext, Surface } from '../view/surface.js';

/** A board whose edge is a wall has a rim round it, which is this wide in cells. */
export const RIM = 0.24;

/**
 * Hashes its arguments to a number from 0 to 1, so that a decoration looks random but is the same on every redraw. The
 * constants only scramble the input.
 */
export const noise = (first: number, second = 0) => Math.abs(Math.sin(first * 127.1 + second * 311.7) * 43758.5) % 1;

/**
 * A `GroundPainter` builds and paints the paths of one board for a theme. It expects `context` to be transformed so
 * that a cell is one unit wide and the board's top left corner is the origin.
 */
export class GroundPainter {
  readonly context: CanvasContext;
  readonly palette: Palette;
  /** The cells on screen, and one more on each side, whose shadows and outlines may reach in. */
  readonly view: Region;
  readonly hasRim: boolean;

  /** Creates a painter. If `hasWallArt`, wall cells count as floor, since the game's own art will be drawn on them. */
  constructor(
    { context, camera, palette }: Surface,
    readonly maze: Maze,
    private hasWallArt: boolean,
  ) {
    const { top, left, bottom, right } = camera.visible(maze);
    this.view = {
      top: Math.max(0, top - 1),
      left: Math.max(0, left - 1),
      bottom: Math.min(maze.rows, bottom + 1),
      right: Math.min(maze.cols, right + 1),
    };
    [this.context, this.palette, this.hasRim] = [context, palette, maze.edge === 'wall'];
  }

  /** Returns true if the theme should draw a wall at a cell. Cells outside the board are walls if it has a rim. */
  isWall(row: number, col: number): boolean {
    const { rows, cols, cells } = this.maze;
    if (row < 0 || col < 0 || row >= rows || col >= cols) return this.hasRim;
    return !this.hasWallArt && cells[row * cols + col] === 1;
  }

  forEachCell(visit: (row: number, col: number) => void): void {
    const { top, left, bottom, right } = this.view;
    for (let row = top; row < bottom; row++) for (let col = left; col < right; col++) visit(row, col);
  }

  /** Builds one path from what `add` draws for each cell in view. */
  pathOf(add: (path: Path2D, row: number, col: number) => void): Path2D {
    const path = new Path2D();
    this.forEachCell((row, col) => add(path, row, col));
    return path;
  }

  /** Returns the outline of the whole board, grown by `margin` on each side and with corners of `radius`. */
  outline(margin = 0, radius = 0): Path2D {
    const path = new Path2D();
    path.roundRect(-margin, -margin, this.maze.cols + 2 * margin, this.maze.rows + 2 * margin, radius);
    return path;
  }

  /** Returns the walls and the rim as one path. A wall's corner is rounded unless another wall adjoins either side. */
  walls(radius: number): Path2D {
    const path = this.pathOf((path, row, col) => {
      const cornerAt = (down: number, right: number) =>
        this.isWall(row + down, col) || this.isWall(row, col + right) ? 0 : radius;
      if (this.isWall(row, col))
        path.roundRect(col, row, 1, 1, [cornerAt(-1, -1), cornerAt(-1, 1), cornerAt(1, 1), cornerAt(1, -1)]);
    });
    if (!this.hasRim) return path;
    path.addPath(this.outline(RIM, RIM));
    // The negative width winds this rectangle the other way, so it cuts the board out of the rim.
    path.rect(this.maze.cols, 0, -this.maze.cols, this.maze.rows);
    return path;
  }

  /** Fills a path, or with a `width` strokes it. `drop` moves it down, and `glow` blurs it outwards, both in cells. */
  paint(path: Path2D, colour: string, { width = 0, drop = 0, glow = 0 } = {}): void {
    const { context } = this;
    context.save();
    context.translate(0, drop);
    Object.assign(context, {
      fillStyle: colour,
      strokeStyle: colour,
      lineWidth: width,
      lineCap: 'round',
      lineJoin: 'round',
    });
    if (glow) Object.assign(context, { shadowColor: colour, shadowBlur: glow * context.getTransform().a });
    if (width) context.stroke(path);
    else context.fill(path);
    context.restore();
  }

  /** Calls `draw` with painting clipped to the inside of `path`. */
  clipTo(path: Path2D, draw: () => void): void {
    this.context.save();
    this.context.clip(path);
    draw();
    this.context.restore();
  }
}
