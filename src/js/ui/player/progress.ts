// What a player has done in a game. Every later release must open each version: see tests/fixtures/game.
//
// A game's address changes, and many games share one origin. So each level has a record of its own, under the game's
// id and a hash of the puzzle: a level that is changed starts afresh, and the others do not.

import hash from '@emotion/hash';
import { signal } from '@preact/signals';
import { flag, listOf, number, oneOf, optional, record, whole } from '../../boundary/checks.js';
import { hashOf } from '../model/hash.js';
import type { Maze } from '../model/maze.js';

export interface Game {
  readonly id?: string | undefined;
  /** Empty if it has none. */
  readonly title: string;
  readonly levels: readonly Maze[];
  /** Whether the game is only shown to its maker, so that progress is neither read nor stored. */
  readonly isPreview?: boolean;
}

const count = optional(whole(0));
const step = record({ move: oneOf(['left', 'up', 'down', 'right', 'cw', 'ccw'] as const), piece: whole(0) });
const readRecord = record({
  version: whole(1),
  isReached: optional(flag),
  /** Won or, if it has no way, passed. */
  isDone: optional(flag),
  isWon: optional(flag),
  /** The least cost of a win without hints, and the least that there is. */
  best: count,
  par: count,
  /** The attempt that is under way. */
  steps: optional(listOf(step)),
  wasHelped: optional(flag),
  /** The time of the last move. */
  movedAt: optional(number),
});

export type LevelRecord = Partial<ReturnType<typeof readRecord>>;

export const isAtPar = ({ best, par }: LevelRecord) => best !== undefined && best === par;

/** A hash of a game's puzzles, whatever their order. */
const hashOfLevels = (levels: readonly Maze[]) => hash(String(levels.map(hashOf).sort()));

/**
 * Makes an id for a game that may already have been played without one. Its progress then went by its title, so the id
 * keeps that title, and `unique` tells it from other games of the same name.
 */
export const idAfter = (title: string, unique: string) => `${title.trim()}~${unique}`;

/** Makes the id for a game that came without one. The same title and puzzles always give the same id. */
export const idFor = ({ title, levels }: Game) => idAfter(title, hashOfLevels(levels));

const randomWord = () => Math.random().toString(36).slice(2, 10);
/** The id for a game that nobody has played. */
export const newGameId = () => idAfter(randomWord(), randomWord());

/**
 * The names under which a game's progress may have been stored before: those in an id from `idAfter`, or else its title
 * and the hash of its levels. Release 0.5 stored every untitled game under the empty title.
 */
function formerOwners({ id = '', title, levels }: Game): string[] {
  const [, ...inId] = /^(.*)~(\w+)$/s.exec(id) ?? [];
  return inId.length > 0 ? inId : [title.trim(), ...(id ? [hashOfLevels(levels)] : [])];
}

/** Reads a stored record. One that is damaged counts as none. */
function recordAt(key: string): LevelRecord | undefined {
  try {
    const text = localStorage.getItem(key);
    return text ? readRecord(JSON.parse(text), 'progress') : undefined;
  } catch {
    return undefined;
  }
}

export class Progress {
  readonly records = signal<readonly LevelRecord[]>([]);
  /** False once storage has refused. The records then last as long as the page. */
  readonly isKept = signal(true);
  readonly #keys: string[];

  constructor(private game: Game) {
    this.isKept.value = !game.isPreview;
    const hashes = game.levels.map(hashOf);
    // A level that comes twice is won twice.
    const twins = (index: number) => hashes.slice(0, index).filter((each) => each === hashes[index]).length;
    const places = hashes.map((each, index) => `${each}.${twins(index)}`);
    const [kind, owner] = game.id ? ['game', game.id] : ['progress', game.title.trim() || hashOfLevels(game.levels)];
    this.#keys = places.map((place) => `slidemaze.${kind}.${place}.${owner}`);
    this.reload();
    // A game takes over its former progress only as long as it has none of its own.
    if (game.isPreview || this.#keys.some(recordAt)) return;
    const owners = formerOwners(game);
    for (const [index, place] of places.entries()) {
      const found = owners.flatMap((each) => recordAt(`slidemaze.progress.${place}.${each}`) ?? []);
      const former = found.find(({ isDone }) => isDone) ?? found.at(-1);
      if (former) this.update(index, () => former);
    }
  }

  /** Takes in what other tabs have done. */
  reload(): void {
    this.records.value = this.#keys.map((_, index) => this.#read(index));
  }

  update(index: number, change: (last: LevelRecord) => LevelRecord): void {
    const last = this.#read(index);
    const next = { ...last, ...change(last) };
    const [before, after] = [last, next].map((each) => JSON.stringify({ version: 1, ...each }));
    if (before === after) return;
    this.records.value = this.records.peek().with(index, next);
    try {
      if (!this.game.isPreview) localStorage.setItem(this.#keys[index], after);
    } catch {
      this.isKept.value = false;
    }
  }

  /** The time of the last move in any tab, or 0 if there has been none. */
  get lastMovedAt(): number {
    return this.#keys.reduce((last, _, index) => Math.max(last, this.#read(index).movedAt ?? 0), 0);
  }

  isDone(index: number): boolean {
    return Boolean(this.#read(index).isDone);
  }

  get hasBegun(): boolean {
    return this.records.value.some(({ movedAt, isDone, steps }) => movedAt || isDone || steps);
  }

  /** The level of the last move, if that was left in mid-attempt, or else the first that is not done. -1 if all are. */
  get next(): number {
    const [records, latest] = [this.records.value, this.lastMovedAt];
    const begun = records.findIndex(({ steps, movedAt = 0 }) => steps && movedAt === latest);
    return begun >= 0 ? begun : records.findIndex(({ isDone }) => !isDone);
  }

  #read(index: number): LevelRecord {
    return (this.isKept.peek() && recordAt(this.#keys[index])) || this.records.peek()[index] || {};
  }
}
