// All that the page shows. Panels watch the parts that they need.

import type { Cell, Move } from 'slidemaze/slim';
import type { Answer } from '../tasks/analyse.js';
import type { Draft, Piece } from './draft.js';

export type Overlay = 'none' | 'fromStart' | 'toGoal' | 'traps' | 'whatIf';
export type Tool = 'draw' | 'erase' | 'pan';

export interface Turn {
  readonly piece: Piece;
  /** Of all the moves so far. */
  readonly cost: number;
  readonly hasWon: boolean;
}

export interface State {
  readonly draft: Draft;
  /** Always about `draft`: it is dropped the moment that changes. */
  readonly answer: Answer | undefined;
  /** Likewise. A string says why there is none. */
  readonly whatIf: Int32Array | string | undefined;
  readonly overlay: Overlay;
  readonly tool: Tool;
  /** How many moves of the route have been played back. */
  readonly step: number;
  readonly cursor: Cell | undefined;
  /** In play: the start, then the turn after each move. */
  readonly turns: readonly Turn[] | undefined;
  /** The best move after the last turn, once that is known. */
  readonly advice: Move | 'trapped' | undefined;
  readonly wantsHint: boolean;
}

export let state: State;
const watchers: { keys: (keyof State)[]; react: () => void }[] = [];

export function begin(draft: Draft): void {
  const unknown = { answer: undefined, whatIf: undefined, cursor: undefined, turns: undefined, advice: undefined };
  state = { ...unknown, draft, overlay: 'none', tool: 'draw', step: 0, wantsHint: false };
}

export function update(changes: Partial<State>): void {
  const before = state;
  const isNewDraft = changes.draft && changes.draft !== before.draft;
  const after = { ...before, ...(isNewDraft && { answer: undefined, whatIf: undefined, step: 0 }), ...changes };
  state = after;
  for (const { keys, react } of watchers) if (keys.some((key) => before[key] !== after[key])) react();
}

/** Calls `react` now, and whenever one of `keys` changes. */
export function watch(keys: (keyof State)[], react: () => void): void {
  watchers.push({ keys, react });
  react();
}
