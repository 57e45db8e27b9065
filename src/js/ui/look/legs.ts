// This module turns the events of a move into "legs", the straight segments of the line that the move leaves on the
// board. The canvas and `slidemaze/svg` both draw them.

import type { Event } from '../../types.js';

/**
 * A `Leg` is a straight part of one piece's move. Each end is a row and a column, which may be fractional. A third
 * number, if there is one, is 1 for an upright snake and otherwise 0.
 */
export interface Leg {
  piece: number;
  from: readonly number[];
  to: readonly number[];
  /** A flag that is true for the jump from a portal to its exit, and for a wrap that returns to the same cell. */
  isJump?: boolean;
  /** The index of the event that this leg comes from, among the events of its move. */
  after?: number;
}

/**
 * Returns a leg for each roll and jump among a move's events. Wrapping round the edge makes two legs, each `reach`
 * cells long: one out of the board, and one back in on the other side. With a `reach` of 0.5, a wrap from column 4 to
 * column 0 goes from 4 to 4.5, and then from -0.5 to 0.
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

/** Groups the legs of a move into "tracks", one list for each piece that moved. There are several only in a tilt. */
export const tracksOf = (legs: readonly Leg[]): Leg[][] =>
  [...new Set(legs.map(({ piece }) => piece))].map((piece) => legs.filter((leg) => leg.piece === piece));
