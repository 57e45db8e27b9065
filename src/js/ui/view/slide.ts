// This module animates one move. A `Slide` computes from the clock where the pieces are and which tiles have changed.
//
// Progress is counted in legs (see `look/legs.ts`). A ball has one leg for each cell that it rolls, and two for a wrap
// round the edge. A progress of 2.5 means that a piece is halfway along its third leg. Jumps through portals take no
// time. In a tilt all the pieces share one progress, so they set off together and accelerate alike, and each stops when
// it runs out of legs.

import type { Cell, Event } from 'slidemaze/play';
import { type Leg, legsAlong, tracksOf } from '../look/legs.js';
import type { Motion, Scene } from '../model/game.js';
import { legsOf } from '../model/route.js';
import { isSameCell, type Tile, tilesAfter } from '../model/tiles.js';
import type { DrawnPiece, DrawnScene } from './pieces.js';

/** A tile that has changed takes this long to fade out. */
const FADE_MS = 180;

/** The distance that a piece has gone grows as this power of the time, so that it speeds up as it rolls. */
const ACCELERATION = 1.6;

/** No roll takes longer than this, so that none keeps the player waiting. */
const MAX_ROLL_MS = 650;
/** Every roll takes at least this long, so that a short one can still be seen. */
const BASE_ROLL_MS = 50;
/** This is multiplied by the square root of a roll's length in cells, and added to `BASE_ROLL_MS`. */
const CELL_ROLL_MS = 95;

/** Returns the duration in milliseconds of a roll of `legs` cells. The square root makes a long roll faster. */
const durationOf = (legs: number) => Math.min(MAX_ROLL_MS, BASE_ROLL_MS + CELL_ROLL_MS * Math.sqrt(legs));

/** Returns false if the user's system asks for reduced motion. */
export const allowsMotion = () => !matchMedia('(prefers-reduced-motion: reduce)').matches;

/** A `TimedChange` is an event that changes the board. It is complete at the end of `leg`, when progress is `step`. */
interface TimedChange {
  event: Extract<Event, { type: 'push' | 'change' }>;
  leg: Leg;
  step: number;
}

/**
 * Pairs each event that changes the board with a leg. A push, or the filling of a pit, gets the leg that follows the
 * event, so that the crate moves along with the piece that pushes it. Any other change gets the leg before the event.
 */
function changesOf(events: readonly Event[], legs: Leg[], tracks: Leg[][]): TimedChange[] {
  const steps = new Map(tracks.flatMap((track) => track.map((leg, index) => [leg, index + 1] as const)));
  return events.flatMap((event, index) => {
    if (event.type !== 'push' && event.type !== 'change') return [];
    const lead =
      event.type === 'push' || event.was === 'pit' ? legs.find(({ after = 0 }) => after > index)?.after : index;
    const leg = legs.findLast(({ after = 0 }) => after <= (lead ?? index)) ?? legs[0];
    return { event, leg, step: steps.get(leg) ?? 0 };
  });
}

/** Returns a crate moved by `share` of a cell, in the direction of the leg that pushes it. */
function partlyPushed(crate: Tile, { from, to }: Leg, share: number): Tile {
  return { ...crate, at: crate.at.map((at, axis) => at + share * Math.sign(to[axis] - from[axis])) as Cell };
}

/** A `Slide` is the animation of `motion` from the scene `before`. Its clock starts when it is constructed. */
export class Slide {
  readonly #began = performance.now();
  /** The legs of each piece that moves. Jumps are left out, since they take no time. */
  readonly #tracks: Leg[][];
  readonly #changes: TimedChange[];
  /** The number of legs in the longest track. */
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

  /** Returns the milliseconds from the start until progress reaches `step`, which by default is the end of the move. */
  msAt(step = this.#length): number {
    return step && durationOf(this.#length) * (step / this.#length) ** (1 / ACCELERATION);
  }

  /** Lists every event of the move except the rolls, with the time at which it is shown, to time sounds and effects. */
  get cues(): { event: Event; ms: number }[] {
    const cues = this.#changes.map(({ event, step }) => ({ event: event as Event, ms: this.msAt(step) }));
    const legsGone = this.motion.pieces.map(() => 0);
    for (const event of this.motion.events ?? []) {
      if (!('piece' in event)) continue;
      legsGone[event.piece] += legsAlong([event], 0).filter(({ isJump }) => !isJump).length;
      if (event.type !== 'roll') cues.push({ event, ms: this.msAt(legsGone[event.piece]) });
    }
    return cues;
  }

  /** Returns the frame to draw at this moment, or `undefined` once the animation is over. */
  get scene(): DrawnScene | undefined {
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

    const pieces: DrawnPiece[] = [...this.motion.pieces];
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
      items: items.map((item) => (leg && isPushed(item) ? partlyPushed(item, leg, progress % 1) : item)),
    };
  }
}
