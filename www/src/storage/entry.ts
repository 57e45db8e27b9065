// A level and a pack as they are stored. Every later release must open each version: see tests/fixtures.

import { type Cell, formatLevel, LIMITS, parseLevel } from 'slidemaze/slim';
import { listOf, number, optional, text, whole } from '../../../src/js/boundary/checks.js';
import { type Draft, draftOf, levelOf, setupOf } from '../model/draft.js';
import { withPuzzle } from '../model/ends.js';

export interface Entry {
  readonly draft: Draft;
  readonly savedAt: number;
}

export interface StoredPack {
  readonly title: string;
  /** The ids of its levels. One that was deleted stays listed, so that undoing that puts it back. */
  readonly levels: readonly string[];
}

export const canBeWritten = ({ cells }: Draft) => cells.length <= LIMITS.textCells;
export const codeOf = (draft: Draft) => formatLevel(levelOf(draft), 'code');

export function writeEntry(draft: Draft, more?: object): string {
  const { meta, label, seed, settings, locked, other } = draft;
  const [code, otherCode] = [codeOf(draft), other && codeOf(withPuzzle(draft, other.puzzle))];
  const savedAt = Date.now();
  return JSON.stringify({ version: 2, savedAt, code, otherCode, meta, label, seed, settings, locked, ...more });
}

/** Nothing, if it is damaged or from a later release. */
export function readEntry(json: string): Entry | undefined {
  try {
    // Version 1 has only `savedAt`, `code`, `meta`, and a `title` that said no more than the puzzle and the size.
    const { version, savedAt = 0, code, otherCode, meta, label, seed, settings, locked = [] } = JSON.parse(json);
    if (version !== 1 && version !== 2) return undefined;
    const draft = {
      ...draftOf(parseLevel(code)),
      meta,
      settings,
      label: optional(text)(label, 'label'),
      seed: optional(text)(seed, 'seed'),
      locked: listOf(listOf(whole(0), 2))(locked, 'locked') as Cell[],
      other: otherCode ? setupOf(draftOf(parseLevel(otherCode))) : undefined,
    };
    return { draft, savedAt: number(savedAt, 'savedAt') };
  } catch {
    return undefined;
  }
}

export const writePack = ({ title, levels }: StoredPack) => JSON.stringify({ version: 1, title, levels });

export function readPack(json: string): StoredPack | undefined {
  try {
    const { version, title, levels } = JSON.parse(json);
    return version === 1 ? { title: text(title, 'title'), levels: listOf(text)(levels, 'levels') } : undefined;
  } catch {
    return undefined;
  }
}
