// This file stores the cells of one kind of ground, such as land or pits, as a byte for each cell of the grid. Ground
// can cover the whole grid, and as `[row, col]` arrays the largest grid takes a gigabyte, so that list is built only
// once, at the end.

import type { Cell } from '../types.js';

/** A `GroundMask` is a set of cells, in which a cell that is added twice counts once. */
export class GroundMask {
  readonly cols: number;
  readonly marks: Uint8Array;

  constructor(grid: number[][]) {
    this.cols = grid[0].length;
    this.marks = new Uint8Array(grid.length * this.cols);
  }

  /** Adds the cells of `row` from column `first` up to, but not including, `end`. */
  add(row: number, first: number, end = first + 1): void {
    this.marks.fill(1, row * this.cols + first, row * this.cols + end);
  }

  /** Yields the cells in the set, row by row. */
  *cells(): Generator<Cell> {
    for (let at = this.marks.indexOf(1); at >= 0; at = this.marks.indexOf(1, at + 1)) {
      yield [Math.floor(at / this.cols), at % this.cols];
    }
  }
}
