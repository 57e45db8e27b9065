// This file finds where the level's grid lies on the map, and converts the map's pixels to cells of that grid.

import { checkSize } from '../plain/grid.js';
import { children, damagedError, integerIn, type Layer, type Node, type Point } from './map.js';

/** An `Area` is a rectangle, measured in cells. */
export interface Area extends Point {
  width: number;
  height: number;
}

/** A `Frame` is the area of the map that becomes the grid. Its `x` and `y` are 0 unless the map is infinite. */
export interface Frame extends Area {
  map: Node;
  /** The pixel offset of the layer that the grid's cells line up with. Other layers' offsets are measured from it. */
  origin: Point;
}

/**
 * Coordinates are rounded to multiples of `1 / STEPS_PER_CELL` of a cell. That is far finer than a pixel, but coarser
 * than floating-point errors.
 */
const STEPS_PER_CELL = 2 ** 24;

const isInfinite = ({ infinite }: Node) => infinite === true || infinite === 1 || infinite === '1';

function areaOf(node: Node, x = 0, y = 0): Area {
  return { x, y, width: integerIn(node, 'width', 1), height: integerIn(node, 'height', 1) };
}

/** Returns the chunks of a tile layer, with their data still encoded. A layer of a finite map is a single chunk. */
export function chunksOf(map: Node, { node }: Layer): (Area & { data: unknown })[] {
  if (!isInfinite(map)) return [{ ...areaOf({ ...map, ...node }), data: node.data }];
  if (typeof node.data === 'string' ? node.data.trim() : Array.isArray(node.data) && node.data.length) {
    throw damagedError('a layer of an infinite map must be in chunks');
  }
  const [x, y] = ['x', 'y'].map((key) => (chunk: Node) => integerIn(chunk, key, -Infinity));
  return children(node, 'chunks').map((chunk) => ({ ...areaOf(chunk, x(chunk), y(chunk)), data: chunk.data }));
}

/**
 * Returns the frame of a map. It covers the whole map or, if the map is infinite, the bounding box of the chunks in
 * `tileLayers`. Its cells line up with the layer in `anchors` that has the smallest offset.
 */
export function frameOf(map: Node, tileLayers: Layer[], anchors: Layer[]): Frame {
  const areas = isInfinite(map) ? tileLayers.flatMap((layer) => chunksOf(map, layer)) : [areaOf(map)];
  if (areas.length === 0) throw damagedError('the map has no tiles');
  const least = (of: (area: Area) => number) => areas.reduce((best, area) => Math.min(best, of(area)), Infinity);
  const [x, y] = [least((area) => area.x), least((area) => area.y)];
  const width = -least((area) => x - area.x - area.width);
  const height = -least((area) => y - area.y - area.height);
  checkSize(height, width);
  const offsets = anchors.map((layer) => layer.offset).sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
  return { map, x, y, width, height, origin: offsets[0] ?? { x: 0, y: 0 } };
}

/**
 * Converts a point in a layer from pixels to columns (`x`) and rows (`y`) of the grid. The result may have fractions.
 */
export function onGrid(frame: Frame, { offset }: Layer, pixel: Point): Point {
  const along = (axis: 'x' | 'y', size: string) => {
    const pixels = pixel[axis] + offset[axis] - frame.origin[axis];
    const cells = pixels && pixels / integerIn(frame.map, size, 1);
    // Rotating an object leaves a tiny floating-point error. Rounding it away keeps a point on a grid line from
    // slipping into the wrong cell.
    return Math.round(cells * STEPS_PER_CELL) / STEPS_PER_CELL - frame[axis];
  };
  return { x: along('x', 'tilewidth'), y: along('y', 'tileheight') };
}

export const isInside = ({ width, height }: Frame, { x, y }: Point) => x >= 0 && y >= 0 && x < width && y < height;
