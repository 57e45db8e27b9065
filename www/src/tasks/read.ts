// Whatever the user brings, into drafts.

import { Board, LIMITS, parseGrid, parseLevel, parsePack } from 'slidemaze/slim';
import { USUAL_RULES, wallsOf } from '#ui/model/maze.js';
import { sourceOf } from '#ui/player/source.js';
import { type Problem, problemOf, refusal } from '#ui/work/job.js';
import { draftOf } from '../model/draft.js';
import { withEndsClear } from '../model/painting.js';
import { type Backup, readBackup } from '../storage/backup.js';
import { readEntry } from '../storage/entry.js';
import { readLink } from '../storage/link.js';
import {
  bare,
  type Context,
  checked,
  completed,
  type MissingFiles,
  missingIn,
  type Reading,
  type Rules,
} from './assume.js';
import { noteIn } from './png.js';

export type Source = string | File;

/** `companions` are not opened, but are there for a map that names them. They may repeat the sources. */
export type Import = Omit<Context, 'textOf'> & { sources: Source[]; companions?: Source[] | undefined };

/** `text` is for showing the place of a problem. */
export type Outcome = { source: Source } & (
  | { reading: Reading }
  | { backup: Backup }
  | { problem: Problem & { missing?: MissingFiles }; text?: string | undefined }
);

const MAX_FILE_BYTES = 256 * 2 ** 20;

async function contentOf(source: Source): Promise<Source> {
  if (typeof source === 'string' || source.type === 'image/png') return source;
  if (/^(image|audio|video)\//.test(source.type)) throw refusal('other-picture');
  if (source.size > MAX_FILE_BYTES) throw refusal('large-file');
  // Unlike `text()`, this also reads UTF-16.
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(refusal('unreadable-file'));
    reader.readAsText(source);
  });
}

/** One outcome for each source, but for those that are part of a map. */
export async function read({ sources, companions = [], ...context }: Import): Promise<Outcome[]> {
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
  const outcomeOf = async (source: Source): Promise<Outcome> => {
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

/** The end of the one link in a line of text. The package reads it too, but does not tell of `&play` or `&name`. */
function linkIn(text: string): string | undefined {
  const links = /[\n{]/.test(text.trim()) ? null : text.match(/#sm\d+\.\S*/g);
  return links?.length === 1 ? links[0] : undefined;
}

export async function readText(given: string, context: Context): Promise<Reading> {
  const text = sourceOf(given);
  const { legend } = context;
  // The package does not tell a usual rule that is stated from one that is left out.
  const rules: Rules = /\b(finish|metric)\b/i.test(text) ? { puzzle: 'ball', ...USUAL_RULES } : context.rules;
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
    if (!missingIn(error)) throw error;
  }
  return completed(
    (fields) => parseLevel(text, { ...fields, legend }),
    () => parseGrid(text, { legend }),
    rules,
  );
}

async function readPicture(file: Blob, rules: Rules): Promise<Reading> {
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
  const walls = wallsOf(board.toArray());
  board.free();
  // The pixels may have been painted on since the note was written.
  if (noted) return { drafts: [checked(withEndsClear({ ...noted, ...walls }))], assumed: {} };
  return { drafts: [bare(walls, rules)], assumed: { puzzle: true, pixels: true } };
}
