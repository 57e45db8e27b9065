// A part of a board, or all of one, with everything that lies on it.

import type { Cell } from 'slidemaze/slim';
import { cellsOf, ENDS, type End, pieceAt, type Region, type Setup, type Walls } from '#ui/model/maze.js';
import { cellsOfTile, isLink, KINDS, type Tile } from '#ui/model/tiles.js';
import type { Draft } from './draft.js';

/** A lock, the start or the goal, in the shape of a tile. The snake's second cell is `to`. */
type Marker = Omit<Tile, 'kind'> & ({ readonly kind: 'lock' } | { readonly kind: 'end'; readonly end: End });

/** `stays` is the end of a portal that was left behind. It keeps its place on the board. */
export type Thing = (Tile | Marker) & { readonly stays?: 'at' | 'to' | undefined };

/** Its own top left corner is [0, 0]. A fence on its edge reaches one cell beyond. */
export interface Clip extends Walls {
  readonly tiles: readonly Thing[];
}

export type Reorientation = 'mirror' | 'turn';

export const isEnd = (thing: Thing): thing is Thing & { kind: 'end' } => thing.kind === 'end';
export const isTile = (thing: Thing): thing is Tile => thing.kind !== 'lock' && !isEnd(thing);

/** The two sides of a fence, like the two cells of a snake, have no order. */
export function keyOf(thing: Thing): string {
  const cells = cellsOfTile(thing).map(String);
  return [thing.kind, thing.variant ?? 0, ...(isLink(thing) ? cells : cells.sort())].join(' ');
}

export function thingsOf({ puzzle, tiles, locked = [], ...ends }: Setup & Partial<Draft>): Thing[] {
  const markers = ENDS.map((end) => {
    const [at, to] = cellsOf(puzzle, ends[end]);
    return { kind: 'end' as const, end, at, ...(to && { to }) };
  });
  return [...markers, ...locked.map((at) => ({ kind: 'lock' as const, at })), ...tiles];
}

/** The fields of a draft that `things` make. An end that is not among them is left out. */
export function fieldsOf(things: readonly Thing[]): Pick<Draft, 'tiles' | 'locked'> & Partial<Pick<Draft, End>> {
  const ends = things.filter(isEnd).map((marker) => {
    const [tail, head] = cellsOfTile(marker).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    return [marker.end, pieceAt(head ? [tail, head] : tail)];
  });
  const tiles = things.map(({ stays: _, ...thing }) => thing).filter(isTile);
  return {
    ...Object.fromEntries(ends),
    tiles,
    locked: things.flatMap(({ kind, at }) => (kind === 'lock' ? [at] : [])),
  };
}

export function moved(things: readonly Thing[], move: (cell: Cell) => Cell): Thing[] {
  return things.map((thing) => ({
    ...thing,
    ...(thing.stays !== 'at' && { at: move(thing.at) }),
    ...(thing.to && thing.stays !== 'to' && { to: move(thing.to) }),
  }));
}

export const by =
  ([down, right]: Cell) =>
  ([row, col]: Cell): Cell => [row + down, col + right];

export const blank = (rows: number, cols: number): Walls => ({ rows, cols, cells: new Uint8Array(rows * cols) });

/** The cells of a grid of this size, with its corner on a cell. */
export function regionOf({ rows, cols }: Walls, [top, left]: Cell = [0, 0]): Region {
  return { top, left, bottom: top + rows, right: left + cols };
}

/** As much of a region as is on the board. */
export function onBoard({ rows, cols }: Walls, { top, left, bottom, right }: Region): Region {
  return {
    top: Math.max(0, top),
    left: Math.max(0, left),
    bottom: Math.min(rows, bottom),
    right: Math.min(cols, right),
  };
}

/** `target` with `source` laid over it. */
export function overlaid(target: Walls, source: Walls, corner: Cell): Walls {
  const { top, left, bottom, right } = onBoard(target, regionOf(source, corner));
  const cells = target.cells.slice();
  for (let row = top; row < bottom && left < right; row++) {
    const first = (row - corner[0]) * source.cols - corner[1];
    cells.set(source.cells.subarray(first + left, first + right), row * target.cols + left);
  }
  return { rows: target.rows, cols: target.cols, cells };
}

export function cropped(walls: Walls, { top, left, bottom, right }: Region): Walls {
  return overlaid(blank(bottom - top, right - left), walls, [-top, -left]);
}

/** Swaps left and right, or makes a quarter turn clockwise. The table of tiles says what each variant becomes. */
export function reoriented({ rows, cols, cells, tiles }: Clip, how: Reorientation): Clip {
  const move = ([row, col]: Cell): Cell => (how === 'turn' ? [col, rows - 1 - row] : [row, cols - 1 - col]);
  const walls = how === 'turn' ? blank(cols, rows) : blank(rows, cols);
  for (let index = cells.indexOf(1); index >= 0; index = cells.indexOf(1, index + 1)) {
    const [row, col] = move([Math.floor(index / cols), index % cols]);
    walls.cells[row * walls.cols + col] = 1;
  }
  const varied = (thing: Thing): Thing => {
    if (!isTile(thing)) return thing;
    const variant = KINDS[thing.kind][how === 'turn' ? 'turned' : 'mirrored'][thing.variant ?? 0];
    return variant === undefined ? thing : { ...thing, variant };
  };
  return { ...walls, tiles: moved(tiles, move).map(varied) };
}
