// The textbook search, a step at a time, for watching. Where every move costs 1 it is breadth-first
// search, and otherwise Dijkstra's algorithm. The moves come from the package.

import { legalMoves, type Move } from 'slidemaze/slim';
import { type Draft, levelOf, type Piece, pieceAt, positionOf } from './draft.js';

export const MAX_WATCHED_SIDE = 40;

export type SearchStep = { at: Piece; cost: number } & (
  | { kind: 'begin' | 'settle' | 'finish' | 'exhausted' }
  | { kind: 'find' | 'lower' | 'keep'; from: Piece; move: Move; known: number }
);

/** A position's index, as in the fields of an analysis. */
export function indexOf({ puzzle, cols }: Draft, { row, col, upright }: Piece): number {
  return puzzle === 'ball' ? row * cols + col : 2 * (row * cols + col) + Number(upright);
}

export function* searchSteps(draft: Draft): Generator<SearchStep> {
  const level = levelOf(draft);
  let current = { at: draft.start, cost: 0 };
  const costs = new Map([[indexOf(draft, draft.start), 0]]);
  // A map keeps the order of arrival, so among equal costs it is a queue.
  const frontier = new Map([[indexOf(draft, draft.start), current]]);
  yield { kind: 'begin', ...current };
  while (frontier.size > 0) {
    current = [...frontier.values()].reduce((best, next) => (next.cost < best.cost ? next : best));
    frontier.delete(indexOf(draft, current.at));
    if (indexOf(draft, current.at) === indexOf(draft, draft.goal)) return yield { kind: 'finish', ...current };
    yield { kind: 'settle', ...current };
    for (const { move, to, cost } of legalMoves(level, { from: positionOf(draft.puzzle, current.at) })) {
      const next = { at: pieceAt(to), cost: current.cost + cost };
      const index = indexOf(draft, next.at);
      const known = costs.get(index) ?? Infinity;
      const kind = known === Infinity ? 'find' : next.cost < known ? 'lower' : 'keep';
      if (kind !== 'keep') {
        costs.set(index, next.cost);
        frontier.set(index, next);
      }
      yield { kind, ...next, from: current.at, move, known };
    }
  }
  yield { kind: 'exhausted', ...current };
}

/** What is known of each position after `steps`. */
export function searchState(draft: Draft, steps: readonly SearchStep[]) {
  const known = new Map<number, { cost: number; isSettled: boolean }>();
  for (const { kind, at, cost } of steps) {
    const isSettled = kind === 'settle' || kind === 'finish' || kind === 'exhausted';
    if (kind !== 'keep') known.set(indexOf(draft, at), { cost, isSettled });
  }
  return known;
}
