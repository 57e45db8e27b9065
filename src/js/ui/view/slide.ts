// A move as it is shown, a moment at a time. In a tilt all the pieces set off together, at one speed.

import { type Leg, tracksOf } from '../look/legs.js';
import { itemsAfter, type Motion, type Scene } from '../model/game.js';
import { legsOf } from '../model/route.js';
import type { Placing } from './pieces.js';

export class Slide {
  readonly #began = performance.now();
  /** The legs that take time, which a jump does not. */
  readonly #legs: Leg[];
  readonly #tracks: Leg[][];
  readonly #length: number;

  constructor(
    private motion: Motion,
    private before: Scene,
  ) {
    this.#legs = legsOf(motion).filter(({ isJump }) => !isJump);
    this.#tracks = tracksOf(this.#legs);
    this.#length = Math.max(0, ...this.#tracks.map(({ length }) => length));
  }

  /** The scene now, or nothing once the move is over. An item changes as a piece reaches it. */
  get scene() {
    const { motion, before } = this;
    const duration = Math.min(700, 110 + 40 * this.#length);
    const progress = ((performance.now() - this.#began) / duration) * this.#length;
    if (progress >= this.#length) return undefined;
    const pieces: Placing[] = [...motion.pieces];
    for (const { piece, from, to } of this.#tracks.flatMap((track) => track[Math.floor(progress)] ?? [])) {
      const [row, col, upright = 0] = from.map((at, axis) => at + (to[axis] - at) * (progress % 1));
      pieces[piece] = { row, col, upright };
    }
    const passed = new Set(this.#tracks.flatMap((track) => track.slice(0, progress)));
    const legBefore = (index: number) => this.#legs.findLast(({ after = 0 }) => after <= index) as Leg;
    const changes = motion.events?.filter(({ type }, index) => type === 'change' && passed.has(legBefore(index)));
    return { pieces, items: itemsAfter(before.items, changes) };
  }
}
