// This file writes a level as a `.tmj` map. The walls are a tile layer, because that is what game engines collide with.
// Everything else is drawn as coloured objects, because Tiled cannot show a tileset image that is embedded in the map.

import { metaAsJson } from '../boundary/level.js';
import { KINDS, placementsOf, TILES, variantName, versionOf } from '../boundary/tiles.js';
import type { Placement, TileName } from '../tile-types.js';
import type { Cell, PlainBallLevel, PlainLevel, PlainSnakeLevel, Pose } from '../types.js';
import { TILED_LOOKS } from '../ui/look/figures.js';
import { checkLength } from './document.js';
import type { Node } from './map.js';

/** The side of a cell, in pixels. */
const CELL_SIZE = 32;
/** This is the wall tile's image, a black square. */
const WALL_PICTURE =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgAQAAAABbAUdZAAAADElEQVR42mNgGNwAAACgAAGO+7G0AAAAAElFTkSuQmCC';
const WALL_TILESET = {
  firstgid: 1,
  name: 'walls',
  image: WALL_PICTURE,
  imagewidth: CELL_SIZE,
  imageheight: CELL_SIZE,
  tilewidth: CELL_SIZE,
  tileheight: CELL_SIZE,
  tilecount: 1,
  columns: 1,
  margin: 0,
  spacing: 0,
  tiles: [{ id: 0, type: 'wall', properties: properties({ collides: true }) }],
};
/**
 * This is a lower bound on the length of one object's JSON. It lets a level that is too large fail before its objects
 * are built.
 */
const MIN_OBJECT_LENGTH = 64;

type Path = [x: number, y: number][];

/** Returns a rectangle in pixels that covers `cols` by `rows` cells, shrunk by `inset` pixels on each side. */
function box([row, col]: Cell, cols = 1, rows = 1, inset = 0): Node {
  const [width, height] = [cols * CELL_SIZE - 2 * inset, rows * CELL_SIZE - 2 * inset];
  return { x: col * CELL_SIZE + inset, y: row * CELL_SIZE + inset, width, height };
}

const disc = (cell: Cell, inset: number) => ({ ...box(cell, 1, 1, inset), ellipse: true });

/** Returns a polygon or a polyline. The points of `path` are measured in cells from the top left corner of `cell`. */
function shape(key: 'polygon' | 'polyline', cell: Cell, path: Path): Node {
  return { ...box(cell, 0, 0), [key]: path.map(([x, y]) => ({ x: x * CELL_SIZE, y: y * CELL_SIZE })) };
}

const line = (cell: Cell, x1: number, y1: number, x2: number, y2: number) =>
  shape('polyline', cell, [
    [x1, y1],
    [x2, y2],
  ]);

/** Converts values to Tiled's list of custom properties, and omits those that are `undefined`. */
function properties(values: Record<string, string | number | boolean | undefined>): Node[] {
  const typeOf = (value: unknown) =>
    typeof value === 'number' ? 'int' : typeof value === 'boolean' ? 'bool' : 'string';
  return Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : { name, type: typeOf(value), value },
  );
}

function objectLayer(name: string, type: string, color: string, objects: Node[]): Node {
  const whole = objects.map((object) => ({ name: '', type, rotation: 0, visible: true, ...object }));
  return { type: 'objectgroup', name, color, draworder: 'index', objects: whole };
}

/** Returns the object layers of the goal and the start. */
function endLayers(start: Node, goal: Node): Node[] {
  return [
    objectLayer('goal', 'goal', '#16a34a', [{ name: 'goal', ...goal }]),
    objectLayer('start', 'start', '#dc2626', [{ name: 'start', ...start }]),
  ];
}

function snakeLayers({ start, goal }: PlainSnakeLevel): Node[] {
  const body = ([tail, head]: Pose, inset: number) => box(tail, head[1] - tail[1] + 1, head[0] - tail[0] + 1, inset);
  return endLayers(body(start, 6), body(goal, 3));
}

