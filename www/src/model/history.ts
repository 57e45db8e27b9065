// This file implements undo and redo. A `History` is immutable, and each function returns a new one.

import type { Draft } from './draft.js';
import type { FloatingSelection } from './float.js';
import type { EditResult } from './losses.js';

/**
 * The oldest steps of undo are dropped once there are more than `MAX_STEPS`, or their walls take more than `MAX_BYTES`.
 * The step from before a floating selection is exempt.
 */
const MAX_STEPS = 500;
const MAX_BYTES = 256 * 2 ** 20;

/** A `HistoryStep` is one state of the level that undo can return to. */
export interface HistoryStep {
  readonly draft: Draft;
  /** The selection that is merged into `draft`, if it still floats. Undoing to this step makes it float again. */
  readonly float?: (FloatingSelection & EditResult) | undefined;
}

/** A `History` is the current step with the steps before and after it. The nearest step is first in both lists. */
export interface History extends HistoryStep {
  readonly past?: readonly HistoryStep[];
  readonly future?: readonly HistoryStep[];
}

/** Finds the last step before the floating selection was lifted or pasted. Returns `undefined` if none floats. */
export const originOfFloat = ({ float, past = [] }: History) =>
  float && past.find((step) => step.float?.ground !== float.ground);

/** Adds a step, and forgets the oldest steps once there are too many or their walls take too much memory. */
export function pushStep({ draft, float, past = [] }: History, next: HistoryStep): History {
  const steps = [{ draft, float }, ...past];
  // This step is always kept, so that a selection can be put back however often it has moved.
  const origin = originOfFloat({ ...next, past: steps });
  // Steps that leave the walls alone share one array, so each array is counted once.
  const walls = new Set<Uint8Array>();
  let bytes = 0;
  const fits = ({ draft: { cells } }: HistoryStep, age: number) => {
    if (!walls.has(cells)) bytes += cells.length;
    walls.add(cells);
    return age < MAX_STEPS && bytes <= MAX_BYTES;
  };
  return {
    draft: next.draft,
    float: next.float,
    past: steps.filter((step, age) => fits(step, age) || step === origin),
  };
}

/** Goes back one step. Returns `undefined` if there is nothing to undo. */
export function undoStep({ draft, float, past: [before, ...past] = [], future = [] }: History): History | undefined {
  return before && { ...before, past, future: [{ draft, float }, ...future] };
}

/** Goes forward one step. Returns `undefined` if there is nothing to redo. */
export function redoStep({ draft, float, past = [], future: [after, ...future] = [] }: History): History | undefined {
  return after && { ...after, past: [{ draft, float }, ...past], future };
}

/** Undoes every move of the floating selection. One step of redo then makes it float where it last was. */
export function undoFloatMoves(history: History): History | undefined {
  const [origin, { past = [] }] = [originOfFloat(history), history];
  return origin && undoStep({ ...history, past: past.slice(past.indexOf(origin)) });
}
