// The grid of walls.

import { isInside } from './frame.js';
import { choicesAmong } from './layers.js';
import { hasTiles, unreadable } from './map.js';
import { knownObjectsIn, misdrawn, outlineIn, roleOf } from './objects.js';
import type { Scene } from './scene.js';
import { middleOf, runsInside, tileIdOf } from './shapes.js';
import { checkOverlap, forEachTile } from './tiles.js';

export function wallGrid(scene: Scene): number[][] {
  const { width, height } = scene.frame;
  const walls = new Uint8Array(width * height);
  const build = (index: number) => {
    walls[index] = 1;
  };
  forEachTile(scene.frame, scene.walls.filter(hasTiles), () => true, build);
  addObjects(scene, walls);
  const isMarked = (id: number) => scene.tilesets.kinds.get(id) === 'wall';
  if (scene.wallTiles === 'marked') forEachTile(scene.frame, scene.layers.filter(hasTiles), isMarked, build);
  if (scene.wallTiles === 'all') addOnlyLayer(scene, walls);
  if (!scene.isNamed && !walls.includes(0)) throw noFloor(scene);
  return Array.from({ length: height }, (_, row) => Array.from(walls.subarray(row * width, (row + 1) * width)));
}

function noFloor({ layers, wallTiles }: Scene) {
  const choices = choicesAmong(layers);
  const why = wallTiles === 'all' ? 'its one tile layer has a tile in every cell' : 'walls cover every cell';
  const message =
    `the map would have no floor, as ${why}. Put the walls in a layer of their own named walls, ` +
    'or embed the tileset and give the property collides to the wall tiles alone';
  return unreadable('tiled-no-floor', message, {}, { option: 'layers', choices });
}

function addOnlyLayer(scene: Scene, walls: Uint8Array): void {
  const { kinds } = scene.tilesets;
  let covered = 0;
  const visit = (index: number, id: number) => {
    covered++;
    if (!kinds.has(id)) walls[index] = 1;
  };
  forEachTile(scene.frame, scene.layers.filter(hasTiles), (id) => kinds.get(id) !== 'floor', visit);
  // A few of our tiles in a full layer do not show which of its other tiles are the floor.
  if (covered === walls.length && walls.includes(1)) throw noFloor(scene);
}

function addObjects(scene: Scene, walls: Uint8Array): void {
  const { frame, tilesets, wallTiles } = scene;
  const wallLayers = new Set(scene.walls);
  let covered = 0;
  for (const placed of knownObjectsIn(wallTiles === 'marked' ? scene.layers : scene.walls)) {
    const { object, layer } = placed;
    const isWall = wallLayers.has(layer) || tilesets.kinds.get(tileIdOf(object)) === 'wall';
    if (!isWall || roleOf(scene, object)) continue;
    const outline = outlineIn(scene, placed);
    const runs = object.polyline ? [] : [...runsInside(outline, frame)];
    const isPoint = outline.every(({ x, y }) => x === outline[0].x && y === outline[0].y);
    if (runs.length === 0 && !isPoint && isInside(frame, middleOf(outline))) {
      throw misdrawn(placed, 'wall', 'a shape that covers the middle of a cell');
    }
    for (const { row, first, end } of runs) {
      walls.fill(1, row * frame.width + first, row * frame.width + end);
      covered += end - first;
    }
    checkOverlap(covered);
  }
}
