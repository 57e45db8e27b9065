// `slidemaze/tiled`: apart, so that its parsers cost other users nothing. It needs no wasm.

import { slidemazeError } from '../boundary/errors.js';
import { completeLevel, RULE_KEYS, readRules, readText } from '../draft.js';
import { invalidOption, withKeys } from '../options.js';
import type { LevelFields, PlainLevel, Puzzle } from '../types.js';
import { readMap } from './document.js';
import { type Layer, layersOf, unreadable } from './map.js';
import { cellOfObject } from './objects.js';
import { extentOf, wallGrid } from './tiles.js';

export interface TiledOptions {
  /** The tile layers whose filled cells are walls. */
  layers?: readonly string[] | undefined;
}

const USUAL_NAME = /^(solid|walls?|collisions?|walls_blocking)$/i;

function wallLayers(layers: Layer[], names: unknown): Layer[] {
  if (layers.length === 0) throw unreadable('the map has no tile layer');
  const details = { option: 'layers', choices: [...new Set(layers.map((layer) => layer.name))] };
  const listed = JSON.stringify(details.choices);
  if (names === undefined) {
    const likely = layers.length === 1 ? layers : layers.filter((layer) => USUAL_NAME.test(layer.name));
    if (likely.length === 1) return likely;
    throw slidemazeError('PARSE', `it is not clear where the walls are; pass layers, from ${listed}`, details);
  }
  if (!Array.isArray(names) || names.length === 0 || [...names].some((name) => typeof name !== 'string')) {
    throw Object.assign(invalidOption('layers', names, 'a list of one or more layer names'), details);
  }
  const unknown = names.find((name) => !details.choices.includes(name));
  if (unknown === undefined) return layers.filter((layer) => names.includes(layer.name));
  throw slidemazeError(
    'INVALID_OPTION',
    `no tile layer is named ${JSON.stringify(unknown)}; there are ${listed}`,
    details,
  );
}

function open(text: unknown, names: unknown) {
  const map = readMap(readText(text));
  const layers = layersOf(map, 'tilelayer');
  const walls = wallLayers(layers, names);
  const extent = extentOf(map, layers);
  const cellOf = (name: 'start' | 'goal') => cellOfObject(map, name, walls[0], extent);
  return { grid: wallGrid(map, walls, extent), cellOf };
}

/** The walls of an orthogonal `.tmx` or `.tmj` map. */
export function parseTiledGrid(text: string, options?: TiledOptions): number[][] {
  return open(text, withKeys(options, 'options', ['layers']).layers).grid;
}

/** A level from a Tiled map. Objects named `start` and `goal` give the ball's cells. */
export function parseTiled<P extends Puzzle = Puzzle>(
  text: string,
  options?: LevelFields<P> & TiledOptions,
): PlainLevel<P> {
  const fields = withKeys(options, 'options', [...RULE_KEYS, 'layers']);
  const rules = readRules(fields);
  const { grid, cellOf } = open(text, fields.layers);
  const [start, goal] = (['start', 'goal'] as const).map((name) =>
    rules[name] === undefined && rules.puzzle !== 'snake' ? cellOf(name) : undefined,
  );
  return completeLevel({ grid, start, goal }, rules) as PlainLevel<P>;
}
