// This file has the worker's task that rates a level. It is apart from analyse.ts because `difficulty` needs the full
// wasm binary.

import { analyze, difficulty } from 'slidemaze/slim';
import { levelOf } from '#ui/model/maze.js';
import type { Draft } from '../model/draft.js';
import { COUNTING_BUDGET, type Summary, summarise, unlessTooLarge } from './analyse.js';

/** Returns a level's summary with its solutions, traps and difficulty, as a pack's chart shows them. */
export function rate(draft: Draft): Summary {
  const [summary, level] = [summarise(draft), levelOf(draft)];
  const analysis = summary.cost >= 0 && unlessTooLarge(() => analyze(level, COUNTING_BUDGET));
  if (!analysis) return summary;
  const { solutions, traps } = analysis;
  return { ...summary, counts: { solutions, traps }, difficulty: unlessTooLarge(() => difficulty(level)) };
}
