// The line that a roll leaves, from its events. The canvas and the SVG both draw it.

import type { Event } from '../../types.js';

/**
 * A straight part of a move. Each end is a row and a column, which may have fractions. A third number, if there is one,
 * is 1 for an upright snake and otherwise 0.
 */
export interface Leg {
  piece: number;
  from: readonly number[];
  to: readonly number[];
  /** Whether it is the way through a portal. */
  isJump?: boolean;
  /** How many events of the turn come before this leg. */
  after?: number;
}

/**
 * Gives a leg for each roll and jump among a turn's events. A wrap gives two: one that runs `reach` cells towards the
 * outside of the board, and one that comes as far in on the other side.
 */
export function legsAlong(events: readonly Event[], reach: number): Leg[] {
  return events.flatMap((event, after): Leg | Leg[] => {
    if (event.type !== 'roll' && event.type !== 'jump') return [];
    const { piece, from, to } = event;
    // On a board that is one cell wide, a wrap leads back to its own cell and shows no direction.
    const wraps = event.type === 'jump' && event.by === 'wrap' && String(from) !== String(to);
    if (!wraps) return { piece, from, to, after, isJump: event.type === 'jump' };
    const beyond = (cell: number[], other: number[]) =>
      cell.map((at, axis) => at + reach * Math.sign(at - other[axis]));
    return [
      { piece, from, to: beyond(from, to), after },
      { piece, from: beyond(to, from), to, after },
    ];
  });
}

/** Sorts the legs of a move into a list for each piece that went anywhere. Only a tilt gives more than one. */
export const tracksOf = (legs: readonly Leg[]): Leg[][] =>
  [...new Set(legs.map(({ piece }) => piece))].map((piece) => legs.filter((leg) => leg.piece === piece));
