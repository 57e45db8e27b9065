// Edits of a region, or of the whole board.

import { type Cell, type PlainBallLevel, transform } from 'slidemaze/slim';
import { cellsOf, contains, type Draft, draftOf, ENDS, levelOf, type Piece, type Walls } from './draft.js';
import { inside, LAST, possible } from './ends.js';
import { withEndsClear } from './painting.js';
import { isWithin, type Region } from './shapes.js';
import { cellsOfTile, movedTile, type Tile } from './tiles.js';

/** What was copied, with its own top left corner at [0, 0]. */
export interface Clip extends Walls {
  readonly tiles: readonly Tile[];
}

export const blank = (rows: number, cols: number): Clip => ({
  rows,
  cols,
  cells: new Uint8Array(rows * cols),
  tiles: [],
});

export const whole = ({ rows, cols }: Walls): Region => ({ top: 0, left: 0, bottom: rows, right: cols });

/** Where `clip` lies with its corner on a cell, as far as that is on the board. */
export function regionOf(walls: Walls, clip: Walls, [row, col]: Cell): Region {
  const [bottom, right] = [Math.min(walls.rows, row + clip.rows), Math.min(walls.cols, col + clip.cols)];
  return { top: Math.max(0, row), left: Math.max(0, col), bottom, right };
}

/** `target` with `source` laid over it. */
function overlaid(target: Walls, source: Walls, corner: Cell): Walls {
  const { top, left, bottom, right } = regionOf(target, source, corner);
  const cells = target.cells.slice();
  for (let row = top; row < bottom && left < right; row++) {
    const first = (row - corner[0]) * source.cols - corner[1];
    cells.set(source.cells.subarray(first + left, first + right), row * target.cols + left);
  }
  return { rows: target.rows, cols: target.cols, cells };
}

function cropped(walls: Walls, { top, left, bottom, right }: Region): Walls {
  return overlaid(blank(bottom - top, right - left), walls, [-top, -left]);
}

const by =
  ([down, right]: Cell) =>
  ([row, col]: Cell): Cell => [row + down, col + right];
const movedPiece = ({ row, col, upright }: Piece, [down, right]: Cell) => ({
  row: row + down,
  col: col + right,
  upright,
});
const holds = (region: Region, cells: Cell[]) => cells.every((cell) => isWithin(region, cell));

export function copied(draft: Draft, region: Region): Clip {
  const tiles = draft.tiles.filter((tile) => holds(region, cellsOfTile(tile)));
  return { ...cropped(draft, region), tiles: tiles.map((tile) => movedTile(tile, by([-region.top, -region.left]))) };
}

function laid(draft: Draft, clip: Clip, corner: Cell): Draft {
  const region = regionOf(draft, clip, corner);
  const isCovered = (tile: Tile) =>
    tile.kind === 'fence' ? holds(region, cellsOfTile(tile)) : cellsOfTile(tile).some((cell) => isWithin(region, cell));
  const added = draft.puzzle === 'ball' ? clip.tiles.map((tile) => movedTile(tile, by(corner))) : [];
  const tiles = [...draft.tiles.filter((tile) => !isCovered(tile)), ...added];
  return { ...draft, ...overlaid(draft, clip, corner), tiles };
}

export const pasted = (draft: Draft, clip: Clip, corner: Cell) => withEndsClear(laid(draft, clip, corner));

export function emptied(draft: Draft, { top, left, bottom, right }: Region): Draft {
  return laid(draft, blank(bottom - top, right - left), [top, left]);
}

/** Everything in the region goes along. Walls and tiles may leave the board, but the start and the goal may not. */
export function shifted(draft: Draft, region: Region, offset: Cell): Draft {
  const [start, goal] = ENDS.map((end) =>
    holds(region, cellsOf(draft.puzzle, draft[end])) ? movedPiece(draft[end], offset) : draft[end],
  );
  const staysOn = [start, goal].every((piece) => holds(whole(draft), cellsOf(draft.puzzle, piece)));
  if (!staysOn || (offset[0] === 0 && offset[1] === 0)) return draft;
  const carry = (cell: Cell) => (isWithin(region, cell) ? by(offset)(cell) : cell);
  // A portal with one end in the region stays joined to the other.
  const stretched = draft.tiles
    .filter((tile) => tile.kind === 'portal' && isWithin(region, tile.at) !== isWithin(region, tile.to))
    .map((tile) => movedTile(tile, carry));
  const moved = laid(emptied(draft, region), copied(draft, region), carry([region.top, region.left]));
  const locked = draft.locked.map(carry).filter((cell) => contains(draft, cell));
  return withEndsClear({ ...moved, start, goal, locked, tiles: [...moved.tiles, ...stretched] });
}

/** The old board's corner comes to lie on `corner`. An end that would be cut off is pulled inside. */
export function resized(draft: Draft, rows: number, cols: number, corner: Cell = [0, 0]): Draft {
  if (rows === draft.rows && cols === draft.cols) return draft;
  const walls = overlaid(blank(rows, cols), draft, corner);
  const puzzle = possible(walls, draft.puzzle);
  // A snake's goal in the last corner stays in the last corner.
  const isInCorner = puzzle === 'snake' && draft.goal.row === draft.rows - 1 && draft.goal.col === draft.cols - 2;
  const carried = <Laid extends Pick<Draft, 'start' | 'goal' | 'tiles'>>(setup: Laid) => ({
    ...setup,
    start: movedPiece(setup.start, corner),
    goal: movedPiece(setup.goal, corner),
    tiles: setup.tiles.map((tile) => movedTile(tile, by(corner))),
  });
  const moved = carried(draft);
  return withEndsClear({
    ...moved,
    ...walls,
    puzzle,
    start: inside(walls, puzzle, moved.start),
    goal: inside(walls, puzzle, isInCorner ? LAST : moved.goal),
    locked: draft.locked.map(by(corner)).filter((cell) => contains(walls, cell)),
    other: puzzle === draft.puzzle && draft.other ? carried(draft.other) : undefined,
  });
}

export function transformed(draft: Draft, how: Parameters<typeof transform>[1]): Draft {
  // Locks are no part of a level, so they make the same journey as land on an empty board.
  const { rows, cols, cells } = blank(draft.rows, draft.cols);
  const carrier = { grid: { rows, cols, cells }, start: [0, 0], goal: [0, 0], land: [...draft.locked] };
  const { land = [] } = transform({ puzzle: 'ball', ...carrier }, how) as PlainBallLevel;
  return { ...draft, ...draftOf(transform(levelOf(draft), how)), locked: land, other: undefined };
}
