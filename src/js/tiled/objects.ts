// This file works out what each object in a map stands for, and finds the start and the goal among them.

import { KINDS, type Kind } from '../boundary/tiles.js';
import type { Position, TileName } from '../types.js';
import {
  children,
  classOf,
  hasObjects,
  hasVersion,
  isSlidemazeMap,
  type Layer,
  type Node,
  normalized,
  type Point,
  parseError,
  propertiesOf,
} from './map.js';
import type { OpenedMap } from './open.js';
import { cellAt, cellsInside, middleOf, outlineOf, tileIdOf } from './shapes.js';

/** A `MapObject` is an object together with the layer that it is in. */
export interface MapObject {
  object: Node;
  layer: Layer;
}

export type End = 'start' | 'goal';

/** A `Role` is what an object stands for in the level. */
export type Role = End | TileName;

const isEnd = (name: string) => name === 'start' || name === 'goal';

export function objectsIn(layers: Layer[]): MapObject[] {
  return layers
    .filter(hasObjects)
    .flatMap((layer) => children(layer.node, 'objects').map((object) => ({ object, layer })));
}

/** Lists the objects of `layers`, except those whose shape is unknown because their template is missing. */
export const knownObjectsIn = (layers: Layer[]) =>
  objectsIn(layers).filter(({ object }) => !object.template || object.gid);

/**
 * Returns what an object stands for, from its name, its class or its tile's class. Returns `undefined` if it is neither
 * the start, the goal nor a feature.
 */
export function roleOf({ map, tilesets }: OpenedMap, object: Node): Role | undefined {
  const [name, id] = [normalized(object.name), tileIdOf(object)];
  if (isEnd(name)) return name;
  const tileClass = classOf(tilesets.tiles.get(id) ?? {});
  const ownClass = classOf(object) || tileClass;
  if (isEnd(ownClass)) return ownClass;
  const isMarkedTile = ownClass === tileClass && ownClass === tilesets.meanings.get(id);
  // Other games have a `portal` or a `fence` of their own. So a class counts only if the map has the property
  // `slidemaze`, or if the object is a tile that its tileset marks with that class.
  const tile: Kind | undefined = KINDS[ownClass as TileName];
  return tile && (isMarkedTile || isSlidemazeMap(map)) && hasVersion(map, tile.since) ? tile.kind : undefined;
}

/** Returns an object's outline, in columns and rows of the grid. */
export const outlineIn = ({ frame, tilesets }: OpenedMap, { object, layer }: MapObject): Point[] =>
  outlineOf(object, layer, frame, tilesets);

/** Makes the error for an object whose shape does not suit its role. */
export function wrongShapeError({ object, layer }: MapObject, role: string, wanted: string) {
  const values = { role, id: normalized(object.id) || '?', layer: layer.name };
  const message = `object ${values.id} in layer ${JSON.stringify(layer.name)} is a ${role}, so it must be ${wanted}`;
  return parseError('tiled-shape', message, values);
}

/** Tests whether an object with the role `goal` belongs in the level's list `goals`, and is not its main `goal`. */
export function isExtraGoal({ map }: OpenedMap, { object, layer }: MapObject): boolean {
  const isMarked = propertiesOf(object).has('color') || layer.name === 'goals';
  return hasVersion(map, KINDS.goal.since) && normalized(object.name) !== 'goal' && isMarked;
}

/**
 * Finds the start or the goal: the object with that name or, if there is none, with that class. Throws if there are
 * several.
 */
function findEnd(opened: OpenedMap, option: End): MapObject | undefined {
  const objects = knownObjectsIn(opened.layers);
  const hasRole = (placed: MapObject) =>
    roleOf(opened, placed.object) === option && !(option === 'goal' && isExtraGoal(opened, placed));
  const named = objects.filter(({ object }) => normalized(object.name) === option);
  const found = named.length > 0 ? named : objects.filter(hasRole);
  if (found.length === 1) return found[0];
  if (found.length > 1) {
    const message = `${found.length} objects are the ${option}; keep one, or pass the ${option} option`;
    throw parseError('tiled-many-ends', message, { option, count: found.length }, { option });
  }
  return undefined;
}

/**
 * Returns the position of the start or the goal, or `undefined` if the map has none. It is the cell under the object's
 * middle or, for a snake, the two cells that the object covers.
 */
export function positionOf(opened: OpenedMap, end: End, isSnake: boolean): Position | undefined {
  const placed = findEnd(opened, end);
  if (!placed) return undefined;
  const outline = outlineIn(opened, placed);
  if (!isSnake) return cellAt(middleOf(outline));
  const cells = cellsInside(outline, opened.frame);
  if (cells.length !== 2) throw wrongShapeError(placed, `snake's ${end}`, 'a rectangle over two cells');
  return [cells[0], cells[1]];
}
