// This file rejects a map if it refers to a template or a tileset that was not given, and that file could change the
// result. A missing file that cannot matter is ignored.

import { hasTiles, normalized, parseError } from './map.js';
import { type MapObject, objectsIn } from './objects.js';
import type { OpenedMap } from './open.js';
import { tileIdOf } from './shapes.js';
import { forEachTile } from './tiles.js';

/**
 * `LevelOptions` are the options of `parseTiled` that can make a file unnecessary. For example, with the option
 * `start`, the template of the object named `start` is not needed.
 */
type LevelOptions = { puzzle?: unknown; start?: unknown; goal?: unknown };

/**
 * Returns the paths of the missing files that the result depends on.
 *
 * If the wall layers were found by name (`isNamed`), each tile in them is a wall whatever its tileset says, and hides
 * the other layers' tiles on its cell. So neither the wall tiles nor the hidden tiles need their tileset. Any other
 * tile could be marked as a wall or a feature such as land, and any template could make its object a wall or a feature.
 */
function missingFiles(opened: OpenedMap, level: LevelOptions | undefined): string[] {
  const { frame, tilesets, layers, walls, isNamed } = opened;
  const missing = new Set<unknown>();
  const sourceOf = (id: number) => (id ? tilesets.tilesetOf(id)?.source : undefined);
  const readsEveryLayer = level !== undefined || !isNamed;
  // An object named `start` or `goal` is not read if only the walls are wanted, or if an option overrides it.
  const isReplaced = ({ object }: MapObject) =>
    (['start', 'goal'] as const).some((end) => normalized(object.name) === end && (!level || level[end] !== undefined));
  for (const placed of objectsIn(readsEveryLayer ? layers : walls)) {
    if (!isReplaced(placed)) missing.add(placed.object.template).add(sourceOf(tileIdOf(placed.object)));
  }

  // Tiles outside the wall layers matter if the walls are inferred or if features are read. A snake level has no
  // features.
  if ((!isNamed || (level && level.puzzle !== 'snake')) && tilesets.hasMissing) {
    const named = isNamed ? walls.filter(hasTiles) : [];
    const isWall = new Uint8Array(frame.width * frame.height);
    forEachTile(frame, named, Boolean, (index) => {
      isWall[index] = 1;
    });
    const ids = new Set<number>();
    for (const layer of layers.filter((each) => hasTiles(each) && !named.includes(each))) {
      // A decorative layer may be offset by part of a cell, which `forEachTile` rejects. So its offset is ignored here,
      // and none of a shifted layer's tiles count as hidden.
      const isShifted = layer.offset.x !== frame.origin.x || layer.offset.y !== frame.origin.y;
      const aligned = { ...layer, offset: frame.origin };
      forEachTile(frame, [aligned], Boolean, (index, id) => (isShifted || !isWall[index]) && ids.add(id));
    }
    for (const id of ids) missing.add(sourceOf(id));
  }
  return [...missing].filter((path) => typeof path === 'string');
}

/** Throws if a missing file could change the result. A caller that reads only the walls omits `level`. */
export function checkComplete(opened: OpenedMap, level?: LevelOptions): void {
  const files = missingFiles(opened, level)
    .map((path) => JSON.stringify(path))
    .join(', ');
  if (!files) return;
  const message = `the map needs ${files}, which may mark walls or tiles; pass them in files, or pass partial to read it without them`;
  throw parseError('tiled-missing-files', message, { files }, { option: 'partial' });
}
