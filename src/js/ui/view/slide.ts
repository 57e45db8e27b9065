// A move as it is shown, a moment at a time. In a tilt all the pieces set off together, at one speed.

import type { Cell, Event } from 'slidemaze/play';
import { type Leg, tracksOf } from '../look/legs.js';
import type { Motion, Scene } from '../model/game.js';
import { legsOf } from '../model/route.js';
import { isSameCell, type Tile, tilesAfter } from '../model/tiles.js';
import type { Moment, Placing } from './pieces.js';

/** How long a tile that has changed takes to fade away. */
const FADE_MS = 180;

/** An event that changes the board. It is complete when the piece has gone `step` legs, the last of which is `leg`. */
interface Change {
  event: Extract<Event, { type: 'push' | 'change' }>;
  leg: Leg;
  step: number;
}

/**
 * Finds the leg during which each change is shown. A push, and the filling of a pit, are shown during the leg that
 * follows the event. Any other change is shown at the end of the leg before it.
 */
function changesOf(events: readonly Event[], legs: Leg[], tracks: Leg[][]): Change[] {
  const steps = new Map(tracks.flatMap((track) => track.map((leg, index) => [leg, index + 1] as const)));
  return events.flatMap((event, index) => {
    if (event.type !== 'push' && event.type !== 'change') return [];
    const lead =
      event.type === 'push' || event.was === 'pit' ? legs.find(({ after = 0 }) => after > index)?.after : index;
    const leg = legs.findLast(({ after = 0 }) => after <= (lead ?? index)) ?? legs[0];
    return { event, leg, step: steps.get(leg) ?? 0 };
  });
}

/** Moves a crate by `share` of a cell, the way that its pusher goes. */
function nudged(crate: Tile, { from, to }: Leg, share: number): Tile {
  return { ...crate, at: crate.at.map((at, axis) => at + share * Math.sign(to[axis] - from[axis])) as Cell };
}

export class Slide {
  readonly #began = performance.now();
  /** The legs of each piece that take time, which a jump does not. */
  readonly #tracks: Leg[][];
  readonly #changes: Change[];
  readonly #length: number;

  constructor(
    private motion: Motion,
    private before: Scene,
  ) {
    const legs = legsOf(motion).filter(({ isJump }) => !isJump);
    this.#tracks = tracksOf(legs);
    this.#changes = changesOf(motion.events ?? [], legs, this.#tracks);
    this.#length = Math.max(0, ...this.#tracks.map(({ length }) => length));
  }

  /** What is on the board now, or nothing once the move is over. */
  get scene(): Moment | undefined {
    const legMs = Math.min(700, 110 + 40 * this.#length) / this.#length;
    const progress = (performance.now() - this.#began) / legMs;
    const done = this.#changes.filter(({ step }) => step <= progress);
    const fading = done.flatMap(({ event, step }) => {
      const share = ((progress - step) * legMs) / FADE_MS;
      if (event.type !== 'change' || share >= 1) return [];
      const tile = this.before.items.find(({ kind, at }) => kind === event.was && isSameCell(at, event.at));
      return tile ? { tile, share } : [];
    });
    if (progress >= this.#length && fading.length === 0) return undefined;

    const pieces: Placing[] = [...this.motion.pieces];
    for (const { piece, from, to } of this.#tracks.flatMap((track) => track[Math.floor(progress)] ?? [])) {
      const [row, col, upright = 0] = from.map((at, axis) => at + (to[axis] - at) * (progress % 1));
      pieces[piece] = { row, col, upright };
    }
    const { event, leg } = this.#changes.find(({ step }) => step === Math.floor(progress) + 1) ?? {};
    const isPushed = ({ kind, at }: Tile) => kind === 'crate' && event?.type === 'push' && isSameCell(at, event.from);
    const items = tilesAfter(
      this.before.items,
      done.map((change) => change.event),
    );
    return {
      pieces,
      fading,
      items: items.map((item) => (leg && isPushed(item) ? nudged(item, leg, progress % 1) : item)),
    };
  }
}
