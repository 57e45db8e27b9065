// The shapes that each theme draws its floor and walls from.

import type { Palette } from '../look/palette.js';
import type { Maze, Region } from '../model/maze.js';
import type { Context, Surface } from '../view/surface.js';

/** The width of the rim round a board whose edge is a wall, in cells. */
export const RIM = 0.24;

/** Gives a number from 0 to 1 that looks random, and is always the same for the same arguments. */
export const noise = (first: number, second = 0) => Math.abs(Math.sin(first * 127.1 + second * 311.7) * 43758.5) % 1;

/** A board as a theme draws it. In `context` a cell is one unit wide, and the board's top left corner is the origin. */
export class Ground {
  readonly context: Context;
  readonly palette: Palette;
  /** The cells on screen, and one more on each side, whose shadows and outlines may reach in. */
  readonly view: Region;
  readonly hasRim: boolean;

  /** With `hasBareWalls` the walls count as floor, since the game's own art will be drawn on them. */
  constructor(
    { context, camera, palette }: Surface,
    readonly maze: Maze,
    private hasBareWalls: boolean,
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

  /** Whether the theme draws a wall at a cell. Outside the board it does if there is a rim. */
  isWall(row: number, col: number): boolean {
    const { rows, cols, cells } = this.maze;
    if (row < 0 || col < 0 || row >= rows || col >= cols) return this.hasRim;
    return !this.hasBareWalls && cells[row * cols + col] === 1;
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

  /** Gives the outline of the whole board, moved outwards by `margin`. */
  outline(margin = 0, radius = 0): Path2D {
    const path = new Path2D();
    path.roundRect(-margin, -margin, this.maze.cols + 2 * margin, this.maze.rows + 2 * margin, radius);
    return path;
  }

  /** Gives the walls and the rim as one shape. A corner is rounded where no other wall touches it from the side. */
  walls(radius: number): Path2D {
    const path = this.pathOf((path, row, col) => {
      const cornerAt = (down: number, right: number) =>
        this.isWall(row + down, col) || this.isWall(row, col + right) ? 0 : radius;
      if (this.isWall(row, col))
        path.roundRect(col, row, 1, 1, [cornerAt(-1, -1), cornerAt(-1, 1), cornerAt(1, 1), cornerAt(1, -1)]);
    });
    if (!this.hasRim) return path;
    path.addPath(this.outline(RIM, RIM));
    // A rectangle that is drawn the other way round cuts a hole.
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

  /** Lets `draw` paint only inside a path. */
  within(path: Path2D, draw: () => void): void {
    this.context.save();
    this.context.clip(path);
    draw();
    this.context.restore();
  }
}
