// A draft as it is stored. Every later release must open this: see tests/fixtures/v1/draft.json.

import { formatLevel, parseLevel } from 'slidemaze/slim';
import { type Draft, fromLevel, toLevel } from '../model/draft.js';

export function writeEntry(draft: Draft): string {
  const title = `${draft.puzzle === 'ball' ? 'Ball' : 'Snake'}, ${draft.rows}×${draft.cols}`;
  return JSON.stringify({
    version: 1,
    title,
    savedAt: Date.now(),
    code: formatLevel(toLevel(draft), 'code'),
    meta: draft.meta,
  });
}

export function readEntry(text: string): Draft {
  const { version, code, meta } = JSON.parse(text);
  if (version !== 1) throw new Error(`it is in format version ${version}, and this page reads version 1`);
  return { ...fromLevel(parseLevel(code)), meta };
}

export function labelOf(text: string): { title: string; savedAt: number } {
  try {
    const { title, savedAt } = JSON.parse(text);
    return { title: String(title), savedAt: Number(savedAt) || 0 };
  } catch {
    return { title: 'Unreadable', savedAt: 0 };
  }
}
