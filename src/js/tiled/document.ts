// The text of a map, a tileset or a template, in XML or JSON, into its nodes.

import { XmlError } from '@rgrove/parse-xml';
import { invalidOption } from '../boundary/checks.js';
import { isObject, isSlidemazeError, showValue } from '../boundary/errors.js';
import { LIMITS } from '../boundary/limits.js';
import { damaged, type Node, tooLarge, unreadable } from './map.js';
import { fromTmx } from './tmx.js';

export function checkLength(length: number): void {
  if (length > LIMITS.textLength) throw tooLarge('the text', '128 MiB');
}

const startOf = (text: string) => Math.max(0, text.search(/\S/));

function parse(text: string, fault: (detail: string, index: number) => Error): unknown {
  checkLength(text.length);
  const body = text.trimStart();
  try {
    return body[0] === '<' ? fromTmx(body) : body[0] === '{' && JSON.parse(body.trimEnd());
  } catch (error) {
    if (isSlidemazeError(error)) throw error;
    const [said] = (error as Error).message.split(/ \(line |\n/);
    const detail = error instanceof RangeError ? 'it is nested too deeply' : said;
    const position = error instanceof XmlError ? error.pos : Number(/position (\d+)/.exec(detail)?.[1] ?? 0);
    throw fault(detail, startOf(text) + position);
  }
}

function placeIn(text: string, index: number) {
  const lines = text.slice(0, index).split(/\r\n?|\n/);
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}

export function readMap(text: unknown): Node {
  if (typeof text !== 'string') throw invalidOption('text', text, 'a string');
  const fault = (reason: string, message: string, index: number, values = {}) => {
    const place = placeIn(text, index);
    return unreadable(reason, `line ${place.line}, column ${place.column}: ${message}`, values, place);
  };
  const map = parse(text, (detail, index) =>
    fault('tiled-damaged', `the map is damaged or cut off: ${detail}`, index, { detail }),
  );
  if (!isObject(map) || !map.layers) {
    throw fault('not-tiled', 'this is not a .tmx or .tmj map; parseLevel reads other forms, CSV too', startOf(text));
  }
  if ((map.orientation ?? 'orthogonal') !== 'orthogonal') {
    const orientation = typeof map.orientation === 'string' ? map.orientation : showValue(map.orientation);
    const message = `the map's orientation is ${JSON.stringify(orientation)}; only orthogonal maps are grids`;
    throw unreadable('tiled-orientation', message, { orientation });
  }
  return map;
}

/** An error's `line` is always the map's, so here the place is only in the message. */
export function readFile(text: string, path: string, type: 'tileset' | 'template'): Node {
  const name = `the ${type} ${JSON.stringify(path)}`;
  const file = parse(text, (detail, index) =>
    damaged(`${name} is damaged or cut off at line ${placeIn(text, index).line}: ${detail}`),
  );
  // Before Tiled 1.0, JSON did not name its type.
  if (isObject(file) && (file.type ?? (file.tilewidth && 'tileset')) === type) return file;
  throw damaged(`${name} is not a ${type} of Tiled`);
}
