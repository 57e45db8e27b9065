// What makes a move felt: its sounds, its sparks, and the way that a piece bumps, nudges or falls.
//
// Effects only follow the session. The game's state has already changed when they begin, so they never hold up an input.

import type { Event } from 'slidemaze/play';
import { circle } from '../look/figures.js';
import type { Palette } from '../look/palette.js';
import { goalsOf, type Turn } from '../model/game.js';
import type { Moment, Placing } from '../view/pieces.js';
import { allowsMotion, Slide } from '../view/slide.js';
import type { Effects } from '../view/stage.js';
import { drawFigures, type Surface } from '../view/surface.js';
import { sceneOf } from './attempt.js';
import type { Happening, Session } from './session.js';
import { type Sound, sound } from './sounds.js';

/** Something that runs for `ms` from the time `began`. */
interface Timed {
  began: number;
  ms: number;
}

/** A change to how a piece is drawn. `share` runs from 0 to 1, and stays at 1 until the next move. */
interface Bend extends Timed {
  piece: number;
  bent(placing: Placing, share: number): Partial<Placing>;
}

/** Sparks that fly out from a cell, as far as `reach` cells. */
interface Burst extends Timed {
  at: readonly number[];
  inks: (keyof Palette)[];
  count: number;
  reach: number;
}

/** The rows and the columns that each direction goes by. */
const STEPS: Record<string, number[] | undefined> = { left: [0, -1], right: [0, 1], up: [-1, 0], down: [1, 0] };

