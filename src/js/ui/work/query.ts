import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { isUnderWay, type Job } from './job.js';
import type { InputOf, ResultOf, Runner } from './runner.js';
import type { AnyTasks } from './serve.js';

/** A task that runs again whenever its input changes. An answer carries its input, and counts for no other. */
export class Query<Tasks extends AnyTasks, Name extends keyof Tasks> {
  readonly #input: ReadonlySignal<InputOf<Tasks[Name]> | undefined>;
  readonly #unsubscribe: () => void;
  readonly #latest = signal<{ input: InputOf<Tasks[Name]> | undefined; job: Job<ResultOf<Tasks[Name]>> }>();
  readonly job = computed((): Job<ResultOf<Tasks[Name]>> => {
    const latest = this.#latest.value;
    return latest && latest.input === this.#input.value ? latest.job : {};
  });

  /** With no input there is nothing to ask. */
  constructor(
    private runner: Runner<Tasks>,
    private task: Name,
    input: () => InputOf<Tasks[Name]> | undefined,
  ) {
    this.#input = computed(input);
    this.#unsubscribe = this.#input.subscribe(() => this.ask());
  }

  ask(): void {
    const input = this.#input.value;
    const note = (job: Job<ResultOf<Tasks[Name]>>) => {
      this.#latest.value = { input, job };
    };
    this.#latest.value = undefined;
    if (input) this.runner.run(this.task, input, note);
    else this.runner.cancel();
  }

  close(): void {
    this.#unsubscribe();
    this.runner.close();
  }

  stop(): void {
    if (!isUnderWay(this.job.value)) return;
    this.runner.close();
    this.#latest.value = { input: this.#input.value, job: { ...this.job.value, isStopped: true } };
  }
}
