// What moves on the board, and what it is after: the pieces, the items and the first goal.

import { capsule, circle, type Figure } from '../look/figures.js';
import { inkOf } from '../look/palette.js';
import { stampOf } from '../look/stamps.js';
import { areHome, hasChoiceOfPiece, type Scene } from '../model/game.js';
import { cellOf, type Maze, type Piece } from '../model/maze.js';
import { hasTeams, isSameCell, pieceColors, type Tile } from '../model/tiles.js';
import { MIN_MARK_PIXELS } from './camera.js';
import { drawFigures, drawGlyph, type Surface } from './surface.js';
import { drawPortalLetters, drawStamps } from './tiles.js';

/** A piece on its way between two positions. `upright` runs from 0 to 1, and `stretch` scales its width and height. */
export type Placing = Omit<Piece, 'upright'> & { upright: number | boolean; stretch?: readonly number[] | undefined };

/** A scene, or a moment between two. `fading` has the tiles that have just changed, and how far each has faded, from 0 to 1. */
export interface Moment extends Pick<Scene, 'items'> {
  pieces: readonly Placing[];
  fading?: readonly { tile: Tile; share: number }[];
}

export interface Look {
  /** There are figures on the cells, which must show through. */
  isHollow?: boolean;
  /** Whether the start has no outline once the piece has left it. */
  hidesStart?: boolean;
  /** The piece that the next move is for, where there is a choice. */
  chosen?: number | undefined;
  lost?: number | undefined;
}

/** Draws the blockers and, unless the ball `isLone`, all the balls. One that is home is sunk in its hole, below the rest. */
function drawTeams(surface: Surface, maze: Maze, scene: Scene, { size = 0, isLone = false, isNumbered = false }): void {
  const { context, camera, palette, figures } = surface;
  const [colors, home] = [pieceColors(maze.tiles), areHome(maze, scene)];
  const numbers = [...colors.keys()].slice(isLone ? 1 : 0).sort((a, b) => +home[b] - +home[a]);
  for (const piece of numbers) {
    const [{ row, col, stretch }, color] = [scene.pieces[piece] as Placing, colors[piece]];
    drawFigures(surface, [row, col], figures[color ? (`${color} ball` as const) : 'blocker'], {
      size: home[piece] ? 0.7 * size : size,
      stretch,
    });
    if (!isNumbered || piece === 0 || home[piece] || stretch?.[0] === 0) continue;
    // A ball has its mark in the middle, and a blocker may have art there, so then the number goes in a corner.
    const aside = color || figures.blocker[0].art ? 0.3 : 0;
    const badge = {
      path: circle(17),
      fill: color ? inkOf(palette, color) : palette.blocker,
      stroke: palette.floor,
      width: 4,
    };
    if (aside) drawFigures(surface, [row + aside, col + aside], [badge], { size });
    const [x, y] = camera.toScreen(row + 0.5 + aside, col + 0.5 + aside);
    drawGlyph(context, String(piece), palette.floor, x, y, size * (aside ? 0.22 : 0.36));
  }
}

export function drawScene(
  surface: Surface,
  maze: Maze,
  { pieces, items, fading = [] }: Moment,
  { isHollow, hidesStart, chosen, lost }: Look = {},
): void {
  const { context, camera, palette, figures } = surface;
  const size = Math.max(camera.scale, MIN_MARK_PIXELS);
  const length = maze.puzzle === 'snake' ? (100 * camera.scale) / size : 0;
  const draw = ({ row, col, upright, stretch }: Placing, shown: Figure[]) =>
    drawFigures(surface, [row, col], shown, { size, turn: Number(upright), stretch });
  const width = Math.max(6, 200 / size);
  const [[player], isLone] = [pieces, !hasTeams(maze.tiles)];
  const ring = (radius: number, stroke: string) => [{ path: capsule(length, radius), stroke, width }];

  if (!isHollow) drawPortalLetters(surface, maze);
  context.globalAlpha = isHollow ? 0.35 : 1;
  drawStamps(surface, items);
  if (!isLone) draw(maze.goal, figures['blue goal']);
  drawTeams(surface, maze, { pieces, items } as Scene, {
    size,
    isLone,
    isNumbered: !isHollow && hasChoiceOfPiece(maze),
  });
  for (const { tile, share } of fading) {
    context.globalAlpha = 1 - share;
    drawFigures(surface, tile.at, stampOf(tile, figures).figures, { size: size * (1 + share / 2) });
  }
  context.globalAlpha = 1;

  if (isLone) {
    draw(maze.goal, isHollow ? ring(46, palette.goal) : surface.goal(length, width));
    const hasLeft =
      !isSameCell(cellOf(maze.start), [player.row, player.col]) || +maze.start.upright !== +player.upright;
    if (hasLeft && !hidesStart) {
      draw(maze.start, [{ path: capsule(length, 33), stroke: palette.piece, width: 4, dashes: [6, 11] }]);
    }
    draw(player, isHollow ? ring(42, palette.piece) : surface.piece(length));
  }

  if (chosen !== undefined) {
    const corners = 'M-45-25V-45H-25M25-45H45V-25M45 25V45H25M-25 45H-45V25';
    draw(pieces[chosen], [{ path: corners, stroke: palette.piece }]);
  }
  if (lost !== undefined) {
    const path = 'M-30-30 30 30M30-30-30 30';
    draw({ ...pieces[lost], stretch: undefined }, [
      { path, stroke: palette.floor, width: 20 },
      { path, stroke: palette.danger, width: 11 },
    ]);
  }
}
