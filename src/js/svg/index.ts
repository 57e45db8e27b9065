// The entry point `slidemaze/svg`, which draws a level. It uses `slidemaze/play` to validate the level and to replay a
// route.

import { invalidOption, withKeys } from '../boundary/checks.js';
import { checkSize } from '../plain/grid.js';
import { toLevel } from '../play.js';
import type { CellInput, Level, PoseInput, Solution } from '../types.js';
import { drawBallPieces, drawGround, drawSnakePieces, drawTiles } from './board.js';
import { type ColorName, readColors } from './colors.js';
import { element, escaped } from './markup.js';
import { drawRoute } from './route.js';

const DEFAULT_CELL_SIZE = 32;

/** `SvgOptions` are the options of `toSvg`. */
export interface SvgOptions {
  /**
   * A route to draw: the result of `solve`, or a list of positions such as its `path`. A list shows one piece only,
   * while a solution shows the moves of every piece.
   */
  route?: Solution | readonly (CellInput | PoseInput)[] | null | undefined;
  /** The side of a cell, in pixels. The default is 32. */
  cellSize?: number | undefined;
  /** CSS colours that replace the default ones, as in `{ wall: 'navy' }`. */
  colors?: { [Name in ColorName]?: string | undefined } | undefined;
}

/**
 * Draws a level with its tiles, its pieces and an optional route, and returns a complete SVG document. The document has
 * no ids, styles or fonts, so it can also be inlined in an HTML page.
 */
export function toSvg(level: Level, options: SvgOptions = {}): string {
  const plain = toLevel(level);
  const [rows, cols] = [plain.grid.length, plain.grid[0].length];
  checkSize(rows, cols);
  const {
    route,
    cellSize = DEFAULT_CELL_SIZE,
    colors: given = {},
  } = withKeys(options, 'options', ['route', 'cellSize', 'colors']);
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
