import wasmUrl from 'slidemaze/slidemaze.wasm?url';
import { type GenerateOptions, generate, init } from 'slidemaze/slim';
import { fromLevel } from '../model/draft.js';
import { messageOf } from '../words.js';
import { advise, analyse, flipEachCell } from './analyse.js';
import { read } from './read.js';
import { write } from './write.js';

export type Reply = { progress: number } | { result: unknown } | { error: object };
export type Tasks = typeof tasks;

const reply = (message: Reply, transfer: Transferable[] = []) => postMessage(message, { transfer });

const tasks = {
  analyse,
  flipEachCell,
  advise,
  read,
  write,
  generate: (options: GenerateOptions) =>
    fromLevel(generate({ ...options, onProgress: (progress) => reply({ progress }) })),
};

/** The large arrays of a result, which are moved to the page and not copied. */
function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return [];
  return Object.values(value).flatMap(buffersIn);
}

const ready = init(wasmUrl);

addEventListener('message', async ({ data: { task, input } }: MessageEvent<{ task: keyof Tasks; input: never }>) => {
  try {
    await ready;
    const result = await tasks[task](input);
    reply({ result }, buffersIn(result));
  } catch (error) {
    // An error's own properties do not survive the crossing unless they are copied out.
    reply({ error: { ...(error as object), message: messageOf(error) } });
  }
});
