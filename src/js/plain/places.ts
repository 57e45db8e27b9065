// Validators for cells, poses and fences that also check them against the size of a grid, without wasm.

import { slidemazeError, wrongValue } from '../boundary/errors.js';
import { pair, plainCell } from '../boundary/positions.js';
import type { Cell, Pose } from '../types.js';

/** Compares two cells, to sort them row by row. */
export const byCell = (a: Cell, b: Cell) => a[0] - b[0] || a[1] - b[1];
const shown = (cell: Cell) => `[${cell.join(', ')}]`;
const areNeighbours = (a: Cell, b: Cell) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;

/**
 * Returns validators for a cell, a pose and a fence on `grid`. Each returns a plain copy, or throws `INVALID_POSITION`.
 * They do not look at the walls.
 */
export function placesOn(grid: number[][]) {
  const [rows, cols] = [grid.length, grid[0].length];

  function cell(value: unknown, key: string): Cell {
    const plain = plainCell(value, key);
    if (plain[0] < rows && plain[1] < cols) return plain;
    const details = { reason: 'outside-grid', values: { key, cell: shown(plain), rows, cols } };
    throw slidemazeError('INVALID_POSITION', `${key} at ${shown(plain)} is outside the ${rows}×${cols} grid`, details);
  }

  const twoCells = (value: unknown, key: string, shape: string) =>
    Array.from(pair(value, key, shape), (each, index) => cell(each, `${key}[${index}]`));

  function pose(value: unknown, key: string): Pose {
    const [tail, head] = twoCells(value, key, '[tail, head], each a [row, col]');
    if (areNeighbours(tail, head) && byCell(tail, head) < 0) return [tail, head];
    const found = `[${shown(tail)}, ${shown(head)}]`;
    throw wrongValue(
      'INVALID_POSITION',
      'bad-position',
      key,
      found,
      'a tail, then a head that is right of or below it',
    );
  }

  function fence(value: unknown, key: string): [Cell, Cell] {
    const [a, b] = twoCells(value, key, 'two cells').sort(byCell);
    if (areNeighbours(a, b)) return [a, b];
    const values = { from: shown(a), to: shown(b) };
    const message = `fences has ${values.from} and ${values.to}, which are not neighbours`;
    throw slidemazeError('INVALID_POSITION', message, { reason: 'bad-fence', values });
  }

  return { cell, pose, fence };
}
