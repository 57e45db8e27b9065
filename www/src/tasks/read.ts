// Whatever the user brings, into drafts. All that had to be assumed is reported.

import {
  Board,
  isSlidemazeError,
  type Legend,
  type LevelFields,
  LIMITS,
  type PlainLevel,
  parseGrid,
  parseLevel,
  parsePack,
} from 'slidemaze/slim';
import { parseTiled, parseTiledGrid } from 'slidemaze/tiled';
import { cellOf, type Draft, draftOf, ENDS, type End, wallsOf } from '../model/draft.js';
import { draftOn, freeEnds } from '../model/ends.js';
import { withEndsClear } from '../model/painting.js';
import { isSameCell } from '../model/tiles.js';
import { readEntry } from '../storage/entry.js';
import { readLink } from '../storage/link.js';
import { problemOf, refusal } from './job.js';
import { noteIn } from './png.js';

export interface Import {
  /** A text, or a picture. */
  source: string | Blob;
  /** What a bare grid is taken for. */
  rules: Pick<Draft, 'puzzle' | 'finish' | 'metric'>;
  legend?: Legend | undefined;
  layers?: string[] | undefined;
}

export interface Assumed {
  puzzle?: boolean;
  ends?: End[];
  /** That a picture has a pixel for each cell. */
  pixels?: boolean;
  layers?: { choices: string[]; chosen: string[] };
}

export interface Reading {
  drafts: readonly Draft[];
  /** Present, if perhaps empty, for a pack. */
  pack?: string | undefined;
  plays?: boolean;
  assumed: Assumed;
}

/** The end of the one link in a line of text. The package reads it too, but does not tell of `&play`. */
function linkIn(text: string): string | undefined {
  const links = /[\n{]/.test(text.trim()) ? null : text.match(/#sm\d+\.\S*/g);
  return links?.length === 1 ? links[0] : undefined;
}

export async function read({ source, rules, legend, layers }: Import): Promise<Reading> {
  if (typeof source !== 'string') return readPicture(source, rules);
  const hash = linkIn(source);
  if (hash) return { ...readLink(hash), assumed: {} };
  try {
    const { title, levels } = parsePack(source, { legend });
    if (levels.length === 0) throw refusal('empty-pack');
    const pack = title ?? (levels.length === 1 ? undefined : '');
    return { drafts: levels.map(draftOf), pack, assumed: {} };
  } catch (error) {
    if (problemOf(error).reason === 'tiled-map') return readMap(source, rules, layers);
    if (!missingIn(error)) throw error;
  }
  return completed(
    (fields) => parseLevel(source, { ...fields, legend }),
    () => parseGrid(source, { legend }),
    rules,
  );
}

/** What the text leaves out, if that is all that is wrong with it. */
function missingIn(error: unknown): string | undefined {
  return isSlidemazeError(error) && error.reason === 'missing-rule' ? error.option : undefined;
}

function bare(grid: number[][], { puzzle, finish, metric }: Import['rules']): Reading {
  return { drafts: [{ ...draftOn(wallsOf(grid), puzzle), finish, metric }], assumed: { puzzle: true } };
}

/** Reads a level, and finds a free cell for each end that the text leaves out. */
function completed(
  level: (fields: LevelFields) => PlainLevel,
  grid: () => number[][],
  rules: Import['rules'],
  fields: LevelFields = {},
): Reading {
  try {
    return { drafts: [draftOf(level(fields))], assumed: { ends: ENDS.filter((end) => fields[end]) } };
  } catch (error) {
    const missing = missingIn(error);
    if (missing === 'puzzle') return bare(grid(), rules);
    if ((missing !== 'start' && missing !== 'goal') || fields[missing]) throw error;
    const walls = wallsOf(grid());
    const onFreeCell = () =>
      completed(level, grid, rules, { ...fields, [missing]: cellOf(freeEnds(walls, 'ball')[missing]) });
    const reading = onFreeCell();
    const [{ start, goal }] = reading.drafts;
    if (!isSameCell(cellOf(start), cellOf(goal))) return reading;
    // The other end is there, so that cell is not free.
    walls.cells[start.row * walls.cols + start.col] = 1;
    return walls.cells.includes(0) ? onFreeCell() : reading;
  }
}

function layersIn(map: string): string[] {
  try {
    parseTiledGrid(map, { layers: [] });
    return [];
  } catch (error) {
    // The refusal of an empty choice lists what there is to choose from.
    return problemOf(error).choices ?? [];
  }
}

function readMap(map: string, rules: Import['rules'], layers: string[] | undefined): Reading {
  const reading = completed(
    (fields) => parseTiled(map, { ...fields, layers }),
    () => parseTiledGrid(map, { layers }),
    rules,
  );
  const [draft] = reading.drafts;
  const choices = layers ? [] : layersIn(map);
  if (choices.length < 2) return reading;
  const isTaken = (name: string) =>
    wallsOf(parseTiledGrid(map, { layers: [name] })).cells.every((wall, index) => wall === draft.cells[index]);
  return { ...reading, assumed: { ...reading.assumed, layers: { choices, chosen: choices.filter(isTaken) } } };
}

async function readPicture(file: Blob, rules: Import['rules']): Promise<Reading> {
  const image = await createImageBitmap(file, { colorSpaceConversion: 'none' }).catch(() => {
    throw refusal('damaged-picture');
  });
  const { width, height } = image;
  const note = (await noteIn(file)) ?? '';
  const noted = readEntry(note)?.draft;
  if (noted && (JSON.parse(note).isDrawing || noted.cols !== width || noted.rows !== height))
    return { drafts: [noted], assumed: {} };
  if (Math.max(width, height) > LIMITS.side) throw refusal('large-picture', { width, height, limit: LIMITS.side });
  const context = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.drawImage(image, 0, 0);
  const board = Board.fromImageData(context.getImageData(0, 0, width, height));
  const grid = board.toArray();
  board.free();
  // The pixels may have been painted on since the note was written.
  if (noted) return { drafts: [withEndsClear({ ...noted, ...wallsOf(grid) })], assumed: {} };
  return { ...bare(grid, rules), assumed: { puzzle: true, pixels: true } };
}
