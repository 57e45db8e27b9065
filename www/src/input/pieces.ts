// This file has the gestures that move the pieces and the goals, and that turn the snake's poses.

import type { Cell } from 'slidemaze/play';
import { type End, isFloor, isFree } from '#ui/model/maze.js';
import { isSameCell, type Tile } from '#ui/model/tiles.js';
import type { Editor } from '../model/editor.js';
import { placeEnd, turnPose } from '../model/ends.js';
import { cellAt, type Spot } from '../model/shapes.js';
import { t } from '../text/index.js';
import { type Gesture, TOOLS } from './tools.js';

/** Previews the start or the goal on another cell, or tells the user why it cannot go there. */
export function moveEnd(editor: Editor, end: End, [row, col]: Cell): void {
  const draft = editor.draft.value;
  if (isFree(draft, draft.puzzle, { ...draft[end], row, col })) editor.preview(placeEnd(draft, end, [row, col]));
  else editor.refuse(t.refusals.needsFloor(t.things[end]));
}

/** Previews the snake's start or goal turned, or tells the user that there is no room. */
export function turnEnd(editor: Editor, end: End): void {
  const draft = turnPose(editor.draft.value, end);
  if (draft === editor.draft.value) editor.refuse(t.refusals.noRoomToTurn);
  else editor.preview(draft);
}

/**
 * Returns the gesture that drags a piece or a goal from `origin`, the cell that it is shown on. A tap without a drag
 * turns a snake's pose, or lays the brush's tile under the piece.
 */
export function drag(editor: Editor, spot: Spot, held: End | Tile, origin: Cell): Gesture {
  const draft = editor.draft.value;
  const grabbed = cellAt(spot);
  const moveTo = (at: Cell) => {
    if (typeof held === 'string') moveEnd(editor, held, at);
    else if (!isFloor(draft, at)) editor.refuse(t.refusals.needsFloor(t.things[held.kind]));
    else editor.preview({ ...draft, tiles: draft.tiles.map((tile) => (tile === held ? { ...held, at } : tile)) });
  };
  let last = grabbed;
  let isTap = true;
  return {
    move(to) {
      if (isSameCell(last, cellAt(to))) return;
      [last, isTap] = [cellAt(to), false];
      moveTo([origin[0] + last[0] - grabbed[0], origin[1] + last[1] - grabbed[1]]);
    },
    end() {
      if (!isTap) return;
      if (typeof held === 'string' && draft.puzzle === 'snake') turnEnd(editor, held);
      else if (editor.brush.value === 'wall') editor.refuse(t.refusals.wallUnder);
      else TOOLS.draw(editor, spot).end?.();
    },
  };
}
