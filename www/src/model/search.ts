// This file runs breadth-first search and Dijkstra's algorithm one step at a time, for the "Watch the search" overlay.
// These are textbook versions for teaching. They get their moves from the package, but do not use its solvers.

import { legalMoves, type Move } from 'slidemaze/play';
import { levelOf, type Piece, pieceAt, positionOf } from '#ui/model/maze.js';
import type { Draft } from './draft.js';

/** A search can be watched on boards up to this size. Every step is computed up front, on the main thread. */
export const MAX_WATCHED_SIDE = 40;

/** An `Algorithm` is a search that can be watched. The two behave alike when every move costs 1. */
export type Algorithm = 'breadthFirst' | 'dijkstra';

export const hasEqualCosts = ({ puzzle, metric }: Draft) => puzzle === 'snake' || metric === 'moves';

/** A `Visit` is a position that the search has reached, with its cost and the move that led to it. */
export interface Visit {
  at: Piece;
  cost: number;
  via?: { from: Visit; move: Move };
}

/**
 * A `SearchStep` is one event of a search. Its `kind` is one of these:
 *
 * - `begin`: the start joins the frontier.
 * - `settle`: a position is taken from the frontier, and its moves are tried next.
 * - `find`: a move reaches a new position.
 * - `keep`: a move reaches a known position, and is no cheaper.
 * - `lower`: a move reaches a known position more cheaply, and Dijkstra's algorithm lowers the cost.
 * - `miss`: the same happens in breadth-first search, which ignores it.
 * - `finish` or `exhausted`: the goal is taken from the frontier, or the frontier is empty.
 */
export type SearchStep = Visit & {
  kind: 'begin' | 'settle' | 'finish' | 'exhausted' | 'find' | 'lower' | 'keep' | 'miss';
  /** The position's cost before this step, or `Infinity` if it is new. Only a step that tries a move has it. */
  known?: number;
};

/** Returns a position's index in the arrays of an `Analysis`. The snake has two for each cell: flat, then upright. */
export function positionIndex({ puzzle, cols }: Draft, { row, col, upright }: Piece): number {
  return puzzle === 'ball' ? row * cols + col : 2 * (row * cols + col) + Number(upright);
}

export function* searchSteps(draft: Draft, algorithm: Algorithm): Generator<SearchStep> {
  const level = levelOf(draft);
  const heedsCost = algorithm === 'dijkstra';
  let current: Visit = { at: draft.start, cost: 0 };
  const costs = new Map([[positionIndex(draft, draft.start), 0]]);
  // A `Map` iterates in the order of insertion, so it serves as the queue.
  const frontier = new Map([[positionIndex(draft, draft.start), current]]);
  yield { kind: 'begin', ...current };
  while (frontier.size > 0) {
    current = [...frontier.values()].reduce((best, next) => (heedsCost && next.cost < best.cost ? next : best));
    frontier.delete(positionIndex(draft, current.at));
    if (positionIndex(draft, current.at) === positionIndex(draft, draft.goal))
      return yield { kind: 'finish', ...current };
    yield { kind: 'settle', ...current };
    for (const { move, to, cost } of legalMoves(level, { from: positionOf(draft.puzzle, current.at) })) {
      const next = { at: pieceAt(to), cost: current.cost + cost, via: { from: current, move } };
      const index = positionIndex(draft, next.at);
      const known = costs.get(index) ?? Infinity;
      const kind = known === Infinity ? 'find' : next.cost >= known ? 'keep' : heedsCost ? 'lower' : 'miss';
      if (kind === 'find' || kind === 'lower') {
        costs.set(index, next.cost);
        frontier.set(index, next);
      }
      yield { kind, ...next, known };
    }
  }
  yield { kind: 'exhausted', ...current };
}

/** Returns the visits that lead from the start to `last`, including `last` but not the start. */
export function pathTo(last: Visit): Visit[] {
  const way: Visit[] = [];
  for (let visit = last; visit.via; visit = visit.via.from) way.unshift(visit);
  return way;
}

/** Replays `steps`, and returns each reached position's cost and whether it is settled, by its index. */
export function searchState(draft: Draft, steps: readonly SearchStep[]) {
  const known = new Map<number, { cost: number; isSettled: boolean }>();
  for (const { kind, at, cost } of steps) {
    const isSettled = kind === 'settle' || kind === 'finish' || kind === 'exhausted';
    if (kind !== 'keep' && kind !== 'miss') known.set(positionIndex(draft, at), { cost, isSettled });
  }
  return known;
}
