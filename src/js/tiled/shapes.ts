// The geometry of objects. Each object is turned into a polygon, its outline, at the place where Tiled draws it. A cell
// counts as covered if its middle is inside the outline.

import { isObject } from '../boundary/errors.js';
import type { Cell } from '../types.js';
import { type Frame, onGrid } from './frame.js';
import { children, integerIn, type Layer, type Node, normalized, numberIn, type Point } from './map.js';
import { TILE_ID_MASK, type Tilesets } from './tilesets.js';

/** These are the corners of the unit square, clockwise from the top left. */
const SQUARE = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
];
/**
 * `CIRCLE` is a polygon for the circle inside the unit square, with 16 segments in each quarter. A quarter has both of
 * its end points, and each point records the nearest corner, so that a capsule can pull the quarters apart.
 */
const CIRCLE = [2, 3, 0, 1].flatMap((corner, quarter) =>
  Array.from({ length: 17 }, (_, step) => {
    const angle = ((16 * quarter + step) * Math.PI) / 32;
    return { x: (1 + Math.cos(angle)) / 2, y: (1 + Math.sin(angle)) / 2, corner: SQUARE[corner] };
  }),
);

/** Returns the global id of a tile object's tile, without the flip bits, or 0 for any other object. */
export const tileIdOf = (object: Node) => numberIn(object, 'gid', 0) & TILE_ID_MASK;

/** Returns the object's corners after its rotation and its layer's offset, in columns and rows of the grid. */
export function outlineOf(object: Node, layer: Layer, frame: Frame, tilesets: Tilesets): Point[] {
  const turn = (numberIn(object, 'rotation', 0) * Math.PI) / 180;
  const [sin, cos] = [Math.sin(turn), Math.cos(turn)];
  const [left, top] = [numberIn(object, 'x', 0), numberIn(object, 'y', 0)];
  const corners = tileIdOf(object) ? tileCorners(object, frame.map, tilesets) : shapeCorners(object);
  return corners.map(({ x, y }) => onGrid(frame, layer, { x: left + x * cos - y * sin, y: top + x * sin + y * cos }));
}

/** Returns the corners of a shape before rotation, in pixels from the object's `x` and `y`. */
function shapeCorners(object: Node): Point[] {
  const points = children(object, object.polygon ? 'polygon' : 'polyline');
  if (points.length > 0) return points.map((point) => ({ x: numberIn(point, 'x'), y: numberIn(point, 'y') }));
  const [width, height] = [numberIn(object, 'width', 0), numberIn(object, 'height', 0)];
  if (object.capsule) {
    // A capsule is the largest circle that fits, with each quarter moved out to its own corner.
    const side = Math.min(width, height);
    return CIRCLE.map(({ x, y, corner }) => ({
      x: x * side + corner.x * (width - side),
      y: y * side + corner.y * (height - side),
    }));
  }
  return (object.ellipse ? CIRCLE : SQUARE).map(({ x, y }) => ({ x: x * width, y: y * height }));
}

/**
 * Returns the corners of a tile object before rotation, in pixels from its `x` and `y`. The tileset's `objectalignment`
 * says which point of the tile is there, and is the bottom left by default. The tileset's `tileoffset` then shifts the
 * tile, and scales with it.
 */
function tileCorners(object: Node, map: Node, { tiles, tilesetOf }: Tilesets): Point[] {
  const [tile = {}, tileset = {}] = [tiles.get(tileIdOf(object)), tilesetOf(tileIdOf(object))];
  const alignment = normalized(tileset.objectalignment).replace(/^(unspecified)?$/, 'bottomleft');
  const span = (axis: 'x' | 'y', side: 'width' | 'height', near: string, far: string) => {
    const own = numberIn(tile, side, 0) || numberIn(tile, `image${side}`, 0) || numberIn(tileset, `tile${side}`, 0);
    const natural = own || integerIn(map, `tile${side}`, 1);
    const size = numberIn(object, side, 0) || natural;
    const shift = isObject(tileset.tileoffset) ? numberIn(tileset.tileoffset, axis, 0) / natural : 0;
    const anchor = alignment.includes(near) ? 0 : alignment.includes(far) ? 1 : 0.5;
    return (share: number) => (share + shift - anchor) * size;
  };
  const [across, down] = [span('x', 'width', 'left', 'right'), span('y', 'height', 'top', 'bottom')];
  return SQUARE.map(({ x, y }) => ({ x: across(x), y: down(y) }));
}

function range(outline: Point[], axis: 'x' | 'y'): [number, number] {
  const extreme = (pick: typeof Math.min) => outline.reduce((best, point) => pick(best, point[axis]), outline[0][axis]);
  return [extreme(Math.min), extreme(Math.max)];
}

/** Returns the middle of the outline's bounding box. */
export function middleOf(outline: Point[]): Point {
  const [[left, right], [top, bottom]] = [range(outline, 'x'), range(outline, 'y')];
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

export const cellAt = ({ x, y }: Point): Cell => [Math.floor(y), Math.floor(x)];

/**
 * Yields the cells of the grid whose middles are inside an outline, as runs from column `first` up to but not including
 * `end`. This is a scanline fill with the even-odd rule.
 */
export function* runsInside(outline: Point[], { width, height }: Frame) {
  const firstPast = (line: number, count: number) => Math.min(Math.max(Math.ceil(line - 0.5), 0), count);
  const [top, bottom] = range(outline, 'y').map((y) => firstPast(y, height));
  for (let row = top; row < bottom; row++) {
    const y = row + 0.5;
    const crossings = outline.flatMap((a, index) => {
      const b = outline[(index + 1) % outline.length];
      return a.y <= y === b.y <= y ? [] : firstPast(a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y), width);
    });
    crossings.sort((a, b) => a - b);
    for (let index = 0; index < crossings.length; index += 2) {
      const [first, end] = [crossings[index], crossings[index + 1]];
      if (first < end) yield { row, first, end };
    }
  }
}

export function cellsInside(outline: Point[], frame: Frame): Cell[] {
  return [...runsInside(outline, frame)].flatMap(({ row, first, end }) =>
    Array.from({ length: end - first }, (_, index): Cell => [row, first + index]),
  );
}
