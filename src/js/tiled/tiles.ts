// This file iterates over the tiles in tile layers, and finds the cell of the grid that each one is on.

import { LIMITS } from '../boundary/limits.js';
import { decode } from './decode.js';
import { chunksOf, type Frame, isInside, onGrid } from './frame.js';
import { damagedError, type Layer, parseError, tooLargeError } from './map.js';
import { TILE_ID_MASK } from './tilesets.js';

/** This limits the total number of cells in a map's layers, as a multiple of the cells in the largest grid. */
const MAX_FULL_LAYERS = 8;

/**
 * Throws `TOO_LARGE` if `cells`, the total area of some layers or objects, is past the limit. The size of the grid
 * alone does not bound the work, because layers and objects can overlap, and each can cover the whole grid with a few
 * bytes of the file.
 */
export function checkOverlap(cells: number): void {
  if (cells > MAX_FULL_LAYERS * LIMITS.textCells)
    throw tooLargeError('the size of all the layers together', '8×4096×4096 cells');
}

/**
 * Calls `visit` for each tile whose id passes `wanted`, from the bottom layer up. It passes the index of the cell,
 * counted row by row, and the tile's global id. Throws if such a tile is between cells or outside the grid.
 */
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
      throw damagedError(`layer ${JSON.stringify(layer.name)} cannot be read: ${(error as Error).message}`);
    }
    const corner = onGrid(frame, layer, { x: 0, y: 0 });
    const isAligned = Number.isInteger(corner.x) && Number.isInteger(corner.y);
    for (let index = 0; index < ids.length; index++) {
      const id = ids[index] & TILE_ID_MASK;
      if (id === 0 || !wanted(id)) continue;
      const cell = { x: corner.x + x + (index % width), y: corner.y + y + Math.floor(index / width) };
      if (!isAligned || !isInside(frame, cell)) throw offGridError(layer, isAligned);
      visit(cell.y * frame.width + cell.x, id);
    }
  }
}

/** Makes the error for a layer whose offset puts a tile between cells or outside the grid. */
function offGridError({ name, offset }: Layer, isAligned: boolean) {
  const fault = isAligned ? 'moves a tile off the map' : 'is not a whole number of cells from the other layers';
  const message = `the offset of layer ${JSON.stringify(name)}, (${offset.x}, ${offset.y}), ${fault}; reset it in Tiled`;
  return parseError('tiled-offset', message, { name, ...offset });
}
