// A solution, and the lines that it and a game leave on the board.

import type { Move } from 'slidemaze/play';
import { type Leg, legsAlong } from '../look/legs.js';
import type { Motion, Turn } from './game.js';
import type { Piece } from './maze.js';

export interface Route {
  cost: number;
  moves: Move[];
  /** The route's line, as `drawRoute` takes it. The worker computes it, so that a long route does not stall the page. */
  legs: ArrayLike<number>;
  /** Each turn of the route, if the level has more than walls. */
  turns?: Turn[];
  /** The `numbersOf` each position, if the level has only walls. A long route is then cheap to send from a worker. */
  path?: Int32Array;
}

/** Gives a position as three numbers: its row, its column, and 1 if it is upright or else 0. */
export const numbersOf = ({ row, col, upright }: Piece) => [row, col, Number(upright)];

export function motionAt({ turns, path = new Int32Array() }: Route, index: number): Motion {
  if (turns) return turns[index];
  const at = (first: number) => ({ row: path[first], col: path[first + 1], upright: path[first + 2] === 1 });
  return { piece: 0, from: at(3 * index), pieces: [at(3 * index + 3)], items: [] };
}

export function legsOf({ piece, from, pieces, events }: Motion): Leg[] {
  return events ? legsAlong(events, 0.7) : [{ piece, from: numbersOf(from), to: numbersOf(pieces[piece]) }];
}
