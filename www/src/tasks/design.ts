import { type Cell, type GenerateOptions, generate, generatePack, repair, type Solution, solve } from 'slidemaze/slim';
import { type Draft, draftOf, levelOf, type Settings, wallsOf } from '../model/draft.js';
import type { Report } from './job.js';

export type RepairRequest = Pick<GenerateOptions, 'minMoves' | 'unique' | 'noTraps'> & { costsOver?: number };

export interface Proposal {
  cells: Uint8Array;
  flips: Cell[];
  cost: number;
}

const reporting = (report: Report<never>) => ({ onProgress: (progress: number) => report({ progress }) });

export function propose({ draft, request }: { draft: Draft; request: RepairRequest }, report: Report<never>): Proposal {
  const { costsOver = -1, ...options } = request;
  const { level, flips } = repair(levelOf(draft), { ...options, locked: [...draft.locked], ...reporting(report) });
  const { cost, moves } = solve(level) as Solution;
  // A repair counts moves, and more rolls may cover no more cells.
  if (cost <= costsOver) return propose({ draft, request: { ...request, minMoves: moves.length + 1 } }, report);
  return { cells: wallsOf(level.grid).cells, flips, cost };
}

/** A seed repeats a level only with the settings that it was used with, so each level keeps both. */
export function generateLevels(settings: Settings, report: Report<never>): Draft[] {
  const options = { ...settings, ...reporting(report) };
  const levels = 'count' in options ? generatePack(options).levels : [generate(options)];
  return levels.map((level) => ({ ...draftOf(level), seed: String(settings.seed), settings }));
}
