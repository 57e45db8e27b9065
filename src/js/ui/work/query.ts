// This module connects signals to a worker, so that the page always has the result of a task for its current input.

import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { isRunning, type Job } from './job.js';
import type { InputOf, ResultOf, Runner } from './runner.js';
import type { AnyTasks } from './serve.js';

/**
 * A `Query` runs a task again whenever its input changes. Each result is stored with the input that it was computed
 * for, and is hidden as soon as the input differs, so a stale result is never shown.
 */
export class Query<Tasks extends AnyTasks, Name extends keyof Tasks> {
  readonly #input: ReadonlySignal<InputOf<Tasks[Name]> | undefined>;
  readonly #unsubscribe: () => void;
  readonly #latest = signal<{ input: InputOf<Tasks[Name]> | undefined; job: Job<ResultOf<Tasks[Name]>> }>();
  /** The state of the task for the current input. It is `{}` until the worker first replies. */
  readonly job = computed((): Job<ResultOf<Tasks[Name]>> => {
    const latest = this.#latest.value;
    return latest && latest.input === this.#input.value ? latest.job : {};
  });

  /** Starts the query. `input` may read signals, and returns `undefined` when the task should not run. */
  constructor(
    private runner: Runner<Tasks>,
    private task: Name,
    input: () => InputOf<Tasks[Name]> | undefined,
  ) {
    this.#input = computed(input);
    this.#unsubscribe = this.#input.subscribe(() => this.ask());
  }

  /** Runs the task for the current input. Call it to retry after the task has failed or been stopped. */
  ask(): void {
    const input = this.#input.value;
    const note = (job: Job<ResultOf<Tasks[Name]>>) => {
      this.#latest.value = { input, job };
    };
    this.#latest.value = undefined;
    if (input) this.runner.run(this.task, input, note);
    else this.runner.cancel();
  }

  /** Ends the query for good, and terminates its worker. */
  close(): void {
    this.#unsubscribe();
    this.runner.close();
  }

  /** Stops the running task and marks its job as stopped. A new input or a call to `ask` runs the task again. */
  stop(): void {
    if (!isRunning(this.job.value)) return;
    this.runner.close();
    this.#latest.value = { input: this.#input.value, job: { ...this.job.value, isStopped: true } };
  }
}
