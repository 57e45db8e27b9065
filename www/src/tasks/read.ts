// This file has the worker's task that parses imported files and texts into drafts. It handles the package's formats,
// links, exported games, backups, Tiled maps and PNGs. importer.ts is the page's side.

import { Board, LIMITS, parseGrid, parseLevel, parsePack } from 'slidemaze/slim';
import { DEFAULT_RULES, wallsOf } from '#ui/model/maze.js';
import { sourceOf } from '#ui/player/source.js';
import { type PlainError, problemOf, refusal } from '#ui/work/job.js';
import { draftOf } from '../model/draft.js';
import { withEndsClear } from '../model/painting.js';
import { type Backup, readBackup } from '../storage/backup.js';
import { readStoredLevel } from '../storage/entry.js';
import { readLink } from '../storage/link.js';
import {
  type BareGridRules,
  draftFromBareGrid,
  type MissingFiles,
  missingFieldOf,
  parseWithDefaults,
  type ReadContext,
  type ReadResult,
  requireValid,
} from './assume.js';
import { noteIn } from './png.js';

export type Source = string | File;

/**
 * A `ReadRequest` lists the `sources` to open. `companions` are not opened themselves, but a Tiled map may refer to
 * them. They may repeat the sources.
 */
export type ReadRequest = Omit<ReadContext, 'textOf'> & { sources: Source[]; companions?: Source[] | undefined };

/** A `ReadOutcome` is the levels, the backup or the problem in one source. `text` is for showing where a problem is. */
export type ReadOutcome = { source: Source } & (
  | { reading: ReadResult }
  | { backup: Backup }
  | { problem: PlainError & { missing?: MissingFiles }; text?: string | undefined }
);

/** A larger text file is refused before it is read, since its whole text would be held in memory. */
const MAX_FILE_BYTES = 256 * 2 ** 20;

/**
 * Returns a source's text, or the file itself if it is a PNG. Throws for other media, and for a file that is too large.
 */
async function contentOf(source: Source): Promise<Source> {
  if (typeof source === 'string' || source.type === 'image/png') return source;
  if (/^(image|audio|video)\//.test(source.type)) throw refusal('other-picture');
  if (source.size > MAX_FILE_BYTES) throw refusal('large-file');
  // A `FileReader` is used because, unlike `text()`, it also decodes UTF-16.
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(refusal('unreadable-file'));
    reader.readAsText(source);
  });
}

/** Returns an outcome for each source, except for those that a Tiled map used as its tilesets or templates. */
export async function read({ sources, companions = [], ...context }: ReadRequest): Promise<ReadOutcome[]> {
  const all = [...new Set([...sources, ...companions])];
  const contents: (Source | Error)[] = await Promise.all(
    all.map((source) => contentOf(source).catch((error) => error)),
  );
  const parts = new Set<Source>();
  const textOf = (name: string) => {
    const index = all.findIndex((source) => source instanceof File && source.name === name);
    parts.add(all[index]);
    return typeof contents[index] === 'string' ? contents[index] : undefined;
  };
  const outcomeOf = async (source: Source): Promise<ReadOutcome> => {
    const content = contents[all.indexOf(source)];
    try {
      if (content instanceof Error) throw content;
      if (content instanceof File) return { source, reading: await readPicture(content, context.rules) };
      if (source instanceof File && /\.(tsx|tsj|tx|tj)$/i.test(source.name)) throw refusal('tiled-part');
      const backup = readBackup(content);
      if (backup) return { source, backup };
      const layers = source === sources[0] ? context.layers : undefined;
      return { source, reading: await readText(content, { ...context, layers, textOf }) };
    } catch (error) {
      return { source, problem: problemOf(error), text: typeof content === 'string' ? content : undefined };
    }
  };
  return (await Promise.all(sources.map(outcomeOf))).filter(({ source }) => !parts.has(source));
}

/**
 * Returns the hash of the share link in `text`, if that is one line with exactly one link. The package can parse a link
 * too, but it does not report `&play` or `&name`.
 */
function linkIn(text: string): string | undefined {
  const links = /[\n{]/.test(text.trim()) ? null : text.match(/#sm\d+\.\S*/g);
  return links?.length === 1 ? links[0] : undefined;
}

/** Parses a text in any supported format, and fills in what it leaves out. Throws if it cannot be read. */
export async function readText(given: string, context: ReadContext): Promise<ReadResult> {
  const text = sourceOf(given);
  const { legend } = context;
  // The parser does not say whether `finish` and `metric` were written or defaulted, so search the text for those
  // words. A text that has either is a ball level, and must not get the open level's rules.
  const rules: BareGridRules = /\b(finish|metric)\b/i.test(text) ? { puzzle: 'ball', ...DEFAULT_RULES } : context.rules;
  const hash = linkIn(text);
  if (hash) return { ...readLink(hash), assumed: {} };
  try {
    const { levels, ...names } = parsePack(text, { legend });
    if (levels.length === 0) throw refusal('empty-pack');
    const pack = levels.length > 1 || Object.keys(names).length > 0 ? names : undefined;
    return { drafts: levels.map(draftOf), pack, assumed: {} };
  } catch (error) {
    if (problemOf(error).reason === 'tiled-map')
      return (await import('./tiled.js')).readMap(text, { ...context, rules });
    if (!missingFieldOf(error)) throw error;
  }
  return parseWithDefaults(
    (fields) => parseLevel(text, { ...fields, legend }),
    () => parseGrid(text, { legend }),
    rules,
  );
}

/**
 * Reads a PNG. An exported picture has its level in a text chunk, the "note" (see png.ts). Any other picture is read as
 * one cell for each pixel.
 */
async function readPicture(file: Blob, rules: BareGridRules): Promise<ReadResult> {
  const image = await createImageBitmap(file, { colorSpaceConversion: 'none' }).catch(() => {
    throw refusal('damaged-picture');
  });
  const { width, height } = image;
  const note = (await noteIn(file)) ?? '';
  const noted = readStoredLevel(note)?.draft;
  if (noted && (JSON.parse(note).isDrawing || noted.cols !== width || noted.rows !== height))
    return { drafts: [noted], assumed: {} };
  if (Math.max(width, height) > LIMITS.side) throw refusal('large-picture', { width, height, limit: LIMITS.side });
  const context = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.drawImage(image, 0, 0);
  const board = Board.fromImageData(context.getImageData(0, 0, width, height));
  const walls = wallsOf(board.toArray());
  board.free();
  // The user may have painted on the exported pixels, so take the walls from them and the rest from the note.
  if (noted) return { drafts: [requireValid(withEndsClear({ ...noted, ...walls }))], assumed: {} };
  return { drafts: [draftFromBareGrid(walls, rules)], assumed: { puzzle: true, pixels: true } };
}
