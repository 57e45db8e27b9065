// This file counts the walls and tiles that an edit drops as a side effect, so that the editor can tell the user.

import type { End, Walls } from '#ui/model/maze.js';
import { type BoardObject, keyOf } from './clips.js';
import type { Draft } from './draft.js';

/** A `Loss` counts the objects of one kind that were dropped for one reason. */
export interface Loss {
  /** The reason for the loss. `losses.causes` in text/en.ts describes each one. */
  readonly cause: 'edge' | 'beneath' | 'covered' | End | 'snake' | 'cut' | 'noRoom';
  readonly kind: Exclude<BoardObject['kind'], 'end'> | 'wall';
  readonly count: number;
}

/** An `EditResult` is the draft after an edit, with the side effects that the user should hear about. */
export interface EditResult {
  readonly draft: Draft;
  readonly losses: readonly Loss[];
  /** The ends (the start or the goal) that would have been cut off, and were pulled inside the board. */
  readonly pulled?: readonly End[];
  /**
   * The ends that were moved to free cells on a switch between ball and snake, because they were no longer on floor.
   */
  readonly displaced?: readonly End[];
}

/** Counts the walls of the first grid that are floor in `after`. The two grids must have the same size. */
export function wallsLost({ cells }: Walls, after: Walls): number {
  let count = 0;
  for (let index = 0; index < cells.length; index++) count += cells[index] & ~after.cells[index];
  return count;
}

/** Returns the objects of `before` that have no equal in `after`. */
export function objectsLost(before: readonly BoardObject[], after: readonly BoardObject[]): BoardObject[] {
  const left = new Set(after.map(keyOf));
  return before.filter((object) => !left.has(keyOf(object)));
}

/** Returns one `Loss` for each kind among `objects`, and one for `walls` if that count is not 0. */
export function countLosses(cause: Loss['cause'], objects: readonly BoardObject[], walls = 0): Loss[] {
  const counts = new Map<string, number>(walls > 0 ? [['wall', walls]] : []);
  for (const { kind } of objects) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return [...counts].map(([kind, count]) => ({ cause, kind: kind as Loss['kind'], count }));
}
