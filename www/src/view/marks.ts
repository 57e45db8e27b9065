// This file draws the editor's marks over the board: the cursor, the selection, locks, idle tiles (those that could be
// removed without changing the cost) and the cells that a proposed repair flips. None of the marks is part of the
// level.

import type { Cell } from 'slidemaze/slim';
import { circle } from '#ui/look/figures.js';
import { stampOf } from '#ui/look/stamps.js';
import { isFloor, type Region } from '#ui/model/maze.js';
import { isEdgeTile, type Tile } from '#ui/model/tiles.js';
import { drawFigures, type Surface } from '#ui/view/surface.js';
import type { Draft } from '../model/draft.js';
import { cellAt, regionBetween, type Spot } from '../model/shapes.js';
import { swatchesOn } from './swatches.js';

const PADLOCK = 'M18-30H42V-12H18ZM23-30V-35a7 7 0 0 1 14 0V-30';
/** These are the smallest sizes of a cell's outline and a flip's mark, so that both show when zoomed far out. */
const MIN_BOX_PIXELS = 6;
const MIN_FLIP_PIXELS = 20;

/** Outlines a region in two colours, so that it shows on both walls and floor. A floating selection is also tinted. */
function drawBox({ context, camera, palette }: Surface, region: Region, dashes: number[] = [], floats = false): void {
  const [[x, y], [endX, endY]] = [
    camera.toScreen(region.top, region.left),
    camera.toScreen(region.bottom, region.right),
  ];
  const spare = Math.max(0, (MIN_BOX_PIXELS - camera.scale) / 2);
  const box = [x - spare, y - spare, endX - x + 2 * spare, endY - y + 2 * spare] as const;
  context.save();
  if (floats) {
    Object.assign(context, { fillStyle: palette.piece, globalAlpha: 0.18 }).fillRect(...box);
    context.globalAlpha = 1;
  }
  Object.assign(context, { strokeStyle: palette.floor, lineWidth: 4 }).strokeRect(...box);
  context.setLineDash(dashes);
  Object.assign(context, { strokeStyle: palette.cursor, lineWidth: 2 }).strokeRect(...box);
  context.restore();
}

interface EditorMarks {
  draft: Draft;
  cursor: Cell | undefined;
  anchor: Spot | undefined;
  selection: Region | undefined;
  floats: boolean;
  flips: Cell[];
  idle: Tile[];
}

export function drawMarks(
  surface: Surface,
  { draft, cursor, anchor, selection, floats, flips, idle }: EditorMarks,
): void {
  const { palette } = surface;
  const drawCell = (cell: Cell, dashes?: number[]) => drawBox(surface, regionBetween(cell, cell), dashes);
  for (const cell of draft.locked) {
    drawFigures(surface, cell, [
      { path: PADLOCK, stroke: isFloor(draft, cell) ? palette.wall : palette.floor, width: 5 },
    ]);
  }
  for (const tile of idle) {
    // An idle tile gets a "z" in its top left corner, or on its middle if it is a fence.
    const at = stampOf(tile, surface.figures).at.map((each) => each - (isEdgeTile(tile) ? 0 : 0.3));
    drawFigures(surface, at, [
      { path: circle(16), fill: palette.floor, stroke: palette.cursor, width: 3 },
      { path: 'M-6-7H6L-6 7H6', stroke: palette.cursor, width: 3.5 },
    ]);
  }
  for (const cell of flips) {
    const [fill, ink] = swatchesOn(palette).longer;
    const sign = isFloor(draft, cell) ? 'M-16 0H16M0-16V16' : 'M-16 0H16';
    const figures = [
      { path: circle(34), fill, stroke: palette.goal },
      { path: sign, stroke: ink, width: 8 },
    ];
    drawFigures(surface, cell, figures, { size: Math.max(surface.camera.scale, MIN_FLIP_PIXELS) });
  }
  if (selection) drawBox(surface, selection, [6, 5], floats);
  if (anchor) drawCell(cellAt(anchor), [3, 3]);
  if (cursor) drawCell(cursor);
}
