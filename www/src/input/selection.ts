// This file implements the commands that act on the selection. With no selection, shifting, mirroring and turning act
// on the whole board.

import type { Cell } from 'slidemaze/slim';
import type { Region } from '#ui/model/maze.js';
import { isSameCell } from '#ui/model/tiles.js';
import { reorientBoard, shiftBoard } from '../model/arranging.js';
import { type Clip, offsetBy, type Reorientation } from '../model/clips.js';
import { nearestCell } from '../model/draft.js';
import type { Editor } from '../model/editor.js';
import {
  clipToCopy,
  emptyFloat,
  type FloatingSelection,
  liftRegion,
  moveFloatTo,
  reorientFloat,
} from '../model/float.js';
import { countLosses } from '../model/losses.js';
import { setLocks } from '../model/painting.js';
import { cellsWithin, MAX_CELLS, sizeOf } from '../model/shapes.js';
import { t } from '../text/index.js';

/** Returns the floating selection, or lifts the selected region if it does not float yet. There must be a selection. */
export const floatOf = ({ float, draft, selection }: Editor) =>
  float.value ?? liftRegion(draft.value, selection.value as Region);

/** Commits a new position of the selection as one step of undo. The selection goes on floating. */
function commitFloat(editor: Editor, float: FloatingSelection): void {
  editor.previewFloat(float);
  editor.endGesture();
}

export function shift(editor: Editor, offset: Cell): void {
  const refuse = () => editor.refuse(t.refusals.noRoomToShift);
  if (editor.selection.value) {
    const float = floatOf(editor);
    const next = moveFloatTo(float, offsetBy(offset)(float.corner));
    if (isSameCell(next.corner, float.corner)) refuse();
    else commitFloat(editor, next);
  } else {
    const change = shiftBoard(editor.draft.value, offset);
    if (change) editor.apply(change);
    else refuse();
  }
}

export function reorient(editor: Editor, how: Reorientation): void {
  const float = editor.selection.value && reorientFloat(floatOf(editor), how);
  if (float) commitFloat(editor, float);
  else if (editor.selection.value) editor.refuse(t.refusals.noRoomToTurn);
  else editor.edit(reorientBoard(editor.draft.value, how));
}

export function copy(editor: Editor): void {
  editor.clip.value = clipToCopy(floatOf(editor));
}

/**
 * Deletes the selection's walls and tiles, and deselects it. Whatever was beneath a floating selection comes back, and
 * a second press would delete that too if the region stayed selected.
 */
export function clear(editor: Editor): void {
  const float = floatOf(editor);
  commitFloat(editor, emptyFloat(float));
  editor.deselect();
  editor.cursor.value ??= nearestCell(float.ground, float.corner);
}

export function cut(editor: Editor): void {
  const halves = floatOf(editor).clip.tiles.filter(({ fixedEnd }) => fixedEnd);
  copy(editor);
  clear(editor);
  editor.reportLosses({ losses: countLosses('cut', halves) });
}

/** Pastes the copied region as a floating selection, at the cursor or else on the current selection. */
export function paste(editor: Editor): void {
  const selection = editor.selection.value;
  const corner = editor.cursor.value ?? [selection?.top ?? 0, selection?.left ?? 0];
  const float = editor.float.value;
  // Do nothing if the same clip has just been pasted here.
  if (float && float.clip === editor.clip.value && isSameCell(float.corner, corner)) return;
  editor.setToolbox({ tool: 'select', hasAllTools: true });
  const notice = editor.notice.value;
  commitFloat(editor, moveFloatTo({ ground: editor.draft.value, clip: editor.clip.value as Clip, corner }, corner));
  // `setToolbox` put down any floating selection, and may have reported what that covered. `commitFloat` clears the
  // notice, so restore it.
  editor.notice.value ??= notice;
}

/** Locks the selected cells, or unlocks them if `locks` is false. */
export function lock(editor: Editor, locks: boolean): void {
  editor.putDown();
  const [draft, region] = [editor.draft.value, editor.selection.value as Region];
  if (sizeOf(region) > MAX_CELLS) editor.refuse(t.refusals.largeLock);
  else editor.edit(setLocks(draft, cellsWithin(region), locks));
}
