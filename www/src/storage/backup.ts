// This file writes and parses a backup, which is the whole library as one JSON file. restore.ts merges one into the
// library. Every later release must open each version of the format: see tests/fixtures/backup.

import { refusal } from '#ui/work/job.js';
import type { Collection } from './collection.js';
import type { Library } from './library.js';

/** A `Backup` holds the stored texts by id, unparsed, so it also preserves entries that this release cannot read. */
export type Backup = Record<'levels' | 'packs', Record<string, string>> & { date?: string | undefined };

/** Formats a time as a date like 2026-12-31, in the user's time zone. The Swedish locale uses that form. */
export const dateOf = (time: number) => new Date(time).toLocaleDateString('sv');

/** Returns a collection's texts by id, including the changes that could not be saved. */
function textsOf<Content extends object>(collection: Collection<Content>) {
  const unsaved = collection.items.value.filter(({ isUnsaved }) => isUnsaved);
  const latest = unsaved.map(({ id, content }) => [id.value, collection.format.write(content.value)]);
  return Object.fromEntries([...collection.texts(), ...latest.filter(([, text]) => text)]);
}

export function writeBackup(library: Library): string {
  library.sync();
  const [levels, packs] = [textsOf(library.levels), textsOf(library.packs)];
  return JSON.stringify({ slidemaze: 'backup', version: 1, date: dateOf(Date.now()), levels, packs }, null, 1);
}

/** Parses a backup. Returns `undefined` if the text is not one, and throws if it is damaged or from a later release. */
export function readBackup(text: string): Backup | undefined {
  if (!text.trimStart().startsWith('{') || !/"slidemaze"\s*:\s*"backup"/.test(text)) return undefined;
  let file: Backup & { slidemaze: unknown; version: number };
  try {
    file = JSON.parse(text.trim());
  } catch {
    throw refusal('damaged-backup');
  }
  const { slidemaze, version, date, levels, packs } = file;
  if (slidemaze !== 'backup') return undefined;
  if (version > 1) throw refusal('newer-version');
  if (version !== 1 || [levels, packs].some((texts) => !texts || typeof texts !== 'object'))
    throw refusal('damaged-backup');
  return { levels, packs, date: typeof date === 'string' ? date : undefined };
}
