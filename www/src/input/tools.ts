// This file implements the drawing tools. A tool is a function that is called on a press, by pointer or by key, and
// returns the `Gesture` that handles the rest of the drag. A gesture previews its edits, and the caller commits them.

import type { Cell, TileName } from 'slidemaze/slim';
import { isWithin, withoutTiles } from '#ui/model/maze.js';
import { among, isEdgeTile, isLink, isSameCell, ofKind, type Tile } from '#ui/model/tiles.js';
import { offsetBy } from '../model/clips.js';
import { type Draft, endAt, nearestCell } from '../model/draft.js';
import type { Editor } from '../model/editor.js';
import { fencesAlong, fencesAround, fencesCrossedBy, fencesNear, isOnLine, straightFence } from '../model/fences.js';
import { moveFloatTo } from '../model/float.js';
import type { ToolName } from '../model/mode.js';
import {
  addTiles,
  eraseCells,
  fencesOnBoard,
  hasFence,
  removeTiles,
  setFences,
  setLocks,
  setWalls,
} from '../model/painting.js';
import { cellAt, floodFill, line, MAX_CELLS, rectangle, regionBetween, type Spot } from '../model/shapes.js';
import { t } from '../text/index.js';
import { applyInk, chosenInk, inkFrom, refusalOf, reportGesture, reportInk } from './ink.js';
import { floatOf } from './selection.js';

export interface Gesture {
  /** Handles a move of the pointer to `to`. `via` lists the spots that it passed since the last call. */
  move(to: Spot, via?: Spot[]): void;
  end?(): void;
}

export type Tool = (editor: Editor, spot: Spot) => Gesture;

/** A press that moves no further than this, in cells, still counts as a tap. */
const TAP_TOLERANCE = 0.5;
/** A spot past the bottom or right edge is clamped to this far inside it, so that it falls in the last cell. */
const EDGE_INSET = 0.01;

/** Returns a gesture that applies `edit` to the cells that the pointer crosses. `last` is the cell before them. */
function stroke(editor: Editor, spot: Spot, edit: (draft: Draft, cells: Cell[], last: Cell) => Draft): Gesture {
  let last = cellAt(spot);
  editor.preview(edit(editor.draft.value, [last], last));
  return {
    move(to, via = []) {
      const corners = [last, ...[...via, to].map(cellAt)];
      const cells = corners.slice(1).flatMap((corner, index) => line(corners[index], corner).slice(1));
      if (cells.length > 0) editor.preview(edit(editor.draft.value, cells, last));
      last = cellAt(to);
    },
  };
}

/**
 * Returns a gesture that picks two spots, by a drag or by a tap on each. It calls `show` with the spots and the draft
 * from before the gesture.
 */
function span(editor: Editor, from: Spot, show: (draft: Draft, from: Spot, to: Spot) => void): Gesture {
  const [draft, { anchor }] = [editor.draft.value, editor.editing.value];
  let isDrag = false;
  // This is a second tap, unless it turns into a drag.
  if (anchor && !isSameCell(cellAt(anchor), cellAt(from))) show(draft, anchor, from);
  return {
    move(to) {
      isDrag ||= Math.hypot(to[0] - from[0], to[1] - from[1]) > TAP_TOLERANCE;
      const onBoard = to.map((at, axis) => Math.max(0, Math.min(at, [draft.rows, draft.cols][axis] - EDGE_INSET)));
      if (isDrag) show(draft, from, onBoard as Spot);
    },
    end: () => editor.adjust({ anchor: isDrag || anchor ? undefined : from }),
  };
}

/** Works like `span`, but passes cells to `show`, and calls it only when one of them changes. */
function cellSpan(editor: Editor, spot: Spot, show: (draft: Draft, from: Cell, to: Cell) => void): Gesture {
  let shown = '';
  return span(editor, spot, (draft, ...spots) => {
    const [from, to] = spots.map((each) => nearestCell(draft, cellAt(each)));
    if (shown !== `${from} ${to}`) show(draft, from, to);
    shown = `${from} ${to}`;
  });
}

