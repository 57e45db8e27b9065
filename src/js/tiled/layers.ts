// Which layers make the level, and where among them its walls are.

import { invalidOption } from '../boundary/checks.js';
import { slidemazeError } from '../boundary/errors.js';
import { children, hasObjects, hasTiles, isOurs, type Layer, type Node, unreadable, word } from './map.js';
import type { Tilesets } from './tilesets.js';

const WALL_NAME = /^(solid|walls?|collisions?|walls_blocking)(_values)?$/;

export interface Choice {
  layers: Layer[];
  /** The layers where everything is a wall. */
  walls: Layer[];
  /** What says which other tiles are walls: nothing, the tileset's marks, or their being in the only layer. */
  wallTiles: 'none' | 'marked' | 'all';
  /** Whether the walls are in layers that were asked for, or that are named for them. */
  isNamed: boolean;
}

const isCalled = (layer: Layer, name: string) => [layer.name, layer.path, layer.path.slice(1)].includes(name);
const isWallName = (layer: Layer) => WALL_NAME.test(word(layer.name));
/** LDtk exports an integer grid as `name_values`, and the art that is drawn from it as `name`. */
const isValues = (layer: Layer) => hasTiles(layer) && word(layer.name).endsWith('_values');
const holdsWalls = (layer: Layer) => hasTiles(layer) || (hasObjects(layer) && isWallName(layer));

/** The layer, then the groups around it. */
function lineage(layer: Layer): Layer[] {
  const found = [];
  for (let each: Layer | undefined = layer; each; each = each.parent) found.push(each);
  return found;
}

/** The layers that have the name of one in another group. */
function namesakes(layers: Layer[]): Layer[] {
  const last = new Map(layers.map((layer) => [layer.name, layer.parent]));
  const shared = new Set(layers.filter((layer) => last.get(layer.name) !== layer.parent).map((layer) => layer.name));
  return layers.filter((layer) => shared.has(layer.name));
}

/** What to pass for each layer that could hold the walls: its name, or its path where the name is not enough. */
export function choicesAmong(layers: Layer[]): string[] {
  const candidates = layers.filter(holdsWalls);
  const shared = new Set(namesakes(candidates));
  const pathOf = (layer: Layer) => (layer.parent ? layer.path.slice(1) : layer.path);
  return [...new Set(candidates.map((layer) => (shared.has(layer) ? pathOf(layer) : layer.name)))];
}

function unclear(choices: string[]) {
  const message = `it is not clear where the walls are; pass layers, from ${JSON.stringify(choices)}`;
  return unreadable('tiled-choose-layers', message, {}, { option: 'layers', choices });
}

/** Leaves out the groups that hold a namesake of a chosen layer and nothing chosen: they are other levels. */
function sameLevel(layers: Layer[], chosen: Layer[]): Layer[] {
  const names = new Set(chosen.map((layer) => layer.name));
  const around = new Set(chosen.flatMap(lineage));
  const others = new Set(layers.filter((layer) => names.has(layer.name)).flatMap(lineage));
  return layers.filter((layer) => lineage(layer).every((each) => around.has(each) || !others.has(each)));
}

export function chooseLayers(map: Node, layers: Layer[], tilesets: Tilesets, names: unknown): Choice {
  if (names === undefined) return findWalls(map, layers, tilesets);
  const choices = choicesAmong(layers);
  if (!Array.isArray(names) || names.length === 0 || [...names].some((name) => typeof name !== 'string')) {
    throw invalidOption('layers', names, 'a list of one or more layer names', choices);
  }
  const called = (name: string, test: (layer: Layer) => boolean) =>
    layers.filter((layer) => test(layer) && isCalled(layer, name));
  const chosen = names.flatMap((name: string) => {
    const found = [hasTiles, hasObjects].map((test) => called(name, test)).find((each) => each.length > 0);
    if (found) return found;
    if (names.length === 1 && layers.some((layer) => isCalled(layer, name))) return [];
    const message = `no layer is named ${JSON.stringify(name)}; there are ${JSON.stringify(choices)}`;
    const details = { reason: 'tiled-unknown-layer', values: { name }, option: 'layers', choices };
    throw slidemazeError('INVALID_OPTION', message, details);
  });
  if (chosen.length > 0) return { layers: sameLevel(layers, chosen), walls: chosen, wallTiles: 'none', isNamed: true };
  // The name is a group's, which is read as a map of its own.
  const group = layers.filter((layer) => lineage(layer).some((each) => isCalled(each, names[0])));
  return findWalls(map, group, tilesets);
}

function findWalls(map: Node, layers: Layer[], { kinds }: Tilesets): Choice {
  const candidates = layers.filter(holdsWalls);
  if (candidates.length === 0) throw unreadable('tiled-no-walls', 'the map has no tile layer', {});
  const values = candidates.filter(isValues);
  const paths = new Set(values.map(({ path }) => path));
  const isArt = ({ path }: Layer) => paths.has(`${path}_values`);
  const named = candidates.filter((layer) => (isOurs(map) || hasTiles(layer)) && isWallName(layer) && !isArt(layer));
  if (named.length === 1) return { layers, walls: named, wallTiles: 'none', isNamed: true };
  if (named.length > 1) throw unclear(choicesAmong(layers));

  const walls = candidates.filter((layer) => hasObjects(layer) && children(layer.node, 'objects').length > 0);
  const isMarked = [...kinds.values()].includes('wall');
  if (!isMarked && walls.length === 0) {
    if (values.length === 1) return { layers, walls: values, wallTiles: 'none', isNamed: false };
    if (candidates.filter(hasTiles).length > 1) throw unclear(choicesAmong(layers));
    return { layers, walls, wallTiles: 'all', isNamed: false };
  }
  const groups = namesakes(isMarked ? candidates : walls).flatMap(({ parent }) => (parent ? parent.path.slice(1) : []));
  if (groups.length > 0) throw unclear([...new Set(groups)]);
  return { layers, walls, wallTiles: isMarked ? 'marked' : 'none', isNamed: false };
}
