// This module runs a trial: it sends the test cases to a solution in order, and shrinks the first case that fails.

import type { TestStage } from './cases.js';
import type { Case, LeetCodeProblem } from './problems.js';
import type { RunnerReply } from './process.js';
import { shrink } from './shrink.js';
import type { UserSolution } from './solution.js';

/** Shrinking stops after this long. Each attempt may take a whole timeout, and a large board has thousands of walls. */
export const SHRINKING_SECONDS = 20;

/** Progress is shown for each of a stage's first 100 cases and then for every 100th, since there can be thousands. */
const PROGRESS_INTERVAL = 100;

/** A `Failure` is a case that the solution failed, with its reply to that case. */
export interface Failure {
  failing: Case;
  reply: RunnerReply;
  /**
   * The result of shrinking:
   *
   * - `minimal`: nothing more can be removed from the case.
   * - `unfinished`: shrinking ran out of time.
   * - `flaky`: the failure did not reproduce in a new process.
   * - `reverted`: the shrunk case did not fail in a new process but the original did, so `failing` is the original.
   * - `none`: the case exceeded a limit, so `failing` is the original.
   */
  shrinking: 'minimal' | 'unfinished' | 'flaky' | 'reverted' | 'none';
}

/** A `TrialResult` says how far a solution got. It has no `failure` if every answer was right. */
export interface TrialResult {
  /** The name and the number of cases of each stage that the solution passed. */
  passed: [name: string, count: number][];
  /** The total number of correct answers. */
  rightCount: number;
  hasChangedArguments: boolean;
  failure?: Failure;
}

type OnProgress = (text: string) => void;

/** Returns true if a reply is the correct answer. Python may write an integer as 12.0, which LeetCode accepts. */
const isRight = (problem: LeetCodeProblem, each: Case, reply: RunnerReply) =>
  reply.kind === 'answer' && reply.written.replace(/\.0$/, '') === JSON.stringify(problem.answer(...each));

/**
 * Returns true if the solution exceeded the limit on time, memory or output. Such a case is never shrunk, because it
 * would shrink to one that lies just on the limit, and passes or fails by chance.
 */
export const isOverLimit = ({ kind }: RunnerReply) =>
  kind === 'timedOut' || kind === 'outOfMemory' || kind === 'tooMuchOutput';

/** Shrinks the first failing case, and checks that the failure reproduces in a new process. */
async function shrinkFailure(
  problem: LeetCodeProblem,
  solution: UserSolution,
  first: Omit<Failure, 'shrinking'>,
  onProgress: OnProgress,
): Promise<Failure> {
  if (isOverLimit(first.reply)) return { ...first, shrinking: 'none' };
  const isFault = (each: Case, reply: RunnerReply) => !isRight(problem, each, reply) && !isOverLimit(reply);
  const fails = async (each: Case) => {
    onProgress(`It fails. Trying a smaller board, of ${each[0].length}×${each[0][0].length}`);
    return isFault(each, await solution.ask(each));
  };
  const { smallest, isMinimal } = await shrink(first.failing, fails, AbortSignal.timeout(SHRINKING_SECONDS * 1000));
  // The user will run the reported case on its own, so it must fail without any state left by earlier cases.
  for (const failing of new Set([smallest, first.failing])) {
    const reply = await solution.askAlone(failing);
    const shrinking = failing !== smallest ? 'reverted' : isMinimal ? 'minimal' : 'unfinished';
    if (isFault(failing, reply)) return { failing, reply, shrinking };
    if (failing === first.failing && isOverLimit(reply)) return { ...first, shrinking: 'none' };
  }
  return { ...first, shrinking: 'flaky' };
}

/** Runs the cases of each stage in order, and stops at the first failure. */
export async function runTrial(
  problem: LeetCodeProblem,
  solution: UserSolution,
  stages: TestStage[],
  onProgress: OnProgress,
): Promise<TrialResult> {
  const result: TrialResult = { passed: [], rightCount: 0, hasChangedArguments: false };
  for (const { name, cases } of stages) {
    let count = 0;
    for (const each of cases) {
      if (count < PROGRESS_INTERVAL || count % PROGRESS_INTERVAL === 0) onProgress(`Trying ${name}: ${count} right`);
      let reply = await solution.ask(each);
      // Retry in a new process. The cause may be a busy machine, or memory that leaked over thousands of cases.
      if (isOverLimit(reply)) reply = await solution.askAlone(each);
      if (!isRight(problem, each, reply)) {
        return { ...result, failure: await shrinkFailure(problem, solution, { failing: each, reply }, onProgress) };
      }
      result.hasChangedArguments ||= reply.kind === 'answer' && reply.hasChangedArguments;
      count++;
      result.rightCount++;
    }
    if (count > 0) result.passed.push([name, count]);
  }
  await solution.stop();
  return result;
}