/** Draws with the chosen brush on each cell that the pointer crosses. */
function freehand(editor: Editor, spot: Spot): Gesture {
  const [before, ink, crossed] = [editor.draft.value, inkFrom(editor, cellAt(spot)), [] as Cell[][]];
  const gesture = stroke(editor, spot, (draft, cells) => {
    crossed.push(cells);
    return applyInk(draft, ink, cells);
  });
  return { ...gesture, end: () => reportInk(editor, before, ink, crossed.flat()) };
}

/** Joins two cells with a portal, which is two-way unless the toolbox says otherwise. */
function drawPortal(editor: Editor, spot: Spot, kind: TileName): Gesture {
  const [draft, { anchor }, { portal = {} }] = [editor.draft.value, editor.editing.value, editor.toolbox.value];
  const isEntrance = among(ofKind(draft.tiles, kind).map(({ at }) => at));
  let tiles: Tile[] = [];
  const gesture = cellSpan(editor, spot, (base, at, to) => {
    const there: Tile = { kind, at, to, variant: portal.stops ? 1 : 0 };
    tiles = isSameCell(at, to) ? [] : portal.isOneWay ? [there] : [there, { ...there, at: to, to: at }];
    const isStart = among(tiles.map((tile) => tile.at));
    const freed = withoutTiles(base, (tile) => tile.kind === kind && isStart(tile.at));
    const joined = addTiles(freed, tiles);
    editor.preview(joined === freed ? base : joined);
  });
  return {
    ...gesture,
    end() {
      // A tap on an existing portal removes it.
      const isTap = !anchor && tiles.length === 0;
      if (isTap && isEntrance(cellAt(spot))) editor.preview(removeTiles(draft, [cellAt(spot)], kind));
      else gesture.end?.();
      reportGesture(editor, draft, refusalOf(draft, tiles));
    },
  };
}

/** Returns a function that previews `draft` with fences added or removed. It skips a repeat of the same fences. */
function fencePreviewer(editor: Editor): (draft: Draft, fences: Tile[], builds: boolean) => void {
  let shown = '';
  return (draft, fences, builds) => {
    const key = JSON.stringify(fences);
    if (key === shown) return;
    shown = key;
    editor.preview(setFences(draft, fences, builds));
    if (fences.length > 0 && fencesOnBoard(draft, fences).length === 0) editor.refuse(t.refusals.fenceOnEdge);
  };
}

/**
 * Builds fences along the grid lines. A stroke from the middle of a cell into its neighbour builds the one fence
 * between them. A stroke removes its fences only if all of them exist already, so that it can extend an existing fence.
 */
function drawFence(editor: Editor, spot: Spot): Gesture {
  const [draft, show, spots] = [editor.draft.value, fencePreviewer(editor), [spot]];
  const toggle = (fences: Tile[]) => show(draft, fences, setFences(draft, fences, true) !== draft);
  const between = (from: Cell, to: Cell) =>
    line(from, to).length > 2 ? editor.refuse(t.refusals.fenceApart) : toggle(fencesCrossedBy(line(from, to)));
  const across = isOnLine(spot) ? undefined : cellSpan(editor, spot, (_, from, to) => between(from, to));
  if (!across) toggle(fencesAlong(spots));
  let isAlong = !across;
  return {
    move(to, via = []) {
      spots.push(...via, to);
      isAlong ||= line(cellAt(spot), cellAt(to)).length > 2;
      if (isAlong) toggle(fencesAlong(spots));
      else across?.move(to);
    },
    end: () => (isAlong ? editor.adjust({ anchor: undefined }) : across?.end?.()),
  };
}

/**
 * Erases, in a way that depends on where the stroke begins. From a fence, it removes the fences that it follows. From a
 * wall or a tile, it clears the cells that it crosses. From bare floor, it clears cells and the fences between them.
 */
function erase(editor: Editor, spot: Spot): Gesture {
  const draft = editor.draft.value;
  const pressed = fencesNear(spot).find((piece) => hasFence(draft, piece));
  if (pressed) {
    const [show, spots] = [fencePreviewer(editor), [spot]];
    show(draft, [pressed], false);
    return {
      move(to, via = []) {
        spots.push(...via, to);
        const hasSlipped = Math.hypot(to[0] - spot[0], to[1] - spot[1]) > TAP_TOLERANCE;
        if (hasSlipped) show(draft, [pressed, ...fencesAlong(spots)], false);
      },
    };
  }
  if (eraseCells(draft, [cellAt(spot)]) !== draft) return stroke(editor, spot, eraseCells);
  if (endAt(draft, cellAt(spot))) editor.refuse(t.refusals.erasedEnd);
  return stroke(editor, spot, (base, cells, last) =>
    setFences(eraseCells(base, cells), fencesCrossedBy([last, ...cells]), false),
  );
}

