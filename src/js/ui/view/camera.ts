// This module converts between cells and pixels, and fits, pans and zooms the view of a board.

import type { Cell } from 'slidemaze/play';
import type { Region, Walls } from '../model/maze.js';

/** A piece is drawn as if its cell were at least this wide, so that it can be seen and grabbed when zoomed far out. */
export const MIN_PIECE_PIXELS = 14;
/** Zooming in stops when a cell is this many pixels wide. */
const MAX_SCALE = 160;
/** Fitting makes a cell at most this many pixels wide, so that a tiny board does not fill the screen. */
const MAX_FITTED_SCALE = 128;
/** This is the least margin on each side of a fitted board, in cells. A game's theme draws the board's rim there. */
const MARGIN_CELLS = 0.36;
/** This is the least margin of a fitted board in pixels. It leaves room for the arrows of an edge that wraps. */
const MARGIN_PIXELS = 12;
/**
 * A fitted scale above this is rounded down to whole pixels, so that all cells are equally wide. Rounding a smaller
 * scale would shrink the board too much.
 */
const MIN_ROUNDED_SCALE = 4;
/** The fitted scale is at least this, so that it stays positive on a canvas that is smaller than its margins. */
const MIN_FITTED_SCALE = 0.01;
/** Panning leaves at least this many pixels of the board on the canvas, so that it cannot be lost. */
const MIN_VISIBLE_PIXELS = 24;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

/** A `Camera` holds the position and scale of the board on a canvas, in CSS pixels. */
export class Camera {
  /** The position of the board's top left corner on the canvas. */
  x = 0;
  y = 0;

  constructor(
    public width: number,
    public height: number,
    /** The width of a cell. */
    public scale: number,
  ) {}

  /** Returns the position on the canvas of a cell's top left corner. Add 0.5 to `row` and `col` for its centre. */
  toScreen(row: number, col: number): [x: number, y: number] {
    return [this.x + col * this.scale, this.y + row * this.scale];
  }

  /** Returns the fractional row and column at a point on the canvas. */
  toBoard(x: number, y: number): Cell {
    return [(y - this.y) / this.scale, (x - this.x) / this.scale];
  }

  toCell(x: number, y: number): Cell {
    return this.toBoard(x, y).map(Math.floor) as Cell;
  }

  /** Returns the region of the board that is at least partly on the canvas. */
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
      Math.min(pixels / (cells + 2 * MARGIN_CELLS), (pixels - 2 * MARGIN_PIXELS) / cells);
    const scale = Math.min(fitting(this.width, cols), fitting(this.height, rows), MAX_FITTED_SCALE);
    return scale > MIN_ROUNDED_SCALE ? Math.floor(scale) : Math.max(scale, MIN_FITTED_SCALE);
  }

  /** Scales and centres the board so that all of it shows. */
  fit(walls: Walls): void {
    this.scale = this.#fittedScale(walls);
    this.x = Math.round((this.width - walls.cols * this.scale) / 2);
    this.y = Math.round((this.height - walls.rows * this.scale) / 2);
  }

  /** Moves the board by a number of pixels, but never completely off the canvas. */
  pan({ rows, cols }: Walls, right: number, down: number): void {
    this.x = clamp(this.x + right, MIN_VISIBLE_PIXELS - cols * this.scale, this.width - MIN_VISIBLE_PIXELS);
    this.y = clamp(this.y + down, MIN_VISIBLE_PIXELS - rows * this.scale, this.height - MIN_VISIBLE_PIXELS);
  }

  /**
   * Multiplies the scale by `factor`, while the point at `x` and `y` stays in place. The scale is kept between half the
   * fitted scale and `MAX_SCALE`.
   */
  zoom(walls: Walls, factor: number, x = this.width / 2, y = this.height / 2): void {
    const before = this.scale;
    this.scale = clamp(before * factor, this.#fittedScale(walls) / 2, MAX_SCALE);
    const growth = this.scale / before - 1;
    this.pan(walls, (this.x - x) * growth, (this.y - y) * growth);
  }

  /** Pans just far enough to bring a cell into view. */
  reveal([row, col]: Cell): void {
    const [x, y] = this.toScreen(row, col);
    // A piece is drawn larger than a tiny cell, so leave room for the overhang.
    const margin = Math.max(0, (MIN_PIECE_PIXELS - this.scale) / 2);
    this.x += clamp(x, margin, this.width - this.scale - margin) - x;
    this.y += clamp(y, margin, this.height - this.scale - margin) - y;
  }
}
