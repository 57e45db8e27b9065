// This file implements a floating selection, as in a paint program. The selected region is lifted off the board as a
// clip, and the rest is kept as the `ground`. After each move the clip is merged afresh into that unchanged ground, so
// whatever it passes over comes back.

import type { Cell } from 'slidemaze/slim';
import { cellsOf, contains, ENDS, isFloor, isWithin, type Region } from '#ui/model/maze.js';
import { cellsOfTile, isEdgeTile, isLink } from '#ui/model/tiles.js';
import {
  type BoardObject,
  blankWalls,
  type Clip,
  cropWalls,
  draftFieldsOf,
  isEnd,
  isTile,
  keyOf,
  moveObjects,
  objectsOf,
  offsetBy,
  overlayWalls,
  type Reorientation,
  regionOf,
  reorientClip,
} from './clips.js';
import type { Draft } from './draft.js';
import { countLosses, type EditResult, objectsLost, wallsLost } from './losses.js';
import { withEndsClear } from './painting.js';

export interface FloatingSelection {
  /** The board without the selection. */
  readonly ground: Draft;
  readonly clip: Clip;
  /** The board cell under the clip's top left cell. It may be off the board. */
  readonly corner: Cell;
  /** The corner that the last turn or mirroring asked for, before it was clamped to the board. */
  readonly unclampedCorner?: Cell | undefined;
}

/**
 * Lifts a region off the board, and leaves floor behind. Fences on the region's edge are included. A portal with one
 * end in the region is included too, with its other end fixed. A snake's pose is included only if both cells are.
 */
export function liftRegion(draft: Draft, region: Region): FloatingSelection {
  const isIn = (cell: Cell) => isWithin(region, cell);
  const isSelected = (object: BoardObject) => cellsOfTile(object)[isEnd(object) ? 'every' : 'some'](isIn);
  const withFixedEnd = (object: BoardObject): BoardObject =>
    isLink(object)
      ? { ...object, fixedEnd: (['at', 'to'] as const).find((end) => !isIn(object[end] as Cell)) }
      : object;
  const [objects, walls, corner] = [objectsOf(draft), cropWalls(draft, region), [region.top, region.left] as Cell];
  const emptied = overlayWalls(draft, blankWalls(walls.rows, walls.cols), corner);
  return {
    ground: { ...draft, ...emptied, ...draftFieldsOf(objects.filter((object) => !isSelected(object))) },
    clip: {
      ...walls,
      tiles: moveObjects(objects.filter(isSelected).map(withFixedEnd), offsetBy([-region.top, -region.left])),
    },
    corner,
  };
}

/**
 * Moves the selection's corner as near to `wanted` as it can. At least one of its cells must stay on the board, and so
 * must the start and the goal if it carries them.
 */
export function moveFloatTo(float: FloatingSelection, wanted: Cell): FloatingSelection {
  const { ground, clip } = float;
  const ends = clip.tiles.filter(isEnd).flatMap(cellsOfTile);
  const corner = (['rows', 'cols'] as const).map((side, axis) => {
    const least = Math.max(1 - clip[side], ...ends.map((cell) => -cell[axis]));
    const most = ground[side] - 1 - Math.max(0, ...ends.map((cell) => cell[axis]));
    return Math.max(least, Math.min(wanted[axis], most));
  });
  return { ...float, corner: corner as Cell, unclampedCorner: undefined };
}

/**
 * Turns or mirrors the selection about its middle. Returns `undefined` if the start and the goal would no longer both
 * fit on the board. Clamping to the board does not move that middle, so four turns end where they began.
 */
export function reorientFloat(float: FloatingSelection, how: Reorientation): FloatingSelection | undefined {
  const clip = reorientClip(float.clip, how);
  const half = (side: 'rows' | 'cols') => Math.trunc((float.clip[side] - clip[side]) / 2);
  const unclampedCorner = offsetBy([half('rows'), half('cols')])(float.unclampedCorner ?? float.corner);
  const placed = { ...moveFloatTo({ ...float, clip }, unclampedCorner), unclampedCorner };
  const ends = moveObjects(clip.tiles.filter(isEnd), offsetBy(placed.corner)).flatMap(cellsOfTile);
  return ends.every((cell) => contains(float.ground, cell)) ? placed : undefined;
}

/** Removes the selection's walls and tiles. The start, the goal and the locks are kept. */
export function emptyFloat({ clip, ...float }: FloatingSelection): FloatingSelection {
  return { ...float, clip: { ...blankWalls(0, 0), tiles: clip.tiles.filter((object) => !isTile(object)) } };
}

/**
 * Returns the part of the selection that can be pasted: its walls and its whole tiles. Locks are left out, as are the
 * start and the goal, which a level has only once, and any portal with just one end selected.
 */
export function clipToCopy({ clip }: FloatingSelection): Clip {
  return { ...clip, tiles: clip.tiles.filter((object) => !object.fixedEnd && isTile(object)) };
}

/**
 * Returns the board with the selection merged into it, and what that drops. The selection is opaque: its floor covers
 * what is beneath, as its walls do.
 */
export function mergeFloat({ ground, clip, corner }: FloatingSelection): EditResult {
  const region = regionOf(clip, corner);
  const isUnder = (cell: Cell) => isWithin(region, cell);
  const isCovered = (object: BoardObject) =>
    isTile(object) && cellsOfTile(object)[isEdgeTile(object) ? 'every' : 'some'](isUnder);
  const carried = moveObjects(clip.tiles, offsetBy(corner));
  const allowed = carried.filter((object) => ground.puzzle === 'ball' || !isTile(object));
  const inside = allowed.filter((object) => cellsOfTile(object).every((cell) => contains(ground, cell)));
  const added = inside.filter((object) => !(object.fixedEnd && isUnder(object[object.fixedEnd] as Cell)));
  const objects = [...objectsOf(ground).filter((object) => !isCovered(object)), ...added];
  const distinct = new Map(objects.map((object) => [isEnd(object) ? object.end : keyOf(object), object]));
  let draft = { ...ground, ...overlayWalls(ground, clip, corner), ...draftFieldsOf([...distinct.values()]) };

  const losses = [
    ...countLosses('snake', objectsLost(carried, allowed)),
    ...countLosses('edge', objectsLost(allowed, inside), wallsLost(clip, cropWalls(draft, region))),
    ...countLosses(
      'beneath',
      objectsLost([...ground.tiles, ...inside], objects),
      wallsLost(cropWalls(ground, region), clip),
    ),
  ];
  for (const end of ENDS) {
    const walls = cellsOf(draft.puzzle, draft[end]).filter((cell) => !isFloor(draft, cell));
    const clear = withEndsClear(draft, [end]);
    losses.push(...countLosses(end, objectsLost(draft.tiles, clear.tiles), walls.length));
    draft = clear;
  }
  return { draft, losses };
}
