// This file reads a ball level's features from a map's tile layers and objects. The features are what the rest of the
// package calls tiles and pieces (land, mirrors, blockers and so on), since in Tiled a tile is a picture in a tileset.

import { KINDS, type Kind, TILES } from '../boundary/tiles.js';
import { GroundMask } from '../plain/ground.js';
import { placesOn } from '../plain/places.js';
import type { TileKey } from '../tile-types.js';
import type { Cell, TileName } from '../types.js';
import { hasTiles, isTrue, normalized, type Point, propertiesOf, tooLargeError } from './map.js';
import { isExtraGoal, knownObjectsIn, type MapObject, outlineIn, roleOf, wrongShapeError } from './objects.js';
import type { OpenedMap } from './open.js';
import { cellAt, middleOf, runsInside } from './shapes.js';
import { forEachTile } from './tiles.js';

/** `FeatureLists` holds the features of each kind: ground as a mask, and any other kind as the items of its list. */
type FeatureLists = Record<TileKey, GroundMask | unknown[]>;

/**
 * This caps the items of one kind that tile layers may add. It is far more than a level may have, and keeps the list
 * small enough for memory.
 */
const MAX_ITEMS = 2 ** 20;

/** Returns the features in the level's layers, under the keys that a level lists them by. They are validated later. */
export function featuresOf(opened: OpenedMap, grid: number[][]): FeatureLists {
  const found = Object.fromEntries(
    TILES.map(({ key, isGround }) => [key, isGround ? new GroundMask(grid) : []]),
  ) as FeatureLists;
  addTiles(opened, grid, found);
  for (const placed of knownObjectsIn(opened.layers)) addObject(opened, placed, grid, found);
  return found;
}

/**
 * Adds the features that tile layers hold. Where layers overlap, the topmost ground (land, a pit or floor) wins, and so
 * does the topmost item, such as a gem. An item does not hide the ground, and a wall hides both.
 */
function addTiles({ tilesets, frame, layers }: OpenedMap, grid: number[][], found: FeatureLists): void {
  const { meanings } = tilesets;
  const tileOf = (id: number): Kind | undefined => KINDS[meanings.get(id) as TileName];
  if (![...meanings.keys()].some(tileOf)) return;
  const [ground, items] = [new Uint32Array(frame.width * frame.height), new Uint32Array(frame.width * frame.height)];
  const lay = (index: number, id: number) => {
    (tileOf(id)?.changes ? items : ground)[index] = id;
  };
  forEachTile(frame, layers.filter(hasTiles), (id) => meanings.has(id) && meanings.get(id) !== 'wall', lay);
  for (const ids of [ground, items]) {
    ids.forEach((id, index) => {
      if (id === 0) return;
      const [tile, row, col] = [tileOf(id), Math.floor(index / frame.width), index % frame.width];
      if (!tile || grid[row][col]) return;
      const list = found[tile.key];
      if (list instanceof GroundMask) list.add(row, col);
      else if (list.push([row, col]) > MAX_ITEMS) throw tooLargeError('the map', `${MAX_ITEMS} ${tile.key}`);
    });
  }
}

/**
 * Adds the feature that an object stands for, if any. Land and pits fill the cells that the object covers or, if it
 * covers none, the cell under its middle. Fences run along the object's polyline, and a portal leads from the first
 * point of its polyline to the last. Anything else is on the cell under the object's middle.
 */
function addObject(opened: OpenedMap, placed: MapObject, grid: number[][], found: FeatureLists): void {
  const tile: Kind | undefined = KINDS[roleOf(opened, placed.object) as TileName];
  if (!tile || (tile.kind === 'goal' && !isExtraGoal(opened, placed))) return;
  const [{ kind, key, shape, field, values }, outline, list] = [tile, outlineIn(opened, placed), found[tile.key]];
  const middle = cellAt(middleOf(outline));
  const ends = () => {
    if (placed.object.polyline && outline.length > 1) return [outline[0], outline[outline.length - 1]];
    throw wrongShapeError(placed, kind, 'a polyline');
  };

  if (list instanceof GroundMask) {
    const runs = [...runsInside(outline, opened.frame)];
    for (const { row, first, end } of runs) list.add(row, first, end);
    if (runs.length === 0) list.add(...placesOn(grid).cell(middle, key));
  } else if (tile.isPlain) {
    list.push(middle);
  } else if (shape === 'edge') {
    ends();
    for (const fence of fencesAlong(outline, opened, placed)) list.push(fence);
  } else if (field === 'slant') {
    const [a, b] = ends();
    if (a.x === b.x || a.y === b.y) throw wrongShapeError(placed, kind, 'a slanting line');
    list.push({ at: middle, slant: a.x < b.x === a.y < b.y ? '\\' : '/' });
  } else {
    const [at, to] = shape === 'link' ? ends().map(cellAt) : [middle];
    const value = propertiesOf(placed.object).get(field);
    list.push({
      at,
      to,
      ...(field && { [field]: values.includes(true) ? isTrue(value) : normalized(value) || undefined }),
    });
  }
}

/**
 * Yields a fence for each side of a cell that the polyline runs along. Its corners are rounded to the grid, and each
 * segment must then be horizontal or vertical. A segment on the border separates no two cells, and yields nothing.
 */
function* fencesAlong(line: Point[], { frame }: OpenedMap, placed: MapObject): Generator<[Cell, Cell]> {
  const corners = line.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
  const clamp = (from: number, to: number, count: number) => [
    Math.max(Math.min(from, to), 0),
    Math.min(Math.max(from, to), count),
  ];
  for (const [index, b] of corners.slice(1).entries()) {
    const a = corners[index];
    if ((a.x === b.x) === (a.y === b.y)) throw wrongShapeError(placed, 'fence', 'a line along the lines of the grid');
    const [[top, bottom], [left, right]] = [clamp(a.y, b.y, frame.height), clamp(a.x, b.x, frame.width)];
    for (let row = top; row < bottom && a.x > 0 && a.x < frame.width; row++)
      yield [
        [row, a.x - 1],
        [row, a.x],
      ];
    for (let col = left; col < right && a.y > 0 && a.y < frame.height; col++)
      yield [
        [a.y - 1, col],
        [a.y, col],
      ];
  }
}
