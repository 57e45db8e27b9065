// A game that is being played. It knows nothing of the page.

import { batch, computed, effect, type Signal, signal } from '@preact/signals';
import { hasChoiceOfPiece, mazeAt, type Turn } from '../model/game.js';
import type { Maze } from '../model/maze.js';
import { hasFailed, isUnderWay, type Job } from '../work/job.js';
import { Query } from '../work/query.js';
import type { Runner } from '../work/runner.js';
import {
  type Attempt,
  type Control,
  costOf,
  FRESH,
  pressed,
  replayed,
  restarted,
  sceneOf,
  takenBack,
} from './attempt.js';
import { NO_WAY, type Plan, type Tasks } from './plan.js';
import { type Game, Progress } from './progress.js';

export type Screen = 'title' | 'level' | 'list' | 'rules' | 'ending';

/** What has just happened, for a screen reader and for the game's effects. */
export type Happening =
  { kind: 'moved' } | { kind: 'placed'; isBack?: boolean } | { kind: 'blocked'; control: Control };

/** A search that has taken this long shows what it has proven, and can be stopped. */
const SLOW_MS = 700;

export class Session {
  readonly progress: Progress;
  readonly index: Signal<number>;
  readonly screen = signal<Screen>('level');
  readonly attempt = signal(FRESH);
  readonly happening = signal<Happening>({ kind: 'placed' });
  readonly maze = computed((): Maze => this.game.levels[this.index.value]);
  readonly turns = computed(() => this.attempt.value.turns);
  readonly scene = computed(() => sceneOf(this.maze.value, this.turns.value));
  /** The best way from the start. */
  readonly best: Query<Tasks, 'plan'>;
  readonly #fromHere: Query<Tasks, 'plan'>;
  readonly #known = computed(() => knownPlan(this.best.job.value, this.turns.value));
  /** Whether to search from the present position. While the start has no answer, that waits until a hint is asked for. */
  readonly #needsSearch = computed(
    () => !this.#known.value && (this.attempt.value.wantsHint || this.best.job.value.result !== undefined),
  );
  /** The best way from the last turn on. If that is not known and not being sought, this is the search from the start. */
  readonly advice = computed(
    (): Job<Plan> => this.#known.value ?? (this.#needsSearch.value ? this.#fromHere : this.best).job.value,
  );
  readonly isSlow = signal(false);
  /** The levels whose search the player has stopped. They are not searched again for their par. */
  readonly #givenUp = new Set<number>();
  readonly hint = computed(() => (this.attempt.value.wantsHint ? this.advice.value.result?.steps[0] : undefined));
  /** A level may begin on its goal. */
  readonly isWon = computed(() => this.turns.value.at(-1)?.outcome === 'won' || this.best.job.value.result?.cost === 0);
  readonly hasNoWay = computed(() => this.best.job.value.result?.cost === NO_WAY.cost);
  /** Whether any level was still to be done when this one was opened. */
  #wasUnfinished = true;
  /** The time of the last move that this tab has made, or that it knew of when it opened the level. */
  #knownMoveAt = 0;
  /** Whether the level's message and new rules are spread over the board, because they do not fit beside it. */
  readonly isBriefing = signal(false);

  /**
   * The session lasts until `ending` is aborted. It begins on the level `first`, or else where the player left off.
   * With `hasTitleCard`, a player who has not begun sees that card before the first level.
   */
  constructor(
    readonly game: Game,
    newRunner: () => Runner<Tasks>,
    ending: AbortSignal,
    { first, hasTitleCard }: { first?: number | undefined; hasTitleCard: boolean },
  ) {
    this.progress = new Progress(game);
    const index = first ?? this.progress.next;
    this.index = signal(Math.max(0, index));
    this.#resume();
    if (index < 0) this.screen.value = 'ending';
    if (index === 0 && hasTitleCard && !this.progress.hasBegun) this.screen.value = 'title';
    this.best = new Query(newRunner(), 'plan', () => this.maze.value);
    this.#fromHere = new Query(newRunner(), 'plan', () =>
      this.#needsSearch.value
        ? { ...mazeAt(this.maze.value, this.scene.value), first: this.maze.value.tiles }
        : undefined,
    );
    // A level may be won, and left, before its search has ended.
    const owed = computed(() =>
      this.progress.records.value.findIndex(
        ({ best, par }, each) =>
          best !== undefined && par === undefined && each !== this.index.value && !this.#givenUp.has(each),
      ),
    );
    const owedPlan = new Query(newRunner(), 'plan', () => game.levels[owed.value]);
    const isWaiting = computed(() => isUnderWay(this.advice.value));
    const stops = [
      effect(() => {
        this.isSlow.value = false;
        const timer = isWaiting.value ? setTimeout(() => (this.isSlow.value = true), SLOW_MS) : undefined;
        return () => clearTimeout(timer);
      }),
      owedPlan.job.subscribe(({ result }) => result && this.progress.update(owed.value, () => ({ par: result.cost }))),
      effect(() => this.#remember()),
      this.hint.subscribe((hint) => hint && this.#change({ wasHelped: true })),
    ];
    ending.addEventListener('abort', () => {
      for (const stop of stops) stop();
      for (const query of [this.best, this.#fromHere, owedPlan]) query.close();
    });
  }

  isReached(index: number): boolean {
    const records = this.progress.records.value;
    return Boolean(index === 0 || records[index].isReached || records[index - 1].isDone);
  }

  show(screen: Screen): void {
    this.progress.reload();
    this.screen.value = screen;
  }

  open(index: number): void {
    batch(() => {
      this.index.value = index;
      this.#resume();
      this.screen.value = 'level';
    });
  }

  press(control: Control): void {
    const before = this.attempt.value;
    batch(() => {
      this.attempt.value = this.isWon.value ? before : pressed(this.maze.value, before, control);
      const hasMoved = this.attempt.value !== before;
      this.happening.value = hasMoved ? { kind: 'moved' } : { kind: 'blocked', control };
      this.isBriefing.value = false;
      if (!hasMoved || this.#isStale) return;
      this.#knownMoveAt = Date.now();
      this.progress.update(this.index.value, () => ({ movedAt: this.#knownMoveAt }));
    });
  }

  choose(piece: number): void {
    if (!hasChoiceOfPiece(this.maze.value)) return;
    const { length } = this.scene.value.pieces;
    this.#place({ ...this.attempt.value, piece: (piece + length) % length });
  }

  undo(): void {
    this.#place(takenBack(this.attempt.value), true);
  }

  restart(): void {
    this.#place(restarted(this.attempt.value), true);
  }

  askForHint(): void {
    const query = this.turns.value.length === 0 ? this.best : this.#fromHere;
    if (query.job.value.problem || query.job.value.isStopped) query.ask();
    if (hasFailed(this.best.job.value)) this.best.ask();
    this.#change({ wantsHint: true });
  }

  stopSearching(): void {
    if (!this.isSlow.value) return;
    this.#givenUp.add(this.index.value);
    batch(() => {
      this.best.stop();
      if (this.#needsSearch.value) this.#fromHere.stop();
    });
  }

  /** The level that follows this one. -1 for the ending. */
  get following(): number {
    const [records, index] = [this.progress.records.value, this.index.value];
    const unfinished = records.findIndex(({ isDone }, each) => !isDone && each !== index);
    const isLast = index === records.length - 1 || (unfinished < 0 && this.#wasUnfinished);
    return isLast ? unfinished : index + 1;
  }

  /** Only from a level that is won, or that cannot be. */
  goOn(): void {
    if (!this.isWon.value && !this.hasNoWay.value) return;
    this.progress.update(this.index.value, () => ({ isDone: true }));
    this.progress.reload();
    if (this.following < 0) this.show('ending');
    else this.open(this.following);
  }

  #change(changes: Partial<Attempt>): void {
    this.attempt.value = { ...this.attempt.value, ...changes };
  }

  #place(attempt: Attempt, isBack = false): void {
    batch(() => {
      [this.attempt.value, this.happening.value] = [attempt, { kind: 'placed', isBack }];
    });
  }

  /**
   * Whether the level is done, and the game has gone on in another tab since this one opened it. Moves here then leave
   * no position behind, so that a reload still opens where the game has got to.
   */
  get #isStale(): boolean {
    return this.progress.isDone(this.index.peek()) && this.progress.lastMovedAt > this.#knownMoveAt;
  }

  #resume(): void {
    this.progress.reload();
    this.#knownMoveAt = this.progress.lastMovedAt;
    const records = this.progress.records.value;
    const { steps = [], wasHelped = false } = records[this.index.value];
    this.#wasUnfinished = records.some(({ isDone }) => !isDone);
    this.#place({ ...replayed(this.maze.value, steps), wasHelped });
  }

  /** Forgets the attempt that is under way. */
  abandon(): void {
    this.progress.update(this.index.value, () => ({ steps: undefined, wasHelped: undefined }));
  }

  #remember(): void {
    const [attempt, isWon, par] = [this.attempt.value, this.isWon.value, this.best.job.value.result?.cost];
    const isBegun = !isWon && attempt.turns.length > 0;
    const position = !this.#isStale && {
      steps: isBegun ? attempt.turns.map(({ move, piece }) => ({ move, piece })) : undefined,
      wasHelped: (!isWon && attempt.wasHelped) || undefined,
    };
    this.progress.update(this.index.value, ({ best = Infinity }) => ({
      isReached: this.index.value > 0 || undefined,
      ...position,
      ...(isWon && { isDone: true, isWon: true }),
      ...(isWon && par !== undefined && { par }),
      ...(isWon && !attempt.wasHelped && { best: Math.min(best, costOf(attempt.turns)) }),
    }));
  }
}

/** At the start, and along the best way, what is left of that is the advice. */
function knownPlan(best: Job<Plan>, turns: readonly Turn[]): Job<Plan> | undefined {
  const { outcome = 'moved' } = turns.at(-1) ?? {};
  if (outcome !== 'moved') return { result: outcome === 'won' ? { cost: 0, steps: [] } : NO_WAY };
  if (turns.length === 0 || best.result?.cost === NO_WAY.cost) return best;
  const { cost = 0, steps = [] } = best.result ?? {};
  const isOnIt = turns.every(({ move, piece }, index) => move === steps[index]?.move && piece === steps[index].piece);
  return isOnIt ? { result: { cost: cost - costOf(turns), steps: steps.slice(turns.length) } } : undefined;
}
