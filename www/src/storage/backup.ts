// The whole library as one file. Every later release must open each version: see tests/fixtures/backup.

import { refusal } from '#ui/work/job.js';
import type { Library } from './library.js';
import type { Shelf } from './shelf.js';

/** The stored texts by id, so a backup also holds what this release cannot read. */
export type Backup = Record<'levels' | 'packs', Record<string, string>> & { date?: string | undefined };

/** A day as 2026-12-31, in the user's time zone. */
export const dateOf = (time: number) => new Date(time).toLocaleDateString('sv');

function textsOf<Content extends object>(shelf: Shelf<Content>) {
  const unsaved = shelf.items.value.filter(({ isUnsaved }) => isUnsaved);
  const latest = unsaved.map(({ id, content }) => [id.value, shelf.format.write(content.value)]);
  return Object.fromEntries([...shelf.texts(), ...latest.filter(([, text]) => text)]);
}

export function writeBackup(library: Library): string {
  library.sync();
  const [levels, packs] = [textsOf(library.levels), textsOf(library.packs)];
  return JSON.stringify({ slidemaze: 'backup', version: 1, date: dateOf(Date.now()), levels, packs }, null, 1);
}

/** Nothing, if the text is something else. */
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
