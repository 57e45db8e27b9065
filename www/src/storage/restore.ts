// This file merges a backup into the library. It adds only what the library lacks and never overwrites anything, so
// restoring the same backup twice adds nothing the second time.

import { isNamedByPlace } from '../model/draft.js';
import { nameOfPack } from '../text/index.js';
import { type Backup, dateOf } from './backup.js';
import type { Collection, StoredItem } from './collection.js';
import { readStoredLevel, writePack } from './entry.js';
import { draftIn, type Library } from './library.js';

/** A `MergeStrategy` says how the items of one collection, levels or packs, are compared and copied. */
interface MergeStrategy<Content extends object> {
  /** Returns a key that is equal for two items that differ at most in when and how they were saved. */
  keyOf(content: Content): string | undefined;
  /** Returns the forms in which an item of the backup counts as already present. The first is the one to add. */
  formsOf(content: Content): Content[];
  /** Marks the backup's version of an item that has changed since, so that it can be told from `newer`. */
  marked(content: Content, newer: StoredItem<Content>): Content;
}

/** A `MergeResult` says what became of one item. `copied` means that it was added beside a newer version. */
type MergeResult<Content extends object> = { item: StoredItem<Content>; outcome: 'present' | 'added' | 'copied' };

/** Adds the items that a collection lacks. Returns the result for each id in `texts`, except unreadable ones. */
function merge<Content extends object>(
  collection: Collection<Content>,
  texts: Record<string, string>,
  { keyOf, formsOf, marked }: MergeStrategy<Content>,
): Map<string, MergeResult<Content>> {
  const merged = new Map<string, MergeResult<Content>>();
  const unmatched = new Map(collection.items.value.map((item) => [item, keyOf(item.content.value)]));
  const backedUp = Object.entries(texts).flatMap(([id, text]) => {
    const read = collection.format.read(text, id);
    const forms = read ? formsOf(read) : [];
    return read ? { id, content: forms[0], keys: forms.map(keyOf), known: collection.find(id) } : [];
  });
  // Match unchanged items by id first, so that one is not mistaken for an identical item that was deleted.
  for (const { id, keys, known } of backedUp) {
    if (!known || !keys.includes(keyOf(known.content.value))) continue;
    // A deleted item comes back under its own id, and so returns to its packs.
    const outcome = unmatched.delete(known) ? 'present' : 'added';
    merged.set(id, { item: known, outcome });
  }
  for (const { id, content, keys, known } of backedUp.filter(({ id }) => !merged.has(id))) {
    const [twin] = [...unmatched].find(([, key]) => keys.includes(key)) ?? [];
    if (twin && unmatched.delete(twin)) merged.set(id, { item: twin, outcome: 'present' });
    else if (known) merged.set(id, { item: collection.add(marked(content, known)), outcome: 'copied' });
    else merged.set(id, { item: collection.add(content, id), outcome: 'added' });
  }
  for (const { item, outcome } of merged.values()) if (outcome !== 'present') item.keep();
  return merged;
}

/** Returns the date of a backup's last edit, which is used if the backup has no date of its own. */
function lastEditOf({ levels }: Backup): string {
  return dateOf(Object.values(levels).reduce((last, text) => Math.max(last, readStoredLevel(text)?.savedAt ?? 0), 0));
}

/**
 * Merges a backup into the library. Returns the numbers of levels and packs added, of items already present and of
 * unreadable items, and the names of those that were added as copies.
 */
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
      // The copy is in no pack, so it takes the name that the newer version has from its position in one.
      const { label } = [draft, draftIn(newer)].every(isNamedByPlace) ? library.labelled(newer) : draft;
      return { draft: { ...draft, label, backupDate }, savedAt };
    },
  });
  const restoredId = (id: string) => levels.get(id)?.item.id.value ?? id;
  const packs = merge(library.packs, backup.packs, {
    keyOf: (pack) => writePack({ ...pack, backupDate: undefined }),
    // A pack counts as unchanged even if one of its levels has changed, and so was restored under a new id.
    formsOf: (pack) => [{ ...pack, levels: pack.levels.map(restoredId) }, pack],
    marked: (pack) => ({ ...pack, backupDate }),
  });

  const having = <Content extends object>(
    merged: Map<string, MergeResult<Content>>,
    wanted: MergeResult<Content>['outcome'],
  ) => [...merged.values()].flatMap(({ item, outcome }) => (outcome === wanted ? item : []));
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
