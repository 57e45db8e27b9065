// What the tilesets inside a map say of their tiles.

import { isObject } from '../boundary/errors.js';
import { PLAIN_TILES } from '../boundary/tiles.js';
import type { TileName } from '../types.js';
import { children, classOf, hasVersion, isTrue, type Node, numberIn, propertiesOf } from './map.js';

/** The top four bits of a global tile id say how the tile is flipped. */
export const TILE_BITS = 0x0fffffff;

export type Kind = 'wall' | 'floor' | TileName;

const WALL_WORD = /^(is_?)?(walls?|solid|collides?|collid(er|able)|collisions?|block(ed|ing)|obstacle|impassable)$/;
const FLOOR_CLASS = /^(floor|ice)$/;

export interface Tilesets {
  /** By global id, the tiles that a tileset says anything about. */
  tiles: Map<number, Node>;
  /** Those of them that mean something here. */
  kinds: Map<number, Kind>;
  /** A tileset whose file was not given still has its `source`. */
  tilesetOf(id: number): Node | undefined;
  hasMissing: boolean;
}

function tilesIn(tileset: Node): Node[] {
  if (Array.isArray(tileset.tiles)) return children(tileset, 'tiles');
  // Before Tiled 1.2, JSON held the tiles and their properties in two objects, by id.
  const [tiles, properties] = [tileset.tiles, tileset.tileproperties].map((each) => (isObject(each) ? each : {}));
  const ids = Object.keys({ ...tiles, ...properties });
  return ids.map((id) => ({ ...Object(tiles[id]), id, properties: properties[id] }));
}

function kindOf(tile: Node, map: Node): Kind | undefined {
  const name = classOf(tile);
  const ours = PLAIN_TILES.find(({ kind, role }) => kind === name && role !== 'piece');
  if (ours && hasVersion(map, ours.since)) return ours.kind;
  const marks = [...propertiesOf(tile)].filter(([key]) => WALL_WORD.test(key));
  if (marks.length > 0) return marks.some(([, value]) => isTrue(value)) ? 'wall' : 'floor';
  if (WALL_WORD.test(name)) return 'wall';
  return FLOOR_CLASS.test(name) ? 'floor' : undefined;
}

export function readTilesets(map: Node): Tilesets {
  const sets = children(map, 'tilesets').map((node) => ({ node, first: numberIn(node, 'firstgid', 1) }));
  const tiles = new Map<number, Node>();
  const kinds = new Map<number, Kind>();
  for (const { node, first } of sets) {
    for (const tile of tilesIn(node)) {
      const [id, kind] = [first + numberIn(tile, 'id'), kindOf(tile, map)];
      tiles.set(id, tile);
      if (kind) kinds.set(id, kind);
    }
  }
  sets.sort((a, b) => b.first - a.first);
  const hasMissing = sets.some(({ node }) => node.source);
  return { tiles, kinds, hasMissing, tilesetOf: (id) => sets.find(({ first }) => first <= id)?.node };
}
