// This file decides which layers of a map belong to the level, and which of them hold its walls. The rules are in the
// table under "Walls" in docs/tiled.md.

import { invalidOption } from '../boundary/checks.js';
import { slidemazeError } from '../boundary/errors.js';
import {
  children,
  hasObjects,
  hasTiles,
  isSlidemazeMap,
  type Layer,
  type Node,
  normalized,
  parseError,
} from './map.js';
import type { Tilesets } from './tilesets.js';

/** This matches the names that maps commonly give to a layer of walls. */
const WALL_NAME = /^(solid|walls?|collisions?|walls_blocking)(_values)?$/;

/** A `LayerChoice` says which layers make the level, and how to find its walls in them. */
export interface LayerChoice {
  /** The layers of the level. If the `layers` option picks one level of several, the other levels are left out. */
  layers: Layer[];
  /** The layers in which every tile or shape is a wall. */
  walls: Layer[];
  /**
   * The rule for tiles outside `walls`. `'none'`: they are not walls. `'marked'`: they are walls if their tileset marks
   * them so. `'all'`: the level has at most one tile layer, whose tiles are walls unless they are marked as floor or as
   * a feature such as land.
   */
  wallTiles: 'none' | 'marked' | 'all';
  /**
   * `true` if the `layers` option lists the wall layers, or if a single tile layer has a name that matches `WALL_NAME`.
   * An object layer with such a name counts only if the map has the property `slidemaze`. `false` if the walls were
   * inferred in any other way.
   */
  isNamed: boolean;
}

/** Tests whether `name` is the layer's name, or its path with or without the leading `/`. */
const isCalled = (layer: Layer, name: string) => [layer.name, layer.path, layer.path.slice(1)].includes(name);
const isWallName = (layer: Layer) => WALL_NAME.test(normalized(layer.name));
/** Tests whether a layer is an integer grid from LDtk, which exports it as `name_values` and its art as `name`. */
const isValues = (layer: Layer) => hasTiles(layer) && normalized(layer.name).endsWith('_values');
const holdsWalls = (layer: Layer) => hasTiles(layer) || (hasObjects(layer) && isWallName(layer));

/** Returns the layer and then the groups that contain it, from the innermost out. */
function lineage(layer: Layer): Layer[] {
  const found = [];
  for (let each: Layer | undefined = layer; each; each = each.parent) found.push(each);
  return found;
}

/** Returns the layers that share their name with a layer in another group. */
function namesakes(layers: Layer[]): Layer[] {
  const last = new Map(layers.map((layer) => [layer.name, layer.parent]));
  const shared = new Set(layers.filter((layer) => last.get(layer.name) !== layer.parent).map((layer) => layer.name));
  return layers.filter((layer) => shared.has(layer.name));
}

/**
 * Lists the values to suggest for the `layers` option: the name of each layer that could hold walls, or its path if the
 * name is ambiguous.
 */
export function choicesAmong(layers: Layer[]): string[] {
  const candidates = layers.filter(holdsWalls);
  const shared = new Set(namesakes(candidates));
  const pathOf = (layer: Layer) => (layer.parent ? layer.path.slice(1) : layer.path);
  return [...new Set(candidates.map((layer) => (shared.has(layer) ? pathOf(layer) : layer.name)))];
}

function ambiguousWallsError(choices: string[]) {
  const message = `it is not clear where the walls are; pass layers, from ${JSON.stringify(choices)}`;
  return parseError('tiled-choose-layers', message, {}, { option: 'layers', choices });
}

/**
 * Returns `layers` without the layers of other levels. For example, if `level 2/walls` is chosen, the whole group
 * `level 1` is dropped if it has a layer `walls` too. In general, a layer or group is dropped if it neither is nor
 * contains a chosen layer, but is or contains a layer with the same name as a chosen layer.
 */
function sameLevel(layers: Layer[], chosen: Layer[]): Layer[] {
  const names = new Set(chosen.map((layer) => layer.name));
  const around = new Set(chosen.flatMap(lineage));
  const others = new Set(layers.filter((layer) => names.has(layer.name)).flatMap(lineage));
  return layers.filter((layer) => lineage(layer).every((each) => around.has(each) || !others.has(each)));
}

/** Chooses the layers from `names`, which is the `layers` option, or infers them if it is `undefined`. */
export function chooseLayers(map: Node, layers: Layer[], tilesets: Tilesets, names: unknown): LayerChoice {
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
  // The one name given is a group's, so that group is read as if it were the whole map.
  const group = layers.filter((layer) => lineage(layer).some((each) => isCalled(each, names[0])));
  return findWalls(map, group, tilesets);
}

/**
 * Infers where the walls are, and throws if the answer is ambiguous. It tries these in order:
 *
 * 1. A tile layer with a wall name. In a map with the property `slidemaze`, this may also be an object layer.
 * 2. The tiles that a tileset marks as walls, together with the objects in object layers with a wall name.
 * 3. LDtk's integer grid.
 * 4. The only tile layer.
 */
function findWalls(map: Node, layers: Layer[], { meanings }: Tilesets): LayerChoice {
  const candidates = layers.filter(holdsWalls);
  if (candidates.length === 0) throw parseError('tiled-no-walls', 'the map has no tile layer', {});
  const values = candidates.filter(isValues);
  const paths = new Set(values.map(({ path }) => path));
  const isArt = ({ path }: Layer) => paths.has(`${path}_values`);
  const named = candidates.filter(
    (layer) => (isSlidemazeMap(map) || hasTiles(layer)) && isWallName(layer) && !isArt(layer),
  );
  if (named.length === 1) return { layers, walls: named, wallTiles: 'none', isNamed: true };
  if (named.length > 1) throw ambiguousWallsError(choicesAmong(layers));

  const walls = candidates.filter((layer) => hasObjects(layer) && children(layer.node, 'objects').length > 0);
  const isMarked = [...meanings.values()].includes('wall');
  if (!isMarked && walls.length === 0) {
    if (values.length === 1) return { layers, walls: values, wallTiles: 'none', isNamed: false };
    if (candidates.filter(hasTiles).length > 1) throw ambiguousWallsError(choicesAmong(layers));
    return { layers, walls, wallTiles: 'all', isNamed: false };
  }
  // Groups that repeat a layer's name are probably separate levels, so the caller has to pick one.
  const groups = namesakes(isMarked ? candidates : walls).flatMap(({ parent }) => (parent ? parent.path.slice(1) : []));
  if (groups.length > 0) throw ambiguousWallsError([...new Set(groups)]);
  return { layers, walls, wallTiles: isMarked ? 'marked' : 'none', isNamed: false };
}
