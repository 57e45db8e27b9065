// This file reads a map's tilesets, to find which tiles are marked as a wall, as floor or as a feature such as land.

import { isObject } from '../boundary/errors.js';
import { PLAIN_TILES } from '../boundary/tiles.js';
import type { TileName } from '../types.js';
import { children, classOf, hasVersion, isTrue, type Node, numberIn, propertiesOf } from './map.js';

/** This mask clears the top four bits of a global tile id, which say how the tile is flipped. */
export const TILE_ID_MASK = 0x0fffffff;

/** A `TileMeaning` is what a tileset marks a tile as, by its class or its properties. */
export type TileMeaning = 'wall' | 'floor' | TileName;

/** This matches the classes and property names that games commonly use to mark a solid tile. */
const WALL_WORD = /^(is_?)?(walls?|solid|collides?|collid(er|able)|collisions?|block(ed|ing)|obstacle|impassable)$/;
const FLOOR_CLASS = /^(floor|ice)$/;

/**
 * `Tilesets` indexes all of a map's tilesets by global tile id. That is the id that layers and objects use: the
 * tileset's `firstgid` plus the tile's id within the tileset.
 */
export interface Tilesets {
  /** The tiles that have an entry of their own in their tileset. */
  tiles: Map<number, Node>;
  /** The meaning of each tile that is marked as a wall, as floor or as a feature. */
  meanings: Map<number, TileMeaning>;
  /**
   * Returns the tileset that contains the global tile id `id`. If that tileset is in an external file that was not
   * given, the result is only the map's reference to it, whose `source` is the path of the missing file.
   */
  tilesetOf(id: number): Node | undefined;
  /** `true` if the map refers to an external tileset that is not in the `files` option. */
  hasMissing: boolean;
}

function tilesIn(tileset: Node): Node[] {
  if (Array.isArray(tileset.tiles)) return children(tileset, 'tiles');
  // Before Tiled 1.2, JSON held the tiles and their properties in two objects, by id.
  const [tiles, properties] = [tileset.tiles, tileset.tileproperties].map((each) => (isObject(each) ? each : {}));
  const ids = Object.keys({ ...tiles, ...properties });
  return ids.map((id) => ({ ...Object(tiles[id]), id, properties: properties[id] }));
}

/**
 * Returns what a tile is marked as, or `undefined` if it is unmarked. For example, the property `collides: true` marks
 * a wall, and `collides: false` marks floor.
 */
function meaningOf(tile: Node, map: Node): TileMeaning | undefined {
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
  const meanings = new Map<number, TileMeaning>();
  for (const { node, first } of sets) {
    for (const tile of tilesIn(node)) {
      const [id, meaning] = [first + numberIn(tile, 'id'), meaningOf(tile, map)];
      tiles.set(id, tile);
      if (meaning) meanings.set(id, meaning);
    }
  }
  sets.sort((a, b) => b.first - a.first);
  const hasMissing = sets.some(({ node }) => node.source);
  return { tiles, meanings, hasMissing, tilesetOf: (id) => sets.find(({ first }) => first <= id)?.node };
}
