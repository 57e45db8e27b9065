// Saves as the user works. A tab only ever writes over a draft that it wrote itself, and whatever
// replaces the level starts a new draft, so that no work is lost.

import { setText } from '../dom.js';
import type { Draft } from '../model/draft.js';
import { type Cause, commit, onStep } from '../model/history.js';
import { state } from '../model/state.js';
import { notify } from '../panels/notice.js';
import { messageOf } from '../words.js';
import { readEntry, writeEntry } from './entry.js';
import { forgetLink } from './link.js';
import { type Item, items, noteForReload, put, tabNote } from './shelf.js';

/** A board with more cells is saved once the edits pause, since saving it takes a moment. */
const SAVED_AT_ONCE = 256 * 256;
const PAUSE_MS = 400;

let own: Pick<Item, 'key' | 'text'> | undefined;
/** False while `own` holds only an example, an import or a generated level. */
let hasWork = true;
let unsaved: Draft | undefined;
let hasFailed = false;
let timer: ReturnType<typeof setTimeout> | undefined;

/** This tab's draft or, in a new tab, the newest. */
export function lastDraft(): Draft | undefined {
  const note = tabNote();
  const shelf = items();
  for (const item of [...shelf.filter((item) => item.key === note?.key), ...shelf]) {
    try {
      const draft = readEntry(item.text);
      if (item.key === note?.key && note.isOwn) own = item;
      noteForReload({ key: item.key, isOwn: item === own });
      return draft;
    } catch (error) {
      notify(`A saved draft cannot be read, and was left as it is: ${messageOf(error)}`);
    }
  }
  return undefined;
}

/** Opens a draft from the shelf. Edits go to a copy. */
export function resume(item: Item): void {
  commit(readEntry(item.text), 'visit');
  forgetLink();
  noteForReload({ key: item.key, isOwn: false });
}

function save(): void {
  clearTimeout(timer);
  if (!unsaved) return;
  try {
    own = put(writeEntry(unsaved), own);
    noteForReload({ key: own.key, isOwn: true });
    forgetLink();
    [unsaved, hasFailed] = [undefined, false];
    setText('saved', 'Saved in this browser');
  } catch (error) {
    if (!hasFailed) notify(`This draft is not being saved, so export it to keep it. (${messageOf(error)})`);
    hasFailed = true;
    setText('saved', 'Not saved');
  }
}

function afterStep(cause: Cause): void {
  if (cause !== 'edit') {
    save();
    if (hasWork || cause === 'visit') own = undefined;
  }
  hasWork = cause !== 'replace';
  setText('saved', '');
  unsaved = cause === 'visit' ? undefined : state.draft;
  clearTimeout(timer);
  if (state.draft.cells.length <= SAVED_AT_ONCE) save();
  else timer = setTimeout(save, PAUSE_MS);
}

export function startSaving(): void {
  onStep(afterStep);
  document.addEventListener('visibilitychange', save);
  addEventListener('pagehide', save);
  addEventListener('beforeunload', (event) => {
    save();
    if (unsaved && hasWork) event.preventDefault();
  });
}
