// The text of a .tmj or .tmx file into a map.

import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { isObject, showValue, slidemazeError } from '../boundary/errors.js';
import { type Node, unreadable } from './map.js';

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['group', 'group'],
]);

export function readMap(text: string): Node {
  const start = Math.max(0, text.search(/\S/));
  const body = text.slice(start);
  const fault = (message: string, index: number) => {
    const lines = text.slice(0, start + index).split(/\r\n?|\n/);
    const [line, column] = [lines.length, lines[lines.length - 1].length + 1];
    return slidemazeError('PARSE', `line ${line}, column ${column}: ${message}`, { line, column });
  };
  if (!/^[<{]/.test(body)) throw fault('this is not a .tmx or .tmj map; parseLevel reads other forms, CSV too', 0);

  let map: unknown;
  try {
    map =
      body[0] === '<' ? fromXml(parseXml(body, { ignoreUndefinedEntities: true }).root) : JSON.parse(body.trimEnd());
  } catch (error) {
    if (error instanceof RangeError) throw fault('the map is nested too deeply', 0);
    const [message] = (error as Error).message.split(/ \(line |\n/);
    const position = error instanceof XmlError ? error.pos : Number(/position (\d+)/.exec(message)?.[1] ?? 0);
    throw fault(`the map is damaged or cut off: ${message}`, position);
  }
  if (!isObject(map) || !map.layers) throw fault('this is not a Tiled map; parseLevel reads other forms', 0);
  if ((map.orientation ?? 'orthogonal') !== 'orthogonal') {
    throw unreadable(`the map's orientation is ${showValue(map.orientation)}; only orthogonal maps are grids`);
  }
  return map;
}

function elements(parent: XmlElement, name?: string): XmlElement[] {
  return parent.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && (name === undefined || child.name === name),
  );
}

function fromXml(root: XmlElement | null): Node | undefined {
  if (root?.name !== 'map') return undefined;
  const tilesets = elements(root, 'tileset').map((tileset) => tileset.attributes);
  return { ...root.attributes, tilesets, layers: xmlLayers(root) };
}

function xmlLayers(parent: XmlElement): Node[] {
  const layers = elements(parent).filter((element) => LAYER_TYPES.has(element.name));
  return layers.map((layer) => {
    const [data] = elements(layer, 'data');
    return {
      ...layer.attributes,
      ...(data && xmlData(data)),
      type: LAYER_TYPES.get(layer.name),
      layers: xmlLayers(layer),
      objects: elements(layer, 'object').map((object) => object.attributes),
    };
  });
}

function xmlData(data: XmlElement): Node {
  const { encoding, compression } = data.attributes;
  const content = (element: XmlElement) =>
    encoding ? element.text : elements(element, 'tile').map((tile) => Number(tile.attributes.gid ?? 0));
  const chunks = elements(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: content(chunk) }));
  return { encoding, compression, ...(chunks.length ? { chunks } : { data: content(data) }) };
}
