// A worker's side of a `Runner`.

import { type Job, problemOf, type Report } from './job.js';

/** What a worker can be asked to do, by name. */
export type AnyTasks = Record<string, (input: never, report: Report<unknown>) => unknown>;

export interface Order {
  task: string;
  input: unknown;
  binary: WebAssembly.Module;
}

export interface Reply {
  job: Job<unknown>;
  isLast?: boolean;
}

const reply = (message: Reply, transfer: Transferable[] = []) => postMessage(message, { transfer });

/** The large arrays of a result, which are moved to the page and not copied. */
function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return [];
  return Object.values(value).flatMap(buffersIn);
}

/** A search tells of its progress hundreds of times a second. The page hears only of a change that would show. */
function reporter(): Report<unknown> {
  let shown: string | undefined;
  return (job) => {
    const progress = job.progress?.toFixed(2);
    if (progress === undefined || progress !== shown) reply({ job });
    shown = progress;
  };
}

/** Gives the function that carries out an order, with the package started by `start`. */
export const serving =
  (tasks: AnyTasks, start: (binary: WebAssembly.Module) => void) =>
  async ({ task, input, binary }: Order) => {
    try {
      start(binary);
      const result = await tasks[task](input as never, reporter());
      reply({ job: { result }, isLast: true }, [...new Set(buffersIn(result))]);
    } catch (error) {
      reply({ job: { problem: problemOf(error) }, isLast: true });
    }
  };
