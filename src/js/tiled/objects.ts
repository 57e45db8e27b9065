// The cells of the objects named `start` and `goal`.

import { slidemazeError } from '../boundary/errors.js';
import type { Cell } from '../types.js';
import { children, integerIn, type Layer, layersOf, type Node, nameOf, numberIn } from './map.js';
import { type Area, TILE_BITS } from './tiles.js';

/** The cell under the middle of the object called `option`, as it lies over the layer `walls`. */
export function cellOfObject(map: Node, option: 'start' | 'goal', walls: Layer, extent: Area): Cell | undefined {
  const refuse = (why: string) => slidemazeError('PARSE', `${why}, or pass the ${option} option`, { option });
  const found = layersOf(map, 'objectgroup').flatMap((layer) =>
    children(layer.node, 'objects')
      .filter((object) => nameOf(object).trim().toLowerCase() === option)
      .map((object) => ({ layer, object })),
  );
  if (found.length === 0) return undefined;
  if (found.length > 1) throw refuse(`${found.length} objects are named ${option}; keep one`);
  const [{ layer, object }] = found;
  if (object.template && !object.gid) throw refuse(`the shape of ${option} is in a template file; detach it`);

  const [tileWidth, tileHeight] = [integerIn(map, 'tilewidth', 1), integerIn(map, 'tileheight', 1)];
  const [anchorX, anchorY] = anchorOf(map, object);
  const right = (0.5 - anchorX) * (numberIn(object, 'width', 0) || (object.gid ? tileWidth : 0));
  const down = (0.5 - anchorY) * (numberIn(object, 'height', 0) || (object.gid ? tileHeight : 0));
  const turn = (numberIn(object, 'rotation', 0) * Math.PI) / 180;
  const x = numberIn(object, 'x', 0) + right * Math.cos(turn) - down * Math.sin(turn);
  const y = numberIn(object, 'y', 0) + right * Math.sin(turn) + down * Math.cos(turn);
  return [
    Math.floor((y + layer.offsetY - walls.offsetY) / tileHeight) - extent.y,
    Math.floor((x + layer.offsetX - walls.offsetX) / tileWidth) - extent.x,
  ];
}

/** Where in an object its position is, as shares of its width and height. */
function anchorOf(map: Node, object: Node): [number, number] {
  if (!object.gid) return [0, 0];
  const tile = numberIn(object, 'gid') & TILE_BITS;
  const tilesets = children(map, 'tilesets').filter((tileset) => numberIn(tileset, 'firstgid') <= tile);
  const alignment = tilesets.pop()?.objectalignment;
  if (typeof alignment !== 'string' || alignment === 'unspecified') return [0, 1];
  const share = (near: string, far: string) => (alignment.includes(near) ? 0 : alignment.includes(far) ? 1 : 0.5);
  return [share('left', 'right'), share('top', 'bottom')];
}
