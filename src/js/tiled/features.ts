// A ball level's tiles and blockers, from tile layers and from objects.

import { TILES, traitsOf } from '../boundary/tiles.js';
import type { Cell, PlainTiles } from '../types.js';
import { hasTiles, isTrue, type Point, propertiesOf } from './map.js';
import { misdrawn, objectsIn, outlineIn, type Placed, roleOf } from './objects.js';
import type { Scene } from './scene.js';
import { cellAt, cellsInside, middleOf } from './shapes.js';
import { forEachTile } from './tiles.js';

type Lists = Required<Omit<PlainTiles, 'edge'>>;

export function featuresOf(scene: Scene, grid: number[][]): Lists {
  const found = Object.fromEntries(TILES.map(({ key }) => [key, [] as unknown[]])) as Lists;
  addTiles(scene, grid, found);
  for (const placed of objectsIn(scene.layers)) addObject(scene, placed, found);
  return found;
}

/** Ground hides the ground below it, and a wall hides everything. A gem lies on top, and hides nothing. */
function addTiles({ tilesets, frame, layers }: Scene, grid: number[][], found: Lists): void {
  const { kinds } = tilesets;
  if (![...kinds.values()].some(traitsOf)) return;
  const [ground, gems] = [new Uint32Array(frame.width * frame.height), new Uint32Array(frame.width * frame.height)];
  const lay = (index: number, id: number) => {
    (traitsOf(kinds.get(id))?.isStateful ? gems : ground)[index] = id;
  };
  forEachTile(frame, layers.filter(hasTiles), (id) => kinds.has(id) && kinds.get(id) !== 'wall', lay);
  for (const ids of [ground, gems]) {
    ids.forEach((id, index) => {
      if (id === 0) return;
      const [tile, row, col] = [traitsOf(kinds.get(id)), Math.floor(index / frame.width), index % frame.width];
      if (tile?.shape === 'cell' && !grid[row][col]) found[tile.key].push([row, col]);
    });
  }
}

function addObject(scene: Scene, placed: Placed, found: Lists): void {
  const tile = traitsOf(roleOf(scene, placed.object));
  if (!tile) return;
  const outline = outlineIn(scene, placed);
  const middle = cellAt(middleOf(outline));
  const ends = () => {
    if (placed.object.polyline && outline.length > 1) return [outline[0], outline[outline.length - 1]];
    throw misdrawn(placed, tile.kind, 'a polyline');
  };

  if (tile.shape === 'cell') {
    const cells = tile.isGround ? cellsInside(outline, scene.frame) : [];
    for (const cell of cells.length > 0 ? cells : [middle]) found[tile.key].push(cell);
  } else if (tile.shape === 'portal') {
    const [at, to] = ends().map(cellAt);
    found.portals.push({ at, to, stops: isTrue(propertiesOf(placed.object).get('stops')) });
  } else if (tile.shape === 'mirror') {
    const [a, b] = ends();
    if (a.x === b.x || a.y === b.y) throw misdrawn(placed, tile.kind, 'a slanting line');
    found.mirrors.push({ at: middle, slant: a.x < b.x === a.y < b.y ? '\\' : '/' });
  } else {
    ends();
    for (const fence of fencesAlong(outline, scene, placed)) found.fences.push(fence);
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
