import type { Draft } from '../model/draft.js';
import type { Saving } from '../model/state.js';
import type { Item, Library } from './library.js';

/** One level's identity: its draft, and its place in the library. */
export class Document {
  draft: Draft;
  status: Saving;
  #library: Library;
  /** What this tab last read or wrote. */
  #seen: Item | undefined;

  constructor(library: Library, draft: Draft, seen?: Item) {
    this.#library = library;
    this.#seen = seen;
    this.draft = draft;
    this.status = seen ? 'saved' : 'untouched';
  }

  static load(library: Library, id: string): Document | undefined {
    const item = library.item(id);
    return item?.draft && new Document(library, item.draft, item);
  }

  get id(): string | undefined {
    return this.#seen?.id;
  }

  get #stored(): Item | undefined {
    return this.#seen && this.#library.item(this.#seen.id);
  }

  change(draft: Draft): void {
    this.draft = draft;
    if (this.status !== 'failed') this.status = 'saving';
  }

  /** Saves in place or, if another tab has written there unseen, as a new level. */
  save(): void {
    if (this.status === 'saved' || this.status === 'untouched') return;
    const stored = this.#stored;
    try {
      this.#seen = this.#library.put(this.draft, stored && stored.text !== this.#seen?.text ? undefined : this.id);
      this.status = 'saved';
    } catch {
      this.status = 'failed';
    }
  }

  /** Follows the library, unless there are edits to lose. True if the draft has changed. */
  refresh(): boolean {
    if (this.status === 'saving' || this.status === 'failed') return false;
    const stored = this.#stored;
    this.status = stored?.draft ? 'saved' : 'untouched';
    if (!stored?.draft || stored.text === this.#seen?.text) return false;
    [this.#seen, this.draft] = [stored, stored.draft];
    return true;
  }
}
