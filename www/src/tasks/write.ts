// This file has the worker's task for the Export dialog, which writes a level or a pack as a file in a chosen format.

import type { toHtml } from 'slidemaze/html';
import { Board, formatLevel, formatPack, isSlidemazeError, solve } from 'slidemaze/slim';
import { toSvg } from 'slidemaze/svg';
import { levelOf } from '#ui/model/maze.js';
import { refusal } from '#ui/work/job.js';
import { type Draft, titleInPack } from '../model/draft.js';
import { canBeWritten, writeNote } from '../storage/entry.js';
import type { PackHeader } from '../storage/library.js';
import { drawLevelImage, type ImageOptions } from '../view/level-image.js';
import { withNote } from './png.js';
import { readText } from './read.js';
import { writeScript } from './script.js';

export type ExportFormat = keyof typeof WRITERS;
export type ExportRequest =
  | { draft: Draft; format: ExportFormat; extras: ImageOptions }
  | { about: Omit<PackHeader, 'label'>; drafts: Draft[]; format: 'json' | 'game' | 'text' };
/** An `ExportLoss` names something that would be missing if the exported file were opened again. */
export type ExportLoss = 'rules' | 'title' | 'message' | 'meta' | 'everything';

export interface Export {
  file: Blob;
  losses: ExportLoss[];
}

/** An exported picture is at most this many pixels on its longer side, which trades detail against file size. */
const MAX_PICTURE_PIXELS = 2048;

const textFile = (text: string) => new Blob([text], { type: 'text/plain' });

/**
 * Writes CSV or LeetCode input, and throws if that format cannot hold the level's rules. The title is dropped first, so
 * that it alone does not cause an error.
 */
function writeGridFormat(draft: Draft, format: 'csv' | 'leetcode'): Blob {
  try {
    return textFile(formatLevel(levelOf({ ...draft, title: undefined }), format));
  } catch (error) {
    throw isSlidemazeError(error) && error.code !== 'TOO_LARGE' ? refusal('narrow-format') : error;
  }
}

/** Draws the walls with one pixel for each cell. */
function drawPixels({ rows, cols, cells }: Draft): OffscreenCanvas {
  const board = new Board({ rows, cols, cells });
  const canvas = new OffscreenCanvas(cols, rows);
  canvas.getContext('2d')?.putImageData(board.toImageData() as ImageData, 0, 0);
  board.free();
  return canvas;
}

/**
 * Encodes a canvas as a PNG, with the level in a note. The drawing of a large board can also have one pixel for each
 * cell, so `isDrawing` tells the reader not to take its pixels for walls.
 */
async function toPngFile(canvas: OffscreenCanvas, draft: Draft, more?: { isDrawing: true }): Promise<Blob> {
  const file = await canvas.convertToBlob();
  return canBeWritten(draft) ? withNote(file, writeNote(draft, more)) : file;
}

async function toGameFile(levels: Parameters<typeof toHtml>[0]): Promise<Blob> {
  const { toHtml } = await import('slidemaze/html');
  return new Blob([toHtml(levels)], { type: 'text/html' });
}

const WRITERS = {
  json: (draft) => textFile(formatLevel(levelOf(draft), 'json')),
  game: (draft) => toGameFile(levelOf(draft)),
  text: (draft) => textFile(formatLevel(levelOf(draft), 'text')),
  csv: (draft) => writeGridFormat(draft, 'csv'),
  leetcode: (draft) => writeGridFormat(draft, 'leetcode'),
  javascript: (draft) => textFile(writeScript(levelOf(draft))),
  tiled: async (draft) => textFile((await import('./tiled.js')).formatTiled(levelOf(draft))),
  svg: (draft, { route }) =>
    new Blob([toSvg(levelOf(draft), { route: route && solve(levelOf(draft)) })], { type: 'image/svg+xml' }),
  picture: (draft, extras) => toPngFile(drawLevelImage(draft, MAX_PICTURE_PIXELS, extras), draft, { isDrawing: true }),
  pixels: (draft) => toPngFile(drawPixels(draft), draft),
} satisfies Record<string, (draft: Draft, extras: ImageOptions) => Blob | Promise<Blob>>;

/** Lists what an export loses. A text is parsed again to find out, so the list stays right if a format changes. */
async function lossesOf(draft: Draft, format: ExportFormat, file: Blob): Promise<ExportLoss[]> {
  if (format === 'svg') return ['everything'];
  if (file.type === 'image/png') {
    if (!canBeWritten(draft)) return [format === 'pixels' ? 'rules' : 'everything'];
    return draft.meta === undefined ? [] : ['meta'];
  }
  const reading = await readText(await file.text(), { rules: draft }).catch(() => undefined);
  if (!reading) return ['everything'];
  const { drafts, assumed } = reading;
  const [before, after] = [draft, drafts[0]].map(levelOf);
  const lost = (key: 'title' | 'message' | 'meta') =>
    before[key] !== undefined && after[key] === undefined ? [key] : [];
  return [...(assumed.puzzle ? (['rules'] as const) : []), ...lost('title'), ...lost('message'), ...lost('meta')];
}

export async function write(request: ExportRequest): Promise<Export> {
  if ('draft' in request) {
    const file = await WRITERS[request.format](request.draft, request.extras);
    return { file, losses: await lossesOf(request.draft, request.format, file) };
  }
  const { about, drafts, format } = request;
  const levels = drafts.map((draft) => levelOf({ ...draft, title: titleInPack(draft) }));
  const pack = { ...about, levels };
  return { file: format === 'game' ? await toGameFile(pack) : textFile(formatPack(pack, format)), losses: [] };
}
