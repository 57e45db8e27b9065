import type { Reply, Tasks } from './worker.js';

interface Listener<Result> {
  done(result: Result): void;
  failed(error: Error): void;
  progressed?(fraction: number): void;
}

interface Job {
  message: { task: keyof Tasks; input: unknown };
  listener: Listener<never>;
}

/** A job that is no longer wanted gets this long to end, since a new worker takes time to start. */
const GRACE_MS = 300;

/** Runs one task at a time in a worker. Only the latest is ever answered, so no answer is stale. */
export class Runner {
  #worker: Worker | undefined;
  #running: Job | undefined;
  #wanted: Job | undefined;
  #deadline: ReturnType<typeof setTimeout> | undefined;

  run<Task extends keyof Tasks>(
    task: Task,
    input: Parameters<Tasks[Task]>[0],
    listener: Listener<Awaited<ReturnType<Tasks[Task]>>>,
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

  #startNext(): void {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
    this.#running = this.#wanted;
    if (!this.#running) return;
    if (!this.#worker) {
      this.#worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      this.#worker.onmessage = ({ data }) => this.#receive(data);
      this.#worker.onerror = () => {
        this.#discardWorker();
        this.#receive({ error: { message: 'The solver could not be loaded.' } });
      };
    }
    this.#worker.postMessage(this.#running.message);
  }

  #discardWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #receive(reply: Reply): void {
    const listener = this.#running === this.#wanted ? this.#wanted?.listener : undefined;
    if ('progress' in reply) {
      listener?.progressed?.(reply.progress);
      return;
    }
    if (listener) this.#wanted = undefined;
    this.#startNext();
    if ('error' in reply) listener?.failed(Object.assign(new Error(), reply.error));
    else listener?.done(reply.result as never);
  }
}
