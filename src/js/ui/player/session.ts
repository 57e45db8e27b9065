// This module holds the state of a game that is being played, as signals, with a method for each action. It does not
// touch the DOM. The screens, the picture and the effects all read its signals.
//
// A session runs up to three searches, each in a worker of its own:
// - `best` solves the current level from its start, which gives its "par" (its optimal cost).
// - `#fromHere` solves the level from the current position once the player has left that solution. This gives hints
//   and detects traps.
// - `parSearch` finds the par of any other level that was won, without hints, before its own search had ended.

import { batch, computed, effect, type Signal, signal } from '@preact/signals';
import { hasChoiceOfPiece, mazeAt, type Turn } from '../model/game.js';
import type { Maze } from '../model/maze.js';
import { hasFailed, isRunning, type Job } from '../work/job.js';
import { Query } from '../work/query.js';
import type { Runner } from '../work/runner.js';
import {
  type Attempt,
  applyControl,
  type Control,
  costOf,
  NEW_ATTEMPT,
  replaySteps,
  restartAttempt,
  sceneOf,
  undoLast,
} from './attempt.js';
import { type Plan, type Tasks, UNSOLVABLE } from './plan.js';
import { type Game, Progress } from './progress.js';

export type ScreenName = 'title' | 'level' | 'list' | 'rules' | 'ending';

/**
 * A `SessionEvent` tells the screen reader and the effects what has just happened:
 * - `moved`: a move was made.
 * - `blocked`: a control was pressed, but made no move.
 * - `placed`: the attempt changed without a move, as when a level is opened or a piece is selected. `isBack` is true
 *   for an undo or a restart.
 */
export type SessionEvent =
  { kind: 'moved' } | { kind: 'placed'; isBack?: boolean } | { kind: 'blocked'; control: Control };

/** A search that has run this long counts as slow: the player shows its lower bound, and a button to stop it. */
const SLOW_MS = 700;

