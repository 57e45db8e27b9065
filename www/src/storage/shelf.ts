// Things of one kind in the browser's storage, each under a key of its own, which other tabs may write too.

import { batch, computed, type Signal, signal } from '@preact/signals';

/** `untouched`: not in the library, like an example, a link or what was deleted. It is saved once it is edited. */
export type Saving = 'saved' | 'saving' | 'untouched' | 'failed';

export interface Format<Content> {
  prefix: string;
  /** Nothing, if it is damaged or from a later release. */
  read(text: string, id: string): Content | undefined;
  /** Nothing, if it is too large. */
  write(content: Content): string | undefined;
}

const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2);

export class Stored<Content extends object> {
  readonly id: Signal<string>;
  readonly content: Signal<Content>;
  readonly saving: Signal<Saving>;
  readonly #shelf: Shelf<Content>;
  /** The text that this tab last read or wrote. It writes over no other. */
  #seen: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(shelf: Shelf<Content>, content: Content, id = newId(), seen?: string) {
    [this.#shelf, this.#seen, this.id, this.content] = [shelf, seen, signal(id), signal(content)];
    this.saving = signal<Saving>(seen === undefined ? 'untouched' : 'saved');
  }

  get isUnsaved(): boolean {
    return this.saving.value === 'saving' || this.saving.value === 'failed';
  }

  get #key(): string {
    return this.#shelf.format.prefix + this.id.value;
  }

  keep(content: Content = this.content.value, pauseMs = 0): void {
    batch(() => {
      this.content.value = content;
      if (!this.isUnsaved) this.saving.value = 'saving';
      clearTimeout(this.#timer);
      if (pauseMs > 0) this.#timer = setTimeout(() => this.save(), pauseMs);
      else this.save();
    });
  }

  /** Saves in place or, if another tab has written there, as a copy. */
  save(): void {
    if (!this.isUnsaved) return;
    const shelf = this.#shelf;
    const there = shelf.withStorage((storage) => storage.getItem(this.#key));
    const isForked = typeof there === 'string' && there !== this.#seen;
    if (isForked) this.id.value = newId();
    const written = shelf.withStorage((storage) => {
      const text = shelf.format.write(this.content.value);
      if (text !== undefined) storage.setItem(this.#key, text);
      return text;
    });
    this.#seen = written ?? this.#seen;
    this.saving.value = written === undefined ? 'failed' : 'saved';
    if (!isForked) return;
    shelf.follow();
    shelf.onFork?.();
  }

  /** Takes in what is stored now, unless there are edits to lose. */
  follow(text: string | undefined): void {
    if (this.isUnsaved) return;
    const isSame = text === this.#seen;
    const content = text !== undefined && (isSame ? this.content.value : this.#shelf.format.read(text, this.id.value));
    if (content) [this.content.value, this.#seen] = [content, text];
    this.saving.value = content ? 'saved' : 'untouched';
  }

  remove(): void {
    this.#shelf.withStorage((storage) => storage.removeItem(this.#key));
    this.saving.value = 'untouched';
  }
}

export class Shelf<Content extends object> {
  /** All that this tab has known, so that a thing has one identity for as long as the tab lives. */
  readonly #known = signal<readonly Stored<Content>[]>([]);
  readonly #byId = computed(() => new Map(this.#known.value.map((item) => [item.id.value, item])));
  /** What is in the library, whether or not there was room to store it. */
  readonly items = computed(() => this.#known.value.filter(({ saving }) => saving.value !== 'untouched'));
  onFork: (() => void) | undefined;

  constructor(
    private storage: () => Storage,
    readonly format: Format<Content>,
  ) {}

  /** Nothing, if storage is full, or is switched off and so throws as soon as it is named. */
  withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }

  find(id: string | undefined): Stored<Content> | undefined {
    return id === undefined ? undefined : this.#byId.value.get(id);
  }

  add(content: Content, id?: string, seen?: string): Stored<Content> {
    const item = new Stored(this, content, id, seen);
    this.#known.value = [...this.#known.value, item];
    return item;
  }

  /** What is stored, by id, the oldest first. */
  texts(): Map<string, string> {
    const { prefix } = this.format;
    const entries = this.withStorage((storage) => Object.entries<string>(storage).sort(([a], [b]) => (a < b ? -1 : 1)));
    return new Map(
      entries?.flatMap(([key, text]) => (key.startsWith(prefix) ? [[key.slice(prefix.length), text]] : [])),
    );
  }

  follow(): void {
    const [texts, known] = [this.texts(), this.#byId.value];
    for (const [id, item] of known) item.follow(texts.get(id));
    for (const [id, text] of texts) {
      const content = known.has(id) ? undefined : this.format.read(text, id);
      if (content) this.add(content, id, text);
    }
  }
}
