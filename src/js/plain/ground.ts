// The cells of one kind of ground, as a byte for each cell of the grid. As a list, a whole grid of
// them takes a gigabyte, so the list is made once, at the end.

import type { Cell } from '../types.js';

export class Ground {
  readonly cols: number;
  readonly marks: Uint8Array;

  constructor(grid: number[][]) {
    this.cols = grid[0].length;
    this.marks = new Uint8Array(grid.length * this.cols);
  }

  /** Marks the cells of a row from `first` up to `end`. */
  add(row: number, first: number, end = first + 1): void {
    this.marks.fill(1, row * this.cols + first, row * this.cols + end);
  }

  /** Row by row. */
  *cells(): Generator<Cell> {
    for (let at = this.marks.indexOf(1); at >= 0; at = this.marks.indexOf(1, at + 1)) {
      yield [Math.floor(at / this.cols), at % this.cols];
    }
  }
}
