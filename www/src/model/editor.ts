// This file holds the editor's state as signals: the open document, the mode and the tool, and the values derived from
// them. It does not touch the DOM, so it can be tested without a page.
//
// An edit takes two steps. `preview` validates a new draft and shows it, and may be called many times during a drag.
// `endGesture` then saves the last preview as one step of undo, or `cancelGesture` discards it. `edit` does both steps
// at once.

import { batch, computed, type Signal, signal } from '@preact/signals';
import type { Cell } from 'slidemaze/slim';
import { isLarge, isSameSize } from '#ui/model/maze.js';
import { COLORS } from '#ui/model/tiles.js';
import {
  type LevelDocument,
  type Library,
  type PackDocument,
  type PackHeader,
  uniqueTimestamp,
} from '../storage/library.js';
import { explain, listLosses, t } from '../text/index.js';
import { type Clip, clampToBoard, regionOf } from './clips.js';
import { type Draft, faultOf, isSamePuzzle, nearestCell } from './draft.js';
import { type FloatingSelection, mergeFloat } from './float.js';
import { type History, pushStep, redoStep, undoFloatMoves, undoStep } from './history.js';
import type { EditResult } from './losses.js';
import type { Brush, DialogState, Editing, Notice, Overlay, Toolbox } from './mode.js';
import { canUse } from './mode.js';
import type { Algorithm } from './search.js';
import { linkedSignal } from './signals.js';

/** A large board is slow to save, so it is saved only after this long without an edit. */
const SAVE_DELAY_MS = 400;

export class Editor {
  readonly document: Signal<LevelDocument>;
  readonly isPlaying = signal(false);
  readonly overlay = signal<Overlay>('none');
  /** The algorithm that the "Watch the search" overlay steps through. */
  readonly algorithm = signal<Algorithm>('dijkstra');
  readonly toolbox = signal<Toolbox>({ tool: 'draw', brush: 'wall', color: COLORS.indexOf('red') });
  /** The region that was last copied or cut. */
  readonly clip = signal<Clip>();
  readonly dialog = signal<DialogState>();
  readonly notice = signal<Notice>();
  readonly #pack = signal<PackDocument>();
  /** The last value of `puzzle`, which is reused for as long as the draft is the same puzzle. */
  #lastPuzzle: Draft | undefined;
  /** The field that `type` last changed and the draft that it made, so that a run of keystrokes is one step. */
  #lastTyped: { key: string; draft: Draft } | undefined;

