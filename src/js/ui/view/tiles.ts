// This module draws tiles, the labels of portals, and the board's edge on a canvas.

import type { Cell } from 'slidemaze/play';
import { BADGE, circle, edgeColour } from '../look/figures.js';
import { tileStamps } from '../look/stamps.js';
import { isWithin, type Maze } from '../model/maze.js';
import { among, cellsOfTile, isLink, splitFixedAndItems, type Tile } from '../model/tiles.js';
import { drawFigures, drawGlyph, type Surface } from './surface.js';

/** Draws the visible tiles that play never changes. `drawScene` draws the others. */
export function drawTiles(surface: Surface, maze: Maze): void {
  const view = surface.camera.visible(maze);
  const isShown = (tile: Tile) => cellsOfTile(tile).some((cell) => isWithin(view, cell));
  drawStamps(surface, splitFixedAndItems(maze.tiles)[0].filter(isShown));
}

export function drawStamps(surface: Surface, tiles: readonly Tile[]): void {
  for (const { at, figures, turn } of tileStamps(tiles, surface.figures)) drawFigures(surface, at, figures, { turn });
}

/** A portal's label is left out if its font would be smaller than this, since it could not be read. */
const MIN_LABEL_PIXELS = 5;

/**
 * Labels the portals with letters, to show where each leads. After Z, the labels are numbers from 27.
 *
 * ```text
 * two portals that lead to each other     A    and  A
 * a portal that leads to a plain cell     →A   and  A on that cell
 * a portal that leads to another portal   A→B  where B is the other portal's letter
 * ```
 */
export function drawPortalLetters(surface: Surface, { tiles }: Maze): void {
  const { context, camera, palette } = surface;
  const portals = tiles.filter(isLink);
  const isPortal = among(portals.map(({ at }) => at));
  const leadsTo = new Map(portals.map(({ at, to }) => [String(at), String(to)]));
  const letters = new Map<string, string>();
  let count = 0;
  const letterOf = (cell: Cell) => {
    const [key, twin] = [String(cell), leadsTo.get(String(cell)) ?? ''];
    const shared = leadsTo.get(twin) === key ? letters.get(twin) : undefined;
    if (!letters.has(key)) letters.set(key, shared ?? (count < 26 ? String.fromCharCode(65 + count++) : `${++count}`));
    return letters.get(key) as string;
  };
  // A label in the centre would hide a portal's art, so with art it goes in the top left corner.
  const offset = surface.figures.portal[0].art ? -BADGE.offset / 100 : 0;
  const label = (cell: Cell, text: string) => {
    const [size, [row, col]] = [camera.scale * (text.length > 1 ? 0.24 : 0.34), cell.map((at) => at + offset)];
    if (size < MIN_LABEL_PIXELS) return;
    drawFigures(surface, [row, col], [{ path: circle(22), fill: palette.floor }]);
    drawGlyph(context, text, palette.portal, ...camera.toScreen(row + 0.5, col + 0.5), size);
  };
  for (const { at, to = at } of portals) {
    const isPair = leadsTo.get(String(to)) === String(at);
    label(at, isPair ? letterOf(at) : `${isPortal(to) ? letterOf(at) : ''}→${letterOf(to)}`);
    if (!isPortal(to)) label(to, letterOf(to));
  }
}

/** Marks an edge that is not a wall: a dashed line if pieces fall off, or a line with outward arrows if it wraps. */
export function drawEdge(surface: Surface, { edge, rows, cols }: Maze): void {
  if (edge === 'wall') return;
  const { context, camera, palette } = surface;
  const colour = edgeColour(palette, edge);
  context.save();
  Object.assign(context, { strokeStyle: colour, lineWidth: 3 });
  context.setLineDash(edge === 'fall' ? [9, 7] : []);
  const { top, left, bottom, right } = camera.visible({ rows, cols });
  const [x, y] = camera.toScreen(top, left);
  context.strokeRect(x - 1, y - 1, (right - left) * camera.scale + 3, (bottom - top) * camera.scale + 3);
  context.restore();
  if (edge === 'fall') return;
  const sides = [
    [(rows - 1) / 2, cols - 0.5],
    [rows - 0.5, (cols - 1) / 2],
    [(rows - 1) / 2, -0.5],
    [-0.5, (cols - 1) / 2],
  ];
  for (const [turn, side] of sides.entries()) {
    drawFigures(surface, side, [{ path: 'M0-40 45 0 0 40Z', fill: colour }], { size: 24, turn });
  }
}
