// Refuses a map if a template or a tileset that was not given could change what is read from it.

import { hasTiles, unreadable, word } from './map.js';
import { objectsIn, type Placed } from './objects.js';
import type { Scene } from './scene.js';
import { tileIdOf } from './shapes.js';
import { forEachTile } from './tiles.js';

/** What the caller reads besides the walls: the tiles and, unless its options give them, the start and the goal. */
type LevelWanted = { puzzle?: unknown; start?: unknown; goal?: unknown };

/**
 * The missing files that the result depends on. Everything in a wall layer is a wall whatever its tile, and a wall
 * hides the tiles under it. Any other tile may be marked as a wall or one of our tiles, and any template may make its object one.
 */
function missingFiles(scene: Scene, level: LevelWanted | undefined): string[] {
  const { frame, tilesets, layers, walls, isNamed } = scene;
  const missing = new Set<unknown>();
  const sourceOf = (id: number) => (id ? tilesets.tilesetOf(id)?.source : undefined);
  const readsEveryLayer = level !== undefined || !isNamed;
  const isReplaced = ({ object }: Placed) =>
    (['start', 'goal'] as const).some((end) => word(object.name) === end && (!level || level[end] !== undefined));
  for (const placed of objectsIn(readsEveryLayer ? layers : walls)) {
    if (!isReplaced(placed)) missing.add(placed.object.template).add(sourceOf(tileIdOf(placed.object)));
  }

  // A snake's level has no tiles but its walls.
  if ((!isNamed || (level && level.puzzle !== 'snake')) && tilesets.hasMissing) {
    const named = isNamed ? walls.filter(hasTiles) : [];
    const isWall = new Uint8Array(frame.width * frame.height);
    forEachTile(frame, named, Boolean, (index) => {
      isWall[index] = 1;
    });
    const ids = new Set<number>();
    for (const layer of layers.filter((each) => hasTiles(each) && !named.includes(each))) {
      // A layer of art may be shifted by part of a cell, and its tiles then lie on no cell of ours.
      const isShifted = layer.offset.x !== frame.origin.x || layer.offset.y !== frame.origin.y;
      const aligned = { ...layer, offset: frame.origin };
      forEachTile(frame, [aligned], Boolean, (index, id) => (isShifted || !isWall[index]) && ids.add(id));
    }
    for (const id of ids) missing.add(sourceOf(id));
  }
  return [...missing].filter((path) => typeof path === 'string');
}

/** Throws if a missing file could change the result. `level` is left out by a caller that reads only the walls. */
export function checkComplete(scene: Scene, level?: LevelWanted): void {
  const files = missingFiles(scene, level)
    .map((path) => JSON.stringify(path))
    .join(', ');
  if (!files) return;
  const message = `the map needs ${files}, which may mark walls or tiles; pass them in files, or pass partial to read it without them`;
  throw unreadable('tiled-missing-files', message, { files }, { option: 'partial' });
}
