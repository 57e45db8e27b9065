// Objects: what each stands for, and which are the start and the goal.

import { KINDS, type Kind } from '../boundary/tiles.js';
import type { Position, TileName } from '../types.js';
import {
  children,
  classOf,
  hasObjects,
  hasVersion,
  isOurs,
  type Layer,
  type Node,
  type Point,
  propertiesOf,
  unreadable,
  word,
} from './map.js';
import type { Scene } from './scene.js';
import { cellAt, cellsInside, middleOf, outlineOf, tileIdOf } from './shapes.js';

export interface Placed {
  object: Node;
  layer: Layer;
}

export type End = 'start' | 'goal';

export type Role = End | TileName;

const isEnd = (name: string) => name === 'start' || name === 'goal';

export function objectsIn(layers: Layer[]): Placed[] {
  return layers
    .filter(hasObjects)
    .flatMap((layer) => children(layer.node, 'objects').map((object) => ({ object, layer })));
}

/** Lists the objects of `layers`, leaving out those whose shape is in a missing template. */
export const knownObjectsIn = (layers: Layer[]) =>
  objectsIn(layers).filter(({ object }) => !object.template || object.gid);

export function roleOf({ map, tilesets }: Scene, object: Node): Role | undefined {
  const [name, id] = [word(object.name), tileIdOf(object)];
  if (isEnd(name)) return name;
  const tileClass = classOf(tilesets.tiles.get(id) ?? {});
  const ownClass = classOf(object) || tileClass;
  if (isEnd(ownClass)) return ownClass;
  const isMarkedTile = ownClass === tileClass && ownClass === tilesets.kinds.get(id);
  // Other games have a `portal` or a `fence` of their own, so these classes count only in our maps.
  const tile: Kind | undefined = KINDS[ownClass as TileName];
  return tile && (isMarkedTile || isOurs(map)) && hasVersion(map, tile.since) ? tile.kind : undefined;
}

export const outlineIn = ({ frame, tilesets }: Scene, { object, layer }: Placed): Point[] =>
  outlineOf(object, layer, frame, tilesets);

export function misdrawn({ object, layer }: Placed, role: string, wanted: string) {
  const values = { role, id: word(object.id) || '?', layer: layer.name };
  const message = `object ${values.id} in layer ${JSON.stringify(layer.name)} is a ${role}, so it must be ${wanted}`;
  return unreadable('tiled-shape', message, values);
}

/** Whether an object whose role is `goal` is one of the level's `goals`, and not its `goal`. */
export function isFurtherGoal({ map }: Scene, { object, layer }: Placed): boolean {
  const isMarked = propertiesOf(object).has('color') || layer.name === 'goals';
  return hasVersion(map, KINDS.goal.since) && word(object.name) !== 'goal' && isMarked;
}

/** The object with that name, or failing that, with that class. */
function findEnd(scene: Scene, option: End): Placed | undefined {
  const objects = knownObjectsIn(scene.layers);
  const hasRole = (placed: Placed) =>
    roleOf(scene, placed.object) === option && !(option === 'goal' && isFurtherGoal(scene, placed));
  const named = objects.filter(({ object }) => word(object.name) === option);
  const found = named.length > 0 ? named : objects.filter(hasRole);
  if (found.length === 1) return found[0];
  if (found.length > 1) {
    const message = `${found.length} objects are the ${option}; keep one, or pass the ${option} option`;
    throw unreadable('tiled-many-ends', message, { option, count: found.length }, { option });
  }
  return undefined;
}

/** The cell under the object's middle or, for a snake, the two cells that it covers. */
export function positionOf(scene: Scene, end: End, isSnake: boolean): Position | undefined {
  const placed = findEnd(scene, end);
  if (!placed) return undefined;
  const outline = outlineIn(scene, placed);
  if (!isSnake) return cellAt(middleOf(outline));
  const cells = cellsInside(outline, scene.frame);
  if (cells.length !== 2) throw misdrawn(placed, `snake's ${end}`, 'a rectangle over two cells');
  return [cells[0], cells[1]];
}
