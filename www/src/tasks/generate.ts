// This file has the worker's tasks for the Generate dialog, which make a pack or several levels to choose from.

import {
  type GenerateOptions,
  generate,
  generatePack,
  type Pack,
  type PackOptions,
  type PlainLevel,
  type TileName,
} from 'slidemaze/slim';
import { hashOf } from '#ui/model/hash.js';
import { type Report, reporting } from '#ui/work/job.js';
import { type Draft, draftOf, type GeneratorSettings } from '../model/draft.js';
import type { Summary } from './analyse.js';
import { rate } from './rate.js';
import { classifyKinds } from './uses.js';

/** A `Candidate` is a generated level with its figures, and the kinds of tile that it cannot be solved without. */
export interface Candidate {
  draft: Draft;
  summary: Summary;
  needed: TileName[];
}

/** A `CandidateList` holds the candidates that have been found so far. */
export interface CandidateList {
  candidates: Candidate[];
  isComplete: boolean;
}

/** The dialog offers at most this many levels, in a grid of three by two. */
const MAX_CANDIDATES = 6;

/** Converts a generated level into a draft that keeps its seed and settings. Both are needed to reproduce it. */
function draftWithSeed(level: PlainLevel, settings: GeneratorSettings): Draft {
  const draft = draftOf(level);
  return { ...draft, seed: String(settings.seed), settings, generatedHash: hashOf(draft) };
}

export function makePack(settings: PackOptions, report: Report<never>): Pick<Pack, 'chapters'> & { drafts: Draft[] } {
  const { levels, chapters } = generatePack({ ...settings, ...reporting(report) });
  return { chapters, drafts: levels.map((level) => draftWithSeed(level, settings)) };
}

/**
 * Generates several levels, and reports each as it is found. The first uses the given seed, and the others add "-2",
 * "-3" and so on to it. Duplicates are skipped.
 */
export function makeCandidates(asked: GenerateOptions, report: Report<CandidateList>): CandidateList {
  const candidates: Candidate[] = [];
  for (let place = 1; place <= MAX_CANDIDATES; place++) {
    const settings = { ...asked, seed: place === 1 ? asked.seed : `${asked.seed}-${place}` };
    let draft: Draft;
    try {
      draft = draftWithSeed(generate({ ...settings, ...(place === 1 && reporting(report)) }), settings);
    } catch (error) {
      // A failure after the first level is only bad luck. Stop anyway, because each failure takes a long time.
      if (place === 1) throw error;
      break;
    }
    if (candidates.some((other) => other.draft.generatedHash === draft.generatedHash)) continue;
    candidates.push({ draft, summary: rate(draft), needed: classifyKinds(draft).needed });
    report({ result: { candidates, isComplete: false } });
  }
  return { candidates, isComplete: true };
}
