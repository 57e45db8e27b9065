// The tiles of tile layers, each on its cell of the grid.

import { LIMITS } from '../boundary/limits.js';
import { decode } from './decode.js';
import { chunksOf, type Frame, isInside, onGrid } from './frame.js';
import { damaged, type Layer, tooLarge, unreadable } from './map.js';
import { TILE_BITS } from './tilesets.js';

/** Layers and objects may lie on top of each other, and a few bytes can fill the grid with each. */
export function checkOverlap(cells: number): void {
  if (cells > 8 * LIMITS.textCells) throw tooLarge('what the layers hold between them', '8×4096×4096 cells');
}

/** Calls `visit` with the index of the cell under each tile that is `wanted`, from the bottom layer up. */
export function forEachTile(
  frame: Frame,
  layers: Layer[],
  wanted: (id: number) => boolean,
  visit: (index: number, id: number) => void,
): void {
  const chunks = layers.flatMap((layer) => chunksOf(frame.map, layer).map((chunk) => ({ layer, ...chunk })));
  checkOverlap(chunks.reduce((sum, chunk) => sum + chunk.width * chunk.height, 0));
  for (const { layer, x, y, width, height, data } of chunks) {
    let ids: Uint32Array;
    try {
      if (width > frame.width || height > frame.height) throw new Error('it is larger than the map');
      ids = decode(layer.node, data, width * height);
    } catch (error) {
      throw damaged(`layer ${JSON.stringify(layer.name)} cannot be read: ${(error as Error).message}`);
    }
    const corner = onGrid(frame, layer, { x: 0, y: 0 });
    const isAligned = Number.isInteger(corner.x) && Number.isInteger(corner.y);
    for (let index = 0; index < ids.length; index++) {
      const id = ids[index] & TILE_BITS;
      if (id === 0 || !wanted(id)) continue;
      const cell = { x: corner.x + x + (index % width), y: corner.y + y + Math.floor(index / width) };
      if (!isAligned || !isInside(frame, cell)) throw offGrid(layer, isAligned);
      visit(cell.y * frame.width + cell.x, id);
    }
  }
}

function offGrid({ name, offset }: Layer, isAligned: boolean) {
  const fault = isAligned ? 'moves a tile off the map' : 'is not a whole number of cells from the other layers';
  const message = `the offset of layer ${JSON.stringify(name)}, (${offset.x}, ${offset.y}), ${fault}; reset it in Tiled`;
  return unreadable('tiled-offset', message, { name, ...offset });
}
