// My levels: the levels and packs in this browser's storage, each under a key of its own.

import type { Draft } from '../model/draft.js';
import { readEntry, writeEntry } from './entry.js';

const LEVEL = 'slidemaze.draft.';
const PACK = 'slidemaze.pack.';

export interface Item {
  readonly id: string;
  readonly text: string;
  /** Absent if it cannot be read. */
  readonly draft?: Draft;
  readonly savedAt: number;
}

export interface StoredPack {
  readonly id: string;
  readonly title: string;
  /** The ids of its levels. One that was deleted stays listed, so that undoing that puts it back. */
  readonly levels: readonly string[];
}

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2);

/** Reading never throws. Writing does, if storage is full or switched off, and what was there stays. */
export class Library {
  #storage: () => Storage;
  #items = new Map<string, Item>();
  /** What was deleted since the page was loaded. */
  #deleted: { key: string; text: string; name: string }[] = [];

  /** Storage that is switched off throws as soon as it is named. */
  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  #read<T>(look: (storage: Storage) => T): T | undefined {
    try {
      return look(this.#storage());
    } catch {
      return undefined;
    }
  }

  #ids(prefix: string): string[] {
    const keys = this.#read((storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index)));
    return (keys ?? []).flatMap((key) => (key?.startsWith(prefix) ? key.slice(prefix.length) : [])).sort();
  }

  item(id: string): Item | undefined {
    const text = this.#read((storage) => storage.getItem(LEVEL + id));
    if (typeof text !== 'string') return undefined;
    if (this.#items.get(id)?.text !== text) this.#items.set(id, { id, text, savedAt: 0, ...readEntry(text) });
    return this.#items.get(id);
  }

  /** Newest first. */
  items(): Item[] {
    return this.#ids(LEVEL)
      .flatMap((id) => this.item(id) ?? [])
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  put(draft: Draft, id = newId()): Item {
    const item = { id, text: writeEntry(draft), draft, savedAt: Date.now() };
    this.#storage().setItem(LEVEL + id, item.text);
    this.#items.set(id, item);
    return item;
  }

  remove(id: string, name: string): void {
    this.#remove(LEVEL + id, name);
  }

  pack(id: string): StoredPack | undefined {
    const stored = this.#read((storage) => JSON.parse(storage.getItem(PACK + id) ?? ''));
    return stored?.version === 1 ? { id, title: stored.title, levels: stored.levels } : undefined;
  }

  packs(): StoredPack[] {
    return this.#ids(PACK).flatMap((id) => this.pack(id) ?? []);
  }

  itemsOf({ levels }: StoredPack): Item[] {
    return levels.flatMap((id) => this.item(id) ?? []);
  }

  putPack({ id, title, levels }: StoredPack): void {
    this.#storage().setItem(PACK + id, JSON.stringify({ version: 1, title, levels }));
  }

  /** Adds the levels and a pack of them, or nothing. */
  addPack(title: string, drafts: readonly Draft[]): StoredPack {
    const pack = { id: newId(), title, levels: drafts.map(newId).sort() };
    try {
      // The first is written last, so that `items` lists them in order: it goes by time, and then by id.
      for (const [index, draft] of [...drafts.entries()].reverse()) this.put(draft, pack.levels[index]);
      this.putPack(pack);
      return pack;
    } catch (error) {
      for (const id of pack.levels) this.#storage().removeItem(LEVEL + id);
      throw error;
    }
  }

  /** Its levels stay. */
  removePack(id: string, name: string): void {
    this.#remove(PACK + id, name);
  }

  /** The name of what `undelete` would bring back. */
  get lastDeleted(): string | undefined {
    return this.#lastGone?.name;
  }

  undelete(): void {
    const last = this.#lastGone;
    if (!last) return;
    this.#storage().setItem(last.key, last.text);
    this.#deleted = this.#deleted.filter(({ key }) => key !== last.key);
  }

  /** A level that is still open may have been edited since it was deleted, and so saved again. */
  get #lastGone() {
    return this.#deleted.findLast(({ key }) => this.#read((storage) => storage.getItem(key)) === null);
  }

  #remove(key: string, name: string): void {
    const text = this.#storage().getItem(key);
    this.#storage().removeItem(key);
    if (text !== null) this.#deleted.push({ key, text, name });
  }
}
