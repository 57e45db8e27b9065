// This file defines `Draft`, the level that is being edited, and the simple queries on it. A draft is immutable: every
// edit makes a new one, so drafts and their fields can be compared by identity.

import { type Cell, isSlidemazeError, legalMoves, type PlainLevel, type SlidemazeError } from 'slidemaze/play';
import type { GenerateOptions, PackOptions, RepairOptions } from 'slidemaze/slim';
import { hashOf } from '#ui/model/hash.js';
import { cellsOf, ENDS, type End, levelOf, type Maze, mazeOf, type Setup, type Walls } from '#ui/model/maze.js';
import { isSameCell, needsStates } from '#ui/model/tiles.js';

/** `GeneratorSettings` are the options that `generate` or `generatePack` was called with. */
export type GeneratorSettings = GenerateOptions | PackOptions;
/** `RepairConstraints` are the conditions that the user can ask a repaired level to meet. */
export type RepairConstraints = Pick<RepairOptions, 'minMoves' | 'maxMoves' | 'unique' | 'noTraps' | 'needs'>;

/**
 * A `Label` is the name that is shown for a level or a pack with no title. A string is shown as it is: it is a file
 * name, or a name from a pack's link. An object is a template with its arguments, and is translated when it is shown.
 * For example, `{ shape: 'level', of: ['3'] }` is "Level 3" in English.
 *
 * - `shape` is the template's key in `t.names` (text/en.ts).
 * - `of` lists the arguments, one for each `{}` in the template.
 *
 * Both keys are stored in `localStorage` and in backups, so they cannot be renamed.
 */
export type Label = string | { readonly shape: string; readonly of: readonly Label[] };

/** A `Draft` is a level together with the data that only the editor needs. */
export interface Draft extends Maze {
  /** The name to show if there is no title. It is not part of the level itself. */
  readonly label?: Label | undefined;
  /** The date of the backup, if this is an older version of a level that was restored beside the newer one. */
  readonly backupDate?: string | undefined;
  readonly seed?: string | undefined;
  /** The hash of the puzzle as it was generated, which shows whether it has been edited since. */
  readonly generatedHash?: string | undefined;
  readonly settings?: GeneratorSettings | undefined;
  /** The cells that a repair leaves alone. */
  readonly locked: readonly Cell[];
  /** The setup of the puzzle (ball or snake) that is not shown, kept so that switching back restores it. */
  readonly other?: Setup | undefined;
}

/**
 * Returns whether a level's label is of the form "Thaw, level 3". While the level is in a pack, such a label is
 * recomputed from its current position. The stored one is shown only once the level is in no pack.
 */
export const isNamedByPlace = ({ label }: Draft) => typeof label === 'object' && label.shape === 'inPack';

/**
 * Returns a level's title for a pack that is played or exported: its own title, or else its label if that is a string,
 * such as a file name. A templated label such as "Level 3" could have the wrong number for the pack, so the result is
 * then `undefined` and the game numbers the level itself.
 */
export const titleInPack = ({ title, label }: Draft) =>
  title?.trim() || (typeof label === 'string' ? label : undefined);

/** Returns whether the level was generated, and its puzzle now differs from the one that the seed produced. */
export const isEditedSinceGenerated = (draft: Draft) =>
  draft.generatedHash !== undefined && draft.generatedHash !== hashOf(draft);

/** Lists the cells that the start and the goal cover. A snake's pose covers two. */
export const cellsOfEnds = (setup: Setup) => ENDS.flatMap((end) => cellsOf(setup.puzzle, setup[end]));

/** Clamps a cell to the board. */
export const nearestCell = ({ rows, cols }: Walls, [row, col]: Cell): Cell => [
  Math.max(0, Math.min(row, rows - 1)),
  Math.max(0, Math.min(col, cols - 1)),
];

/** Returns `'start'` or `'goal'` if that end covers `cell`, and otherwise `undefined`. */
export function endAt(setup: Setup, cell: Cell): End | undefined {
  return ENDS.find((end) => cellsOf(setup.puzzle, setup[end]).some((covered) => isSameCell(covered, cell)));
}

/** Returns whether the level has no tiles or special rules, so that every move depends only on the walls. */
export const isWallsOnly = ({ tiles, edge, tilt }: Setup) => tiles.length === 0 && edge === 'wall' && !tilt;
/**
 * Returns whether a search of the level must track more than one piece's position, as it must with gems or extra balls.
 */
export const hasStates = ({ tiles }: Setup) => tiles.some(needsStates);

/** Copies just the `Setup` fields of a draft, which are those that belong to one puzzle. */
export function setupOf({ puzzle, start, goal, finish, metric, edge, tilt, tiles }: Setup): Setup {
  return { puzzle, start, goal, finish, metric, edge, tilt, tiles };
}

/**
 * Returns whether two drafts certainly have the same solution, as they do after a renaming. It compares fields by
 * identity, so it is cheap but returns false for equal copies.
 */
export function isSamePuzzle(a: Draft, b: Draft): boolean {
  return a.cells === b.cells && (Object.keys(setupOf(a)) as (keyof Setup)[]).every((key) => a[key] === b[key]);
}

export const draftOf = (level: PlainLevel): Draft => ({ ...mazeOf(level), locked: [] });

/** These drafts have passed `faultOf`, and need not be checked again. */
const validDrafts = new WeakSet<Draft>();

/**
 * Validates the placement of a draft's tiles, and returns the package's error or `undefined` if it is valid. Only the
 * package knows which tiles may share a cell, so this makes a cheap call to it and catches the error.
 */
export function faultOf(draft: Draft): SlidemazeError | undefined {
  try {
    if ((draft.tiles.length > 0 || draft.tilt) && !validDrafts.has(draft)) legalMoves(levelOf(draft));
  } catch (error) {
    if (!isSlidemazeError(error)) throw error;
    // A start on a wall is allowed: every format can store it, and the result panel explains the problem.
    if (error.reason !== 'start-on-wall') return error;
  }
  validDrafts.add(draft);
  return undefined;
}
