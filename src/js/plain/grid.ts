// Helpers for grids that are plain rows of 0 and 1. They need no wasm.

import { slidemazeError } from '../boundary/errors.js';
import { measureGrid, packGrid } from '../boundary/grid.js';
import { LIMITS } from '../boundary/limits.js';

/** Throws `TOO_LARGE` if a grid of this size is past the limit for parsing or writing a level. */
export function checkSize(rows: number, cols: number): void {
  if (Math.max(rows, cols) <= LIMITS.side && rows * cols <= LIMITS.textCells) return;
  const side = Math.sqrt(LIMITS.textCells);
  const message = `the grid is ${rows}×${cols}; the limit is ${side}×${side} cells in all, and ${LIMITS.side} a side`;
  throw slidemazeError('TOO_LARGE', message, { reason: 'too-many-cells', values: { rows, cols, what: 'a map', side } });
}

/**
 * Validates a nested or flat grid and returns it as rows of 0 and 1. It goes through the same packing code as a call
 * into wasm, so that the errors are the same.
 */
export function plainGrid(value: unknown): number[][] {
  const grid = value as Record<string, unknown>;
  const shape = measureGrid(grid, 'grid');
  const [rows, cols] = Array.isArray(grid) ? [grid.length, grid[0].length] : [Number(grid.rows), Number(grid.cols)];
  checkSize(rows, cols);
  const stride = 8 * Math.ceil(cols / 64);
  const bits = new Uint8Array(rows * stride);
  packGrid(grid, 'grid', shape, bits);
  const cellsOf = (row: number) =>
    Array.from({ length: cols }, (_, col) => (bits[row * stride + (col >> 3)] >> (col % 8)) & 1);
  return Array.from({ length: rows }, (_, row) => cellsOf(row));
}

/** Lists the horizontal runs of walls, each as its first cell and its length. */
export function wallRuns(grid: number[][]): { row: number; col: number; length: number }[] {
  return grid.flatMap((cells, row) => {
    const runs = [];
    for (let col = cells.indexOf(1); col >= 0; ) {
      const floor = cells.indexOf(0, col);
      const end = floor < 0 ? cells.length : floor;
      runs.push({ row, col, length: end - col });
      col = cells.indexOf(1, end);
    }
    return runs;
  });
}
