// This module adds feedback to moves: sounds, sparks, and pieces that squash, twitch or fall.
//
// Effects only observe the session. The game's state has already changed when they begin, so they never delay an input.
// All the effects of a move are scheduled at once, at the times when its `Slide` will show each event.

import type { Event } from 'slidemaze/play';
import { circle } from '../look/figures.js';
import type { Palette } from '../look/palette.js';
import { goalsOf, type Turn } from '../model/game.js';
import type { DrawnPiece, DrawnScene } from '../view/pieces.js';
import { allowsMotion, Slide } from '../view/slide.js';
import type { Effects } from '../view/stage.js';
import { drawFigures, type Surface } from '../view/surface.js';
import { sceneOf } from './attempt.js';
import type { Session, SessionEvent } from './session.js';
import { type Sound, sound } from './sounds.js';

/** A `Timed` effect runs for `ms` from the time `began`, which may be in the future. */
interface Timed {
  began: number;
  ms: number;
}

/**
 * A `Tween` changes how one piece is drawn. It keeps its final state, so that a lost piece stays gone, until the next
 * move or `placed` event (such as an undo) discards it.
 */
interface Tween extends Timed {
  piece: number;
  /** Returns the fields to override in the piece, at a progress `share` from 0 to 1. */
  apply(drawn: DrawnPiece, share: number): Partial<DrawnPiece>;
}

/** A `Burst` is `count` sparks in the colours `inks`, which fly out about `reach` cells from the cell `at`. */
interface Burst extends Timed {
  at: readonly number[];
  inks: (keyof Palette)[];
  count: number;
  reach: number;
}

/** This table gives each direction as a change of row and of column. */
const DIRECTIONS: Record<string, number[] | undefined> = { left: [0, -1], right: [0, 1], up: [-1, 0], down: [1, 0] };

/** This table gives the sound and the colour of the sparks for each kind of tile that can change. */
const CHANGE_EFFECTS: Record<string, [Sound, keyof Palette]> = {
  gem: ['gem', 'gem'],
  key: ['key', 'yellow'],
  door: ['shut', 'yellow'],
  gate: ['shut', 'gate'],
  rock: ['break', 'rock'],
  crack: ['break', 'crack'],
  pit: ['bump', 'crate'],
};

const CONFETTI: Burst['inks'] = ['red', 'goal', 'green', 'piece', 'purple', 'orange'];
const FANFARE: Sound[] = ['do', 'mi', 'sol', 'high'];
/**
 * This is the most events of one move that get effects. The last ones are kept, since the player ends up looking there.
 */
const MAX_CUES = 24;
/** A win throws confetti from at most this many goals, which limits the sparks to draw in each frame. */
const MAX_CONFETTI_GOALS = 6;
/** A piece twitches for this long towards a move that is blocked. */
const NUDGE_MS = 220;
/** A piece squashes and rebounds for this long when it stops. */
const SQUASH_MS = 260;
/** A lost piece takes this long to shrink away. */
const FALL_MS = 420;
/** The fanfare's notes are this far apart. */
const FANFARE_NOTE_MS = 90;
/** This is the golden angle, in radians. */
const GOLDEN_ANGLE = 2.4;

/** Returns an effect's progress: negative before it begins, and then from 0 to 1, where it stays. */
const progressOf = ({ began, ms }: Timed) => Math.min(1, (performance.now() - began) / ms);
/** Returns a damped swing, which rises from 0 to nearly 1, swings back a little past 0, and ends at 0. */
const bounce = (share: number) => 1.6 * Math.sin(2 * Math.PI * share) * (1 - share) ** 2;

/** `GameEffects` plays the effects for each event of a session, until `lifetime` is aborted. */
export class GameEffects implements Effects {
  #tweens: Tween[] = [];
  #bursts: Burst[] = [];
  /** The controller that cancels the sounds which are scheduled but have not yet played. */
  #sounds = new AbortController();

