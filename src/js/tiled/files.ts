// This file inlines the external templates and tilesets that a map refers to, as if they had been saved in the map. A
// reference to a file that was not given stays as it is, for `missing.ts` to find.

import { invalidOption, text } from '../boundary/checks.js';
import { isObject } from '../boundary/errors.js';
import { readFile } from './document.js';
import { children, classOf, damagedError, hasObjects, layersOf, type Node, numberIn, propertiesOf } from './map.js';
import { tileIdOf } from './shapes.js';

/** `Files` is the `files` option: the text of each external file, by its path in the map. */
export type Files = Readonly<Record<string, string | undefined>>;

const SHAPES = ['polygon', 'polyline', 'ellipse', 'capsule', 'point'];
/**
 * This is the gap in global tile ids between the map's last tileset and a template's tileset that is appended after it.
 * The gap is generous because the size of the last tileset may be unknown.
 */
const RESERVED_IDS = 2 ** 16;

export function checkFiles(files: unknown = {}): Files {
  if (!isObject(files) || Symbol.iterator in files) throw invalidOption('files', files, 'an object of texts by path');
  for (const [path, file] of Object.entries(files)) text(file ?? '', `files[${JSON.stringify(path)}]`);
  return files as Files;
}

/** Changes `map` in place, so that its objects and tilesets include what their files in `files` define. */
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

/**
 * Returns a template's object. A tile object's `gid` is renumbered from the template's tileset to the map's, and that
 * tileset is appended to `tilesets` if the map does not have it.
 */
function objectOf({ object, tileset }: Node, path: string, tilesets: Node[]): Node {
  if (!isObject(object)) throw damagedError(`the template ${JSON.stringify(path)} has no object`);
  if (!tileIdOf(object) || !isObject(tileset)) return object;
  const source = resolvePath(String(tileset.source), path);
  let entry = tilesets.find((each) => resolvePath(String(each.source)) === source);
  if (!entry) {
    const last = tilesets.reduce((most, each) => Math.max(most, numberIn(each, 'firstgid', 1)), 0);
    entry = { source, firstgid: last + RESERVED_IDS };
    tilesets.push(entry);
  }
  return { ...object, gid: tileIdOf(object) - numberIn(tileset, 'firstgid', 1) + numberIn(entry, 'firstgid', 1) };
}

/** Resolves a path that is relative to the file `from` into one that is relative to the map. */
function resolvePath(path: string, from = ''): string {
  const isAbsolute = /^(\w*:)?\//.test(path);
  const parts = isAbsolute ? [] : from.split('/').slice(0, -1);
  for (const part of path.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/**
 * Merges an object with its template, `base`. The object stores only what it overrides. As in Tiled, an empty name or a
 * size of 0 overrides nothing.
 */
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
