// The whole library as one file. Every later release must open each version: see tests/fixtures/backup.

import { refusal } from '../tasks/job.js';
import type { Library } from './library.js';
import type { Shelf } from './shelf.js';

/** The stored texts by id, so a backup also holds what this release cannot read. */
export type Backup = Record<'levels' | 'packs', Record<string, string>>;

function textsOf<Content extends object>(shelf: Shelf<Content>) {
  const unsaved = shelf.items.value.filter(({ isUnsaved }) => isUnsaved);
  const latest = unsaved.map(({ id, content }) => [id.value, shelf.format.write(content.value)]);
  return Object.fromEntries([...shelf.texts(), ...latest.filter(([, text]) => text)]);
}

export function writeBackup(library: Library): string {
  library.sync();
  const [levels, packs] = [textsOf(library.levels), textsOf(library.packs)];
  return JSON.stringify({ slidemaze: 'backup', version: 1, levels, packs }, null, 1);
}

/** Nothing, if the text is something else. */
export function readBackup(text: string): Backup | undefined {
  if (!/"slidemaze"\s*:\s*"backup"/.test(text)) return undefined;
  let file: Backup & { slidemaze: unknown; version: number };
  try {
    file = JSON.parse(text.trim());
  } catch {
    throw refusal('damaged-backup');
  }
  const { slidemaze, version, levels, packs } = file;
  if (slidemaze !== 'backup') return undefined;
  if (version > 1) throw refusal('newer-version');
  if (version !== 1 || [levels, packs].some((texts) => !texts || typeof texts !== 'object'))
    throw refusal('damaged-backup');
  return { levels, packs };
}

/** Adds what the shelf lacks. Gives what each id of the backup has become, or nothing if it cannot be read. */
function merge<Content extends object>(
  shelf: Shelf<Content>,
  texts: Backup['levels'],
  adapt = (read: Content) => read,
) {
  const keyOf = (content: Content) => shelf.format.write({ ...content, savedAt: 0 });
  const unmatched = new Map(shelf.items.value.map((item) => [item, keyOf(item.content.value)]));
  return Object.entries(texts).map(([id, text]) => {
    const read = shelf.format.read(text, id);
    if (!read) return undefined;
    const [content, known] = [adapt(read), shelf.find(id)];
    const key = keyOf(content);
    const twins = [...unmatched.keys()].filter((item) => unmatched.get(item) === key);
    // What was deleted comes back under its own id, and so into its packs.
    const isItself =
      known && (twins.includes(known) || (known.saving.value === 'untouched' && keyOf(known.content.value) === key));
    const item = isItself ? known : (twins[0] ?? shelf.add(content, known ? undefined : id));
    const isNew = !twins.includes(item);
    unmatched.delete(item);
    if (isNew) item.keep();
    return { from: id, to: item.id.value, isNew };
  });
}

/** It writes over nothing, and a second time it adds nothing. */
export function restore(library: Library, backup: Backup) {
  library.sync();
  const levels = merge(library.levels, backup.levels);
  const ids = new Map(levels.map((level) => [level?.from, level?.to]));
  const packs = merge(library.packs, backup.packs, (pack) => ({
    ...pack,
    levels: pack.levels.map((id) => ids.get(id) ?? id),
  }));
  const count = (merged: typeof levels, isNew?: boolean) => merged.filter((each) => each?.isNew === isNew).length;
  const all = [...levels, ...packs];
  return { levels: count(levels, true), packs: count(packs, true), present: count(all, false), unreadable: count(all) };
}
