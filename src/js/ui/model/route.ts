// This module defines `Route`, a solution in the form that the editor draws and steps through, and splits a move into
// the straight legs of its line on the board.

import type { Move } from 'slidemaze/play';
import { type Leg, legsAlong } from '../look/legs.js';
import type { Motion, Turn } from './game.js';
import type { Piece } from './maze.js';

/** A `Route` is a solution together with what is needed to draw and replay it. It has either `turns` or `path`. */
export interface Route {
  cost: number;
  moves: Move[];
  /** The route's line, as `drawRoute` takes it. A worker computes it, so that a long route cannot stall the page. */
  legs: ArrayLike<number>;
  /** The turns of the route, one for each move. They are present if the level has tiles, a special edge or tilt. */
  turns?: Turn[];
  /**
   * The start and the position after each move, as three numbers each (see `numbersOf`). Any level without `turns` has
   * this instead, since it makes a long route cheap to send from a worker.
   */
  path?: Int32Array;
}

/** Returns a position as three numbers: its row, its column, and 1 if it is upright or else 0. */
export const numbersOf = ({ row, col, upright }: Piece) => [row, col, Number(upright)];

/** Returns the motion of the route's move at `index`, from whichever of `turns` and `path` the route has. */
export function motionAt({ turns, path = new Int32Array() }: Route, index: number): Motion {
  if (turns) return turns[index];
  const at = (first: number) => ({ row: path[first], col: path[first + 1], upright: path[first + 2] === 1 });
  return { piece: 0, from: at(3 * index), pieces: [at(3 * index + 3)], items: [] };
}

/** This is the length in cells of each half of a wrap's line. It reaches from a cell's centre to just past the edge. */
const WRAP_REACH = 0.7;

/** Splits a move into straight legs. A move without events is one leg, from the old position to the new. */
export function legsOf({ piece, from, pieces, events }: Motion): Leg[] {
  return events ? legsAlong(events, WRAP_REACH) : [{ piece, from: numbersOf(from), to: numbersOf(pieces[piece]) }];
}
