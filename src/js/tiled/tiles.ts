// Tile layers into a grid of walls.

import { showValue, slidemazeError } from '../boundary/errors.js';
import { inflate, unzstd } from './decompress.js';
import { children, integerIn, type Layer, type Node, unreadable } from './map.js';

const MAX_SIDE = 8192;
const MAX_CELLS = 4096 * 4096;
/** Layers may lie on top of each other, and a few compressed bytes can fill each. */
const MAX_CELLS_IN_ALL_LAYERS = 8 * MAX_CELLS;
/** The top four bits of a cell say how its tile is flipped. */
export const TILE_BITS = 0x0fffffff;

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

const isInfinite = ({ infinite }: Node) => infinite === true || infinite === 1 || infinite === '1';

function areaOf(node: Node, x = 0, y = 0): Area {
  return { x, y, width: integerIn(node, 'width', 1), height: integerIn(node, 'height', 1) };
}

function piecesOf(map: Node, { node }: Layer): (Area & { data: unknown })[] {
  if (!isInfinite(map)) return [{ ...areaOf({ ...map, ...node }), data: node.data }];
  if (typeof node.data === 'string' ? node.data.trim() : Array.isArray(node.data) && node.data.length)
    throw unreadable('a layer of an infinite map must be in chunks');
  const [x, y] = ['x', 'y'].map((key) => (chunk: Node) => integerIn(chunk, key, -Infinity));
  return children(node, 'chunks').map((chunk) => ({ ...areaOf(chunk, x(chunk), y(chunk)), data: chunk.data }));
}

/** The map's size or, if it is infinite, the box around the chunks of all its tile layers. */
export function extentOf(map: Node, layers: Layer[]): Area {
  const pieces = isInfinite(map) ? layers.flatMap((layer) => piecesOf(map, layer)) : [areaOf(map)];
  if (pieces.length === 0) throw unreadable('the map has no tiles');
  const least = (of: (piece: Area) => number) => pieces.reduce((best, piece) => Math.min(best, of(piece)), Infinity);
  const [x, y] = [least((piece) => piece.x), least((piece) => piece.y)];
  const width = -least((piece) => x - piece.x - piece.width);
  const height = -least((piece) => y - piece.y - piece.height);
  if (width > MAX_SIDE || height > MAX_SIDE || width * height > MAX_CELLS) {
    const limit = `the limit is 4096×4096 cells in all, and ${MAX_SIDE} a side`;
    throw slidemazeError('TOO_LARGE', `the map is ${height}×${width}; ${limit}`);
  }
  return { x, y, width, height };
}

export function wallGrid(map: Node, layers: Layer[], extent: Area): number[][] {
  const pieces = layers.flatMap((layer) => piecesOf(map, layer).map((piece) => ({ layer, ...piece })));
  if (pieces.reduce((sum, piece) => sum + piece.width * piece.height, 0) > MAX_CELLS_IN_ALL_LAYERS) {
    throw slidemazeError('TOO_LARGE', 'the wall layers hold more than 8×4096×4096 cells between them');
  }
  const walls = new Uint8Array(extent.width * extent.height);
  for (const { layer, x, y, width, height, data } of pieces) {
    let tiles: ArrayLike<number>;
    try {
      if (width > extent.width || height > extent.height) throw new Error('it is larger than the map');
      tiles = decode(layer.node, data, width * height);
    } catch (error) {
      throw unreadable(`layer ${JSON.stringify(layer.name)} cannot be read: ${(error as Error).message}`);
    }
    for (let r = 0; r < height; r++) {
      const first = (y - extent.y + r) * extent.width + x - extent.x;
      for (let c = 0; c < width; c++) if (tiles[r * width + c] & TILE_BITS) walls[first + c] = 1;
    }
  }
  const row = (r: number) => Array.from(walls.subarray(r * extent.width, (r + 1) * extent.width));
  return Array.from({ length: extent.height }, (_, r) => row(r));
}

function decode({ encoding, compression }: Node, data: unknown, count: number): ArrayLike<number> {
  if (typeof data === 'string' && encoding === 'base64') return fromBase64(data, compression, count);
  const isCsv = typeof data === 'string' && encoding === 'csv';
  const tiles = isCsv ? data.split(',', count + 1).map((tile) => (tile.trim() ? Number(tile) : Number.NaN)) : data;
  if (!Array.isArray(tiles)) throw new Error(`its data is ${showValue(data)}, and its encoding ${showValue(encoding)}`);
  if (tiles.length !== count) throw new Error(`it should have ${count} tiles`);
  const wrong = tiles.findIndex((tile) => typeof tile !== 'number' || tile >>> 0 !== tile);
  if (wrong >= 0) throw new Error(`tile ${wrong + 1} is not an id`);
  return tiles;
}

function fromBase64(text: string, compression: unknown, count: number): Uint32Array {
  const characters = atob(text);
  let bytes: Uint8Array = new Uint8Array(characters.length).map((_, i) => characters.charCodeAt(i));
  if (compression === 'zlib' || compression === 'gzip') bytes = inflate(bytes, 4 * count);
  else if (compression === 'zstd') bytes = unzstd(bytes, 4 * count);
  else if (compression) throw new Error(`its compression is ${showValue(compression)}`);
  if (bytes.length !== 4 * count) throw new Error(`it should have ${count} tiles`);
  // Tiled is little-endian, as is every machine that this runs on.
  return new Uint32Array(bytes.buffer, 0, count);
}
