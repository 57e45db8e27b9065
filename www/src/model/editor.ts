// The editor: the open document, its history, and the state that the page shows. It knows nothing of the DOM.

import { Document } from '../storage/document.js';
import type { Library } from '../storage/library.js';
import { explain, t } from '../text/index.js';
import { type Draft, faultOf, isSamePuzzle } from './draft.js';
import { NEW_GAME } from './game.js';
import { History } from './history.js';
import { firstState, type OpenPack, type State, unanswered } from './state.js';

/** A board with more cells is saved once the edits pause, since saving it takes a moment. */
const SAVED_AT_ONCE = 256 * 256;
const PAUSE_MS = 400;

/** A step names its document, so undoing an Open goes back to the earlier level, and writes over neither. */
interface Step {
  document: Document;
  draft: Draft;
}

export class Editor {
  state: State;
  readonly library: Library;
  readonly history = new History<Step>(({ draft }) => draft.cells.length);
  #document: Document;
  /** Every document that was open, so that a level has one. */
  #documents: Set<Document>;
  #listeners = new Set<(before: State, after: State) => void>();
  #renamed: Draft | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(library: Library, first: Draft) {
    this.library = library;
    this.#document = new Document(library, first);
    this.#documents = new Set([this.#document]);
    this.state = firstState(first);
  }

  /** The open level's identity, once it has been saved. */
  get id(): string | undefined {
    return this.#document.id;
  }

  get hasUnsavedWork(): boolean {
    return [...this.#documents].some(({ status }) => status === 'failed' || status === 'saving');
  }

  set(changes: Partial<State>): void {
    const before = this.state;
    const draft = changes.draft ?? before.draft;
    const isResized = draft.rows !== before.draft.rows || draft.cols !== before.draft.cols;
    const stale = !isSamePuzzle(draft, before.draft) && { ...unanswered(), game: before.game && NEW_GAME };
    const saving = draft === this.#document.draft ? this.#document.status : 'saving';
    const after = { ...before, ...stale, ...(isResized && { selection: undefined }), saving, ...changes };
    this.state = after;
    for (const listener of this.#listeners) listener(before, after);
  }

  subscribe(listener: (before: State, after: State) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Calls `react` now, and whenever one of the values that `pick` lists has changed. */
  watch(pick: (state: State) => unknown[], react: (state: State) => void): void {
    this.subscribe((before, after) => {
      const old = pick(before);
      if (pick(after).some((value, index) => value !== old[index])) react(this.state);
    });
    react(this.state);
  }

  /** Shows an edit of a gesture that is under way, unless the rules forbid it. */
  preview(draft: Draft): void {
    if (draft === this.state.draft) return;
    const fault = faultOf(draft);
    if (fault && !faultOf(this.state.draft)) this.set({ notice: { text: explain(fault), isBrief: true } });
    else this.set({ draft, notice: undefined });
  }

  /** Makes all that was previewed one step. */
  endGesture(): void {
    if (this.state.draft === this.#document.draft) return;
    this.history.record(this.#step());
    this.#write(this.state.draft);
  }

  cancelGesture(): void {
    this.set({ draft: this.#document.draft });
  }

  edit(draft: Draft): void {
    this.preview(draft);
    this.endGesture();
  }

  /** A name is saved as it is typed, and is one step. */
  rename(title: string): void {
    if (this.#renamed !== this.state.draft) this.history.record(this.#step());
    this.#renamed = { ...this.state.draft, title };
    this.#write(this.#renamed);
  }

  undo(): void {
    this.endGesture();
    this.#goTo(this.history.undo(this.#step()));
  }

  redo(): void {
    this.endGesture();
    this.#goTo(this.history.redo(this.#step()));
  }

  /** Opens a level that is kept elsewhere, such as an example or a link. */
  visit(draft: Draft): void {
    this.#open(new Document(this.library, draft));
  }

  /** Opens one level of a pack. */
  openInPack(openPack: OpenPack): void {
    const own = this.#documentOf(openPack.ids?.[openPack.index] ?? '');
    this.#open(own ?? new Document(this.library, openPack.drafts[openPack.index]), openPack);
  }

  /** Opens a level, and adds it to the library. */
  add(draft: Draft): void {
    this.visit(draft);
    this.keep();
  }

  /** Adds a pack to the library, and shows it there. If there is no room, it is open for playing and exporting. */
  addPack(title: string, drafts: readonly Draft[]): void {
    try {
      const labelled = drafts.map((draft, index) => ({ ...draft, label: t.packs.levelName(title, index + 1) }));
      const pack = this.library.addPack(title, labelled);
      this.resume(pack.levels[0]);
      this.set({ dialog: 'levels', packId: pack.id });
    } catch {
      this.openInPack({ title, drafts, index: 0 });
      this.set({ dialog: undefined, notice: { text: t.notices.packNotSaved } });
    }
  }

  /** Saves the open level, even if it has not been edited. */
  keep(): void {
    this.#document.change(this.state.draft);
    this.save();
  }

  /** Opens a level of the library. False if it is gone, or cannot be read. */
  resume(id: string): boolean {
    const document = this.#documentOf(id);
    if (document) this.#open(document);
    return Boolean(document);
  }

  /** Writes whatever is waiting to be written. */
  save(): void {
    clearTimeout(this.#timer);
    const [{ id }, hadFailed] = [this.#document, this.#document.status === 'failed'];
    this.#document.save();
    const hasFailed = this.#document.status === 'failed';
    if (hasFailed && !hadFailed) this.set({ notice: { text: t.notices.notSaving } });
    else if (id && id !== this.id) this.set({ notice: { text: t.notices.forked } });
    else this.set(hadFailed && !hasFailed ? { notice: undefined } : {});
  }

  /** Takes in what has happened in the library, perhaps in another tab. */
  sync(): void {
    const document = this.#document;
    // A gesture that is under way ends as a copy, if it must.
    if (this.state.draft !== document.draft) return;
    // Undo must not take away what another tab did.
    if (document.refresh()) this.history.forget((step) => step.document === document);
    this.set({ draft: document.draft });
  }

  #documentOf(id: string): Document | undefined {
    return [...this.#documents].find((known) => known.id === id) ?? Document.load(this.library, id);
  }

  #step(): Step {
    return { document: this.#document, draft: this.#document.draft };
  }

  #write(draft: Draft): void {
    this.#document.change(draft);
    this.set({ draft, openPack: undefined });
    clearTimeout(this.#timer);
    if (draft.cells.length <= SAVED_AT_ONCE) this.save();
    else this.#timer = setTimeout(() => this.save(), PAUSE_MS);
  }

  #open(document: Document, openPack?: OpenPack): void {
    this.endGesture();
    if (document !== this.#document) this.history.record(this.#step());
    this.#show(document, openPack);
  }

  #show(document: Document, openPack?: OpenPack): void {
    this.save();
    this.#document = document;
    this.#documents.add(document);
    const { visit, game } = this.state;
    const fresh = { notice: undefined, selection: undefined, cursor: undefined, game: game && NEW_GAME };
    this.set({ draft: document.draft, visit: visit + 1, openPack, ...fresh });
    this.sync();
  }

  #goTo(step: Step | undefined): void {
    if (!step) return;
    this.set({ notice: undefined });
    if (step.document === this.#document) this.#write(step.draft);
    else this.#show(step.document);
  }
}
