// Undo and redo. A gesture shows its edits as it goes, and becomes one step when it ends.

import type { Draft } from './draft.js';
import { state, update } from './state.js';

/** Why the draft changed. `visit` is a level from a link or the shelf, which is kept elsewhere already. */
export type Cause = 'edit' | 'replace' | 'visit';

const MAX_STEPS = 500;
const MAX_BYTES = 256 * 2 ** 20;

const past: Draft[] = [];
const future: Draft[] = [];
/** The draft before the gesture that is under way. */
let origin: Draft | undefined;
const listeners: ((cause: Cause) => void)[] = [];

export const canUndo = () => past.length > 0;
export const canRedo = () => future.length > 0;

export function onStep(listener: (cause: Cause) => void): void {
  listeners.push(listener);
}

export function preview(draft: Draft): void {
  origin ??= state.draft;
  update({ draft, turns: undefined });
}

export function endGesture(cause: Cause = 'edit'): void {
  const before = origin;
  origin = undefined;
  if (!before || before === state.draft) return;
  past.push(before);
  future.length = 0;
  const bytes = () => past.reduce((sum, draft) => sum + draft.cells.length, 0);
  while (past.length > MAX_STEPS || bytes() > MAX_BYTES) past.shift();
  for (const listener of listeners) listener(cause);
}

export function cancelGesture(): void {
  if (origin) update({ draft: origin });
  origin = undefined;
}

export function commit(draft: Draft, cause: Cause = 'edit'): void {
  endGesture();
  preview(draft);
  endGesture(cause);
}

function travel(from: Draft[], to: Draft[]): void {
  endGesture();
  const draft = from.pop();
  if (!draft) return;
  to.push(state.draft);
  update({ draft });
  for (const listener of listeners) listener('edit');
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);
