// This file has the edits of the whole board: resizing, shifting, adding a border, mirroring and turning. Each one
// builds a new grid and moves the old board's contents onto it.

import type { Cell } from 'slidemaze/slim';
import { cellOf, ENDS, type Setup, type Walls } from '#ui/model/maze.js';
import { isSameCell } from '#ui/model/tiles.js';
import {
  blank,
  by,
  type Clip,
  fieldsOf,
  isEnd,
  moved,
  overlaid,
  type Reorientation,
  reoriented,
  thingsOf,
} from './clips.js';
import { type Draft, setupOf } from './draft.js';
import { inside, possible } from './ends.js';
import { landed } from './float.js';
import type { Change } from './losses.js';

const clipOf = (draft: Draft): Clip => ({ ...draft, tiles: thingsOf(draft) });

/**
 * Copies the whole draft onto the grid `walls`, with the draft's top left cell at `corner`. A start or goal that would
 * be cut off is pulled inside the grid. Walls and tiles that are cut off are reported as losses.
 */
function laidOn(draft: Draft, walls: Walls, corner: Cell): Change {
  const puzzle = possible(walls, draft.puzzle);
  const carried = (setup: Setup) => setupOf({ ...setup, ...fieldsOf(moved(thingsOf(setupOf(setup)), by(corner))) });
  const ends = carried({ ...draft, tiles: [] });
  const [start, goal] = ENDS.map((end) => inside(walls, puzzle, ends[end]));
  const other = puzzle === draft.puzzle && draft.other ? carried(draft.other) : undefined;
  const ground = { ...draft, ...walls, puzzle, start, goal, other, tiles: [], locked: [] };
  const clip = clipOf(draft);
  return {
    ...landed({ ground, clip: { ...clip, tiles: clip.tiles.filter((thing) => !isEnd(thing)) }, corner }),
    pulled: ENDS.filter(
      (end) => !isSameCell(cellOf(ground[end]), cellOf(ends[end])) || ground[end].upright !== ends[end].upright,
    ),
  };
}

/** Changes the board's size. `corner` is where the old top left cell goes, so [1, 0] adds a row at the top. */
export function resized(draft: Draft, rows: number, cols: number, corner: Cell = [0, 0]): Change {
  return rows === draft.rows && cols === draft.cols ? { draft, losses: [] } : laidOn(draft, blank(rows, cols), corner);
}

/**
 * Moves everything on the board by `offset`, and drops the walls and tiles that go over the edge. Returns `undefined`
 * if the start or the goal would go over it.
 */
export function shifted(draft: Draft, offset: Cell): Change | undefined {
  const change = laidOn(draft, blank(draft.rows, draft.cols), offset);
  return change.pulled?.length ? undefined : change;
}

/** Adds a border of walls round the board. The board grows by a cell on each side, so nothing is covered. */
export function walledIn(draft: Draft): Change {
  const walls = blank(draft.rows + 2, draft.cols + 2);
  walls.cells.fill(1);
  return laidOn(draft, overlaid(walls, draft, [1, 1]), [1, 1]);
}

/** Mirrors or turns the whole board. The other puzzle's start and goal move too, so they stay on floor cells. */
export function reorientedBoard(draft: Draft, how: Reorientation): Draft {
  const { tiles, ...walls } = reoriented(clipOf(draft), how);
  const carried = (setup: Setup) =>
    setupOf({ ...setup, ...fieldsOf(reoriented({ ...draft, tiles: thingsOf(setup) }, how).tiles) });
  return { ...draft, ...walls, ...fieldsOf(tiles), other: draft.other && carried(draft.other) };
}
