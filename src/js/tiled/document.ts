// The text of a .tmj or .tmx file into a map.

import { XmlError } from '@rgrove/parse-xml';
import { invalidOption } from '../boundary/checks.js';
import { isObject, isSlidemazeError, showValue } from '../boundary/errors.js';
import { LIMITS } from '../boundary/limits.js';
import { type Node, tooLarge, unreadable } from './map.js';
import { fromTmx } from './tmx.js';

export function checkLength(length: number): void {
  if (length > LIMITS.textLength) throw tooLarge('the text', '128 MiB');
}

export function readMap(text: unknown): Node {
  if (typeof text !== 'string') throw invalidOption('text', text, 'a string');
  checkLength(text.length);
  const start = Math.max(0, text.search(/\S/));
  const body = text.slice(start);
  const fault = (reason: string, message: string, index = 0, values = {}) => {
    const lines = text.slice(0, start + index).split(/\r\n?|\n/);
    const [line, column] = [lines.length, lines[lines.length - 1].length + 1];
    return unreadable(reason, `line ${line}, column ${column}: ${message}`, values, { line, column });
  };

  let map: unknown;
  try {
    if (body[0] === '<') map = fromTmx(body);
    if (body[0] === '{') map = JSON.parse(body.trimEnd());
  } catch (error) {
    if (isSlidemazeError(error)) throw error;
    const [said] = (error as Error).message.split(/ \(line |\n/);
    const detail = error instanceof RangeError ? 'it is nested too deeply' : said;
    const position = error instanceof XmlError ? error.pos : Number(/position (\d+)/.exec(detail)?.[1] ?? 0);
    throw fault('tiled-damaged', `the map is damaged or cut off: ${detail}`, position, { detail });
  }
  if (!isObject(map) || !map.layers) {
    throw fault('not-tiled', 'this is not a .tmx or .tmj map; parseLevel reads other forms, CSV too');
  }
  if ((map.orientation ?? 'orthogonal') !== 'orthogonal') {
    const orientation = typeof map.orientation === 'string' ? map.orientation : showValue(map.orientation);
    const message = `the map's orientation is ${JSON.stringify(orientation)}; only orthogonal maps are grids`;
    throw unreadable('tiled-orientation', message, { orientation });
  }
  return map;
}
