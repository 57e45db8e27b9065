// This module saves a player's progress in `localStorage`. Every later release must be able to read each version of the
// format: see tests/fixtures/game.
//
// A game's URL can change, and many games share one origin, so the URL cannot identify a game. Each level has a record
// of its own, keyed by the game and a hash of the puzzle. A level that is edited then starts afresh, and the others
// keep their progress.
//
// ```text
// slidemaze.game.<hash>.<n>.<id>           for a game with an id
// slidemaze.progress.<hash>.<n>.<owner>    for a game without one
// ```
//
// `n` counts earlier copies of the same puzzle in the game. `owner` is the game's title or, if it has none, a hash of
// all its puzzles.

import hash from '@emotion/hash';
import { signal } from '@preact/signals';
import { flag, listOf, number, oneOf, optional, record, whole } from '../../boundary/checks.js';
import { hashOf } from '../model/hash.js';
import type { Maze } from '../model/maze.js';

/** A `Game` is the levels to play, and the id and title that their progress is stored under. */
export interface Game {
  readonly id?: string | undefined;
  /** The game's title, or an empty string if it has none. */
  readonly title: string;
  readonly levels: readonly Maze[];
  /** A flag that marks the author's preview, for which progress is neither read nor stored. */
  readonly isPreview?: boolean;
}

const count = optional(whole(0));
const step = record({ move: oneOf(['left', 'up', 'down', 'right', 'cw', 'ccw'] as const), piece: whole(0) });
/** Validates a level's stored record, and throws if it is damaged. */
const readRecord = record({
  version: whole(1),
  /** A flag that is true once the level has been opened, which keeps it unlocked. The first level never needs it. */
  isReached: optional(flag),
  /** A flag that is true once the level has been won, or skipped because it is unsolvable. */
  isDone: optional(flag),
  isWon: optional(flag),
  /** The player's lowest cost in a win without hints. */
  best: count,
  /** The lowest cost that is possible. */
  par: count,
  /** The moves of the attempt in progress. */
  steps: optional(listOf(step)),
  /** A flag that is true if that attempt has had a hint. */
  wasHelped: optional(flag),
  /** The time of the last move in this level, from `Date.now()`. */
  movedAt: optional(number),
});

export type LevelRecord = Partial<ReturnType<typeof readRecord>>;

/** Returns true if the level has been won at the lowest possible cost, without hints. */
export const isAtPar = ({ best, par }: LevelRecord) => best !== undefined && best === par;

/** Hashes all of a game's puzzles, whatever their order. */
const hashOfLevels = (levels: readonly Maze[]) => hash(String(levels.map(hashOf).sort()));

/**
 * Makes an id, `title~unique`, for a game that may already have been played without one. Its progress was then stored
 * under its title, which `formerOwners` can recover from the id. `unique` separates games that have the same title.
 */
export const idFromTitle = (title: string, unique: string) => `${title.trim()}~${unique}`;

/** Makes the id for a game that came without one. The same title and puzzles always give the same id. */
export const idFor = ({ title, levels }: Game) => idFromTitle(title, hashOfLevels(levels));

const randomWord = () => Math.random().toString(36).slice(2, 10);
/** Makes a random id for a new game, which has no earlier progress to find. */
export const newGameId = () => idFromTitle(randomWord(), randomWord());

/**
 * Lists the values of `<owner>` (see the top of this file) under which a game's progress may have been stored before.
 * For an id from `idFromTitle` they are its two halves. Otherwise they are the title and, if the game has an id, the
 * hash of its levels. An empty title is included, because release 0.5 stored every untitled game under it.
 */
function formerOwners({ id = '', title, levels }: Game): string[] {
  const [, ...inId] = /^(.*)~(\w+)$/s.exec(id) ?? [];
  return inId.length > 0 ? inId : [title.trim(), ...(id ? [hashOfLevels(levels)] : [])];
}

/** Reads a stored record. Returns `undefined` if it is missing or damaged, or if storage is blocked. */
function recordAt(key: string): LevelRecord | undefined {
  try {
    const text = localStorage.getItem(key);
    return text ? readRecord(JSON.parse(text), 'progress') : undefined;
  } catch {
    return undefined;
  }
}

/** `Progress` holds the records of one game's levels, and keeps them in step with `localStorage`. */
export class Progress {
  /** The record of each level, by its index. */
  readonly records = signal<readonly LevelRecord[]>([]);
  /** A flag that is false in a preview, or once a write has failed. The records are then kept only in memory. */
  readonly isSaved = signal(true);
  readonly #keys: string[];

  constructor(private game: Game) {
    this.isSaved.value = !game.isPreview;
    const hashes = game.levels.map(hashOf);
    // A puzzle that appears twice in a game must be won twice, so each copy gets a key of its own.
    const earlierCopies = (index: number) => hashes.slice(0, index).filter((each) => each === hashes[index]).length;
    const places = hashes.map((each, index) => `${each}.${earlierCopies(index)}`);
    const [kind, owner] = game.id ? ['game', game.id] : ['progress', game.title.trim() || hashOfLevels(game.levels)];
    this.#keys = places.map((place) => `slidemaze.${kind}.${place}.${owner}`);
    this.reload();
    // Copy over any progress that was stored under a former name, but only if the game has none under its current one.
    if (game.isPreview || this.#keys.some(recordAt)) return;
    const owners = formerOwners(game);
    for (const [index, place] of places.entries()) {
      const found = owners.flatMap((each) => recordAt(`slidemaze.progress.${place}.${each}`) ?? []);
      const former = found.find(({ isDone }) => isDone) ?? found.at(-1);
      if (former) this.update(index, () => former);
    }
  }

  /** Reads every record from storage again, to pick up what other tabs have done. */
  reload(): void {
    this.records.value = this.#keys.map((_, index) => this.#read(index));
  }

  /** Merges the fields that `change` returns into a level's record, and saves the record if that changed it. */
  update(index: number, change: (last: LevelRecord) => LevelRecord): void {
    const last = this.#read(index);
    const next = { ...last, ...change(last) };
    const [before, after] = [last, next].map((each) => JSON.stringify({ version: 1, ...each }));
    if (before === after) return;
    this.records.value = this.records.peek().with(index, next);
    try {
      if (!this.game.isPreview) localStorage.setItem(this.#keys[index], after);
    } catch {
      this.isSaved.value = false;
    }
  }

  /** Returns the time of the game's last move in any tab, or 0 if there has been none. */
  get lastMovedAt(): number {
    return this.#keys.reduce((last, _, index) => Math.max(last, this.#read(index).movedAt ?? 0), 0);
  }

  isDone(index: number): boolean {
    return Boolean(this.#read(index).isDone);
  }

  get hasBegun(): boolean {
    return this.records.value.some(({ movedAt, isDone, steps }) => movedAt || isDone || steps);
  }

  /**
   * Returns the index of the level to resume. That is the level of the last move if its attempt is still in progress,
   * or else the first level that is not done, or -1 if all are done.
   */
  get next(): number {
    const [records, latest] = [this.records.value, this.lastMovedAt];
    const begun = records.findIndex(({ steps, movedAt = 0 }) => steps && movedAt === latest);
    return begun >= 0 ? begun : records.findIndex(({ isDone }) => !isDone);
  }

  /** Returns a level's record from storage, where another tab may have changed it, or failing that from memory. */
  #read(index: number): LevelRecord {
    return (this.isSaved.peek() && recordAt(this.#keys[index])) || this.records.peek()[index] || {};
  }
}
