import { hasFailed, type Job } from './job.js';
import type { AnyTasks, Reply } from './serve.js';

export type InputOf<Task extends AnyTasks[string]> = Parameters<Task>[0];
export type ResultOf<Task extends AnyTasks[string]> = Awaited<ReturnType<Task>>;

interface Order {
  message: { task: PropertyKey; input: unknown };
  listener(job: Job<never>): void;
}

/** An order that is no longer wanted gets this long to end, since a new worker takes time to start. */
const GRACE_MS = 300;

/** Runs one task at a time in a worker. Only the latest is ever answered, so no answer is stale. */
export class Runner<Tasks extends AnyTasks> {
  #worker: Worker | undefined;
  #running: Order | undefined;
  #wanted: Order | undefined;
  #deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private binary: WebAssembly.Module,
    private spawn: () => Worker,
  ) {}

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

  /** Cancels, and gives back the worker's memory. */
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

  #receive({ job, isLast }: Reply): void {
    const listener = this.#running === this.#wanted ? this.#wanted?.listener : undefined;
    if (isLast) {
      // A worker that has failed cannot be trusted.
      if (hasFailed(job)) this.#discardWorker();
      if (listener) this.#wanted = undefined;
      this.#startNext();
    }
    listener?.(job as Job<never>);
  }
}
