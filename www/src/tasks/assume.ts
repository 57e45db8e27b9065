// This file fills in what an imported text, map or picture leaves out, such as the puzzle or the start. It records each
// assumption, so that the editor can tell the user and offer the alternative.

import { type Cell, isSlidemazeError, type Legend, type LevelFields, type PlainLevel } from 'slidemaze/slim';
import { cellOf, DEFAULT_RULES, ENDS, type End, type Walls, wallsOf } from '#ui/model/maze.js';
import { isSameCell } from '#ui/model/tiles.js';
import { problemOf } from '#ui/work/job.js';
import { type Draft, draftOf, faultOf, isWallsOnly } from '../model/draft.js';
import { draftFromWalls, freeEnds } from '../model/ends.js';
import type { Link } from '../storage/link.js';

/**
 * `BareGridRules` are the rules to give a bare grid, which is a source with nothing but walls and floor. They are
 * copied from the open level.
 */
export type BareGridRules = Pick<Draft, 'puzzle' | 'finish' | 'metric'>;

/** `Assumptions` lists what had to be guessed in reading a source. */
export interface Assumptions {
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
export type ReadResult = Partial<Link> & Pick<Link, 'drafts'> & { assumed: Assumptions };

export interface ReadContext {
  rules: BareGridRules;
  legend?: Legend | undefined;
  /** The wall layers of the first source, if that is a map. */
  layers?: string[] | undefined;
  /** Returns the text of another file that was opened at the same time, or `undefined` if there is none. */
  textOf?(name: string): string | undefined;
}

/** Returns the name of the field that a text leaves out, if that is what `error` is about. */
export function missingFieldOf(error: unknown): string | undefined {
  return isSlidemazeError(error) && error.reason === 'missing-rule' ? error.option : undefined;
}

/** Returns `draft`, or throws if it is invalid. Maps and pictures need this, since their readers skip the rules. */
export function requireValid(draft: Draft): Draft {
  const fault = faultOf(draft);
  if (fault) throw fault;
  return draft;
}

export function draftFromBareGrid(walls: Walls, { puzzle, finish, metric }: BareGridRules): Draft {
  const draft = draftFromWalls(walls, puzzle);
  return draft.puzzle === 'ball' ? { ...draft, finish, metric } : draft;
}

type Parse = (fields: LevelFields) => PlainLevel;

/**
 * Returns `fields` with a placeholder for each field that the text leaves out. The parser reports one missing field at
 * a time, so this parses again after adding each.
 */
function withPlaceholders(parse: Parse, fields: LevelFields = {}): LevelFields {
  try {
    parse(fields);
  } catch (error) {
    const missing = missingFieldOf(error);
    if (missing && !(missing in fields))
      return withPlaceholders(parse, { ...fields, [missing]: missing === 'puzzle' ? 'ball' : [0, 0] });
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
      const draft = requireValid(draftOf(parse(Object.fromEntries(ends.map((end, index) => [end, cells[index]])))));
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
 * tiles or a rule that is not the default. Otherwise it is a bare grid, and gets `rules`.
 */
export function parseWithDefaults(parse: Parse, grid: () => number[][], rules: BareGridRules): ReadResult {
  const { puzzle, ...given } = withPlaceholders(parse);
  const ends = ENDS.filter((end) => end in given);
  const draft =
    ends.length > 0
      ? withEnds((fields) => parse({ ...fields, puzzle }), ends, wallsOf(grid()))
      : requireValid(draftOf(parse({ puzzle })));
  const { rows, cols, cells, finish, metric, title, message, meta } = draft;
  const isBare = puzzle && isWallsOnly(draft) && finish === DEFAULT_RULES.finish && metric === DEFAULT_RULES.metric;
  if (!isBare) return { drafts: [draft], assumed: { ends } };
  return {
    drafts: [{ ...draftFromBareGrid({ rows, cols, cells }, rules), title, message, meta }],
    assumed: { puzzle: true },
  };
}
