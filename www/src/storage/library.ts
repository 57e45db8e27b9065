// This file defines the `Library`, which holds the levels and packs that are saved in this browser. The user sees it as
// "My levels".

import { batch, computed, signal } from '@preact/signals';
import { checkPackInfo } from '#pack';
import { idFor, Progress } from '#ui/player/progress.js';
import { chaptersAmong } from '../model/chapters.js';
import { type Draft, isNamedByPlace, type Label } from '../model/draft.js';
import { type History, originOfFloat } from '../model/history.js';
import { labelInPack, nameOf } from '../text/index.js';
import { Collection, type StoredItem } from './collection.js';
import {
  canBeWritten,
  readPack,
  readStoredLevel,
  type StoredLevel,
  type StoredPack,
  type Story,
  writePack,
  writeStoredLevel,
} from './entry.js';

/**
 * A `LevelDocument` is a level with its undo history. The history is not stored, so a version that another tab wrote
 * arrives without one and cannot be undone.
 */
export type LevelDocument = StoredItem<StoredLevel & History>;
/**
 * A `PackDocument` is a pack of levels. `first` holds its original drafts, from which the URL is written until the pack
 * is saved. It is not stored.
 */
export type PackDocument = StoredItem<StoredPack & { first?: readonly Draft[] }>;
/** A `PackHeader` is everything about a pack except its levels. It comes from a file, a link or the editor. */
export type PackHeader = Story & { id?: string | undefined; title?: string | undefined; label?: Label | undefined };
export type PackPosition = { pack: PackDocument; index: number };
type Deletable = Pick<StoredItem<object>, 'saving' | 'remove'> & { keep(): void };

const LEVEL_KEY_PREFIX = 'slidemaze.draft.';

let lastStamp = 0;
/** Returns the time, but never the same value twice, so that levels that are saved together have an order. */
export function uniqueTimestamp(): number {
  lastStamp = Math.max(lastStamp + 1, Date.now());
  return lastStamp;
}

export const draftIn = (document: LevelDocument) => document.content.value.draft;

/** Converts levels, and their pack if any, into the game that the player component takes. */
export const gameOf = (levels: LevelDocument[], pack?: PackDocument) => ({
  id: pack?.content.value.gameId,
  title: pack?.content.value.title ?? '',
  levels: levels.map(draftIn),
});

/** Returns the level at which a pack opens: its first or, for a play link, the one where the player left off. */
export const levelToOpen = (levels: LevelDocument[], pack: PackDocument, plays: boolean) =>
  levels[plays ? Math.max(0, new Progress(gameOf(levels, pack)).next) : 0];

/** Parses a stored level. A selection that was left floating is put down, as one step that can be undone. */
function readDocument(text: string): (StoredLevel & History) | undefined {
  const entry = readStoredLevel(text);
  return entry?.beforeFloat ? { ...entry, past: [{ draft: entry.beforeFloat }] } : entry;
}

function writeDocument(content: StoredLevel & History): string | undefined {
  if (!canBeWritten(content.draft)) return undefined;
  return writeStoredLevel(content.float ? { ...content, beforeFloat: originOfFloat(content)?.draft } : content);
}

export class Library {
  readonly levels: Collection<StoredLevel & History>;
  readonly packs: Collection<PackDocument['content']['value']>;
  /** The stored levels that are damaged or from a later release, as raw text, so that the user can delete them. */
  readonly unreadable: Collection<{ text: string }>;
  readonly #deleted = signal<{ item: Deletable; name: string }[]>([]);

