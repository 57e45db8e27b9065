// This module defines `Job`, the state of a task that runs in a worker, and the form in which its errors reach the
// page.

import type { SlidemazeError } from 'slidemaze/play';

/** A `PlainError` is an error as plain data, so that its fields survive being posted from a worker. */
export type PlainError = Partial<Omit<SlidemazeError, 'reason'>> & { reason?: string };

/**
 * A `Job` is the state of a task in a worker. The task is running until it has a result or a problem, or is stopped.
 */
export interface Job<Result> {
  readonly result?: Result;
  readonly problem?: PlainError;
  /**
   * The last progress that the task reported. For a search it is the lower bound on the cost that is proven so far, and
   * for the generator it is a fraction from 0 to 1.
   */
  readonly progress?: number | undefined;
  readonly isStopped?: boolean;
}

/** A task calls its `Report` to send the page its progress, or an early result, before it ends. */
export type Report<Result> = (job: Job<Result>) => void;

/** Returns the `onProgress` option for a function of the package, which forwards its progress to `report`. */
export const reporting = (report: Report<never>) => ({ onProgress: (progress: number) => report({ progress }) });

export const isRunning = (job: Job<unknown> | undefined) =>
  job !== undefined && job.result === undefined && !job.problem && !job.isStopped;

/**
 * Returns true if a job ended in an unexpected error, such as a crash of its worker. Expected errors do not count: the
 * package's have a `code`, and those from `refusal` have a `reason`.
 */
export const hasFailed = ({ problem }: Job<unknown>) => problem !== undefined && !problem.code && !problem.reason;

/** Creates an error for input that the page itself rejects. `reason` is the key of its message, which uses `values`. */
export const refusal = (reason: string, values = {}) => Object.assign(new Error(reason), { reason, values });

/** Copies an error to a plain object. `message` is copied by name, since it is not enumerable. */
export const problemOf = (error: unknown): PlainError => ({ ...(error as object), message: (error as Error).message });
