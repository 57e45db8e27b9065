// This module is the worker's side of a `Runner`: it runs the task that a message names, and posts back its progress
// and its result.

import { type Job, problemOf, type Report } from './job.js';

/** `AnyTasks` is the type of a table of the functions that a worker can run, by name. */
export type AnyTasks = Record<string, (input: never, report: Report<unknown>) => unknown>;

/** A `TaskRequest` is the page's message to a worker. `binary` is the compiled package, for the worker to start. */
export interface TaskRequest {
  task: string;
  input: unknown;
  binary: WebAssembly.Module;
}

/** A `TaskReply` is a worker's message to the page. `isLast` is true once the task has ended. */
export interface TaskReply {
  job: Job<unknown>;
  isLast?: boolean;
}

const reply = (message: TaskReply, transfer: Transferable[] = []) => postMessage(message, { transfer });

/** Collects the buffers of a result's typed arrays, to be transferred and not copied. Plain arrays are not searched. */
function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return [];
  return Object.values(value).flatMap(buffersIn);
}

/** Progress counts as changed only if it differs when rounded to these decimals. For a fraction, that is a percent. */
const PROGRESS_DECIMALS = 2;

/**
 * Returns the `Report` for one task. A search reports hundreds of times a second, so progress is posted only when it
 * has changed enough to show.
 */
function reporter(): Report<unknown> {
  let shown: string | undefined;
  return (job) => {
    const progress = job.progress?.toFixed(PROGRESS_DECIMALS);
    if (progress === undefined || progress !== shown) reply({ job });
    shown = progress;
  };
}

/** Returns a worker's handler for requests. The handler calls `start` with the binary, runs the task and replies. */
export const taskHandler =
  (tasks: AnyTasks, start: (binary: WebAssembly.Module) => void) =>
  async ({ task, input, binary }: TaskRequest) => {
    try {
      start(binary);
      const result = await tasks[task](input as never, reporter());
      reply({ job: { result }, isLast: true }, [...new Set(buffersIn(result))]);
    } catch (error) {
      reply({ job: { problem: problemOf(error) }, isLast: true });
    }
  };