function draw(editor: Editor, spot: Spot): Gesture {
  const brush = editor.brush.value;
  if (isLink({ kind: brush })) return drawPortal(editor, spot, brush as TileName);
  if (isEdgeTile({ kind: brush })) return drawFence(editor, spot);
  return freehand(editor, spot);
}

/** Builds the Line or the Rectangle tool, from one function for its cells and another for its fences. */
const shape =
  (cellsBetween: typeof line, fencesBetween: typeof straightFence): Tool =>
  (editor, spot) => {
    const [brush, show] = [editor.brush.value, fencePreviewer(editor)];
    if (isEdgeTile({ kind: brush }))
      return span(editor, spot, (draft, from, to) => show(draft, fencesBetween(from, to), true));
    const [before, ink] = [editor.draft.value, chosenInk(editor)];
    let cells: Cell[] = [];
    const gesture = cellSpan(editor, spot, (draft, from, to) => {
      cells = cellsBetween(from, to);
      editor.preview(applyInk(draft, ink, cells));
    });
    return {
      ...gesture,
      end() {
        gesture.end?.();
        reportInk(editor, before, ink, cells);
      },
    };
  };

/** Flood-fills an area. It silently skips the start and the goal, unless that leaves nothing to fill. */
function fill(editor: Editor, spot: Spot): Gesture {
  const [draft, first] = [editor.draft.value, cellAt(spot)];
  const ink = inkFrom(editor, first);
  const cells: Cell[] = [];
  if (ink.kind === 'wall') editor.preview(setWalls(draft, floodFill(draft, first), !ink.removes));
  else {
    for (const cell of floodFill(draft, first)) if (cells.push(cell) > MAX_CELLS) break;
    if (cells.length > MAX_CELLS) editor.refuse(t.refusals.largeFill);
    else editor.preview(applyInk(draft, ink, cells));
  }
  return { move() {}, end: () => reportInk(editor, draft, ink, editor.draft.value === draft ? [first] : []) };
}

function dragSelection(editor: Editor, grabbed: Cell): Gesture {
  const float = floatOf(editor);
  let last = float.corner;
  return {
    move(to) {
      const next = moveFloatTo(float, offsetBy([-grabbed[0], -grabbed[1]])(offsetBy(float.corner)(cellAt(to))));
      if (!isSameCell(next.corner, last)) editor.previewFloat(next);
      last = next.corner;
    },
  };
}

/** Drags the selection if the press is inside it, and otherwise selects a new region. */
function select(editor: Editor, spot: Spot): Gesture {
  const [selection, cell, wasFloating] = [editor.selection.value, cellAt(spot), Boolean(editor.float.value)];
  if (selection && isWithin(selection, cell)) {
    // After a tap has selected one cell, a press on that cell moves it instead of marking a second corner.
    editor.adjust({ anchor: undefined });
    return dragSelection(editor, cell);
  }
  editor.putDown();
  // A tap beside a floating selection only puts it down.
  editor.adjust({ selection: wasFloating ? undefined : regionBetween(cell, cell) });
  const gesture = cellSpan(editor, spot, (_, from, to) => editor.adjust({ selection: regionBetween(from, to) }));
  return wasFloating ? { move: gesture.move } : gesture;
}

/** Locks the cells that the stroke crosses, or unlocks them if it begins on a locked cell. */
function lock(editor: Editor, spot: Spot): Gesture {
  const locks = !among(editor.draft.value.locked)(cellAt(spot));
  return stroke(editor, spot, (draft, cells) => setLocks(draft, cells, locks));
}

/** This table has each tool by its name. Pan is not in it, because Pan moves the view and does not edit the level. */
export const TOOLS: Record<Exclude<ToolName, 'pan'>, Tool> = {
  draw,
  erase,
  line: shape(line, straightFence),
  rectangle: shape(rectangle, fencesAround),
  fill,
  select,
  lock,
};
