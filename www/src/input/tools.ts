// The tools. Each makes a gesture out of a press on the board, by pointer or by key.

import type { Cell } from 'slidemaze/slim';
import { type Draft, type End, isFloor, nearestCell } from '../model/draft.js';
import type { Editor } from '../model/editor.js';
import { placed, turned } from '../model/ends.js';
import type { Brush, ToolName } from '../model/mode.js';
import { erased, fenced, hasFence, locked, painted, stamped, unstamped, withoutTiles } from '../model/painting.js';
import { shifted } from '../model/regions.js';
import { area, isWithin, line, type Region, rectangle, regionBetween } from '../model/shapes.js';
import { among, isSameCell, ofKind, type Tile } from '../model/tiles.js';
import { t } from '../text/index.js';

/** A row and a column, with their fractions. */
type Spot = Cell;

export interface Gesture {
  /** `via` is where it has been since the last call. */
  move(to: Spot, via?: Spot[]): void;
  end?(): void;
}

export type Tool = (editor: Editor, spot: Spot) => Gesture;

/** How near to a grid line, in cells, a press is taken to be on it. */
const FENCE_REACH = 0.3;
/** A fill of more tiles than this is a slip, and would stall the page. */
const MAX_FILLED_TILES = 256 * 256;

const cellAt = (spot: Spot) => spot.map(Math.floor) as Cell;

/** A gesture that applies `edit` to the cells that it crosses. */
function stroke(editor: Editor, spot: Spot, edit: (draft: Draft, cells: Cell[]) => Draft): Gesture {
  let last = cellAt(spot);
  editor.preview(edit(editor.draft.value, [last]));
  return {
    move(to, via = []) {
      const corners = [last, ...[...via, to].map(cellAt)];
      const cells = corners.slice(1).flatMap((corner, index) => line(corners[index], corner).slice(1));
      if (cells.length > 0) editor.preview(edit(editor.draft.value, cells));
      last = cellAt(to);
    },
  };
}

/** A gesture between two cells: a drag, or a tap on each. `show` is given the draft from before it. */
function span(editor: Editor, spot: Spot, show: (draft: Draft, from: Cell, to: Cell) => void): Gesture {
  const [draft, { anchor }] = [editor.draft.value, editor.editing.value];
  const from = cellAt(spot);
  let last = from;
  let isTap = !anchor;
  const move = (to: Spot) => {
    const cell = nearestCell(draft, cellAt(to));
    if (isSameCell(cell, last)) return;
    [last, isTap] = [cell, false];
    show(draft, from, cell);
  };
  // This is a second tap, unless it turns into a drag.
  if (anchor && !isSameCell(anchor, from)) show(draft, anchor, from);
  return { move, end: () => editor.adjust({ anchor: isTap ? from : undefined }) };
}

/** What a brush does to cells. If the first of them has what the brush makes already, it takes that away. */
function brushed(draft: Draft, brush: Brush, first: Cell): (draft: Draft, cells: Cell[]) => Draft {
  if (brush === 'wall' || brush === 'portal' || brush === 'fence') {
    const wall = isFloor(draft, first);
    return (base, cells) => painted(base, cells, wall);
  }
  const present = ofKind(draft.tiles, brush).find(({ at }) => isSameCell(at, first));
  // A mirror has two slants to go through before it goes.
  const slant = present?.kind === 'mirror' ? '\\' : '/';
  if (present && (present.kind !== 'mirror' || present.slant === slant)) {
    return (base, cells) => unstamped(base, cells, brush);
  }
  const tileAt = (at: Cell): Tile => (brush === 'mirror' ? { kind: brush, at, slant } : { kind: brush, at });
  return (base, cells) => stamped(base, cells.map(tileAt));
}

function portal(editor: Editor, spot: Spot): Gesture {
  const [draft, { anchor }, { portal = {} }] = [editor.draft.value, editor.editing.value, editor.toolbox.value];
  const isPortal = among(ofKind(draft.tiles, 'portal').map(({ at }) => at));
  const stops = portal.stops ? { stops: true } : {};
  const gesture = span(editor, spot, (base, at, to) => {
    const there: Tile = { kind: 'portal', at, to, ...stops };
    const tiles = portal.isOneWay ? [there] : [there, { ...there, at: to, to: at }];
    const isStart = among(tiles.map((tile) => tile.at));
    const freed = withoutTiles(base, (tile) => tile.kind === 'portal' && isStart(tile.at));
    const joined = stamped(freed, tiles);
    editor.preview(isSameCell(at, to) || joined === freed ? base : joined);
  });
  return {
    ...gesture,
    end() {
      // A tap on a portal takes it away.
      const isTap = !anchor && editor.draft.value === draft;
      if (isTap && isPortal(cellAt(spot))) editor.preview(unstamped(draft, [cellAt(spot)], 'portal'));
      else gesture.end?.();
    },
  };
}

/** 0 if the spot is on a line between rows, 1 if between columns. */
export function lineAt(spot: Spot): 0 | 1 | undefined {
  const [rows, cols] = spot.map((at) => Math.abs(at - Math.round(at)));
  return Math.min(rows, cols) > FENCE_REACH ? undefined : rows < cols ? 0 : 1;
}

