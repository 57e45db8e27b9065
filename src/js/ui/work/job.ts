import type { SlidemazeError } from 'slidemaze/play';

/** An error as plain data, which can cross between threads. */
export type Problem = Partial<Omit<SlidemazeError, 'reason'>> & { reason?: string };

/** Work in a worker. It is under way until it has a result or a problem, or is stopped. */
export interface Job<Result> {
  readonly result?: Result;
  readonly problem?: Problem;
  readonly progress?: number | undefined;
  readonly isStopped?: boolean;
}

/** Tells the page how a job stands, before it ends. */
export type Report<Result> = (job: Job<Result>) => void;

export const reporting = (report: Report<never>) => ({ onProgress: (progress: number) => report({ progress }) });

export const isUnderWay = (job: Job<unknown> | undefined) =>
  job !== undefined && job.result === undefined && !job.problem && !job.isStopped;

/** Whether it ended in anything but an answer or a refusal, the package's or the page's. */
export const hasFailed = ({ problem }: Job<unknown>) => problem !== undefined && !problem.code && !problem.reason;

/** An error of the page's own, which the table of words explains by its `reason`. */
export const refusal = (reason: string, values = {}) => Object.assign(new Error(reason), { reason, values });

export const problemOf = (error: unknown): Problem => ({ ...(error as object), message: (error as Error).message });