/** The sound and the ink of the sparks for each tile that can change. */
const CHANGES: Record<string, [Sound, keyof Palette]> = {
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
/** A move through many tiles shows and sounds only its last ones, which are those that the eye ends on. */
const MAX_CUES = 24;

const shareOf = ({ began, ms }: Timed) => Math.min(1, (performance.now() - began) / ms);
/** Rises from 0 to nearly 1 and swings back, a little past 0, before it comes to rest. */
const bounce = (share: number) => 1.6 * Math.sin(2 * Math.PI * share) * (1 - share) ** 2;

export class GameEffects implements Effects {
  #bends: Bend[] = [];
  #bursts: Burst[] = [];
  #sounds = new AbortController();

  constructor(
    private session: Session,
    ending: AbortSignal,
  ) {
    ending.addEventListener(
      'abort',
      session.happening.subscribe((happening) => this.#begin(happening)),
    );
  }

  get isMoving(): boolean {
    return [...this.#bends, ...this.#bursts].some((each) => shareOf(each) < 1);
  }

  applied(moment: Moment): Moment {
    const pieces = [...moment.pieces];
    for (const bend of this.#bends) {
      const [share, placing] = [shareOf(bend), pieces[bend.piece]];
      if (share >= 0) pieces[bend.piece] = { ...placing, ...bend.bent(placing, share) };
    }
    return { ...moment, pieces };
  }

  draw(surface: Surface): void {
    this.#bursts = this.#bursts.filter((burst) => shareOf(burst) < 1);
    for (const burst of this.#bursts.filter((each) => shareOf(each) >= 0)) {
      const [{ at, inks, count, reach }, share] = [burst, shareOf(burst)];
      for (let spark = 0; spark < count; spark++) {
        // Turning by the golden angle spreads any number of sparks evenly. They slow down, sink and shrink.
        const [angle, flown] = [spark * 2.4, reach * Math.sqrt((spark + 2) / count) * (1 - (1 - share) ** 3)];
        const place = [at[0] + flown * Math.sin(angle) + 0.3 * reach * share ** 2, at[1] + flown * Math.cos(angle)];
        const figure = {
          path: spark % 2 ? circle(6) : 'M-9-4H9V4H-9Z',
          fill: surface.palette[inks[spark % inks.length]],
        };
        drawFigures(surface, place, [figure], { turn: spark + 3 * share, stretch: [1 - share ** 2, 1 - share ** 2] });
      }
    }
  }

  #begin(happening: Happening): void {
    const { maze, attempt } = this.session;
    if (happening.kind === 'moved') {
      this.#bends = [];
      this.#move(attempt.peek().turns);
    } else if (happening.kind === 'blocked') {
      if ((attempt.peek().turns.at(-1)?.outcome ?? 'moved') !== 'moved') return;
      const [down, right] = STEPS[happening.control] ?? [0, 0];
      const movers = maze.peek().tilt ? this.session.scene.peek().pieces.keys() : [attempt.peek().piece];
      for (const piece of movers)
        this.#bend(piece, 0, 220, ({ row, col }, share) => ({
          row: row + 0.14 * down * bounce(share),
          col: col + 0.14 * right * bounce(share),
        }));
      this.#sound('blocked', 0);
    } else if (happening.kind === 'placed') {
      this.#sounds.abort();
      [this.#bends, this.#bursts, this.#sounds] = [[], [], new AbortController()];
      if (happening.isBack) this.#sound('back', 0);
    }
  }

  #move(turns: readonly Turn[]): void {
    const [maze, turn] = [this.session.maze.peek(), turns[turns.length - 1]];
    const slide = new Slide(turn, sceneOf(maze, turns.slice(0, -1)));
    const headings = new Map(
      turn.events?.flatMap((event) => (event.type === 'roll' ? [[event.piece, event.heading]] : [])),
    );
    const heard = new Set<string>();
    this.#sound(turn.events ? 'roll' : 'back', 0);
    for (const { event, ms } of slide.cues.slice(-MAX_CUES)) {
      const name = this.#show(event, ms, STEPS[('piece' in event && headings.get(event.piece)) || turn.move] ?? [0, 0]);
      // Pieces that stop together make one sound, and not a louder one.
      if (name && !heard.has(name + ms)) this.#sound(name, ms);
      heard.add(`${name}${ms}`);
    }
    if (turn.outcome !== 'won') return;
    for (const { at } of goalsOf(maze).slice(0, 6)) this.#burst(at, CONFETTI, slide.msAt(), 44, 2.2);
    for (const [index, note] of FANFARE.entries()) this.#sound(note, slide.msAt() + 90 * (index + 1));
  }

  /** Shows an event after `ms`, and names its sound. Its piece was last going `down` and `right`. */
  #show(event: Event, ms: number, [down, right]: number[]): Sound | undefined {
    switch (event.type) {
      case 'stop': {
        // The piece is squashed against what stopped it, and bulges to the sides.
        const squash = (share: number, along: number) => 1 + (along ? -0.26 : 0.18) * bounce(share);
        this.#bend(event.piece, ms, 260, ({ row, col }, share) => ({
          row: row + 0.16 * down * bounce(share),
          col: col + 0.16 * right * bounce(share),
          stretch: [squash(share, right), squash(share, down)],
        }));
        return 'bump';
      }
      case 'lose': {
        const drift = event.cause === 'fall' ? 0.8 : 0;
        this.#bend(event.piece, ms, 420, ({ row, col }, share) => ({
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
        this.#burst(event.at, [CHANGES[event.was]?.[1] ?? 'blocker'], ms);
        return CHANGES[event.was]?.[0];
      default:
        return event.to ? undefined : 'fall';
    }
  }

  #bend(piece: number, after: number, ms: number, bent: Bend['bent']): void {
    if (allowsMotion()) this.#bends.push({ piece, began: performance.now() + after, ms, bent });
  }

  #burst(at: readonly number[], inks: Burst['inks'], after: number, count = 10, reach = 0.7): void {
    if (allowsMotion())
      this.#bursts.push({ at, inks, count, reach, began: performance.now() + after, ms: 300 + 300 * reach });
  }

  #sound(name: Sound, ms: number): void {
    sound(name, ms, this.#sounds.signal);
  }
}
