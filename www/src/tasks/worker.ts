import { initSync } from 'slidemaze/slim';
import { advise, analyse, flipEachCell, summarise } from './analyse.js';
import { generateLevel, generateLevels, propose } from './design.js';
import { type Job, problemOf, type Report } from './job.js';
import { read } from './read.js';
import { write, writePack } from './write.js';

export type Tasks = typeof tasks;
export interface Reply {
  job: Job<unknown>;
  isLast?: boolean;
}
type Order = { task: keyof Tasks; input: never; binary: WebAssembly.Module };

const tasks = {
  analyse,
  flipEachCell,
  advise,
  summarise,
  propose,
  generateLevel,
  generateLevels,
  read,
  write,
  writePack,
};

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

addEventListener('message', async ({ data: { task, input, binary } }: MessageEvent<Order>) => {
  try {
    initSync(binary);
    const result = await tasks[task](input, reporter());
    reply({ job: { result }, isLast: true }, [...new Set(buffersIn(result))]);
  } catch (error) {
    reply({ job: { problem: problemOf(error) }, isLast: true });
  }
});
