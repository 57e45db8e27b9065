// The tiles, the letters of portals, and the board's edge.

import type { Cell } from 'slidemaze/play';
import { BADGE, circle, edgeColour } from '../look/figures.js';
import { tileStamps } from '../look/stamps.js';
import { isWithin, type Maze } from '../model/maze.js';
import { among, cellsOfTile, fixedAndItems, isLink, type Tile } from '../model/tiles.js';
import { drawFigures, drawGlyph, type Surface } from './surface.js';

/** Draws the tiles on screen that play never changes. `drawScene` draws the others. */
export function drawTiles(surface: Surface, maze: Maze): void {
  const view = surface.camera.visible(maze);
  const isShown = (tile: Tile) => cellsOfTile(tile).some((cell) => isWithin(view, cell));
  drawStamps(surface, fixedAndItems(maze.tiles)[0].filter(isShown));
}

export function drawStamps(surface: Surface, tiles: readonly Tile[]): void {
  for (const { at, figures, turn } of tileStamps(tiles, surface.figures)) drawFigures(surface, at, figures, { turn });
}

/** The two ends of a portal share a letter. One that leads on to another portal names that too. */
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
  // A letter would hide a portal's art, so there it goes in a corner.
  const aside = surface.figures.portal[0].art ? -BADGE.offset / 100 : 0;
  const label = (cell: Cell, text: string) => {
    const [size, [row, col]] = [camera.scale * (text.length > 1 ? 0.24 : 0.34), cell.map((at) => at + aside)];
    if (size < 5) return;
    drawFigures(surface, [row, col], [{ path: circle(22), fill: palette.floor }]);
    drawGlyph(context, text, palette.portal, ...camera.toScreen(row + 0.5, col + 0.5), size);
  };
  for (const { at, to = at } of portals) {
    const isPair = leadsTo.get(String(to)) === String(at);
    label(at, isPair ? letterOf(at) : `${isPortal(to) ? letterOf(at) : ''}→${letterOf(to)}`);
    if (!isPortal(to)) label(to, letterOf(to));
  }
}

/** A wall needs no mark. A drop is a dashed line, and a wrap has arrows that lead out. */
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
