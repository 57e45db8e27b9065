// The templates and tilesets that a map names, put into the map as if they had been saved in it.

import { invalidOption, text } from '../boundary/checks.js';
import { isObject } from '../boundary/errors.js';
import { readFile } from './document.js';
import { children, classOf, damaged, hasObjects, layersOf, type Node, numberIn, propertiesOf } from './map.js';
import { tileIdOf } from './shapes.js';

export type Files = Readonly<Record<string, string | undefined>>;

const SHAPES = ['polygon', 'polyline', 'ellipse', 'capsule', 'point'];
/** The ids that are left to a tileset whose size may not be known. */
const TILESET_ROOM = 2 ** 16;

export function checkFiles(files: unknown = {}): Files {
  if (!isObject(files) || Symbol.iterator in files) throw invalidOption('files', files, 'an object of texts by path');
  for (const [path, file] of Object.entries(files)) text(file ?? '', `files[${JSON.stringify(path)}]`);
  return files as Files;
}

export function embedFiles(map: Node, files: Files): void {
  const open = (path: unknown, type: 'tileset' | 'template') => {
    const file = typeof path === 'string' ? files[path] : undefined;
    return typeof file === 'string' ? readFile(file, String(path), type) : undefined;
  };
  const tilesets = [...children(map, 'tilesets')];
  const templates = new Map<unknown, Node | undefined>();
  for (const { node } of layersOf(map).filter(hasObjects)) {
    node.objects = children(node, 'objects').map((object) => {
      const path = object.template;
      if (!templates.has(path)) {
        const template = open(path, 'template');
        templates.set(path, template && objectOf(template, String(path), tilesets));
      }
      const base = templates.get(path);
      return base ? instanceOf(base, object) : object;
    });
  }
  map.tilesets = tilesets.map((entry) => {
    const tileset = open(entry.source, 'tileset');
    return tileset ? { ...tileset, firstgid: entry.firstgid } : entry;
  });
}

/** The template's object, with its tile numbered as in the map. Its tileset joins the map's if it is not there. */
function objectOf({ object, tileset }: Node, path: string, tilesets: Node[]): Node {
  if (!isObject(object)) throw damaged(`the template ${JSON.stringify(path)} has no object`);
  if (!tileIdOf(object) || !isObject(tileset)) return object;
  const source = resolved(String(tileset.source), path);
  let entry = tilesets.find((each) => resolved(String(each.source)) === source);
  if (!entry) {
    const last = tilesets.reduce((most, each) => Math.max(most, numberIn(each, 'firstgid', 1)), 0);
    entry = { source, firstgid: last + TILESET_ROOM };
    tilesets.push(entry);
  }
  return { ...object, gid: tileIdOf(object) - numberIn(tileset, 'firstgid', 1) + numberIn(entry, 'firstgid', 1) };
}

/** A path that the file at `from` gives, as the map would give it. */
function resolved(path: string, from = ''): string {
  const isAbsolute = /^(\w*:)?\//.test(path);
  const parts = isAbsolute ? [] : from.split('/').slice(0, -1);
  for (const part of path.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** An instance holds only what differs from its template. As in Tiled, an empty name or size is no difference. */
function instanceOf(base: Node, { template, ...own }: Node): Node {
  const shape = SHAPES.some((key) => own[key]) ? own : base;
  const { width, height } = numberIn(own, 'width', 0) && numberIn(own, 'height', 0) ? own : base;
  return {
    ...base,
    ...own,
    ...Object.fromEntries(SHAPES.map((key) => [key, shape[key]])),
    gid: own.gid || base.gid,
    name: own.name || base.name,
    class: classOf(own) || classOf(base),
    width,
    height,
    properties: Object.fromEntries([...propertiesOf(base), ...propertiesOf(own)]),
  };
}
