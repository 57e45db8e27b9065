// A Tiled map, whichever file it came from. It has the shape and the names of the JSON format.

import { isObject, showValue, slidemazeError } from '../boundary/errors.js';

export type Node = Record<string, unknown>;

/** A layer, with the pixel offsets of the groups around it added to its own. */
export interface Layer {
  node: Node;
  name: string;
  offsetX: number;
  offsetY: number;
}

export const unreadable = (message: string) => slidemazeError('PARSE', message);

export function children(node: Node, key: string): Node[] {
  const list = node[key] ?? [];
  if (!Array.isArray(list) || !list.every(isObject)) throw unreadable(`the map's ${key} must be a list of objects`);
  return list;
}

/** An attribute, which XML gives as text. */
export function numberIn(node: Node, key: string, otherwise?: number): number {
  const value = node[key] ?? otherwise;
  const number = typeof value === 'string' && value.trim() ? Number(value) : value;
  if (typeof number === 'number' && Number.isFinite(number)) return number;
  throw unreadable(`${key} is ${showValue(value)} in the map; it must be a number`);
}

export function integerIn(node: Node, key: string, least: number, otherwise?: number): number {
  const number = numberIn(node, key, otherwise);
  if (Number.isInteger(number) && number >= least) return number;
  throw unreadable(`${key} is ${number} in the map; it must be a whole number${least > 0 ? ' above 0' : ''}`);
}

export const nameOf = (node: Node) => (typeof node.name === 'string' ? node.name : '');

/** The layers of one type, from inside any groups, in the order of the file. */
export function layersOf(map: Node, type: 'tilelayer' | 'objectgroup'): Layer[] {
  const found = [];
  const pending = [{ node: map, name: '', offsetX: 0, offsetY: 0 }];
  for (let layer = pending.pop(); layer; layer = pending.pop()) {
    if (layer.node.type === type) found.push(layer);
    for (const node of [...children(layer.node, 'layers')].reverse()) {
      const offsetX = layer.offsetX + numberIn(node, 'offsetx', 0);
      const offsetY = layer.offsetY + numberIn(node, 'offsety', 0);
      pending.push({ node, name: nameOf(node), offsetX, offsetY });
    }
  }
  return found;
}
