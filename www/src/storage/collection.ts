// This file keeps a collection of items, such as levels, in `localStorage`, with one key for each item.
//
// Other tabs may write the same keys. So each item remembers the text that this tab last saw under its key. If a save
// finds a different text there, the item takes a new id and is saved as a copy (a "fork"), and neither edit is lost.

import { batch, computed, type Signal, signal } from '@preact/signals';

/**
 * A `SaveStatus` says whether an item is in storage. `untouched` means that it is not in the library at all, like an
 * example, a link or a deleted level. Such an item is saved once it is edited.
 */
export type SaveStatus = 'saved' | 'saving' | 'untouched' | 'failed';

/** A `StorageFormat` says how the items of a collection are keyed and serialised. */
export interface StorageFormat<Content> {
  /** The start of each item's key. The item's id follows it. */
  prefix: string;
  /** Parses an item. Returns `undefined` if it is damaged or from a later release. */
  read(text: string, id: string): Content | undefined;
  /** Serialises an item. Returns `undefined` if it is too large. */
  write(content: Content): string | undefined;
}

/** Returns a random id that begins with the time, so that ids sort by age. */
const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2);

/** A `StoredItem` is one item of a collection. Its id, content and status are signals. */
export class StoredItem<Content extends object> {
  readonly id: Signal<string>;
  readonly content: Signal<Content>;
  readonly saving: Signal<SaveStatus>;
  readonly #collection: Collection<Content>;
  /** The text that this tab last read or wrote. A save never overwrites any other text. */
  #seen: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(collection: Collection<Content>, content: Content, id = newId(), seen?: string) {
    [this.#collection, this.#seen, this.id, this.content] = [collection, seen, signal(id), signal(content)];
    this.saving = signal<SaveStatus>(seen === undefined ? 'untouched' : 'saved');
  }

  get isUnsaved(): boolean {
    return this.saving.value === 'saving' || this.saving.value === 'failed';
  }

  get #key(): string {
    return this.#collection.format.prefix + this.id.value;
  }

  /** Sets the content and saves it, after `pauseMs` if that is given. This adds an untouched item to the library. */
  keep(content: Content = this.content.value, pauseMs = 0): void {
    batch(() => {
      this.content.value = content;
      if (!this.isUnsaved) this.saving.value = 'saving';
      clearTimeout(this.#timer);
      if (pauseMs > 0) this.#timer = setTimeout(() => this.save(), pauseMs);
      else this.save();
    });
  }

  /** Writes any unsaved changes. If another tab has changed the stored text, it writes them under a new id. */
  save(): void {
    if (!this.isUnsaved) return;
    const collection = this.#collection;
    const there = collection.withStorage((storage) => storage.getItem(this.#key));
    const isForked = typeof there === 'string' && there !== this.#seen;
    if (isForked) this.id.value = newId();
    const written = collection.withStorage((storage) => {
      const text = collection.format.write(this.content.value);
      if (text !== undefined) storage.setItem(this.#key, text);
      return text;
    });
    this.#seen = written ?? this.#seen;
    this.saving.value = written === undefined ? 'failed' : 'saved';
    if (!isForked) return;
    collection.refresh();
    collection.onFork?.();
  }

  /**
   * Updates the item from its stored `text`, which is `undefined` if it was deleted. Unsaved edits are kept instead.
   */
  refresh(text: string | undefined): void {
    if (this.isUnsaved) return;
    const isSame = text === this.#seen;
    const content =
      text !== undefined && (isSame ? this.content.value : this.#collection.format.read(text, this.id.value));
    if (content) [this.content.value, this.#seen] = [content, text];
    this.saving.value = content ? 'saved' : 'untouched';
  }

  /** Deletes the item from storage. Its content stays in memory, so `keep` can bring it back. */
  remove(): void {
    this.#collection.withStorage((storage) => storage.removeItem(this.#key));
    this.saving.value = 'untouched';
  }
}

export class Collection<Content extends object> {
  /** Every item that this tab has seen, even deleted ones, so that an item keeps its identity while the tab lives. */
  readonly #known = signal<readonly StoredItem<Content>[]>([]);
  readonly #byId = computed(() => new Map(this.#known.value.map((item) => [item.id.value, item])));
  /** The items that are in the library, whether or not there was room to store them. */
  readonly items = computed(() => this.#known.value.filter(({ saving }) => saving.value !== 'untouched'));
  /** A callback for when an item was saved as a copy, because another tab had changed it. */
  onFork: (() => void) | undefined;

  constructor(
    private storage: () => Storage,
    readonly format: StorageFormat<Content>,
  ) {}

  /**
   * Calls `use` with the storage. Returns `undefined` if that throws, as it does when storage is full. Where storage is
   * disabled, even reading `localStorage` throws, which is why the constructor takes a function.
   */
  withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }

  find(id: string | undefined): StoredItem<Content> | undefined {
    return id === undefined ? undefined : this.#byId.value.get(id);
  }

  /** Creates an item without saving it. `seen` is its stored text, if it was read from storage. */
  add(content: Content, id?: string, seen?: string): StoredItem<Content> {
    const item = new StoredItem(this, content, id, seen);
    this.#known.value = [...this.#known.value, item];
    return item;
  }

  /** Returns the stored texts by id, the oldest first. */
  texts(): Map<string, string> {
    const { prefix } = this.format;
    const entries = this.withStorage((storage) => Object.entries<string>(storage).sort(([a], [b]) => (a < b ? -1 : 1)));
    return new Map(
      entries?.flatMap(([key, text]) => (key.startsWith(prefix) ? [[key.slice(prefix.length), text]] : [])),
    );
  }

  /** Loads the additions, changes and deletions that are in storage. */
  refresh(): void {
    const [texts, known] = [this.texts(), this.#byId.value];
    for (const [id, item] of known) item.refresh(texts.get(id));
    for (const [id, text] of texts) {
      const content = known.has(id) ? undefined : this.format.read(text, id);
      if (content) this.add(content, id, text);
    }
  }
}
