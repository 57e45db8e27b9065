// Where the grid lies on the map.

import { checkSize } from '../plain/grid.js';
import { children, damaged, integerIn, type Layer, type Node, type Point } from './map.js';

export interface Area extends Point {
  width: number;
  height: number;
}

/** The grid's area in cells, counted from `origin`, which is in pixels. */
export interface Frame extends Area {
  map: Node;
  origin: Point;
}

const isInfinite = ({ infinite }: Node) => infinite === true || infinite === 1 || infinite === '1';

function areaOf(node: Node, x = 0, y = 0): Area {
  return { x, y, width: integerIn(node, 'width', 1), height: integerIn(node, 'height', 1) };
}

/** The chunks of a tile layer. In a finite map, the layer is its one chunk. */
export function chunksOf(map: Node, { node }: Layer): (Area & { data: unknown })[] {
  if (!isInfinite(map)) return [{ ...areaOf({ ...map, ...node }), data: node.data }];
  if (typeof node.data === 'string' ? node.data.trim() : Array.isArray(node.data) && node.data.length) {
    throw damaged('a layer of an infinite map must be in chunks');
  }
  const [x, y] = ['x', 'y'].map((key) => (chunk: Node) => integerIn(chunk, key, -Infinity));
  return children(node, 'chunks').map((chunk) => ({ ...areaOf(chunk, x(chunk), y(chunk)), data: chunk.data }));
}

/**
 * The map's size or, if it is infinite, the box around the chunks of `tileLayers`.
 * The cells are those of the least shifted of `anchors`.
 */
export function frameOf(map: Node, tileLayers: Layer[], anchors: Layer[]): Frame {
  const areas = isInfinite(map) ? tileLayers.flatMap((layer) => chunksOf(map, layer)) : [areaOf(map)];
  if (areas.length === 0) throw damaged('the map has no tiles');
  const least = (of: (area: Area) => number) => areas.reduce((best, area) => Math.min(best, of(area)), Infinity);
  const [x, y] = [least((area) => area.x), least((area) => area.y)];
  const width = -least((area) => x - area.x - area.width);
  const height = -least((area) => y - area.y - area.height);
  checkSize(height, width);
  const offsets = anchors.map((layer) => layer.offset).sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
  return { map, x, y, width, height, origin: offsets[0] ?? { x: 0, y: 0 } };
}

/** A pixel of a layer, in columns and rows of the grid. */
export function onGrid(frame: Frame, { offset }: Layer, pixel: Point): Point {
  const along = (axis: 'x' | 'y', size: string) => {
    const pixels = pixel[axis] + offset[axis] - frame.origin[axis];
    const cells = pixels && pixels / integerIn(frame.map, size, 1);
    // Turning an object leaves a speck of error, which must not carry it over a line of the grid.
    return Math.round(cells * 2 ** 24) / 2 ** 24 - frame[axis];
  };
  return { x: along('x', 'tilewidth'), y: along('y', 'tileheight') };
}

export const isInside = ({ width, height }: Frame, { x, y }: Point) => x >= 0 && y >= 0 && x < width && y < height;
