// This file imports a Tiled map, with whichever of its tilesets and templates the user supplied.

import type { LevelFields } from 'slidemaze/slim';
import { parseTiled, parseTiledGrid, type TiledOptions } from 'slidemaze/tiled';
import { wallsOf } from '#ui/model/maze.js';
import { problemOf, refusal } from '#ui/work/job.js';
import {
  type BareGridRules,
  type MissingFiles,
  parseWithDefaults,
  type ReadContext,
  type ReadResult,
} from './assume.js';

export { formatTiled } from 'slidemaze/tiled';

/** Lists the layers of a map that could be its walls. */
function layersIn(map: string, files: TiledOptions['files']): string[] {
  try {
    parseTiledGrid(map, { layers: [], files });
    return [];
  } catch (error) {
    // An empty list of layers is an error, and that error lists the layers to choose from.
    return problemOf(error).choices ?? [];
  }
}

/** Returns those of the missing `paths` that could change the level. The package's error for the map names them. */
function neededAmong(paths: string[], map: string, options: TiledOptions): string[] {
  try {
    if (paths.length > 0) parseTiled(map, options);
    return [];
  } catch (error) {
    return paths.filter((path) => String(problemOf(error).values?.files).includes(JSON.stringify(path)));
  }
}

/** Reads as much of the map as is possible with the supplied files. */
function readPartly(map: string, { layers, files }: TiledOptions, rules: BareGridRules): ReadResult {
  const wallsIn = (chosen: TiledOptions['layers']) => parseTiledGrid(map, { layers: chosen, files, partial: true });
  const parse = (fields: LevelFields) => parseTiled(map, { ...fields, layers, files, partial: true });
  const { drafts, assumed } = parseWithDefaults(parse, () => wallsIn(layers), rules);
  const isTaken = (name: string) =>
    wallsOf(wallsIn([name])).cells.every((wall, index) => wall === drafts[0].cells[index]);
  const choices = layersIn(map, files);
  const choice = choices.length < 2 ? undefined : { choices, chosen: [...(layers ?? choices.filter(isTaken))] };
  return { drafts, assumed: { ...assumed, layers: choice } };
}

/** Reads a map. The result, or the error if it throws, lists the missing files so that the user can add them. */
export function readMap(map: string, { rules, layers, textOf }: ReadContext): ReadResult {
  // A dropped file has no folder, so it is matched by its name alone.
  const nameOf = (path: string) => path.replace(/.*[/\\]/, '');
  const paths = new Set<string>();
  const get = (_: unknown, path: string) => {
    const name = nameOf(path);
    const text = textOf?.(name);
    if (text && [...paths].some((other) => nameOf(other) === name && other !== path))
      throw refusal('tiled-same-name', { name });
    paths.add(path);
    return text;
  };
  const options = { layers, files: new Proxy<Record<string, string>>({}, { get }) };
  const missing = (): MissingFiles => {
    const absent = [...paths].filter((path) => textOf?.(nameOf(path)) === undefined);
    return { names: absent.map(nameOf), needed: neededAmong(absent, map, options) };
  };
  try {
    const { drafts, assumed } = readPartly(map, options, rules);
    return { drafts, assumed: { ...assumed, missing: missing() } };
  } catch (error) {
    throw Object.assign(error as Error, { missing: missing() });
  }
}
