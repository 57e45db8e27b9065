// This file fills in what an imported text, map or picture leaves out, such as the puzzle or the start. It records each
// assumption, so that the editor can tell the user and offer the alternative.

import { type Cell, isSlidemazeError, type Legend, type LevelFields, type PlainLevel } from 'slidemaze/slim';
import { cellOf, ENDS, type End, USUAL_RULES, type Walls, wallsOf } from '#ui/model/maze.js';
import { isSameCell } from '#ui/model/tiles.js';
import { problemOf } from '#ui/work/job.js';
import { type Draft, draftOf, faultOf, isWallsOnly } from '../model/draft.js';
import { draftOn, freeEnds } from '../model/ends.js';
import type { Link } from '../storage/link.js';

/** `BareGridRules` are the rules for a grid that states none. They come from the level that is open. */
export type Rules = Pick<Draft, 'puzzle' | 'finish' | 'metric'>;

/** `Assumptions` lists what had to be guessed in reading a source. */
export interface Assumed {
  /** True if the source was a bare grid, and got the `BareGridRules`. */
  puzzle?: boolean;
  /** The ends that were missing, and were put on free cells. */
  ends?: End[];
  /** True if a picture was read as one cell for each pixel. */
  pixels?: boolean;
  /** The layers of a Tiled map that could be its walls, and those that were used. */
  layers?: { choices: string[]; chosen: string[] } | undefined;
  /** The files that a Tiled map refers to and that were not supplied. It is set for every map. */
  missing?: MissingFiles;
}

/**
 * `MissingFiles` lists a map's missing tilesets and templates. `names` has the file name of each, and `needed` has the
 * paths of those that could change the level.
 */
export type MissingFiles = Record<'names' | 'needed', string[]>;

/** A `ReadResult` holds the levels that were read from one source, and what was assumed about them. */
export type Reading = Partial<Link> & Pick<Link, 'drafts'> & { assumed: Assumed };

export interface Context {
  rules: Rules;
  legend?: Legend | undefined;
  /** The wall layers of the first source, if that is a map. */
  layers?: string[] | undefined;
  /** Returns the text of another file that was opened at the same time, or `undefined` if there is none. */
  textOf?(name: string): string | undefined;
}

/** Returns the name of the field that a text leaves out, if that is what `error` is about. */
export function missingIn(error: unknown): string | undefined {
  return isSlidemazeError(error) && error.reason === 'missing-rule' ? error.option : undefined;
}

/** Returns `draft`, or throws if it is invalid. Maps and pictures need this, since their readers skip the rules. */
export function checked(draft: Draft): Draft {
  const fault = faultOf(draft);
  if (fault) throw fault;
  return draft;
}

export function bare(walls: Walls, { puzzle, finish, metric }: Rules): Draft {
  const draft = draftOn(walls, puzzle);
  return draft.puzzle === 'ball' ? { ...draft, finish, metric } : draft;
}

type Parse = (fields: LevelFields) => PlainLevel;

/**
 * Returns `fields` with a placeholder for each field that the text leaves out. The parser reports one missing field at
 * a time, so this parses again after adding each.
 */
function standIns(parse: Parse, fields: LevelFields = {}): LevelFields {
  try {
    parse(fields);
  } catch (error) {
    const missing = missingIn(error);
    if (missing && !(missing in fields))
      return standIns(parse, { ...fields, [missing]: missing === 'puzzle' ? 'ball' : [0, 0] });
  }
  return fields;
}

/**
 * Parses a text that lacks `ends`, and puts the start on the first free cell and the goal on the last. A cell that
 * turns out to be taken is marked as a wall in `free`, and the next is tried.
 */
function withEnds(parse: Parse, ends: End[], free: Walls): Draft {
  for (;;) {
    const places = freeEnds(free, 'ball');
    const cells = ends.map((end) => cellOf(places[end]));
    const hasChoice = free.cells.includes(0);
    let taken: Cell | undefined = cells[0];
    try {
      const draft = checked(draftOf(parse(Object.fromEntries(ends.map((end, index) => [end, cells[index]])))));
      if (!hasChoice || !isSameCell(cellOf(draft.start), cellOf(draft.goal))) return draft;
    } catch (error) {
      taken = cells.find((cell) => problemOf(error).values?.cell === `[${cell.join(', ')}]`);
      if (!taken || !hasChoice) throw error;
    }
    free.cells[taken[0] * free.cols + taken[1]] = 1;
  }
}

/**
 * Parses a text that may leave out its puzzle, start or goal. A text that names no puzzle is a ball level if it has
 * tiles or rules. Otherwise it is a bare grid, and gets `rules`.
 */
export function completed(parse: Parse, grid: () => number[][], rules: Rules): Reading {
  const { puzzle, ...given } = standIns(parse);
  const ends = ENDS.filter((end) => end in given);
  const draft =
    ends.length > 0
      ? withEnds((fields) => parse({ ...fields, puzzle }), ends, wallsOf(grid()))
      : checked(draftOf(parse({ puzzle })));
  const { rows, cols, cells, finish, metric, title, message, meta } = draft;
  const isBare = puzzle && isWallsOnly(draft) && finish === USUAL_RULES.finish && metric === USUAL_RULES.metric;
  if (!isBare) return { drafts: [draft], assumed: { ends } };
  return { drafts: [{ ...bare({ rows, cols, cells }, rules), title, message, meta }], assumed: { puzzle: true } };
}
