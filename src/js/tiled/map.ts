// A Tiled map, whichever file it came from. It has the shape and the names of the JSON format.

import { isObject, showValue, slidemazeError } from '../boundary/errors.js';
import type { SlidemazeError } from '../types.js';

export type Node = Record<string, unknown>;

/** Pixels, or cells, from the top left. */
export interface Point {
  x: number;
  y: number;
}

export interface Layer {
  node: Node;
  name: string;
  /** The names of the groups around it and its own, each after a `/`. */
  path: string;
  parent: Layer | undefined;
  /** In pixels, with the offsets of the groups around it. */
  offset: Point;
}

export function unreadable(
  reason: string,
  message: string,
  values: Record<string, string | number>,
  more?: Pick<SlidemazeError, 'option' | 'choices' | 'line' | 'column'>,
): SlidemazeError {
  return slidemazeError('PARSE', message, { reason, values, ...more });
}

export function tooLarge(what: string, limit: string): SlidemazeError {
  const details = { reason: 'tiled-too-large', values: { what, limit } };
  return slidemazeError('TOO_LARGE', `${what} is past the limit of ${limit}`, details);
}

/** For what Tiled itself would never write. */
export const damaged = (detail: string) => unreadable('tiled-damaged', detail, { detail });

export function children(node: Node, key: string): Node[] {
  const list = node[key] ?? [];
  if (!Array.isArray(list) || !list.every(isObject)) throw damaged(`the map's ${key} must be a list of objects`);
  return list;
}

/** An attribute, which XML gives as text. */
export function numberIn(node: Node, key: string, otherwise?: number): number {
  const value = node[key] ?? otherwise;
  const number = typeof value === 'string' && value.trim() ? Number(value) : value;
  if (typeof number === 'number' && Number.isFinite(number)) return number;
  throw damaged(`${key} is ${showValue(value)} in the map; it must be a number`);
}

export function integerIn(node: Node, key: string, least: number, otherwise?: number): number {
  const number = numberIn(node, key, otherwise);
  if (Number.isInteger(number) && number >= least) return number;
  throw damaged(`${key} is ${number} in the map; it must be a whole number${least > 0 ? ' above 0' : ''}`);
}

/** A name as people mean it: in any letter case, and with stray spaces. */
export const word = (value: unknown) =>
  isObject(value)
    ? ''
    : String(value ?? '')
        .trim()
        .toLowerCase();

export const nameOf = (node: Node) => (typeof node.name === 'string' ? node.name : '');

/** Of a tile or an object. Tiled 1.9 alone saves it as `class`. */
export const classOf = (node: Node) => word(node.class) || word(node.type);

/** The custom properties, by `word` of their names. Before Tiled 1.2, JSON held them in an object. */
export function propertiesOf({ properties }: Node): Map<string, unknown> {
  const entries = Array.isArray(properties)
    ? properties.filter(isObject).map(({ name, value }) => [name, value])
    : Object.entries(properties ?? {});
  return new Map(entries.map(([name, value]) => [word(name), value]));
}

/** A property that is a bool, or that was typed as a string or a number in place of one. */
export const isTrue = (value: unknown) => /^(true|yes|1)$/.test(word(value));

/** Whether `formatTiled` wrote the map, so that words such as `portal` and `edge` have our meaning in it. */
export const isOurs = (map: Node) => propertiesOf(map).has('slidemaze');

/**
 * Whether the map knows the names that `version` of our formats brought. Other games, and earlier maps of ours, may have a
 * `rock` or a `door` of their own. The names of version 2 count whatever version the map states.
 */
export const hasVersion = (map: Node, version: number) =>
  version <= 2 || Number(propertiesOf(map).get('slidemaze')) >= version;

const LAYER_TYPES: unknown[] = ['tilelayer', 'objectgroup', 'imagelayer', 'group'];

/** Every layer and group, from the bottom up. */
export function layersOf(map: Node): Layer[] {
  const inside = (node: Node, parent?: Layer): Layer[] =>
    children(node, 'layers').map((child) => {
      if ((child.data || child.objects) && !LAYER_TYPES.includes(child.type)) {
        throw damaged(`layer ${JSON.stringify(nameOf(child))} has the unknown type ${showValue(child.type)}`);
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
