// The types of a parsed Tiled map, with helpers that read its values and make errors. A map has the structure and the
// key names of Tiled's JSON format, even if it came from XML.

import { isObject, showValue, slidemazeError } from '../boundary/errors.js';
import type { SlidemazeError } from '../types.js';

/** A `Node` is any object in a map, such as a layer, a tileset or the map itself. Its values are not yet validated. */
export type Node = Record<string, unknown>;

/** A `Point` is measured from the top left, in pixels or in cells. */
export interface Point {
  x: number;
  y: number;
}

/** A `Layer` is a layer or a group of the map, with its place in the tree of groups. */
export interface Layer {
  node: Node;
  name: string;
  /** The names of the enclosing groups and of the layer itself, such as `/level 2/walls`. */
  path: string;
  parent: Layer | undefined;
  /** The layer's offset in pixels, including the offsets of the enclosing groups. */
  offset: Point;
}

/** Makes a `PARSE` error. */
export function parseError(
  reason: string,
  message: string,
  values: Record<string, string | number>,
  more?: Pick<SlidemazeError, 'option' | 'choices' | 'line' | 'column'>,
): SlidemazeError {
  return slidemazeError('PARSE', message, { reason, values, ...more });
}

export function tooLargeError(what: string, limit: string): SlidemazeError {
  const details = { reason: 'tiled-too-large', values: { what, limit } };
  return slidemazeError('TOO_LARGE', `${what} is past the limit of ${limit}`, details);
}

/** Makes the `PARSE` error for a malformed map, which Tiled itself would never write. */
export const damagedError = (detail: string) => parseError('tiled-damaged', detail, { detail });

/** Returns the list of nodes under `key`, which is empty if the key is absent. Throws if it holds anything else. */
export function children(node: Node, key: string): Node[] {
  const list = node[key] ?? [];
  if (!Array.isArray(list) || !list.every(isObject)) throw damagedError(`the map's ${key} must be a list of objects`);
  return list;
}

/**
 * Reads a numeric attribute, which is a string if it came from XML. Returns `otherwise` if the attribute is absent.
 * Throws if the attribute is not a finite number, or is absent and there is no `otherwise`.
 */
export function numberIn(node: Node, key: string, otherwise?: number): number {
  const value = node[key] ?? otherwise;
  const number = typeof value === 'string' && value.trim() ? Number(value) : value;
  if (typeof number === 'number' && Number.isFinite(number)) return number;
  throw damagedError(`${key} is ${showValue(value)} in the map; it must be a number`);
}

/** Reads an attribute as `numberIn` does, and throws unless it is an integer of at least `least`. */
export function integerIn(node: Node, key: string, least: number, otherwise?: number): number {
  const number = numberIn(node, key, otherwise);
  if (Number.isInteger(number) && number >= least) return number;
  throw damagedError(`${key} is ${number} in the map; it must be a whole number${least > 0 ? ' above 0' : ''}`);
}

/** Returns a value as trimmed, lower-case text, for comparing names. An object, `null` or `undefined` becomes `''`. */
export const normalized = (value: unknown) =>
  isObject(value)
    ? ''
    : String(value ?? '')
        .trim()
        .toLowerCase();

export const nameOf = (node: Node) => (typeof node.name === 'string' ? node.name : '');

/** Returns the normalised class of a tile or an object. Tiled 1.9 saves it as `class`, and other versions as `type`. */
export const classOf = (node: Node) => normalized(node.class) || normalized(node.type);

/**
 * Returns a node's custom properties, by normalised name. Before Tiled 1.2, JSON held them in an object, not a list.
 */
export function propertiesOf({ properties }: Node): Map<string, unknown> {
  const entries = Array.isArray(properties)
    ? properties.filter(isObject).map(({ name, value }) => [name, value])
    : Object.entries(properties ?? {});
  return new Map(entries.map(([name, value]) => [normalized(name), value]));
}

/** Reads a boolean property, which the map's author may also have typed as a string or a number. */
export const isTrue = (value: unknown) => /^(true|yes|1)$/.test(normalized(value));

/**
 * Tests whether the map is a "slidemaze map": a map with the custom property `slidemaze`, which `formatTiled` writes
 * and an author may add. Names such as `portal` and `edge` have this package's meaning only in such a map.
 */
export const isSlidemazeMap = (map: Node) => propertiesOf(map).has('slidemaze');

/**
 * Tests whether the names that were added in `version` of slidemaze's formats apply in this map. Other games, and older
 * slidemaze maps, may use `rock` or `door` for something else. For a `version` of 2 or less, this returns `true` for
 * any map, even without the property `slidemaze`.
 */
export const hasVersion = (map: Node, version: number) =>
  version <= 2 || Number(propertiesOf(map).get('slidemaze')) >= version;

const LAYER_TYPES: unknown[] = ['tilelayer', 'objectgroup', 'imagelayer', 'group'];

/** Lists every layer and group in drawing order, from the bottom up. A group comes just before its contents. */
export function layersOf(map: Node): Layer[] {
  const inside = (node: Node, parent?: Layer): Layer[] =>
    children(node, 'layers').map((child) => {
      if ((child.data || child.objects) && !LAYER_TYPES.includes(child.type)) {
        throw damagedError(`layer ${JSON.stringify(nameOf(child))} has the unknown type ${showValue(child.type)}`);
      }
      const { x, y } = parent?.offset ?? { x: 0, y: 0 };
      const offset = { x: x + numberIn(child, 'offsetx', 0), y: y + numberIn(child, 'offsety', 0) };
      return { node: child, name: nameOf(child), path: `${parent?.path ?? ''}/${nameOf(child)}`, parent, offset };
    });
  const found = [];
  const pending = inside(map).reverse();
  for (let layer = pending.pop(); layer; layer = pending.pop()) {
    found.push(layer);
    for (const child of inside(layer.node, layer).reverse()) pending.push(child);
  }
  return found;
}

export const hasTiles = (layer: Layer) => layer.node.type === 'tilelayer';
export const hasObjects = (layer: Layer) => layer.node.type === 'objectgroup';
