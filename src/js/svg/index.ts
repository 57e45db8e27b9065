// `slidemaze/svg`: a picture of a level. It uses `slidemaze/play` to check the level and to replay a route.

import { invalidOption, withKeys } from '../boundary/checks.js';
import { checkSize } from '../plain/grid.js';
import { toLevel } from '../play.js';
import type { CellInput, Level, PoseInput, Solution } from '../types.js';
import { drawBallPieces, drawGround, drawSnakePieces, drawTiles } from './board.js';
import { type ColorName, readColors } from './colors.js';
import { element, escaped } from './markup.js';
import { drawRoute } from './route.js';

export interface SvgOptions {
  /** What `solve` returned, or a list of positions such as its `path`. */
  route?: Solution | readonly (CellInput | PoseInput)[] | null | undefined;
  /** The side of a cell in pixels. 32 if left out. */
  cellSize?: number | undefined;
  /** CSS colours, in place of the usual ones. */
  colors?: { [Name in ColorName]?: string | undefined } | undefined;
}

/** A whole SVG document, with no ids, styles or fonts, so that it can also stand inside a page. */
export function toSvg(level: Level, options: SvgOptions = {}): string {
  const plain = toLevel(level);
  const [rows, cols] = [plain.grid.length, plain.grid[0].length];
  checkSize(rows, cols);
  const { route, cellSize = 32, colors: given = {} } = withKeys(options, 'options', ['route', 'cellSize', 'colors']);
  if (typeof cellSize !== 'number' || !Number.isFinite(cellSize) || cellSize <= 0) {
    throw invalidOption('cellSize', cellSize, 'a number above 0');
  }
  const colors = readColors(given);
  const parts = [
    plain.title ? element('title', {}, escaped(plain.title)) : '',
    ...drawGround(plain, colors),
    ...(plain.puzzle === 'ball' ? drawTiles(plain, colors) : []),
    ...drawRoute(plain, route ?? [], colors),
    ...(plain.puzzle === 'ball' ? drawBallPieces(plain, colors) : drawSnakePieces(plain, colors)),
  ];
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    role: 'img',
    width: cols * cellSize,
    height: rows * cellSize,
    viewBox: `0 0 ${cols} ${rows}`,
    fill: 'none',
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  return `${element('svg', attributes, `\n${parts.filter(Boolean).join('\n')}\n`)}\n`;
}
