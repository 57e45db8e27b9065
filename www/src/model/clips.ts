// This file defines a clip, which is a rectangle of walls with everything that lies on it, and the geometry that works
// on clips. Selections, the clipboard and the edits of the whole board all use them.
//
// A draft keeps its tiles, its locks and its ends (the start and the goal) in separate fields. `objectsOf` puts them in
// one list, so that one piece of code can move or turn them all, and `draftFieldsOf` splits the list up again.

import type { Cell } from 'slidemaze/slim';
import { cellsOf, ENDS, type End, pieceAt, type Region, type Setup, type Walls } from '#ui/model/maze.js';
import { cellsOfTile, isLink, KINDS, type Tile } from '#ui/model/tiles.js';
import type { Draft } from './draft.js';

/** A `Marker` is a lock, the start or the goal, with the fields of a tile. A snake's second cell is in `to`. */
type Marker = Omit<Tile, 'kind'> & ({ readonly kind: 'lock' } | { readonly kind: 'end'; readonly end: End });

/**
 * A `BoardObject` is anything on the board other than a wall. If only one end of a portal is selected, `fixedEnd` names
 * the other end, which stays in board coordinates and does not move with the clip.
 */
export type BoardObject = (Tile | Marker) & { readonly fixedEnd?: 'at' | 'to' | undefined };

/**
 * A `Clip` is a rectangle of walls and the objects on it, in coordinates where its top left cell is [0, 0]. A fence on
 * its edge has one cell outside the rectangle.
 */
export interface Clip extends Walls {
  readonly tiles: readonly BoardObject[];
}

export type Reorientation = 'mirror' | 'turn';

export const isEnd = (object: BoardObject): object is BoardObject & { kind: 'end' } => object.kind === 'end';
export const isTile = (object: BoardObject): object is Tile => object.kind !== 'lock' && !isEnd(object);

/**
 * Returns a string that is equal for two objects of the same kind and variant on the same cells. The order of the cells
 * matters for a portal, but not for a fence or a snake.
 */
export function keyOf(object: BoardObject): string {
  const cells = cellsOfTile(object).map(String);
  return [object.kind, object.variant ?? 0, ...(isLink(object) ? cells : cells.sort())].join(' ');
}

/** Lists the start, the goal, the locks and the tiles as board objects. */
export function objectsOf({ puzzle, tiles, locked = [], ...ends }: Setup & Partial<Draft>): BoardObject[] {
  const markers = ENDS.map((end) => {
    const [at, to] = cellsOf(puzzle, ends[end]);
    return { kind: 'end' as const, end, at, ...(to && { to }) };
  });
  return [...markers, ...locked.map((at) => ({ kind: 'lock' as const, at })), ...tiles];
}

/** Converts board objects back into the fields of a draft. A start or goal that is not in the list is left out. */
export function draftFieldsOf(
  objects: readonly BoardObject[],
): Pick<Draft, 'tiles' | 'locked'> & Partial<Pick<Draft, End>> {
  const ends = objects.filter(isEnd).map((marker) => {
    const [tail, head] = cellsOfTile(marker).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    return [marker.end, pieceAt(head ? [tail, head] : tail)];
  });
  const tiles = objects.map(({ fixedEnd: _, ...object }) => object).filter(isTile);
  return {
    ...Object.fromEntries(ends),
    tiles,
    locked: objects.flatMap(({ kind, at }) => (kind === 'lock' ? [at] : [])),
  };
}

/** Applies `move` to the cells of each object, except for the fixed end of a portal. */
export function moveObjects(objects: readonly BoardObject[], move: (cell: Cell) => Cell): BoardObject[] {
  return objects.map((object) => ({
    ...object,
    ...(object.fixedEnd !== 'at' && { at: move(object.at) }),
    ...(object.to && object.fixedEnd !== 'to' && { to: move(object.to) }),
  }));
}

/** Returns a function that adds an offset to a cell: `offsetBy([1, 0])([2, 3])` is [3, 3]. */
export const offsetBy =
  ([down, right]: Cell) =>
  ([row, col]: Cell): Cell => [row + down, col + right];

/** Returns a grid of the given size that is all floor. */
export const blankWalls = (rows: number, cols: number): Walls => ({ rows, cols, cells: new Uint8Array(rows * cols) });

/** Returns the region that a grid covers when its top left cell is at `[top, left]`. */
export function regionOf({ rows, cols }: Walls, [top, left]: Cell = [0, 0]): Region {
  return { top, left, bottom: top + rows, right: left + cols };
}

/** Returns the part of a region that is on the board. */
export function clampToBoard({ rows, cols }: Walls, { top, left, bottom, right }: Region): Region {
  return {
    top: Math.max(0, top),
    left: Math.max(0, left),
    bottom: Math.min(rows, bottom),
    right: Math.min(cols, right),
  };
}

/** Returns a copy of `target` with the cells of `source`, both walls and floor, written over it at `corner`. */
export function overlayWalls(target: Walls, source: Walls, corner: Cell): Walls {
  const { top, left, bottom, right } = clampToBoard(target, regionOf(source, corner));
  const cells = target.cells.slice();
  for (let row = top; row < bottom && left < right; row++) {
    const first = (row - corner[0]) * source.cols - corner[1];
    cells.set(source.cells.subarray(first + left, first + right), row * target.cols + left);
  }
  return { rows: target.rows, cols: target.cols, cells };
}

/** Returns the walls within a region as a grid of their own. Cells that are off the board become floor. */
export function cropWalls(walls: Walls, { top, left, bottom, right }: Region): Walls {
  return overlayWalls(blankWalls(bottom - top, right - left), walls, [-top, -left]);
}

/**
 * Mirrors a clip from left to right, or turns it a quarter turn clockwise. Tiles with a direction, such as arrows,
 * change to the variant that the table of tiles lists for that transform.
 */
export function reorientClip({ rows, cols, cells, tiles }: Clip, how: Reorientation): Clip {
  const move = ([row, col]: Cell): Cell => (how === 'turn' ? [col, rows - 1 - row] : [row, cols - 1 - col]);
  const walls = how === 'turn' ? blankWalls(cols, rows) : blankWalls(rows, cols);
  for (let index = cells.indexOf(1); index >= 0; index = cells.indexOf(1, index + 1)) {
    const [row, col] = move([Math.floor(index / cols), index % cols]);
    walls.cells[row * walls.cols + col] = 1;
  }
  const reorientVariant = (object: BoardObject): BoardObject => {
    if (!isTile(object)) return object;
    const variant = KINDS[object.kind][how === 'turn' ? 'turned' : 'mirrored'][object.variant ?? 0];
    return variant === undefined ? object : { ...object, variant };
  };
  return { ...walls, tiles: moveObjects(tiles, move).map(reorientVariant) };
}