  readonly newestFirst = computed(() =>
    this.levels.items.value.toSorted((a, b) => b.content.value.savedAt - a.content.value.savedAt),
  );
  /**
   * The latest deletion that can be undone. It skips a level that was edited after its deletion, and so saved again.
   */
  readonly lastDeleted = computed(() => this.#deleted.value.findLast(({ item }) => item.saving.value === 'untouched'));
  /** The position of each level in the oldest pack that contains it. */
  readonly #places = computed(() => {
    const placesIn = (pack: PackDocument) =>
      this.levelsOf(pack).map((level, index) => [level, { pack, index }] as const);
    return new Map<LevelDocument, PackPosition>(this.packs.items.value.toReversed().flatMap(placesIn));
  });

  constructor(storage: () => Storage) {
    this.levels = new Collection(storage, { prefix: LEVEL_KEY_PREFIX, read: readDocument, write: writeDocument });
    this.packs = new Collection(storage, { prefix: 'slidemaze.pack.', read: readPack, write: writePack });
    this.unreadable = new Collection(storage, {
      prefix: LEVEL_KEY_PREFIX,
      read: (text, id) => ((this.levels.find(id)?.saving.value ?? 'untouched') === 'untouched' ? { text } : undefined),
      write: ({ text }) => text,
    });
    this.sync();
  }

  get unsaved() {
    return [...this.levels.items.value, ...this.packs.items.value, ...this.unreadable.items.value].filter(
      ({ isUnsaved }) => isUnsaved,
    );
  }

  /** Saves everything that is unsaved, and loads the changes that other tabs have made. */
  sync(): void {
    batch(() => {
      for (const item of this.unsaved) item.save();
      for (const collection of [this.levels, this.packs, this.unreadable]) collection.refresh();
    });
  }

  /** Creates a level, or returns the existing one with that `id`. A new level is not saved until `keep` is called. */
  newLevel(draft: Draft, id?: string): LevelDocument {
    return this.levels.find(id) ?? this.levels.add({ draft, savedAt: uniqueTimestamp() }, id);
  }

  /**
   * Creates a pack and its levels, which are not saved until `keepPack` is called. `ids` are the ids that they had in
   * this tab before a reload.
   */
  newPack(names: PackHeader, drafts: readonly Draft[], ids?: { id: string; levels: readonly string[] }): PackDocument {
    const { title = '', label, id: gameId = idFor({ title, levels: drafts }), ...story } = names;
    const levels = drafts.map((draft, index) => ({
      draft: { ...draft, label: draft.label ?? labelInPack(names, index) },
      id: ids?.levels[index],
    }));
    // The levels are created in reverse, so that the first is the newest and is listed first.
    const made = levels.toReversed().map(({ draft, id }) => this.newLevel(draft, id).id.value);
    const content = { gameId, title, label, story, levels: made.reverse(), first: drafts };
    return this.packs.find(ids?.id) ?? this.packs.add(content, ids?.id);
  }

  /** Returns a level's draft. A label such as "Thaw, level 3" is updated to the level's current position. */
  labelled(level: LevelDocument, place = this.#places.value.get(level)): Draft {
    const draft = draftIn(level);
    return place && isNamedByPlace(draft)
      ? { ...draft, label: labelInPack(place.pack.content.value, place.index) }
      : draft;
  }

  nameOf(level: LevelDocument, place?: PackPosition): string {
    return nameOf(this.labelled(level, place));
  }

  /** Adds a pack and its levels to the library, if they are not in it yet. */
  keepPack(pack: PackDocument): void {
    batch(() => {
      for (const item of [...this.levelsOf(pack), pack]) if (item.saving.value === 'untouched') item.keep();
    });
  }

  /** Returns a pack's levels in order. A pack in the library leaves out the levels that were deleted. */
  levelsOf({ content, saving }: PackDocument): LevelDocument[] {
    const levels = content.value.levels.flatMap((id) => this.levels.find(id) ?? []);
    return saving.value === 'untouched' ? levels : levels.filter((level) => level.saving.value !== 'untouched');
  }

  /** Returns a pack's id, title and story for an export, a link or a game. The chapters skip deleted levels. */
  headerOf(pack: PackDocument): Omit<PackHeader, 'label'> {
    const { gameId: id, title, story, levels } = pack.content.value;
    const shown = new Set(this.levelsOf(pack).map((level) => level.id.value));
    const chapters = chaptersAmong(story.chapters, levels, (level) => shown.has(level));
    return checkPackInfo({ id, title: title.trim() || undefined, ...story, chapters }, 'pack');
  }

  /** Deletes a level or a pack, and remembers it for undo. `name` is for the message about the deletion. */
  remove(item: Deletable, name: string): void {
    // Sync first, so that undo restores the latest version. Sync again after, since unsaved items may then fit.
    this.sync();
    item.remove();
    this.#deleted.value = [...this.#deleted.value, { item, name }];
    this.sync();
  }
}