/** Along a grid line or, from the middle of a cell, on the side that the gesture goes to. */
function fence(editor: Editor, spot: Spot): Gesture {
  const axis = lineAt(spot);
  if (axis === undefined) {
    return span(editor, spot, (draft, from, to) => {
      const sides: [Cell, Cell] = [from, line(from, to)[1]];
      editor.preview(sides[1] ? fenced(draft, sides, !hasFence(draft, sides)) : draft);
    });
  }
  const sidesAt = (cell: Cell) => [-1, 0].map((side) => cell.with(axis, Math.round(spot[axis]) + side)) as [Cell, Cell];
  const builds = !hasFence(editor.draft.value, sidesAt(cellAt(spot)));
  return stroke(editor, spot, (draft, cells) => cells.reduce((so, cell) => fenced(so, sidesAt(cell), builds), draft));
}

function draw(editor: Editor, spot: Spot): Gesture {
  const brush = editor.brush.value;
  if (brush === 'portal') return portal(editor, spot);
  if (brush === 'fence') return fence(editor, spot);
  return stroke(editor, spot, brushed(editor.draft.value, brush, cellAt(spot)));
}

/** Portals and fences join two cells, so they have no shape but their own. */
export const hasShapes = (brush: Brush) => brush !== 'portal' && brush !== 'fence';

const shape =
  (cellsBetween: typeof line): Tool =>
  (editor, spot) => {
    const brush = editor.brush.value;
    if (!hasShapes(brush)) return draw(editor, spot);
    return span(editor, spot, (draft, from, to) =>
      editor.preview(brushed(draft, brush, from)(draft, cellsBetween(from, to))),
    );
  };

function fill(editor: Editor, spot: Spot): Gesture {
  const [draft, brush, first] = [editor.draft.value, editor.brush.value, cellAt(spot)];
  if (!hasShapes(brush)) return draw(editor, spot);
  if (brush === 'wall') editor.preview(painted(draft, area(draft, first), isFloor(draft, first)));
  else {
    const cells: Cell[] = [];
    for (const cell of area(draft, first)) if (cells.push(cell) > MAX_FILLED_TILES) break;
    if (cells.length > MAX_FILLED_TILES) editor.say(t.notices.largeFill, { isBrief: true });
    else editor.preview(brushed(draft, brush, first)(draft, cells));
  }
  return { move() {} };
}

/** Moves a region and its selection, as far as the board allows. */
export function shift(editor: Editor, draft: Draft, region: Region, [rows, cols]: Cell): void {
  const down = Math.max(-region.top, Math.min(rows, draft.rows - region.bottom));
  const right = Math.max(-region.left, Math.min(cols, draft.cols - region.right));
  const moved = shifted(draft, region, [down, right]);
  editor.preview(moved);
  if (editor.draft.value !== moved) return;
  const { top, left, bottom } = region;
  editor.adjust({
    selection: { top: top + down, left: left + right, bottom: bottom + down, right: region.right + right },
  });
}

function select(editor: Editor, spot: Spot): Gesture {
  const [draft, { selection, anchor }] = [editor.draft.value, editor.editing.value];
  const [row, col] = cellAt(spot);
  if (selection && !anchor && isWithin(selection, [row, col])) {
    return { move: (to) => shift(editor, draft, selection, [cellAt(to)[0] - row, cellAt(to)[1] - col]) };
  }
  editor.adjust({ selection: regionBetween([row, col], [row, col]) });
  return span(editor, spot, (_, from, to) => editor.adjust({ selection: regionBetween(from, to) }));
}

function lock(editor: Editor, spot: Spot): Gesture {
  const locks = !among(editor.draft.value.locked)(cellAt(spot));
  return stroke(editor, spot, (draft, cells) => locked(draft, cells, locks));
}

/** Pan has no entry: it moves the view, and not the level. */
export const TOOLS: Record<Exclude<ToolName, 'pan'>, Tool> = {
  draw,
  erase: (editor, spot) => stroke(editor, spot, erased),
  line: shape(line),
  rectangle: shape(rectangle),
  fill,
  select,
  lock,
};

/** Moves the start, the goal or a blocker from `origin`, where it is shown. A tap turns a pose, or lays a tile under it. */
export function drag(editor: Editor, spot: Spot, held: End | Tile, origin: Cell): Gesture {
  const draft = editor.draft.value;
  const grabbed = cellAt(spot);
  const movedTo = (at: Cell) => {
    if (typeof held === 'string') return placed(editor.draft.value, held, at);
    if (!isFloor(draft, at)) return editor.draft.value;
    return { ...draft, tiles: draft.tiles.map((tile) => (tile === held ? { ...held, at } : tile)) };
  };
  let last = grabbed;
  let isTap = true;
  return {
    move(to) {
      if (isSameCell(last, cellAt(to))) return;
      [last, isTap] = [cellAt(to), false];
      editor.preview(movedTo([origin[0] + last[0] - grabbed[0], origin[1] + last[1] - grabbed[1]]));
    },
    end() {
      if (!isTap) return;
      if (typeof held === 'string' && draft.puzzle === 'snake') editor.preview(turned(draft, held));
      else if (editor.brush.value !== 'wall') draw(editor, spot).end?.();
    },
  };
}
