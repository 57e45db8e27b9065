// Whatever the user brings, into a draft.

import { Board, isSlidemazeError, type Legend, type LevelFields, parseGrid, parseLevel } from 'slidemaze/slim';
import { type Draft, fromLevel, wallsOf } from '../model/draft.js';
import { freeEnds, withPuzzle } from '../model/edits.js';

export interface Import {
  source: string | Blob;
  /** What a bare grid keeps. */
  rules: Pick<Draft, 'puzzle' | 'finish' | 'metric'>;
  legend?: Legend | undefined;
  layers?: string[] | undefined;
}

export async function read({ source, rules, legend, layers }: Import): Promise<Draft> {
  const bare = (grid: number[][]) => withPuzzle({ ...rules, ...wallsOf(grid) }, rules.puzzle);
  if (source instanceof Blob && (await startsWith(source, 0x89, 0x50))) return bare(await pixelsOf(source));
  const text = typeof source === 'string' ? source : await textOf(source);
  try {
    return complete(
      (fields) => parseLevel(text, { ...fields, legend }),
      () => parseGrid(text, { legend }),
      bare,
    );
  } catch (error) {
    if (!isSlidemazeError(error) || !error.message.includes('parseTiled')) throw error;
  }
  const { parseTiled, parseTiledGrid } = await import('slidemaze/tiled');
  return complete(
    (fields) => parseTiled(text, { ...fields, layers }),
    () => parseTiledGrid(text, { layers }),
    bare,
  );
}

/** Reads a level, and finds a free cell for each end that the text leaves out. */
function complete(
  level: (fields: LevelFields) => ReturnType<typeof parseLevel>,
  grid: () => number[][],
  bare: (grid: number[][]) => Draft,
  fields: LevelFields = {},
): Draft {
  try {
    return fromLevel(level(fields));
  } catch (error) {
    const missing = isSlidemazeError(error) && error.code === 'PARSE' ? error.option : undefined;
    if (missing === 'puzzle') return bare(grid());
    if ((missing !== 'start' && missing !== 'goal') || fields[missing]) throw error;
    const { row, col } = freeEnds(wallsOf(grid()), 'ball')[missing];
    return complete(level, grid, bare, { ...fields, [missing]: [row, col] });
  }
}

async function startsWith(file: Blob, ...bytes: number[]): Promise<boolean> {
  const head = new Uint8Array(await file.slice(0, bytes.length).arrayBuffer());
  return bytes.every((byte, index) => head[index] === byte);
}

/** Spreadsheets save "Unicode text" as UTF-16. */
async function textOf(file: Blob): Promise<string> {
  if (file.size > 256 * 2 ** 20) throw new Error('The file is larger than any level can be.');
  const [isLittle, isBig] = [await startsWith(file, 0xff, 0xfe), await startsWith(file, 0xfe, 0xff)];
  return new TextDecoder(isLittle ? 'utf-16le' : isBig ? 'utf-16be' : 'utf-8').decode(await file.arrayBuffer());
}

async function pixelsOf(file: Blob): Promise<number[][]> {
  const image = await createImageBitmap(file, { colorSpaceConversion: 'none' });
  const { width, height } = image;
  if (Math.max(width, height) > 8192) throw new Error(`The picture is ${width}×${height}; the limit is 8192 a side.`);
  const context = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.drawImage(image, 0, 0);
  const board = Board.fromImageData(context.getImageData(0, 0, width, height));
  const grid = board.toArray();
  board.free();
  return grid;
}
