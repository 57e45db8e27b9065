// This file parses the text of a map, a tileset or a template, in XML or JSON, and reports where in the text a syntax
// error is.

import { XmlError } from '@rgrove/parse-xml';
import { invalidOption } from '../boundary/checks.js';
import { isObject, isSlidemazeError, showValue } from '../boundary/errors.js';
import { LIMITS } from '../boundary/limits.js';
import { damagedError, type Node, parseError, tooLargeError } from './map.js';
import { fromTmx } from './tmx.js';

/** Throws `TOO_LARGE` if a text of this length is past the limit. */
export function checkLength(length: number): void {
  if (length > LIMITS.textLength) throw tooLargeError('the text', '128 MiB');
}

const startOf = (text: string) => Math.max(0, text.search(/\S/));

/**
 * Parses XML or JSON. Returns a falsy value if the text is neither, or is XML but not Tiled's. For a syntax error, it
 * calls `makeError` with the parser's message and the error's index in `text`, and throws the result.
 */
function parse(text: string, makeError: (detail: string, index: number) => Error): unknown {
  checkLength(text.length);
  const body = text.trimStart();
  try {
    return body[0] === '<' ? fromTmx(body) : body[0] === '{' && JSON.parse(body.trimEnd());
  } catch (error) {
    if (isSlidemazeError(error)) throw error;
    const [said] = (error as Error).message.split(/ \(line |\n/);
    const detail = error instanceof RangeError ? 'it is nested too deeply' : said;
    const position = error instanceof XmlError ? error.pos : Number(/position (\d+)/.exec(detail)?.[1] ?? 0);
    throw makeError(detail, startOf(text) + position);
  }
}

function placeIn(text: string, index: number) {
  const lines = text.slice(0, index).split(/\r\n?|\n/);
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}

/** Parses a map, and throws unless it is an orthogonal Tiled map. */
export function readMap(text: unknown): Node {
  if (typeof text !== 'string') throw invalidOption('text', text, 'a string');
  const errorAt = (reason: string, message: string, index: number, values = {}) => {
    const place = placeIn(text, index);
    return parseError(reason, `line ${place.line}, column ${place.column}: ${message}`, values, place);
  };
  const map = parse(text, (detail, index) =>
    errorAt('tiled-damaged', `the map is damaged or cut off: ${detail}`, index, { detail }),
  );
  if (!isObject(map) || !map.layers) {
    throw errorAt('not-tiled', 'this is not a .tmx or .tmj map; parseLevel reads other forms, CSV too', startOf(text));
  }
  if ((map.orientation ?? 'orthogonal') !== 'orthogonal') {
    const orientation = typeof map.orientation === 'string' ? map.orientation : showValue(map.orientation);
    const message = `the map's orientation is ${JSON.stringify(orientation)}; only orthogonal maps are grids`;
    throw parseError('tiled-orientation', message, { orientation });
  }
  return map;
}

/**
 * Parses an external tileset or template. The `line` field of an error always refers to the map, so a syntax error here
 * has its line only in the message.
 */
export function readFile(text: string, path: string, type: 'tileset' | 'template'): Node {
  const name = `the ${type} ${JSON.stringify(path)}`;
  const file = parse(text, (detail, index) =>
    damagedError(`${name} is damaged or cut off at line ${placeIn(text, index).line}: ${detail}`),
  );
  // Before Tiled 1.0, a JSON file had no `type`, so a tileset is recognised by its `tilewidth`.
  if (isObject(file) && (file.type ?? (file.tilewidth && 'tileset')) === type) return file;
  throw damagedError(`${name} is not a ${type} of Tiled`);
}