/** A `Session` is one game in play: the current level, screen and attempt, the searches, and the saved progress. */
export class Session {
  readonly progress: Progress;
  /** The index of the current level. */
  readonly index: Signal<number>;
  readonly screen = signal<ScreenName>('level');
  readonly attempt = signal(NEW_ATTEMPT);
  readonly lastEvent = signal<SessionEvent>({ kind: 'placed' });
  readonly maze = computed((): Maze => this.game.levels[this.index.value]);
  readonly turns = computed(() => this.attempt.value.turns);
  readonly scene = computed(() => sceneOf(this.maze.value, this.turns.value));
  /** The search for a cheapest solution from the level's start. */
  readonly best: Query<Tasks, 'plan'>;
  /** The search for a cheapest solution from the current position. */
  readonly #fromHere: Query<Tasks, 'plan'>;
  /** The plan from the current position, if it is known without running `#fromHere`. */
  readonly #known = computed(() => knownPlan(this.best.job.value, this.turns.value));
  /**
   * A flag that is true if `#fromHere` should run. Until `best` has a result, it runs only when a hint is requested.
   */
  readonly #needsSearch = computed(
    () => !this.#known.value && (this.attempt.value.wantsHint || this.best.job.value.result !== undefined),
  );
  /**
   * The job that gives a cheapest solution from the current position. If that is neither known nor being searched for,
   * this is the job of `best`, so that its progress or its failure is shown.
   */
  readonly advice = computed(
    (): Job<Plan> => this.#known.value ?? (this.#needsSearch.value ? this.#fromHere : this.best).job.value,
  );
  /** A flag that is true once the `advice` has been pending for `SLOW_MS`. */
  readonly isSlow = signal(false);
  /** The levels whose search the player has stopped. They are not searched again for their par. */
  readonly #stoppedLevels = new Set<number>();
  /** The step to suggest, or `undefined` if no hint is requested or none is available. */
  readonly hint = computed(() => (this.attempt.value.wantsHint ? this.advice.value.result?.steps[0] : undefined));
  /** A flag that is true after a winning move, or once `best` finds that the level is won at the start, with cost 0. */
  readonly isWon = computed(() => this.turns.value.at(-1)?.outcome === 'won' || this.best.job.value.result?.cost === 0);
  readonly isUnsolvable = computed(() => this.best.job.value.result?.cost === UNSOLVABLE.cost);
  /** A flag that is true if some level of the game had been neither won nor skipped when the current one was opened. */
  #wasUnfinished = true;
  /** The time of the latest move that this tab knows of: its own, or any that was saved before it opened the level. */
  #knownMoveAt = 0;
  /** A flag that is true while the level's message and new rules cover the board, because they do not fit beside it. */
  readonly isBriefing = signal(false);

  /**
   * Starts a session that lasts until `lifetime` is aborted. It opens the level `first`, or else resumes where the
   * player left off. With `hasTitleCard`, a player who has not begun sees that card before the first level.
   */
  constructor(
    readonly game: Game,
    newRunner: () => Runner<Tasks>,
    lifetime: AbortSignal,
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
    // A level may be won and left before its search has ended. Find such a level, and finish the search for its par.
    const levelWithoutPar = computed(() =>
      this.progress.records.value.findIndex(
        ({ best, par }, each) =>
          best !== undefined && par === undefined && each !== this.index.value && !this.#stoppedLevels.has(each),
      ),
    );
    const parSearch = new Query(newRunner(), 'plan', () => game.levels[levelWithoutPar.value]);
    const isWaiting = computed(() => isRunning(this.advice.value));
    const stops = [
      effect(() => {
        this.isSlow.value = false;
        const timer = isWaiting.value ? setTimeout(() => (this.isSlow.value = true), SLOW_MS) : undefined;
        return () => clearTimeout(timer);
      }),
      parSearch.job.subscribe(
        ({ result }) => result && this.progress.update(levelWithoutPar.value, () => ({ par: result.cost })),
      ),
      effect(() => this.#save()),
      this.hint.subscribe((hint) => hint && this.#change({ wasHelped: true })),
    ];
    lifetime.addEventListener('abort', () => {
      for (const stop of stops) stop();
      for (const query of [this.best, this.#fromHere, parSearch]) query.close();
    });
  }

  /** Returns true if a level is unlocked: it is the first, it has been opened before, or the one before it is done. */
  isReached(index: number): boolean {
    const records = this.progress.records.value;
    return Boolean(index === 0 || records[index].isReached || records[index - 1].isDone);
  }

  show(screen: ScreenName): void {
    this.progress.reload();
    this.screen.value = screen;
  }

  /** Switches to a level, and resumes its saved attempt if it has one. */
  open(index: number): void {
    batch(() => {
      this.index.value = index;
      this.#resume();
      this.screen.value = 'level';
    });
  }

  /** Makes the move for a control, or reports it as blocked. */
  press(control: Control): void {
    const before = this.attempt.value;
    batch(() => {
      this.attempt.value = this.isWon.value ? before : applyControl(this.maze.value, before, control);
      const hasMoved = this.attempt.value !== before;
      this.lastEvent.value = hasMoved ? { kind: 'moved' } : { kind: 'blocked', control };
      this.isBriefing.value = false;
      if (!hasMoved || this.#isStale) return;
      this.#knownMoveAt = Date.now();
      this.progress.update(this.index.value, () => ({ movedAt: this.#knownMoveAt }));
    });
  }

  /** Selects a piece by its number. The number wraps round, so -1 is the last piece. */
  choose(piece: number): void {
    if (!hasChoiceOfPiece(this.maze.value)) return;
    const { length } = this.scene.value.pieces;
    this.#place({ ...this.attempt.value, piece: (piece + length) % length });
  }

  undo(): void {
    this.#place(undoLast(this.attempt.value), true);
  }

  restart(): void {
    this.#place(restartAttempt(this.attempt.value), true);
  }

  /** Requests a hint, and restarts any search for it that failed or was stopped. */
  askForHint(): void {
    const query = this.turns.value.length === 0 ? this.best : this.#fromHere;
    if (query.job.value.problem || query.job.value.isStopped) query.ask();
    if (hasFailed(this.best.job.value)) this.best.ask();
    this.#change({ wantsHint: true });
  }

  /** Stops the searches of the current level, but only once they are slow. */
  stopSearching(): void {
    if (!this.isSlow.value) return;
    this.#stoppedLevels.add(this.index.value);
    batch(() => {
      this.best.stop();
      if (this.#needsSearch.value) this.#fromHere.stop();
    });
  }

  /**
   * Returns the index of the level to play after this one, or -1 for the ending. That is normally the next in order.
   * After the last level it is the first other level that is not done (won or skipped), if there is one. Finishing the
   * only level that was not done leads to the ending, wherever that level is.
   */
  get nextLevel(): number {
    const [records, index] = [this.progress.records.value, this.index.value];
    const unfinished = records.findIndex(({ isDone }, each) => !isDone && each !== index);
    const isLast = index === records.length - 1 || (unfinished < 0 && this.#wasUnfinished);
    return isLast ? unfinished : index + 1;
  }

  /** Marks the level as done, and opens the next one or the ending. Does nothing unless it is won or unsolvable. */
  goOn(): void {
    if (!this.isWon.value && !this.isUnsolvable.value) return;
    this.progress.update(this.index.value, () => ({ isDone: true }));
    this.progress.reload();
    if (this.nextLevel < 0) this.show('ending');
    else this.open(this.nextLevel);
  }

  #change(changes: Partial<Attempt>): void {
    this.attempt.value = { ...this.attempt.value, ...changes };
  }

  /** Replaces the attempt without a move, and reports that as a `placed` event. */
  #place(attempt: Attempt, isBack = false): void {
    batch(() => {
      [this.attempt.value, this.lastEvent.value] = [attempt, { kind: 'placed', isBack }];
    });
  }

  /**
   * Returns true if this level is done, and another tab has made a move after `#knownMoveAt`. This tab's moves are then
   * not saved, so that a reload still opens where the other tab has got to. A win is still saved.
   */
  get #isStale(): boolean {
    return this.progress.isDone(this.index.peek()) && this.progress.lastMovedAt > this.#knownMoveAt;
  }

  /** Restores the current level's attempt from its saved record. */
  #resume(): void {
    this.progress.reload();
    this.#knownMoveAt = this.progress.lastMovedAt;
    const records = this.progress.records.value;
    const { steps = [], wasHelped = false } = records[this.index.value];
    this.#wasUnfinished = records.some(({ isDone }) => !isDone);
    this.#place({ ...replaySteps(this.maze.value, steps), wasHelped });
  }

  /** Deletes the saved attempt at the current level, so that it starts afresh next time. */
  abandon(): void {
    this.progress.update(this.index.value, () => ({ steps: undefined, wasHelped: undefined }));
  }

  /** Saves the attempt and any win to the level's record. It runs in an effect, so it follows every change. */
  #save(): void {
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

/**
 * Returns the plan from the position after `turns`, or `undefined` if that needs a new search. No search is needed if
 * the attempt is over, if the level is unsolvable, or if the turns so far follow the `best` solution.
 */
function knownPlan(best: Job<Plan>, turns: readonly Turn[]): Job<Plan> | undefined {
  const { outcome = 'moved' } = turns.at(-1) ?? {};
  if (outcome !== 'moved') return { result: outcome === 'won' ? { cost: 0, steps: [] } : UNSOLVABLE };
  if (turns.length === 0 || best.result?.cost === UNSOLVABLE.cost) return best;
  const { cost = 0, steps = [] } = best.result ?? {};
  const followsBest = turns.every(
    ({ move, piece }, index) => move === steps[index]?.move && piece === steps[index].piece,
  );
  return followsBest ? { result: { cost: cost - costOf(turns), steps: steps.slice(turns.length) } } : undefined;
}
