// Restores a backup into the library. It adds only what differs, writes over nothing, and adds nothing a second time.

import { isNamedByPlace } from '../model/draft.js';
import { nameOfPack } from '../text/index.js';
import { type Backup, dateOf } from './backup.js';
import { readEntry, writePack } from './entry.js';
import { draftIn, type Library } from './library.js';
import type { Shelf, Stored } from './shelf.js';

/** How the things of one shelf are compared and copied. */
interface Merging<Content extends object> {
  /** A text that is the same for two things if they differ at most in when and how they came here. */
  keyOf(content: Content): string | undefined;
  /** Each form in which a thing of the backup counts as present. The first is the one that is added. */
  formsOf(content: Content): Content[];
  /** Marks the backup's version of something that has changed since. */
  marked(content: Content, newer: Stored<Content>): Content;
}

/** `copied` is for what has changed since the backup, and so is added beside the newer version. */
type Merged<Content extends object> = { item: Stored<Content>; outcome: 'present' | 'added' | 'copied' };

/** Adds what the shelf lacks. Returns what each id of the backup has become, but for those that cannot be read. */
function merge<Content extends object>(
  shelf: Shelf<Content>,
  texts: Record<string, string>,
  { keyOf, formsOf, marked }: Merging<Content>,
): Map<string, Merged<Content>> {
  const merged = new Map<string, Merged<Content>>();
  const unmatched = new Map(shelf.items.value.map((item) => [item, keyOf(item.content.value)]));
  const backedUp = Object.entries(texts).flatMap(([id, text]) => {
    const read = shelf.format.read(text, id);
    const forms = read ? formsOf(read) : [];
    return read ? { id, content: forms[0], keys: forms.map(keyOf), known: shelf.find(id) } : [];
  });
  // Whatever is unchanged is matched first, so that it cannot pass for a twin that was deleted.
  for (const { id, keys, known } of backedUp) {
    if (!known || !keys.includes(keyOf(known.content.value))) continue;
    // What was deleted comes back under its own id, and so into its packs.
    const outcome = unmatched.delete(known) ? 'present' : 'added';
    merged.set(id, { item: known, outcome });
  }
  for (const { id, content, keys, known } of backedUp.filter(({ id }) => !merged.has(id))) {
    const [twin] = [...unmatched].find(([, key]) => keys.includes(key)) ?? [];
    if (twin && unmatched.delete(twin)) merged.set(id, { item: twin, outcome: 'present' });
    else if (known) merged.set(id, { item: shelf.add(marked(content, known)), outcome: 'copied' });
    else merged.set(id, { item: shelf.add(content, id), outcome: 'added' });
  }
  for (const { item, outcome } of merged.values()) if (outcome !== 'present') item.keep();
  return merged;
}

/** A backup that does not give its date is taken to be of the day of its last edit. */
function lastEditOf({ levels }: Backup): string {
  return dateOf(Object.values(levels).reduce((last, text) => Math.max(last, readEntry(text)?.savedAt ?? 0), 0));
}

export function restore(library: Library, backup: Backup) {
  library.sync();
  const backupDate = backup.date ?? lastEditOf(backup);
  const levels = merge(library.levels, backup.levels, {
    keyOf({ draft }) {
      const label = isNamedByPlace(draft) ? undefined : draft.label;
      return library.levels.format.write({ draft: { ...draft, label, backupDate: undefined }, savedAt: 0 });
    },
    formsOf: (entry) => [entry],
    marked({ draft, savedAt }, newer) {
      // The copy is in no pack, so it takes the name that the newer version has from its place.
      const { label } = [draft, draftIn(newer)].every(isNamedByPlace) ? library.labelled(newer) : draft;
      return { draft: { ...draft, label, backupDate }, savedAt };
    },
  });
  const restoredId = (id: string) => levels.get(id)?.item.id.value ?? id;
  const packs = merge(library.packs, backup.packs, {
    keyOf: (pack) => writePack({ ...pack, backupDate: undefined }),
    // A pack has not changed just because one of its levels has.
    formsOf: (pack) => [{ ...pack, levels: pack.levels.map(restoredId) }, pack],
    marked: (pack) => ({ ...pack, backupDate }),
  });

  const having = <Content extends object>(merged: Map<string, Merged<Content>>, wanted: Merged<Content>['outcome']) =>
    [...merged.values()].flatMap(({ item, outcome }) => (outcome === wanted ? item : []));
  const [presentLevels, presentPacks] = [having(levels, 'present').length, having(packs, 'present').length];
  return {
    levels: levels.size - presentLevels,
    packs: packs.size - presentPacks,
    present: presentLevels + presentPacks,
    unreadable: Object.keys(backup.levels).length + Object.keys(backup.packs).length - levels.size - packs.size,
    copies: [
      ...having(levels, 'copied').map((level) => library.nameOf(level)),
      ...having(packs, 'copied').map(({ content }) => nameOfPack(content.value)),
    ],
  };
}
