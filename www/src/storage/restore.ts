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
  /** Returns a key for comparing items by content. It ignores bookkeeping, such as `savedAt` and `backupDate`. */
  keyOf(content: Content): string | undefined;
  /**
   * Returns the versions of a backed-up item to look for in the library, such as a pack with its restored level ids and
   * with its original ones. If none is found, the first is added.
   */
  versionsOf(content: Content): Content[];
  /**
   * Returns the copy to add when the library's item of the same id, `newer`, has changed since the backup. The copy has
   * a `backupDate`, which is shown in its name so that the user can tell the two apart.
   */
  asCopy(content: Content, newer: StoredItem<Content>): Content;
}

/** A `MergeResult` says what became of one item. `copied` means that it was added beside a newer version. */
type MergeResult<Content extends object> = { item: StoredItem<Content>; outcome: 'present' | 'added' | 'copied' };

/** Adds the items that a collection lacks. Returns the result for each id in `texts`, except unreadable ones. */
function merge<Content extends object>(
  collection: Collection<Content>,
  texts: Record<string, string>,
  { keyOf, versionsOf, asCopy }: MergeStrategy<Content>,
): Map<string, MergeResult<Content>> {
  const merged = new Map<string, MergeResult<Content>>();
  const unmatched = new Map(collection.items.value.map((item) => [item, keyOf(item.content.value)]));
  const backedUp = Object.entries(texts).flatMap(([id, text]) => {
    const read = collection.format.read(text, id);
    const versions = read ? versionsOf(read) : [];
    return read ? { id, content: versions[0], keys: versions.map(keyOf), known: collection.find(id) } : [];
  });
  // First match the items that have the same id and the same content. Matching by content alone could pair a deleted
  // item with an identical one that is still in the library, and the deleted one would not be restored.
  for (const { id, keys, known } of backedUp) {
    if (!known || !keys.includes(keyOf(known.content.value))) continue;
    // A deleted item comes back under its own id, and so returns to its packs.
    const outcome = unmatched.delete(known) ? 'present' : 'added';
    merged.set(id, { item: known, outcome });
  }
  for (const { id, content, keys, known } of backedUp.filter(({ id }) => !merged.has(id))) {
    const [twin] = [...unmatched].find(([, key]) => keys.includes(key)) ?? [];
    if (twin && unmatched.delete(twin)) merged.set(id, { item: twin, outcome: 'present' });
    else if (known) merged.set(id, { item: collection.add(asCopy(content, known)), outcome: 'copied' });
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
 * unreadable items. `copies` has the names of the items that were added beside a newer version.
 */
export function restore(library: Library, backup: Backup) {
  library.sync();
  const backupDate = backup.date ?? lastEditOf(backup);
  const levels = merge(library.levels, backup.levels, {
    keyOf({ draft }) {
      const label = isNamedByPlace(draft) ? undefined : draft.label;
      return library.levels.format.write({ draft: { ...draft, label, backupDate: undefined }, savedAt: 0 });
    },
    versionsOf: (entry) => [entry],
    asCopy({ draft, savedAt }, newer) {
      // A label such as "Thaw, level 3" is kept up to date only while its level is in a pack, and the copy may be in
      // none. So if both versions have such a label, the copy stores the one that `newer` shows at present.
      const { label } = [draft, draftIn(newer)].every(isNamedByPlace) ? library.labelled(newer) : draft;
      return { draft: { ...draft, label, backupDate }, savedAt };
    },
  });
  const restoredId = (id: string) => levels.get(id)?.item.id.value ?? id;
  const packs = merge(library.packs, backup.packs, {
    keyOf: (pack) => writePack({ ...pack, backupDate: undefined }),
    // A level that has changed is restored as a copy with a new id. That alone must not make its pack count as changed,
    // so the pack is looked for with its original ids too.
    versionsOf: (pack) => [{ ...pack, levels: pack.levels.map(restoredId) }, pack],
    asCopy: (pack) => ({ ...pack, backupDate }),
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
