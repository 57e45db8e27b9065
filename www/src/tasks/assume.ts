// Fills in what a text, a map or a picture leaves out, and notes what that was.

import { type Cell, isSlidemazeError, type Legend, type LevelFields, type PlainLevel } from 'slidemaze/slim';
import { cellOf, ENDS, type End, USUAL_RULES, type Walls, wallsOf } from '#ui/model/maze.js';
import { isSameCell } from '#ui/model/tiles.js';
import { problemOf } from '#ui/work/job.js';
import { type Draft, draftOf, faultOf, isWallsOnly } from '../model/draft.js';
import { draftOn, freeEnds } from '../model/ends.js';
import type { Link } from '../storage/link.js';

/** What a bare grid is taken for. */
export type Rules = Pick<Draft, 'puzzle' | 'finish' | 'metric'>;

export interface Assumed {
  puzzle?: boolean;
  ends?: End[];
  /** That a picture has a pixel for each cell. */
  pixels?: boolean;
  layers?: { choices: string[]; chosen: string[] } | undefined;
  /** For a Tiled map, the files that it came without. */
  missing?: MissingFiles;
}

/** `names` has the file name of each missing tileset and template, and `needed` the paths of those that could matter. */
export type MissingFiles = Record<'names' | 'needed', string[]>;

export type Reading = Partial<Link> & Pick<Link, 'drafts'> & { assumed: Assumed };

export interface Context {
  rules: Rules;
  legend?: Legend | undefined;
  /** The wall layers of the first source, if that is a map. */
  layers?: string[] | undefined;
  /** The text of another file that was brought at the same time. */
  textOf?(name: string): string | undefined;
}

/** What the text leaves out, if that is all that is wrong with it. */
export function missingIn(error: unknown): string | undefined {
  return isSlidemazeError(error) && error.reason === 'missing-rule' ? error.option : undefined;
}

/** A Tiled map and a picture are read without the rules, so they may break them. */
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

/** `fields`, with a stand-in for each that the text leaves out. The package names one at a time. */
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

/** Puts `ends` on the first and the last free cell. One that turns out to be taken is struck from `free`. */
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

/** A text that names no puzzle is the ball's if it has tiles or rules, and else a bare grid. */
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
