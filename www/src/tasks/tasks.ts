// This file has the table of tasks that a worker can run. The page calls them by name, through a `Runner`.

import { start } from '#engine';
import { plan } from '#ui/player/plan.js';
import type { Report } from '#ui/work/job.js';
import type { Runner } from '#ui/work/runner.js';
import { taskHandler } from '#ui/work/serve.js';
import { analyse, flipEachCell, summarise } from './analyse.js';
import { countTraps } from './traps.js';
import { findUses } from './uses.js';

export type EditorRunner = Runner<typeof tasks>;

/** Wraps a task that needs the whole package. Its code and the large binary are fetched when it is first run. */
function lazyTask<Input, Result>(load: () => Promise<(input: Input, report: Report<unknown>) => Result>) {
  return async (input: Input, report: Report<unknown>) => {
    const [task] = await Promise.all([load(), import('./package.js').then(({ loadPackage }) => loadPackage())]);
    return task(input, report);
  };
}

const tasks = {
  analyse,
  flipEachCell,
  countTraps,
  plan,
  summarise,
  findUses,
  rate: lazyTask(async () => (await import('./rate.js')).rate),
  propose: lazyTask(async () => (await import('./repair.js')).propose),
  makeCandidates: lazyTask(async () => (await import('./generate.js')).makeCandidates),
  makePack: lazyTask(async () => (await import('./generate.js')).makePack),
  read: lazyTask(async () => (await import('./read.js')).read),
  write: lazyTask(async () => (await import('./write.js')).write),
};

/** Runs the task that a message from the page names, and posts the result back. */
export const perform = taskHandler(tasks, start);
