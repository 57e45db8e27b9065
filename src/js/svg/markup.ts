// Helpers that write SVG elements and path data. One unit is one cell, and cells are given as `[row, col]`.

import type { Cell } from '../types.js';

type Attributes = Record<string, string | number>;

/** This matches the characters that XML cannot hold, even as character references. */
const NOT_XML = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

/** Escapes text for XML or HTML, as content or in an attribute. A character that XML cannot hold becomes U+FFFD. */
export const escaped = (text: string) =>
  text.replace(NOT_XML, '\uFFFD').replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);

export function element(name: string, attributes: Attributes, content = ''): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(String(value))}"`);
  return `<${name}${pairs.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

/** Returns one `<path>` element that draws all the shapes, or an empty string if there are none. */
export const path = (shapes: string[], attributes: Attributes) =>
  shapes.length > 0 ? element('path', { d: shapes.join(''), ...attributes }) : '';

export const stroke = (color: string, width: number) => ({ stroke: color, 'stroke-width': width });

const rounded = (number: number) => Math.round(number * 1000) / 1000;

/** Returns the coordinates of a cell's middle as `"x y"`, shifted by `right` and `down`. */
export const point = ([row, col]: readonly number[], right = 0, down = 0) =>
  `${rounded(col + 0.5 + right)} ${rounded(row + 0.5 + down)}`;

/** Returns the path data of a line through the middles of the cells. */
export const line = (cells: (readonly number[])[]) => `M${cells.map((cell) => point(cell)).join(' ')}`;
/** Returns the path data of a rectangle whose top left cell is `[row, col]`. */
export const box = ([row, col]: Cell, width = 1, height = 1) => `M${col} ${row}h${width}v${height}h${-width}z`;
