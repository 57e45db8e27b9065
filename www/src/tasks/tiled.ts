// A Tiled map, with the tilesets and templates that came with it.

import { parseTiled, parseTiledGrid, type TiledOptions } from 'slidemaze/tiled';
import { wallsOf } from '../model/draft.js';
import { completed, type Reading } from './assume.js';
import { problemOf, refusal } from './job.js';
import type { Context } from './read.js';

export { formatTiled } from 'slidemaze/tiled';

function layersIn(map: string, files: TiledOptions['files']): string[] {
  try {
    parseTiledGrid(map, { layers: [], files });
    return [];
  } catch (error) {
    // The refusal of an empty choice lists what there is to choose from.
    return problemOf(error).choices ?? [];
  }
}

export function readMap(map: string, { rules, layers, textOf }: Context): Reading {
  // A dropped file has no folder, so it is found by its name alone.
  const paths = new Map<string, string>();
  const get = (_: unknown, path: string) => {
    const name = path.replace(/.*[/\\]/, '');
    const text = textOf?.(name);
    if (text && [...paths].some(([other, same]) => same === name && other !== path))
      throw refusal('tiled-same-name', { name });
    paths.set(path, name);
    return text;
  };
  const files = new Proxy<Record<string, string>>({}, { get });
  const reading = completed(
    (fields) => parseTiled(map, { ...fields, layers, files }),
    () => parseTiledGrid(map, { layers, files }),
    rules,
  );
  const [{ cells }] = reading.drafts;
  const choices = layers ? [] : layersIn(map, files);
  const isTaken = (name: string) =>
    wallsOf(parseTiledGrid(map, { layers: [name], files })).cells.every((wall, index) => wall === cells[index]);
  const assumed = {
    layers: choices.length < 2 ? undefined : { choices, chosen: choices.filter(isTaken) },
    missing: [...paths].flatMap(([path, name]) => (textOf?.(name) === undefined ? path : [])),
  };
  return { ...reading, assumed: { ...reading.assumed, ...assumed } };
}