  readonly history = computed((): History => this.document.value.content.value);
  /** The draft without the gesture in progress. */
  readonly committed = computed(() => this.history.value.draft);
  readonly #preview = linkedSignal(
    () => this.history.value,
    (history) => history,
  );
  /** The draft that is shown, which includes the gesture in progress. */
  readonly draft = computed(() => this.#preview.value.draft);
  readonly float = computed(() => this.#preview.value.float);
  /** The draft to solve. It keeps its identity when only a name or a lock changes, so that no search restarts. */
  readonly puzzle = computed(() => {
    const draft = this.draft.value;
    if (!this.#lastPuzzle || !isSamePuzzle(this.#lastPuzzle, draft)) this.#lastPuzzle = draft;
    return this.#lastPuzzle;
  });
  /**
   * The actions in progress. They are reset whenever `this.puzzle` changes, except that the selection lasts until the
   * board's size changes.
   */
  readonly editing = linkedSignal<Draft, Editing>(
    () => this.puzzle.value,
    (puzzle, last) => (last && isSameSize(puzzle, last.source) ? { selection: last.value.selection } : {}),
  );
  /** The selected region. A floating selection may extend past the board's edge. */
  readonly selection = computed(() => {
    const float = this.float.value;
    return float ? regionOf(float.clip, float.corner) : this.editing.value.selection;
  });
  readonly isBall = computed(() => this.draft.value.puzzle === 'ball');
  /** The brush in effect. It is always the wall for the snake, which has no tiles. */
  readonly brush = computed((): Brush => (this.isBall.value ? this.toolbox.value.brush : 'wall'));
  /** The tool in effect. It falls back to Draw if the chosen tool does not work with the brush. */
  readonly tool = computed(() =>
    canUse(this.toolbox.value.tool, this.brush.value) ? this.toolbox.value.tool : 'draw',
  );
  /** The cell under the pointer or the keyboard's cursor. It is moved back onto the board if that shrinks. */
  readonly cursor = linkedSignal<Draft, Cell | undefined>(
    () => this.draft.value,
    (draft, last) => last?.value && nearestCell(draft, last.value),
  );
  /** The open pack, its levels and the open level's index, or `undefined` if the level is not in an open pack. */
  readonly place = computed(() => {
    const pack = this.#pack.value;
    const levels = pack ? this.library.levelsOf(pack) : [];
    const index = levels.indexOf(this.document.value);
    return pack && index >= 0 ? { pack, levels, index } : undefined;
  });
  readonly name = computed(() => this.library.nameOf(this.document.value, this.place.value));

  constructor(
    readonly library: Library,
    first: Draft,
  ) {
    this.document = signal(library.newLevel(first));
    library.levels.onFork = () => this.notify(t.notices.forked);
  }

  /** Opens a dialog. With no argument, it closes the open one. */
  showDialog(dialog?: DialogState): void {
    this.dialog.value = dialog;
  }

  /** Shows a notice, in place of any earlier one. */
  notify(text: string, more?: Omit<Notice, 'text'>): void {
    this.notice.value = { text, ...more };
  }

  /** Shows a brief notice that explains why the user's action was not carried out. */
  refuse(reason: string): void {
    this.notify(reason, { isBrief: true });
  }

  /** Switches to Play if `plays` is true, and otherwise to Edit. */
  setMode(plays: boolean): void {
    this.endGesture();
    if (plays === this.isPlaying.value) return;
    this.#resetEditing();
    this.isPlaying.value = plays;
  }

  /** Updates the given fields of `editing`. */
  adjust(changes: Partial<Editing>): void {
    this.editing.value = { ...this.editing.value, ...changes };
  }

  /** Changes the tool, the brush or their options, and clears the selection. */
  setToolbox(changes: Partial<Toolbox>): void {
    this.toolbox.value = { ...this.toolbox.value, ...changes };
    this.deselect();
  }

  deselect(): void {
    this.putDown();
    this.adjust({ anchor: undefined, selection: undefined });
  }

  /**
   * Shows `draft` as the current result of a gesture. An invalid draft is rejected with a notice. Every edit of the
   * board goes through this method, so a document is always valid.
   */
  preview(draft: Draft, float?: History['float']): void {
    if (draft === this.draft.value) return;
    const fault = faultOf(draft);
    this.notice.value = fault && { text: explain(fault), isBrief: true };
    if (fault) return;
    if (float?.ground !== this.history.value.float?.ground) this.putDown();
    this.#preview.value = { draft, float };
  }

  /** Previews the board with a floating selection merged into it. The level is solved and saved as it is shown. */
  previewFloat(float: FloatingSelection): void {
    const change = mergeFloat(float);
    this.preview(change.draft, { ...float, ...change });
  }

  /** Fixes the floating selection in place, if there is one. Only undo can then bring back what it covers. */
  putDown(): void {
    const { content, saving } = this.document.value;
    const { float, ...rest } = content.value;
    if (!float) return;
    batch(() => {
      // `#write` also saves, which would put a level that has just been deleted back in the library.
      if (saving.value === 'untouched') content.value = rest;
      else this.#write(rest);
      this.adjust({ selection: clampToBoard(float.draft, regionOf(float.clip, float.corner)) });
      this.reportLosses(float);
    });
  }

  /** Commits the previewed draft as one step of undo. */
  endGesture(): void {
    const [history, { draft, float }] = [this.history.value, this.#preview.value];
    if (draft !== history.draft) this.#write(pushStep(history, { draft, float }));
  }

  cancelGesture(): void {
    this.#preview.value = this.history.value;
  }

  /** Validates a draft and commits it as one step of undo. */
  edit(draft: Draft): void {
    this.preview(draft);
    this.endGesture();
  }

  /** Commits an edit, and tells the user about anything that it dropped or moved. */
  apply(change: EditResult): void {
    this.edit(change.draft);
    // The edit may have put a floating selection down, which reports its own losses. The new notice begins with that
    // text, so that it is not lost.
    if (this.draft.value === change.draft) this.reportLosses(change, this.notice.value?.text);
  }

  /** Shows a notice of what an edit dropped or moved, if anything. The notice begins with the text `before`. */
  reportLosses({ losses, pulled = [], displaced = [] }: Omit<EditResult, 'draft'>, before = ''): void {
    const dropped = losses.length > 0 ? [t.losses.dropped(listLosses(losses))] : [];
    const moved = [...pulled.map((end) => t.losses.pulled[end]), ...displaced.map((end) => t.losses.displaced[end])];
    const sentences = [...dropped, ...moved];
    if (sentences.length > 0) this.notify([before, ...sentences].join(' ').trim());
  }

  /** Sets the level's title or message. Each keystroke is saved, but a run of them is one step of undo. */
  type(key: 'title' | 'message', text: string): void {
    this.putDown();
    const history = this.history.value;
    const isTyping = this.#lastTyped?.key === key && this.#lastTyped.draft === history.draft && !history.future;
    const draft = { ...this.draft.value, [key]: text, backupDate: undefined };
    this.#lastTyped = { key, draft };
    this.#write(isTyping ? { ...history, draft } : pushStep(history, { draft }));
  }

  undo(): void {
    this.#moveInHistory(undoStep);
  }

  redo(): void {
    this.#moveInHistory(redoStep);
  }

  /** Moves the floating selection back to where it came from. */
  putBack(): void {
    this.#moveInHistory(undoFloatMoves);
  }

  /** Saves the open level, even if it has not been edited, and anything else that is unsaved. */
  keep(): void {
    this.#write(this.history.value);
    this.library.sync();
  }

  /** Opens a level, and opens `pack` with it if the level is in that pack. `pack` defaults to the open pack. */
  open(document: LevelDocument, pack = this.#pack.value): void {
    this.endGesture();
    batch(() => {
      this.#resetEditing();
      [this.document.value, this.#pack.value] = [document, pack];
      if (document.content.value.beforeFloat) this.notify(t.notices.wasFloating);
    });
  }

  /** Opens a level, such as an example, without adding it to the library. It is added if it is edited. */
  visit(draft: Draft): void {
    this.open(this.library.newLevel(draft));
  }

  /** Opens a level, and adds it to the library. */
  add(draft: Draft): void {
    batch(() => {
      this.visit(draft);
      this.document.value.keep();
    });
  }

  /** Adds a pack to the library, opens its first level, and shows the pack in My levels. */
  addPack(names: PackHeader, drafts: readonly Draft[]): void {
    const pack = this.library.newPack(names, drafts);
    this.library.keepPack(pack);
    this.open(this.library.levelsOf(pack)[0], pack);
    this.showDialog({ name: 'levels', pack });
  }

  /** Clears the notice, the selection and the cursor, before a change of level or mode. */
  #resetEditing(): void {
    this.notice.value = undefined;
    this.putDown();
    [this.editing.value, this.cursor.value] = [{}, undefined];
  }

  #moveInHistory(step: typeof undoStep): void {
    this.endGesture();
    this.notice.value = undefined;
    const history = step(this.history.value);
    if (history) this.#write(history);
  }

  /** Makes `history` the open document's content, and saves it. */
  #write(history: History): void {
    const pause = isLarge(history.draft) ? SAVE_DELAY_MS : 0;
    this.document.value.keep({ ...history, savedAt: uniqueTimestamp() }, pause);
  }
}
