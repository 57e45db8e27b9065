import type { Cell } from 'slidemaze/play';
import type { Region, Walls } from '../model/maze.js';

/** Pieces stay large enough to find, and to take hold of, on a board that is zoomed far out. */
export const MIN_MARK_PIXELS = 14;
const MAX_SCALE = 160;
const MAX_FITTED_SCALE = 128;
/** The room that a fitted board leaves on each side, in cells. A game's theme draws the board's rim there. */
const RIM = 0.36;
/** The least room on each side, in pixels, for the marks of an edge that wraps. */
const MARGIN = 12;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

/** Where the board lies on a canvas, in CSS pixels. */
export class Camera {
  /** The board's top left corner. */
  x = 0;
  y = 0;

  constructor(
    public width: number,
    public height: number,
    /** The side of a cell. */
    public scale: number,
  ) {}

  toScreen(row: number, col: number): [x: number, y: number] {
    return [this.x + col * this.scale, this.y + row * this.scale];
  }

  /** A row and a column, with their fractions. */
  toBoard(x: number, y: number): Cell {
    return [(y - this.y) / this.scale, (x - this.x) / this.scale];
  }

  toCell(x: number, y: number): Cell {
    return this.toBoard(x, y).map(Math.floor) as Cell;
  }

  /** The cells on screen. */
  visible({ rows, cols }: Pick<Walls, 'rows' | 'cols'>): Region {
    const [[top, left], [bottom, right]] = [this.toCell(0, 0), this.toCell(this.width, this.height)];
    return {
      top: clamp(top, 0, rows),
      left: clamp(left, 0, cols),
      bottom: clamp(bottom + 1, 0, rows),
      right: clamp(right + 1, 0, cols),
    };
  }

  #fittedScale({ rows, cols }: Walls): number {
    const fitting = (pixels: number, cells: number) =>
      Math.min(pixels / (cells + 2 * RIM), (pixels - 2 * MARGIN) / cells);
    const scale = Math.min(fitting(this.width, cols), fitting(this.height, rows), MAX_FITTED_SCALE);
    return scale > 4 ? Math.floor(scale) : Math.max(scale, 0.01);
  }

  fit(walls: Walls): void {
    this.scale = this.#fittedScale(walls);
    this.x = Math.round((this.width - walls.cols * this.scale) / 2);
    this.y = Math.round((this.height - walls.rows * this.scale) / 2);
  }

  /** Some of the board always stays on screen. */
  pan({ rows, cols }: Walls, right: number, down: number): void {
    this.x = clamp(this.x + right, 24 - cols * this.scale, this.width - 24);
    this.y = clamp(this.y + down, 24 - rows * this.scale, this.height - 24);
  }

  /** The point at `x` and `y` stays where it is. */
  zoom(walls: Walls, factor: number, x = this.width / 2, y = this.height / 2): void {
    const before = this.scale;
    this.scale = clamp(before * factor, this.#fittedScale(walls) / 2, MAX_SCALE);
    const growth = this.scale / before - 1;
    this.pan(walls, (this.x - x) * growth, (this.y - y) * growth);
  }

  reveal([row, col]: Cell): void {
    const [x, y] = this.toScreen(row, col);
    // A mark is drawn larger than a tiny cell.
    const margin = Math.max(0, (MIN_MARK_PIXELS - this.scale) / 2);
    this.x += clamp(x, margin, this.width - this.scale - margin) - x;
    this.y += clamp(y, margin, this.height - this.scale - margin) - y;
  }
}
