// This file builds the grid of walls, from the layers that `layers.ts` chose.

import { isInside } from './frame.js';
import { choicesAmong } from './layers.js';
import { hasTiles, parseError } from './map.js';
import { knownObjectsIn, outlineIn, roleOf, wrongShapeError } from './objects.js';
import type { OpenedMap } from './open.js';
import { middleOf, runsInside, tileIdOf } from './shapes.js';
import { checkOverlap, forEachTile } from './tiles.js';

/**
 * Returns the walls as rows of 0 and 1. Throws if inferred walls leave no floor, since the inference was probably
 * wrong.
 */
export function wallGrid(opened: OpenedMap): number[][] {
  const { width, height } = opened.frame;
  const walls = new Uint8Array(width * height);
  const build = (index: number) => {
    walls[index] = 1;
  };
  forEachTile(opened.frame, opened.walls.filter(hasTiles), () => true, build);
  addObjects(opened, walls);
  const isMarked = (id: number) => opened.tilesets.meanings.get(id) === 'wall';
  if (opened.wallTiles === 'marked') forEachTile(opened.frame, opened.layers.filter(hasTiles), isMarked, build);
  if (opened.wallTiles === 'all') addOnlyLayer(opened, walls);
  if (!opened.isNamed && !walls.includes(0)) throw noFloorError(opened);
  return Array.from({ length: height }, (_, row) => Array.from(walls.subarray(row * width, (row + 1) * width)));
}

function noFloorError({ layers, wallTiles }: OpenedMap) {
  const choices = choicesAmong(layers);
  const why = wallTiles === 'all' ? 'its one tile layer has a tile in every cell' : 'walls cover every cell';
  const message =
    `the map would have no floor, as ${why}. Put the walls in a layer of their own named walls, ` +
    'or embed the tileset and give the property collides to the wall tiles alone';
  return parseError('tiled-no-floor', message, {}, { option: 'layers', choices });
}

/** Makes a wall of each unmarked tile in the map's only tile layer. */
function addOnlyLayer(opened: OpenedMap, walls: Uint8Array): void {
  const { meanings } = opened.tilesets;
  let covered = 0;
  const visit = (index: number, id: number) => {
    covered++;
    if (!meanings.has(id)) walls[index] = 1;
  };
  forEachTile(opened.frame, opened.layers.filter(hasTiles), (id) => meanings.get(id) !== 'floor', visit);
  // If every cell has a tile and none is marked as floor, some unmarked tiles must be the floor, and there is no
  // telling which. `wallGrid` would miss this case if a few tiles are features such as land, because their cells are
  // not walls.
  if (covered === walls.length && walls.includes(1)) throw noFloorError(opened);
}

/**
 * Makes walls of the cells under wall objects: the objects in a wall layer and, if `wallTiles` is `'marked'`, the tile
 * objects that are marked as walls. It skips points, and objects that stand for the start, the goal or a feature. A
 * polyline on the grid is an error, and so is any other shape there that covers no cell's middle.
 */
function addObjects(opened: OpenedMap, walls: Uint8Array): void {
  const { frame, tilesets, wallTiles } = opened;
  const wallLayers = new Set(opened.walls);
  let covered = 0;
  for (const placed of knownObjectsIn(wallTiles === 'marked' ? opened.layers : opened.walls)) {
    const { object, layer } = placed;
    const isWall = wallLayers.has(layer) || tilesets.meanings.get(tileIdOf(object)) === 'wall';
    if (!isWall || roleOf(opened, object)) continue;
    const outline = outlineIn(opened, placed);
    const runs = object.polyline ? [] : [...runsInside(outline, frame)];
    const isPoint = outline.every(({ x, y }) => x === outline[0].x && y === outline[0].y);
    if (runs.length === 0 && !isPoint && isInside(frame, middleOf(outline))) {
      throw wrongShapeError(placed, 'wall', 'a shape that covers the middle of a cell');
    }
    for (const { row, first, end } of runs) {
      walls.fill(1, row * frame.width + first, row * frame.width + end);
      covered += end - first;
    }
    checkOverlap(covered);
  }
}
