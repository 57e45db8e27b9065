// The little of SVG that the pictures use. One unit is one cell.

import type { Cell } from '../types.js';

type Attributes = Record<string, string | number>;

/** XML has no way to write these, not even as references. */
const NOT_XML = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

export const escaped = (text: string) =>
  text.replace(NOT_XML, '\uFFFD').replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);

export function element(name: string, attributes: Attributes, content = ''): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(String(value))}"`);
  return `<${name}${pairs.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

/** One path for all the shapes of a kind, or nothing if there are none. */
export const path = (shapes: string[], attributes: Attributes) =>
  shapes.length > 0 ? element('path', { d: shapes.join(''), ...attributes }) : '';

export const stroke = (color: string, width: number) => ({ stroke: color, 'stroke-width': width });

const rounded = (number: number) => Math.round(number * 1000) / 1000;

/** The middle of a cell, or a point that far from it. */
export const point = ([row, col]: readonly number[], right = 0, down = 0) =>
  `${rounded(col + 0.5 + right)} ${rounded(row + 0.5 + down)}`;

export const line = (cells: (readonly number[])[]) => `M${cells.map((cell) => point(cell)).join(' ')}`;
export const box = ([row, col]: Cell, width = 1, height = 1) => `M${col} ${row}h${width}v${height}h${-width}z`;
