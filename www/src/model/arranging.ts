// This file has the edits of the whole board: resizing, shifting, adding a border, mirroring and turning. Each one
// builds a new grid and moves the old board's contents onto it.

import type { Cell } from 'slidemaze/slim';
import { cellOf, ENDS, type Setup, type Walls } from '#ui/model/maze.js';
import { isSameCell } from '#ui/model/tiles.js';
import {
  blankWalls,
  type Clip,
  draftFieldsOf,
  isEnd,
  moveObjects,
  objectsOf,
  offsetBy,
  overlayWalls,
  type Reorientation,
  reorientClip,
} from './clips.js';
import { type Draft, setupOf } from './draft.js';
import { clampPiece, puzzleThatFits } from './ends.js';
import { mergeFloat } from './float.js';
import type { EditResult } from './losses.js';

const clipOf = (draft: Draft): Clip => ({ ...draft, tiles: objectsOf(draft) });

/**
 * Copies the whole draft onto the grid `walls`, with the draft's top left cell at `corner`. A start or goal that would
 * be cut off is pulled inside the grid. Walls and tiles that are cut off are reported as losses.
 */
function moveOntoWalls(draft: Draft, walls: Walls, corner: Cell): EditResult {
  const puzzle = puzzleThatFits(walls, draft.puzzle);
  const carried = (setup: Setup) =>
    setupOf({ ...setup, ...draftFieldsOf(moveObjects(objectsOf(setupOf(setup)), offsetBy(corner))) });
  const ends = carried({ ...draft, tiles: [] });
  const [start, goal] = ENDS.map((end) => clampPiece(walls, puzzle, ends[end]));
  const other = puzzle === draft.puzzle && draft.other ? carried(draft.other) : undefined;
  const ground = { ...draft, ...walls, puzzle, start, goal, other, tiles: [], locked: [] };
  const clip = clipOf(draft);
  return {
    ...mergeFloat({ ground, clip: { ...clip, tiles: clip.tiles.filter((object) => !isEnd(object)) }, corner }),
    pulled: ENDS.filter(
      (end) => !isSameCell(cellOf(ground[end]), cellOf(ends[end])) || ground[end].upright !== ends[end].upright,
    ),
  };
}

/** Changes the board's size. `corner` is where the old top left cell goes, so [1, 0] adds a row at the top. */
export function resizeBoard(draft: Draft, rows: number, cols: number, corner: Cell = [0, 0]): EditResult {
  return rows === draft.rows && cols === draft.cols
    ? { draft, losses: [] }
    : moveOntoWalls(draft, blankWalls(rows, cols), corner);
}

/**
 * Moves everything on the board by `offset`, and drops the walls and tiles that go over the edge. Returns `undefined`
 * if the start or the goal would go over it.
 */
export function shiftBoard(draft: Draft, offset: Cell): EditResult | undefined {
  const change = moveOntoWalls(draft, blankWalls(draft.rows, draft.cols), offset);
  return change.pulled?.length ? undefined : change;
}

/** Adds a border of walls round the board. The board grows by a cell on each side, so nothing is covered. */
export function addBorder(draft: Draft): EditResult {
  const walls = blankWalls(draft.rows + 2, draft.cols + 2);
  walls.cells.fill(1);
  return moveOntoWalls(draft, overlayWalls(walls, draft, [1, 1]), [1, 1]);
}

/**
 * Mirrors or turns the whole board. The start, the goal and the tiles of the puzzle that is not shown (`draft.other`)
 * move too, so they still match the walls.
 */
export function reorientBoard(draft: Draft, how: Reorientation): Draft {
  const { tiles, ...walls } = reorientClip(clipOf(draft), how);
  const carried = (setup: Setup) =>
    setupOf({ ...setup, ...draftFieldsOf(reorientClip({ ...draft, tiles: objectsOf(setup) }, how).tiles) });
  return { ...draft, ...walls, ...draftFieldsOf(tiles), other: draft.other && carried(draft.other) };
}
