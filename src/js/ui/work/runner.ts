// This module is the page's side of a worker: it starts the worker, sends it tasks and cancels them. The worker's side
// is `serve.ts`.
//
// A task cannot be interrupted except by terminating its worker. So a cancelled task is given a short time to finish,
// during which its replies are ignored and the next task waits. If it takes longer, the worker is replaced.

import { hasFailed, type Job } from './job.js';
import type { AnyTasks, TaskReply } from './serve.js';

export type InputOf<Task extends AnyTasks[string]> = Parameters<Task>[0];
export type ResultOf<Task extends AnyTasks[string]> = Awaited<ReturnType<Task>>;

interface QueuedTask {
  message: { task: PropertyKey; input: unknown };
  listener(job: Job<never>): void;
}

/** A cancelled task gets this long to finish before its worker is terminated, since a new worker is slow to start. */
const GRACE_MS = 300;

/** A `Runner` runs one task at a time in a worker. It reports only on the latest task, so no result is stale. */
export class Runner<Tasks extends AnyTasks> {
  #worker: Worker | undefined;
  /** The task that the worker is busy with. It has been cancelled unless it is also `#wanted`. */
  #running: QueuedTask | undefined;
  /** The latest task, which is running or waiting to run. It is `undefined` once that has ended or been cancelled. */
  #wanted: QueuedTask | undefined;
  #deadline: ReturnType<typeof setTimeout> | undefined;

  /** Creates a runner. `spawn` is called when a worker is first needed, and `binary` is sent along with each task. */
  constructor(
    private binary: WebAssembly.Module,
    private spawn: () => Worker,
  ) {}

  /** Runs a task in place of any earlier one. `listener` receives each progress report, and then the final job. */
  run<Name extends keyof Tasks>(
    task: Name,
    input: InputOf<Tasks[Name]>,
    listener: (job: Job<ResultOf<Tasks[Name]>>) => void,
  ): void {
    this.cancel();
    this.#wanted = { message: { task, input }, listener };
    if (!this.#running) this.#startNext();
  }

  cancel(): void {
    this.#wanted = undefined;
    if (!this.#running) return;
    this.#deadline ??= setTimeout(() => {
      this.#discardWorker();
      this.#startNext();
    }, GRACE_MS);
  }

  /** Cancels any task and terminates the worker, which frees its memory. A later `run` starts a new worker. */
  close(): void {
    this.#wanted = undefined;
    this.#discardWorker();
    this.#startNext();
  }

  #startNext(): void {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
    this.#running = this.#wanted;
    if (!this.#running) return;
    try {
      this.#worker ??= this.#newWorker();
      this.#worker.postMessage({ ...this.#running.message, binary: this.binary });
    } catch {
      this.#fail();
    }
  }

  #newWorker(): Worker {
    const worker = this.spawn();
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = worker.onmessageerror = () => this.#fail();
    return worker;
  }

  #fail(): void {
    this.#receive({ job: { problem: {} }, isLast: true });
  }

  #discardWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #receive({ job, isLast }: TaskReply): void {
    const listener = this.#running === this.#wanted ? this.#wanted?.listener : undefined;
    if (isLast) {
      // An unexpected error may have left the worker in a bad state, so the next task gets a new one.
      if (hasFailed(job)) this.#discardWorker();
      if (listener) this.#wanted = undefined;
      this.#startNext();
    }
    listener?.(job as Job<never>);
  }
}
