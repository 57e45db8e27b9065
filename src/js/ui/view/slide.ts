// A move as it is shown, a moment at a time. In a tilt all the pieces set off together, and gather speed alike.

import type { Cell, Event } from 'slidemaze/play';
import { type Leg, legsAlong, tracksOf } from '../look/legs.js';
import type { Motion, Scene } from '../model/game.js';
import { legsOf } from '../model/route.js';
import { isSameCell, type Tile, tilesAfter } from '../model/tiles.js';
import type { Moment, Placing } from './pieces.js';

/** How long a tile that has changed takes to fade away. */
const FADE_MS = 180;

/** The way that a piece has gone grows as this power of the time, so that it gathers speed. */
const ACCELERATION = 1.6;

/** Gives the time of a roll of `legs` cells. A long roll is faster, and none keeps the player waiting. */
const durationOf = (legs: number) => Math.min(650, 50 + 95 * Math.sqrt(legs));

export const allowsMotion = () => !matchMedia('(prefers-reduced-motion: reduce)').matches;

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

  /** Gives the time at which a piece has gone `step` legs, in milliseconds from the start. Without `step` it is the end. */
  msAt(step = this.#length): number {
    return step && durationOf(this.#length) * (step / this.#length) ** (1 / ACCELERATION);
  }

  /** Lists each event of the move but the rolls themselves, with the time at which it is shown. */
  get cues(): { event: Event; ms: number }[] {
    const cues = this.#changes.map(({ event, step }) => ({ event: event as Event, ms: this.msAt(step) }));
    const gone = this.motion.pieces.map(() => 0);
    for (const event of this.motion.events ?? []) {
      if (!('piece' in event)) continue;
      gone[event.piece] += legsAlong([event], 0).filter(({ isJump }) => !isJump).length;
      if (event.type !== 'roll') cues.push({ event, ms: this.msAt(gone[event.piece]) });
    }
    return cues;
  }

  /** What is on the board now, or nothing once the move is over. */
  get scene(): Moment | undefined {
    const ms = Math.max(0, performance.now() - this.#began);
    const progress = this.#length * (ms / durationOf(this.#length)) ** ACCELERATION;
    const done = this.#changes.filter(({ step }) => step <= progress);
    const fading = done.flatMap(({ event, step }) => {
      const share = (ms - this.msAt(step)) / FADE_MS;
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
