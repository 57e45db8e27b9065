// This file has the edits that add and remove walls, tiles, fences and locks. Each returns a new draft, or the same
// draft if nothing changes.

import type { Cell, SlidemazeError, TileName } from 'slidemaze/slim';
import { cellsOf, contains, ENDS, type End, isFloor, withoutTiles } from '#ui/model/maze.js';
import { among, cellsOfTile, isEdgeTile, isLink, type Tile } from '#ui/model/tiles.js';
import { keyOf } from './clips.js';
import { cellsOfEnds, type Draft, endAt, faultOf } from './draft.js';

/** Returns whether a tile is on a cell that passes `isChosen`. A fence stands between cells, so it is on neither. */
const isOn = (tile: Tile, isChosen: (cell: Cell) => boolean) => !isEdgeTile(tile) && cellsOfTile(tile).some(isChosen);

/** Drops the tiles that are off the board, or under a wall. */
function dropStrayTiles(draft: Draft): Draft {
  const isOff = (tile: Tile) => cellsOfTile(tile).some((cell) => !contains(draft, cell));
  return withoutTiles(draft, (tile) => isOff(tile) || isOn(tile, (cell) => !isFloor(draft, cell)));
}

/** Removes any wall under the start and the goal, and any tile that is not allowed to share their cells. */
export function withEndsClear(draft: Draft, ends: readonly End[] = ENDS): Draft {
  const cells = ends.flatMap((end) => cellsOf(draft.puzzle, draft[end]));
  const clear = dropStrayTiles(setWalls(draft, cells, false));
  const isThere = among(cells);
  const clashes = (tile: Tile) => isOn(tile, isThere) && Boolean(faultOf({ ...clear, tiles: [tile] }));
  // A two-way portal is two tiles. If one is removed, so is the one that leads back to it.
  const isGone = among(clear.tiles.filter(clashes).flatMap((tile) => (isLink(tile) ? [tile.at] : [])));
  return withoutTiles(clear, (tile) => clashes(tile) || (isLink(tile) && isGone(tile.to as Cell)));
}

/**
 * Makes `cells` walls, or floor if `wall` is false. The start and the goal are never walled over, and tiles under a new
 * wall are dropped.
 */
export function setWalls(draft: Draft, cells: Iterable<Cell>, wall: boolean): Draft {
  const indexOf = ([row, col]: Cell) => row * draft.cols + col;
  const spared = wall ? cellsOfEnds(draft).map(indexOf) : [];
  let changed: Uint8Array | undefined;
  for (const cell of cells) {
    if (!contains(draft, cell) || isFloor(draft, cell) !== wall || spared.includes(indexOf(cell))) continue;
    changed ??= draft.cells.slice();
    changed[indexOf(cell)] = Number(wall);
  }
  return changed ? dropStrayTiles({ ...draft, cells: changed }) : draft;
}

/** Removes the walls and the tiles on `cells`. The fences round them stay. */
export function eraseCells(draft: Draft, cells: Cell[]): Draft {
  const isChosen = among(cells);
  return withoutTiles(setWalls(draft, cells, false), (tile) => isOn(tile, isChosen));
}

/** Removes the tiles of one kind from `cells`. */
export function removeTiles(draft: Draft, cells: Cell[], kind: TileName): Draft {
  const isChosen = among(cells);
  return withoutTiles(draft, (tile) => tile.kind === kind && isOn(tile, isChosen));
}

/** Returns the package's error if `tile` would be under the start or the goal and is not allowed there. */
export function faultUnderEnd(draft: Draft, tile: Tile): SlidemazeError | undefined {
  if (!isOn(tile, (cell) => Boolean(endAt(draft, cell)))) return undefined;
  return faultOf({ ...setWalls(draft, cellsOfTile(tile), false), tiles: [tile] });
}

/**
 * Adds tiles of one kind, and clears any walls under them. Tiles of the same kind on those cells are replaced. Tiles of
 * other kinds stay if the result is valid, and are otherwise all removed from those cells. A tile that is not allowed
 * under the start or the goal is left out.
 */
export function addTiles(draft: Draft, tiles: Tile[]): Draft {
  const isNear = among(tiles.map(({ at }) => at));
  const present = new Set(draft.tiles.filter(({ at }) => isNear(at)).map(keyOf));
  const fresh = [...new Map(tiles.map((tile) => [keyOf(tile), tile]))]
    .filter(([key, tile]) => !present.has(key) && cellsOfTile(tile).every((cell) => contains(draft, cell)))
    .map(([, tile]) => tile);
  const added = fresh.filter((tile) => !faultUnderEnd(draft, tile));
  // The two halves of a portal are laid together, or not at all.
  if (added.length === 0 || (added.length < fresh.length && fresh.some(isLink))) return draft;
  const replacing = (goes: (tile: Tile) => boolean) => {
    const base = withoutTiles(draft, goes);
    return { ...setWalls(base, added.flatMap(cellsOfTile), false), tiles: [...base.tiles, ...added] };
  };
  // First try replacing only tiles of the same kind. If the result is invalid, replace everything on those cells.
  const [isStart, isTaken] = [among(added.map(({ at }) => at)), among(added.flatMap(cellsOfTile))];
  const sharing = replacing(({ kind, at }) => kind === added[0].kind && isStart(at));
  return faultOf(sharing) ? replacing((tile) => isOn(tile, isTaken)) : sharing;
}

export function hasFence({ tiles }: Draft, fence: Tile): boolean {
  return tiles.some((tile) => keyOf(tile) === keyOf(fence));
}

/** Returns the fences that have the board on both sides. A fence cannot stand on the board's outer edge. */
export const fencesOnBoard = (draft: Draft, fences: Tile[]) =>
  fences.filter((fence) => cellsOfTile(fence).every((side) => contains(draft, side)));

/** Adds `fences`, or removes them if `builds` is false. */
export function setFences(draft: Draft, fences: Tile[], builds: boolean): Draft {
  const chosen = new Map(fencesOnBoard(draft, fences).map((fence) => [keyOf(fence), fence]));
  if (!builds) return withoutTiles(draft, (tile) => chosen.has(keyOf(tile)));
  for (const tile of draft.tiles.filter(isEdgeTile)) chosen.delete(keyOf(tile));
  return chosen.size > 0 ? { ...draft, tiles: [...draft.tiles, ...chosen.values()] } : draft;
}

/** Locks `cells` so that a repair leaves them alone, or unlocks them if `lock` is false. */
export function setLocks(draft: Draft, cells: Cell[], lock: boolean): Draft {
  const [wasLocked, isChosen] = [among(draft.locked), among(cells)];
  const now = lock
    ? [...draft.locked, ...cells.filter((cell) => contains(draft, cell) && !wasLocked(cell))]
    : draft.locked.filter((cell) => !isChosen(cell));
  return now.length === draft.locked.length ? draft : { ...draft, locked: now };
}

export function clearWalls(draft: Draft): Draft {
  return draft.cells.includes(1) ? { ...draft, cells: new Uint8Array(draft.cells.length) } : draft;
}
