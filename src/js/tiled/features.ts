// A ball level's tiles and blockers, from tile layers and from objects.

import { type GROUND_TILES, TILES, traitsOf } from '../boundary/tiles.js';
import { Ground } from '../plain/ground.js';
import { placesOn } from '../plain/places.js';
import type { Cell, PlainTiles } from '../types.js';
import { hasTiles, isTrue, type Point, propertiesOf, tooLarge } from './map.js';
import { knownObjectsIn, misdrawn, outlineIn, type Placed, roleOf } from './objects.js';
import type { Scene } from './scene.js';
import { cellAt, middleOf, runsInside } from './shapes.js';
import { forEachTile } from './tiles.js';

type GroundKey = (typeof GROUND_TILES)[number]['key'];
type Found = Required<Omit<PlainTiles, 'edge' | GroundKey>> & Record<GroundKey, Ground>;

/** Far more than a level may have, and few enough to list. */
const MAX_GEMS = 2 ** 20;

export function featuresOf(scene: Scene, grid: number[][]): Found {
  const empty = TILES.map(({ key, isGround }): [string, unknown] => [key, isGround ? new Ground(grid) : []]);
  const found = Object.fromEntries(empty) as Found;
  addTiles(scene, grid, found);
  for (const placed of knownObjectsIn(scene.layers)) addObject(scene, placed, grid, found);
  return found;
}

/** Ground hides the ground below it, and a wall hides everything. A gem lies on top, and hides nothing. */
function addTiles({ tilesets, frame, layers }: Scene, grid: number[][], found: Found): void {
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
      if (tile?.shape !== 'cell' || grid[row][col]) return;
      if (tile.isGround) found[tile.key].add(row, col);
      else if (found[tile.key].push([row, col]) > MAX_GEMS) throw tooLarge('the map', `${MAX_GEMS} gems`);
    });
  }
}

function addObject(scene: Scene, placed: Placed, grid: number[][], found: Found): void {
  const tile = traitsOf(roleOf(scene, placed.object));
  if (!tile) return;
  const outline = outlineIn(scene, placed);
  const middle = cellAt(middleOf(outline));
  const ends = () => {
    if (placed.object.polyline && outline.length > 1) return [outline[0], outline[outline.length - 1]];
    throw misdrawn(placed, tile.kind, 'a polyline');
  };

  if (tile.isGround) {
    const runs = [...runsInside(outline, scene.frame)];
    for (const { row, first, end } of runs) found[tile.key].add(row, first, end);
    if (runs.length === 0) found[tile.key].add(...placesOn(grid).cell(middle, tile.key));
  } else if (tile.shape === 'cell') {
    found[tile.key].push(middle);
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
