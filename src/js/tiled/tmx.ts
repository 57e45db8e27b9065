// This file converts Tiled's XML to the structure of its JSON, so that the rest of the reader handles only one format.

import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { type Node, tooLargeError } from './map.js';

/** This limits the tags in a file, because the XML parser needs some hundreds of bytes of memory for each. */
const MAX_TAGS = 2 ** 20;
/** This matches a run of the `<tile/>` elements with which the XML encoding lists a layer's cells. */
const RUN_OF_TILES = /(?:<tile(?: gid="\d+")? ?\/>\s*){16,4096}/g;
const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['group', 'group'],
]);

/** Parses the XML of a map, a tileset or a template. Returns `undefined` if the root element is none of those. */
export function fromTmx(text: string): Node | undefined {
  const xml = text.replace(RUN_OF_TILES, foldTiles);
  if (xml.split('<', MAX_TAGS + 2).length > MAX_TAGS + 1) throw tooLargeError('the map', `${MAX_TAGS} XML tags`);
  const { root } = parseXml(xml, { ignoreUndefinedEntities: true });
  if (root?.name === 'tileset') return { ...tileset(root), type: 'tileset' };
  if (root?.name === 'template') {
    const [base] = elements(root, 'object').map(object);
    return { type: 'template', object: base, tileset: first(root, 'tileset')?.attributes };
  }
  if (root?.name !== 'map') return undefined;
  return { ...node(root), type: 'map', tilesets: elements(root, 'tileset').map(tileset), layers: layers(root) };
}

/**
 * Replaces a run of `<tile/>` elements with one, such as `<tile gid="1,0,2"/>`, to save memory in the parser. The
 * element is padded to the length of the run, so that a later syntax error keeps its index in the text.
 */
function foldTiles(run: string): string {
  const ids = run.split('<').slice(1);
  return `${`<tile gid="${ids.map((tile) => /\d+/.exec(tile)?.[0] ?? 0)}"`.padEnd(run.length - 2, '\n')}/>`;
}

function elements(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && (name === undefined || child.name === name),
  );
}

const first = (parent: XmlElement, name: string): XmlElement | undefined => elements(parent, name)[0];

/** Converts an element's attributes and custom properties. */
function node(element: XmlElement): Node {
  // Tiled stores a multi-line value as the element's text, not as an attribute.
  const property = ({ attributes, text }: XmlElement) => ({ name: attributes.name, value: attributes.value ?? text });
  return { ...element.attributes, properties: elements(first(element, 'properties'), 'property').map(property) };
}

function tileset(element: XmlElement): Node {
  const tiles = elements(element, 'tile').map((tile) => {
    const image = first(tile, 'image')?.attributes;
    return { ...node(tile), imagewidth: image?.width, imageheight: image?.height };
  });
  return { ...element.attributes, tileoffset: first(element, 'tileoffset')?.attributes, tiles };
}

function layers(parent: XmlElement): Node[] {
  return elements(parent)
    .filter((element) => LAYER_TYPES.has(element.name))
    .map((layer) => ({
      ...layer.attributes,
      ...data(first(layer, 'data')),
      type: LAYER_TYPES.get(layer.name),
      layers: layers(layer),
      objects: elements(layer, 'object').map(object),
    }));
}

function object(element: XmlElement): Node {
  const points = (shape: string) => {
    const pairs = first(element, shape)?.attributes.points?.trim().split(/\s+/);
    return pairs?.map((pair) => pair.split(',')).map(([x, y]) => ({ x, y }));
  };
  const [ellipse, capsule, point] = ['ellipse', 'capsule', 'point'].map((shape) => first(element, shape) !== undefined);
  return { ...node(element), polygon: points('polygon'), polyline: points('polyline'), ellipse, capsule, point };
}

/** Converts a layer's `<data>`. Tiles that are listed as elements are joined into CSV. */
function data(element: XmlElement | undefined): Node {
  if (!element) return {};
  const { encoding, compression } = element.attributes;
  const ids = (parent: XmlElement) => elements(parent, 'tile').map((tile) => tile.attributes.gid ?? 0);
  const content = (parent: XmlElement) => (encoding ? parent.text : ids(parent).join());
  const chunks = elements(element, 'chunk').map((chunk) => ({ ...chunk.attributes, data: content(chunk) }));
  return { encoding: encoding || 'csv', compression, ...(chunks.length ? { chunks } : { data: content(element) }) };
}