  constructor(
    private session: Session,
    lifetime: AbortSignal,
  ) {
    lifetime.addEventListener(
      'abort',
      session.lastEvent.subscribe((event) => this.#onEvent(event)),
    );
  }

  get isMoving(): boolean {
    return [...this.#tweens, ...this.#bursts].some((each) => progressOf(each) < 1);
  }

  animate(scene: DrawnScene): DrawnScene {
    const pieces = [...scene.pieces];
    for (const tween of this.#tweens) {
      const [share, drawn] = [progressOf(tween), pieces[tween.piece]];
      if (share >= 0) pieces[tween.piece] = { ...drawn, ...tween.apply(drawn, share) };
    }
    return { ...scene, pieces };
  }

  draw(surface: Surface): void {
    this.#bursts = this.#bursts.filter((burst) => progressOf(burst) < 1);
    for (const burst of this.#bursts.filter((each) => progressOf(each) >= 0)) {
      const [{ at, inks, count, reach }, share] = [burst, progressOf(burst)];
      for (let spark = 0; spark < count; spark++) {
        // Turning by the golden angle spreads any number of sparks evenly. Over time they slow down, sink and shrink.
        const [angle, flown] = [spark * GOLDEN_ANGLE, reach * Math.sqrt((spark + 2) / count) * (1 - (1 - share) ** 3)];
        const place = [at[0] + flown * Math.sin(angle) + 0.3 * reach * share ** 2, at[1] + flown * Math.cos(angle)];
        const figure = {
          path: spark % 2 ? circle(6) : 'M-9-4H9V4H-9Z',
          fill: surface.palette[inks[spark % inks.length]],
        };
        drawFigures(surface, place, [figure], { turn: spark + 3 * share, stretch: [1 - share ** 2, 1 - share ** 2] });
      }
    }
  }

  /**
   * Starts the effects of a move, nudges the pieces of a blocked move, or clears all effects after any other change.
   */
  #onEvent(event: SessionEvent): void {
    const { maze, attempt } = this.session;
    if (event.kind === 'moved') {
      this.#tweens = [];
      this.#animateMove(attempt.peek().turns);
    } else if (event.kind === 'blocked') {
      if ((attempt.peek().turns.at(-1)?.outcome ?? 'moved') !== 'moved') return;
      const [down, right] = DIRECTIONS[event.control] ?? [0, 0];
      const movers = maze.peek().tilt ? this.session.scene.peek().pieces.keys() : [attempt.peek().piece];
      for (const piece of movers)
        this.#tween(piece, 0, NUDGE_MS, ({ row, col }, share) => ({
          row: row + 0.14 * down * bounce(share),
          col: col + 0.14 * right * bounce(share),
        }));
      this.#sound('blocked', 0);
    } else if (event.kind === 'placed') {
      this.#sounds.abort();
      [this.#tweens, this.#bursts, this.#sounds] = [[], [], new AbortController()];
      if (event.isBack) this.#sound('back', 0);
    }
  }

  /** Schedules the effects of the last of `turns`, with confetti and a fanfare if it won the level. */
  #animateMove(turns: readonly Turn[]): void {
    const [maze, turn] = [this.session.maze.peek(), turns[turns.length - 1]];
    const slide = new Slide(turn, sceneOf(maze, turns.slice(0, -1)));
    const headings = new Map(
      turn.events?.flatMap((event) => (event.type === 'roll' ? [[event.piece, event.heading]] : [])),
    );
    const heard = new Set<string>();
    this.#sound(turn.events ? 'roll' : 'back', 0);
    for (const { event, ms } of slide.cues.slice(-MAX_CUES)) {
      const name = this.#animateEvent(
        event,
        ms,
        DIRECTIONS[('piece' in event && headings.get(event.piece)) || turn.move] ?? [0, 0],
      );
      // Play a sound only once for pieces that stop together, or it would be louder.
      if (name && !heard.has(name + ms)) this.#sound(name, ms);
      heard.add(`${name}${ms}`);
    }
    if (turn.outcome !== 'won') return;
    for (const { at } of goalsOf(maze).slice(0, MAX_CONFETTI_GOALS)) this.#burst(at, CONFETTI, slide.msAt(), 44, 2.2);
    for (const [index, note] of FANFARE.entries()) this.#sound(note, slide.msAt() + FANFARE_NOTE_MS * (index + 1));
  }

  /**
   * Schedules an event's animation to start after `ms`, and returns its sound, if it has one. `down` and `right` are
   * the direction in which its piece was last rolling.
   */
  #animateEvent(event: Event, ms: number, [down, right]: number[]): Sound | undefined {
    switch (event.type) {
      case 'stop': {
        // The piece is squashed against what stopped it, and bulges to the sides.
        const squash = (share: number, along: number) => 1 + (along ? -0.26 : 0.18) * bounce(share);
        this.#tween(event.piece, ms, SQUASH_MS, ({ row, col }, share) => ({
          row: row + 0.16 * down * bounce(share),
          col: col + 0.16 * right * bounce(share),
          stretch: [squash(share, right), squash(share, down)],
        }));
        return 'bump';
      }
      case 'lose': {
        const drift = event.cause === 'fall' ? 0.8 : 0;
        this.#tween(event.piece, ms, FALL_MS, ({ row, col }, share) => ({
          ...(share < 1 && { row: row + drift * down * share ** 0.4, col: col + drift * right * share ** 0.4 }),
          stretch: [1 - share, 1 - share],
        }));
        this.#burst(event.at, ['rim', 'piece'], ms);
        return 'fall';
      }
      case 'jump':
        if (event.by === 'wrap') return undefined;
        for (const at of [event.from, event.to]) this.#burst(at, ['portal'], ms);
        return 'portal';
      case 'change':
        this.#burst(event.at, [CHANGE_EFFECTS[event.was]?.[1] ?? 'blocker'], ms);
        return CHANGE_EFFECTS[event.was]?.[0];
      default:
        // The remaining event is a push, which has a sound only if the crate goes over the edge.
        return event.to ? undefined : 'fall';
    }
  }

  #tween(piece: number, after: number, ms: number, apply: Tween['apply']): void {
    if (allowsMotion()) this.#tweens.push({ piece, began: performance.now() + after, ms, apply });
  }

  #burst(at: readonly number[], inks: Burst['inks'], after: number, count = 10, reach = 0.7): void {
    if (allowsMotion())
      this.#bursts.push({ at, inks, count, reach, began: performance.now() + after, ms: 300 + 300 * reach });
  }

  #sound(name: Sound, ms: number): void {
    sound(name, ms, this.#sounds.signal);
  }
}
