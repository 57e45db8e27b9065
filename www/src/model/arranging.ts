// Edits of the whole board. Each lays all that is on it on a new one.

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

/** The old board's corner comes to lie on `corner` of `walls`. An end that would be cut off is pulled inside. */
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

export function resized(draft: Draft, rows: number, cols: number, corner: Cell = [0, 0]): Change {
  return rows === draft.rows && cols === draft.cols ? { draft, losses: [] } : laidOn(draft, blank(rows, cols), corner);
}

/** Walls and tiles may leave the board. Nothing, if the start or the goal would. */
export function shifted(draft: Draft, offset: Cell): Change | undefined {
  const change = laidOn(draft, blank(draft.rows, draft.cols), offset);
  return change.pulled?.length ? undefined : change;
}

/** The board grows by the wall, so that nothing on it is covered. */
export function walledIn(draft: Draft): Change {
  const walls = blank(draft.rows + 2, draft.cols + 2);
  walls.cells.fill(1);
  return laidOn(draft, overlaid(walls, draft, [1, 1]), [1, 1]);
}

/** Mirrors or turns the whole board. The other puzzle's start and goal go along, so they stay on their own floor. */
export function reorientedBoard(draft: Draft, how: Reorientation): Draft {
  const { tiles, ...walls } = reoriented(clipOf(draft), how);
  const carried = (setup: Setup) =>
    setupOf({ ...setup, ...fieldsOf(reoriented({ ...draft, tiles: thingsOf(setup) }, how).tiles) });
  return { ...draft, ...walls, ...fieldsOf(tiles), other: draft.other && carried(draft.other) };
}