const DIAMOND: Path = [
  [0.5, 0.25],
  [0.75, 0.5],
  [0.5, 0.75],
  [0.25, 0.5],
];

/** Returns the polyline of a tile. It runs along a fence, from a portal to its exit, or along a mirror's diagonal. */
function lineFor(placed: Placement): Node {
  const { kind, at, to = at } = placed;
  const [down, right] = [to[0] - at[0], to[1] - at[1]];
  if (KINDS[kind].shape === 'edge') return line(to, 0, 0, down, right);
  if (KINDS[kind].shape === 'link') return line(at, 0.5, 0.5, right + 0.5, down + 0.5);
  return variantName(placed) === '/' ? line(at, 0, 1, 1, 0) : line(at, 0, 0, 1, 1);
}

const SHAPES: Record<(typeof TILED_LOOKS)[TileName][1], (placed: Placement) => Node> = {
  square: ({ at }) => box(at, 1, 1, 1),
  disc: ({ at }) => disc(at, 2),
  dot: ({ at }) => disc(at, 6),
  diamond: ({ at }) => shape('polygon', at, DIAMOND),
  line: lineFor,
};

/**
 * Makes an object layer for each kind of tile in the level's version of the format, and for the start and the goal. A
 * variant is written as a property, except for a mirror's slant, which its line shows.
 */
function ballLayers(level: PlainBallLevel): Node[] {
  checkLength(TILES.reduce((length, { key }) => length + MIN_OBJECT_LENGTH * (level[key]?.length ?? 0), 0));
  const version = versionOf([level]);
  const looks = Object.entries(TILED_LOOKS).filter(([kind]) => KINDS[kind as TileName].since <= version);
  const layers = looks.map(([kind, [color, look]]) => {
    const { key, field, values } = KINDS[kind as TileName];
    const objects = placementsOf({ [key]: level[key] }).map((placed) => ({
      ...SHAPES[look](placed),
      // Tiled has one colour for a whole layer, so the variant is shown as the object's name. The kinds of version 2
      // are written without names.
      ...(KINDS[placed.kind].since > 2 && { name: variantName(placed) }),
      ...(field && field !== 'slant' && { properties: properties({ [field]: values[placed.variant ?? 0] }) }),
    }));
    return objectLayer(key, kind, color, objects);
  });
  return [...layers, ...endLayers(disc(level.start, 6), box(level.goal, 1, 1, 3))];
}

/** Returns the level as the text of a `.tmj` file. */
export function writeMap(level: PlainLevel): string {
  const { puzzle, grid, title, message, meta } = level;
  const rules = puzzle === 'ball' && {
    finish: level.finish,
    metric: level.metric,
    edge: level.edge ?? 'wall',
    tilt: level.tilt,
  };
  const size = { width: grid[0].length, height: grid.length };
  const walls: Node = { type: 'tilelayer', name: 'walls', ...size, data: grid.flat() };
  let nextobjectid = 1;
  const layers = [walls, ...(puzzle === 'ball' ? ballLayers(level) : snakeLayers(level))].map((each, index) => {
    const objects = (each.objects as Node[] | undefined)?.map((object) => ({ id: nextobjectid++, ...object }));
    return { id: index + 1, x: 0, y: 0, opacity: 1, visible: true, ...each, objects };
  });
  const text = JSON.stringify({
    type: 'map',
    version: '1.10',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    ...size,
    tilewidth: CELL_SIZE,
    tileheight: CELL_SIZE,
    backgroundcolor: '#eef6fb',
    nextlayerid: layers.length + 1,
    nextobjectid,
    properties: properties({
      slidemaze: versionOf([level]),
      puzzle,
      title,
      message,
      ...rules,
      meta: metaAsJson({ meta }),
    }),
    tilesets: [WALL_TILESET],
    layers,
  });
  checkLength(text.length);
  return `${text}\n`;
}
