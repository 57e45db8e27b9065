// What moves on the board, and what it is after: the pieces, the gems and the goal.

import { cellOf, type Draft, type Piece } from '../model/draft.js';
import type { Scene } from '../model/game.js';
import { isSameCell } from '../model/tiles.js';
import { MIN_MARK_PIXELS } from './camera.js';
import { figuresOf } from './figures.js';
import { circle, drawFigures, drawGlyph, type Figure, type Surface } from './surface.js';
import { drawPortalLetters } from './tiles.js';

/** A piece on its way between two positions. `upright` runs from 0 to 1. */
export type Placing = Omit<Piece, 'upright'> & { upright: number | boolean };

export interface Look {
  /** There are figures on the cells, which must show through. */
  isHollow?: boolean;
  /** The piece that the next move is for, where there is a choice. */
  chosen?: number | undefined;
  lost?: number | undefined;
}

const capsule = (length: number, radius: number) =>
  `M0 ${radius}a${radius} ${radius} 0 0 1 0 ${-2 * radius}h${length}a${radius} ${radius} 0 0 1 0 ${2 * radius}Z`;

export function drawScene(
  surface: Surface,
  draft: Draft,
  { pieces, gems }: Pick<Scene, 'gems'> & { pieces: readonly Placing[] },
  { isHollow, chosen, lost }: Look = {},
): void {
  const { context, camera, palette } = surface;
  const size = Math.max(camera.scale, MIN_MARK_PIXELS);
  const length = draft.puzzle === 'snake' ? (100 * camera.scale) / size : 0;
  const draw = ({ row, col, upright }: Placing, figures: Figure[]) =>
    drawFigures(surface, [row, col], figures, { size, turn: Number(upright) });
  const figures = figuresOf(palette);
  const width = Math.max(6, 200 / size);
  const [player, ...blockers] = pieces;

  if (!isHollow) drawPortalLetters(surface, draft);
  context.globalAlpha = isHollow ? 0.35 : 1;
  for (const gem of gems) drawFigures(surface, gem, figures.gem);
  for (const [index, blocker] of blockers.entries()) {
    draw(blocker, figures.blocker);
    const [x, y] = camera.toScreen(blocker.row + 0.5, blocker.col + 0.5);
    if (!isHollow) drawGlyph(context, String(index + 1), palette.floor, x, y, size * 0.36);
  }
  context.globalAlpha = 1;

  const ring = { path: capsule(length, isHollow ? 46 : 38), stroke: palette.goal, width };
  draw(draft.goal, isHollow ? [ring] : [ring, { path: circle(12, length), fill: palette.goal }]);
  if (!isSameCell(cellOf(draft.start), [player.row, player.col]) || +draft.start.upright !== +player.upright) {
    draw(draft.start, [{ path: capsule(length, 33), stroke: palette.piece, width: 4, dashes: [6, 11] }]);
  }
  const eyes = {
    path: length > 0 ? circle(5.5, length + 8, -12) + circle(5.5, length + 8, 12) : '',
    fill: palette.floor,
  };
  const body = [{ path: capsule(length, 30), fill: palette.piece }, eyes];
  draw(player, isHollow ? [{ path: capsule(length, 42), stroke: palette.piece, width }] : body);

  if (chosen !== undefined) {
    const corners = 'M-45-25V-45H-25M25-45H45V-25M45 25V45H25M-25 45H-45V25';
    draw(pieces[chosen], [{ path: corners, stroke: palette.piece }]);
  }
  if (lost !== undefined) {
    const path = 'M-30-30 30 30M30-30-30 30';
    draw(pieces[lost], [
      { path, stroke: palette.floor, width: 20 },
      { path, stroke: palette.fatal[0], width: 11 },
    ]);
  }
}
