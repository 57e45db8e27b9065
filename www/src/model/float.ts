// This file implements a floating selection, as in a paint program. The selected region is lifted off the board as a
// clip, and the rest is kept as the `ground`. After each move the clip is merged afresh into that unchanged ground, so
// whatever it passes over comes back.

import type { Cell } from 'slidemaze/slim';
import { cellsOf, contains, ENDS, isFloor, isWithin, type Region } from '#ui/model/maze.js';
import { cellsOfTile, isBetween, isLink } from '#ui/model/tiles.js';
import {
  blank,
  by,
  type Clip,
  cropped,
  fieldsOf,
  isEnd,
  isTile,
  keyOf,
  moved,
  overlaid,
  type Reorientation,
  regionOf,
  reoriented,
  type Thing,
  thingsOf,
} from './clips.js';
import type { Draft } from './draft.js';
import { type Change, tally, thingsLost, wallsLost } from './losses.js';
import { withEndsClear } from './painting.js';

export interface Float {
  /** The board without the selection. */
  readonly ground: Draft;
  readonly clip: Clip;
  /** The board cell under the clip's top left cell. It may be off the board. */
  readonly corner: Cell;
  /** The corner that the last turn or mirroring asked for, before it was clamped to the board. */
  readonly unpushed?: Cell | undefined;
}

/**
 * Lifts a region off the board, and leaves floor behind. Fences on the region's edge are included. A portal with one
 * end in the region is included too, with its other end fixed. A snake's pose is included only if both cells are.
 */
export function lifted(draft: Draft, region: Region): Float {
  const isIn = (cell: Cell) => isWithin(region, cell);
  const goes = (thing: Thing) => cellsOfTile(thing)[isEnd(thing) ? 'every' : 'some'](isIn);
  const tied = (thing: Thing): Thing =>
    isLink(thing) ? { ...thing, stays: (['at', 'to'] as const).find((end) => !isIn(thing[end] as Cell)) } : thing;
  const [things, walls, corner] = [thingsOf(draft), cropped(draft, region), [region.top, region.left] as Cell];
  const emptied = overlaid(draft, blank(walls.rows, walls.cols), corner);
  return {
    ground: { ...draft, ...emptied, ...fieldsOf(things.filter((thing) => !goes(thing))) },
    clip: { ...walls, tiles: moved(things.filter(goes).map(tied), by([-region.top, -region.left])) },
    corner,
  };
}

/**
 * Moves the selection's corner as near to `wanted` as it can. At least one of its cells must stay on the board, and so
 * must the start and the goal if it carries them.
 */
export function movedTo(float: Float, wanted: Cell): Float {
  const { ground, clip } = float;
  const ends = clip.tiles.filter(isEnd).flatMap(cellsOfTile);
  const corner = (['rows', 'cols'] as const).map((side, axis) => {
    const least = Math.max(1 - clip[side], ...ends.map((cell) => -cell[axis]));
    const most = ground[side] - 1 - Math.max(0, ...ends.map((cell) => cell[axis]));
    return Math.max(least, Math.min(wanted[axis], most));
  });
  return { ...float, corner: corner as Cell, unpushed: undefined };
}

/**
 * Turns or mirrors the selection about its middle. Returns `undefined` if the start and the goal would no longer both
 * fit on the board. Clamping to the board does not move that middle, so four turns end where they began.
 */
export function reorientedFloat(float: Float, how: Reorientation): Float | undefined {
  const clip = reoriented(float.clip, how);
  const half = (side: 'rows' | 'cols') => Math.trunc((float.clip[side] - clip[side]) / 2);
  const unpushed = by([half('rows'), half('cols')])(float.unpushed ?? float.corner);
  const placed = { ...movedTo({ ...float, clip }, unpushed), unpushed };
  const ends = moved(clip.tiles.filter(isEnd), by(placed.corner)).flatMap(cellsOfTile);
  return ends.every((cell) => contains(float.ground, cell)) ? placed : undefined;
}

/** Removes the selection's walls and tiles. The start, the goal and the locks are kept. */
export function emptied({ clip, ...float }: Float): Float {
  return { ...float, clip: { ...blank(0, 0), tiles: clip.tiles.filter((thing) => !isTile(thing)) } };
}

/**
 * Returns the part of the selection that can be pasted: its walls and its whole tiles. Locks are left out, as are the
 * start and the goal, which a level has only once, and any portal with just one end selected.
 */
export function copied({ clip }: Float): Clip {
  return { ...clip, tiles: clip.tiles.filter((thing) => !thing.stays && isTile(thing)) };
}

/**
 * Returns the board with the selection merged into it, and what that drops. The selection is opaque: its floor covers
 * what is beneath, as its walls do.
 */
export function landed({ ground, clip, corner }: Float): Change {
  const region = regionOf(clip, corner);
  const isUnder = (cell: Cell) => isWithin(region, cell);
  const isCovered = (thing: Thing) => isTile(thing) && cellsOfTile(thing)[isBetween(thing) ? 'every' : 'some'](isUnder);
  const carried = moved(clip.tiles, by(corner));
  const allowed = carried.filter((thing) => ground.puzzle === 'ball' || !isTile(thing));
  const inside = allowed.filter((thing) => cellsOfTile(thing).every((cell) => contains(ground, cell)));
  const added = inside.filter((thing) => !(thing.stays && isUnder(thing[thing.stays] as Cell)));
  const things = [...thingsOf(ground).filter((thing) => !isCovered(thing)), ...added];
  const distinct = new Map(things.map((thing) => [isEnd(thing) ? thing.end : keyOf(thing), thing]));
  let draft = { ...ground, ...overlaid(ground, clip, corner), ...fieldsOf([...distinct.values()]) };

  const losses = [
    ...tally('snake', thingsLost(carried, allowed)),
    ...tally('edge', thingsLost(allowed, inside), wallsLost(clip, cropped(draft, region))),
    ...tally('beneath', thingsLost([...ground.tiles, ...inside], things), wallsLost(cropped(ground, region), clip)),
  ];
  for (const end of ENDS) {
    const walls = cellsOf(draft.puzzle, draft[end]).filter((cell) => !isFloor(draft, cell));
    const clear = withEndsClear(draft, [end]);
    losses.push(...tally(end, thingsLost(draft.tiles, clear.tiles), walls.length));
    draft = clear;
  }
  return { draft, losses };
}
