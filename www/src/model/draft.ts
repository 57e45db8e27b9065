// The level being edited. A draft is never changed: every edit makes a new one.

import { type Cell, isSlidemazeError, legalMoves, type PlainLevel, type SlidemazeError } from 'slidemaze/play';
import type { GenerateOptions, PackOptions, RepairOptions } from 'slidemaze/slim';
import { hashOf } from '#ui/model/hash.js';
import { cellsOf, ENDS, type End, levelOf, type Maze, mazeOf, type Setup, type Walls } from '#ui/model/maze.js';
import { isSameCell, needsStates } from '#ui/model/tiles.js';

/** What `generate` or `generatePack` was called with. */
export type Settings = GenerateOptions | PackOptions;
/** What a repair may be asked for. */
export type Wishes = Pick<RepairOptions, 'minMoves' | 'maxMoves' | 'unique' | 'noTraps' | 'needs'>;

/**
 * A name that stands in for a title. Text is the name of a file, or one that came in a link. Any other is a name that
 * the page gave: `shape` is its key in the table of words, and `of` fills in its gaps.
 */
export type Label = string | { readonly shape: string; readonly of: readonly Label[] };

export interface Draft extends Maze {
  /** The name to show if there is no title. A label is no part of the level. */
  readonly label?: Label | undefined;
  /** The date of the backup, if this is an older version of a level that was restored beside the newer one. */
  readonly backupDate?: string | undefined;
  readonly seed?: string | undefined;
  /** The hash of the puzzle that the seed gave, which tells whether it has been edited since. */
  readonly generatedHash?: string | undefined;
  readonly settings?: Settings | undefined;
  /** The cells that a repair leaves alone. */
  readonly locked: readonly Cell[];
  /** The other puzzle as it was left, for switching back. */
  readonly other?: Setup | undefined;
}

/**
 * Whether a level's label is like "Thaw, level 3". While the level is in a pack, such a label is worked out afresh from
 * its place there. The stored one is shown only once the level is in no pack.
 */
export const isNamedByPlace = ({ label }: Draft) => typeof label === 'object' && label.shape === 'inPack';

/**
 * What a level is called in a pack that is played or exported: its title, or the name of its file. A name that the page
 * gave, such as "Level 3", would be untrue there, so the player numbers such a level itself.
 */
export const titleInPack = ({ title, label }: Draft) =>
  title?.trim() || (typeof label === 'string' ? label : undefined);

/** Whether the level was generated, and its puzzle is no longer the one that the seed gave. */
export const hasLeftItsSeed = (draft: Draft) =>
  draft.generatedHash !== undefined && draft.generatedHash !== hashOf(draft);

export const cellsOfEnds = (setup: Setup) => ENDS.flatMap((end) => cellsOf(setup.puzzle, setup[end]));

export const nearestCell = ({ rows, cols }: Walls, [row, col]: Cell): Cell => [
  Math.max(0, Math.min(row, rows - 1)),
  Math.max(0, Math.min(col, cols - 1)),
];

/** The start or the goal, if one covers `cell`. */
export function endAt(setup: Setup, cell: Cell): End | undefined {
  return ENDS.find((end) => cellsOf(setup.puzzle, setup[end]).some((covered) => isSameCell(covered, cell)));
}

/** Whether a move is always a straight line, and depends on nothing but the walls. */
export const isWallsOnly = ({ tiles, edge, tilt }: Setup) => tiles.length === 0 && edge === 'wall' && !tilt;
/** Whether there is more to a position than where the ball is. */
export const hasStates = ({ tiles }: Setup) => tiles.some(needsStates);

export function setupOf({ puzzle, start, goal, finish, metric, edge, tilt, tiles }: Setup): Setup {
  return { puzzle, start, goal, finish, metric, edge, tilt, tiles };
}

/** Whether the two have the same answer for certain, as after a renaming. */
export function isSamePuzzle(a: Draft, b: Draft): boolean {
  return a.cells === b.cells && (Object.keys(setupOf(a)) as (keyof Setup)[]).every((key) => a[key] === b[key]);
}

export const draftOf = (level: PlainLevel): Draft => ({ ...mazeOf(level), locked: [] });

const valid = new WeakSet<Draft>();

/** What the package has against the way that the tiles lie. It alone knows which may share a cell. */
export function faultOf(draft: Draft): SlidemazeError | undefined {
  try {
    if ((draft.tiles.length > 0 || draft.tilt) && !valid.has(draft)) legalMoves(levelOf(draft));
  } catch (error) {
    if (!isSlidemazeError(error)) throw error;
    // Every format holds such a level, and its answer says what is wrong.
    if (error.reason !== 'start-on-wall') return error;
  }
  valid.add(draft);
  return undefined;
}
