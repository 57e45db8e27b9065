// A level as it is stored. Every later release must open each version: see tests/fixtures/*/draft.json.

import { formatLevel, LIMITS, parseLevel } from 'slidemaze/slim';
import { type Draft, draftOf, levelOf, setupOf } from '../model/draft.js';
import { withPuzzle } from '../model/ends.js';

export const canBeWritten = ({ cells }: Draft) => cells.length <= LIMITS.textCells;
export const codeOf = (draft: Draft) => formatLevel(levelOf(draft), 'code');

export function writeEntry(draft: Draft, more?: object): string {
  const { meta, label, seed, locked, other } = draft;
  return JSON.stringify({
    version: 2,
    savedAt: Date.now(),
    code: codeOf(draft),
    otherCode: other && codeOf(withPuzzle(draft, other.puzzle)),
    meta,
    label,
    seed,
    locked,
    ...more,
  });
}

/** Nothing, if it is damaged or from a later release. */
export function readEntry(text: string): { draft: Draft; savedAt: number } | undefined {
  try {
    // Version 1 has only `savedAt`, `code`, `meta`, and a `title` that said no more than the puzzle and the size.
    const { version, savedAt, code, otherCode, meta, label, seed, locked = [] } = JSON.parse(text);
    if (version !== 1 && version !== 2) return undefined;
    const other = otherCode && setupOf(draftOf(parseLevel(otherCode)));
    return { draft: { ...draftOf(parseLevel(code)), meta, label, seed, locked, other }, savedAt };
  } catch {
    return undefined;
  }
}
