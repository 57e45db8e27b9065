// A ball level's tiles and further pieces, from tile layers and from objects.

import { KINDS, type Kind, TILES } from '../boundary/tiles.js';
import { Ground } from '../plain/ground.js';
import { placesOn } from '../plain/places.js';
import type { TileKey } from '../tile-types.js';
import type { Cell, TileName } from '../types.js';
import { hasTiles, isTrue, type Point, propertiesOf, tooLarge, word } from './map.js';
import { isFurtherGoal, knownObjectsIn, misdrawn, outlineIn, type Placed, roleOf } from './objects.js';
import type { Scene } from './scene.js';
import { cellAt, middleOf, runsInside } from './shapes.js';
import { forEachTile } from './tiles.js';

/** Ground is kept as a byte for each cell, and any other kind as its list. */
type Found = Record<TileKey, Ground | unknown[]>;

/** Far more than a level may have, and few enough to list. */
const MAX_ITEMS = 2 ** 20;

export function featuresOf(scene: Scene, grid: number[][]): Found {
  const found = Object.fromEntries(TILES.map(({ key, isGround }) => [key, isGround ? new Ground(grid) : []])) as Found;
  addTiles(scene, grid, found);
  for (const placed of knownObjectsIn(scene.layers)) addObject(scene, placed, grid, found);
  return found;
}

/** Ground hides the ground below it, and a wall hides everything. An item, such as a gem, lies on top, and hides nothing. */
function addTiles({ tilesets, frame, layers }: Scene, grid: number[][], found: Found): void {
  const { kinds } = tilesets;
  const tileOf = (id: number): Kind | undefined => KINDS[kinds.get(id) as TileName];
  if (![...kinds.keys()].some(tileOf)) return;
  const [ground, items] = [new Uint32Array(frame.width * frame.height), new Uint32Array(frame.width * frame.height)];
  const lay = (index: number, id: number) => {
    (tileOf(id)?.changes ? items : ground)[index] = id;
  };
  forEachTile(frame, layers.filter(hasTiles), (id) => kinds.has(id) && kinds.get(id) !== 'wall', lay);
  for (const ids of [ground, items]) {
    ids.forEach((id, index) => {
      if (id === 0) return;
      const [tile, row, col] = [tileOf(id), Math.floor(index / frame.width), index % frame.width];
      if (!tile || grid[row][col]) return;
      const list = found[tile.key];
      if (list instanceof Ground) list.add(row, col);
      else if (list.push([row, col]) > MAX_ITEMS) throw tooLarge('the map', `${MAX_ITEMS} ${tile.key}`);
    });
  }
}

function addObject(scene: Scene, placed: Placed, grid: number[][], found: Found): void {
  const tile: Kind | undefined = KINDS[roleOf(scene, placed.object) as TileName];
  if (!tile || (tile.kind === 'goal' && !isFurtherGoal(scene, placed))) return;
  const [{ kind, key, shape, field, values }, outline, list] = [tile, outlineIn(scene, placed), found[tile.key]];
  const middle = cellAt(middleOf(outline));
  const ends = () => {
    if (placed.object.polyline && outline.length > 1) return [outline[0], outline[outline.length - 1]];
    throw misdrawn(placed, kind, 'a polyline');
  };

  if (list instanceof Ground) {
    const runs = [...runsInside(outline, scene.frame)];
    for (const { row, first, end } of runs) list.add(row, first, end);
    if (runs.length === 0) list.add(...placesOn(grid).cell(middle, key));
  } else if (tile.isPlain) {
    list.push(middle);
  } else if (shape === 'edge') {
    ends();
    for (const fence of fencesAlong(outline, scene, placed)) list.push(fence);
  } else if (field === 'slant') {
    const [a, b] = ends();
    if (a.x === b.x || a.y === b.y) throw misdrawn(placed, kind, 'a slanting line');
    list.push({ at: middle, slant: a.x < b.x === a.y < b.y ? '\\' : '/' });
  } else {
    const [at, to] = shape === 'link' ? ends().map(cellAt) : [middle];
    const value = propertiesOf(placed.object).get(field);
    list.push({ at, to, ...(field && { [field]: values.includes(true) ? isTrue(value) : word(value) || undefined }) });
  }
}

/** The line follows the lines of the grid. Where it runs along the edge, it parts no two cells. */
function* fencesAlong(line: Point[], { frame }: Scene, placed: Placed): Generator<[Cell, Cell]> {
  const corners = line.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
  const clamp = (from: number, to: number, count: number) => [
    Math.max(Math.min(from, to), 0),
    Math.min(Math.max(from, to), count),
  ];
  for (const [index, b] of corners.slice(1).entries()) {
    const a = corners[index];
    if ((a.x === b.x) === (a.y === b.y)) throw misdrawn(placed, 'fence', 'a line along the lines of the grid');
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
