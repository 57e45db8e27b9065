// This module draws a scene on the stage's upper canvas: the pieces, the items (tiles that play can change), the
// level's own `goal` and the portals' labels. `terrain.ts` draws the canvas below, which has any extra goals.

import { capsule, circle, type Figure } from '../look/figures.js';
import { inkOf } from '../look/palette.js';
import { stampOf } from '../look/stamps.js';
import { areHome, hasChoiceOfPiece, type Scene } from '../model/game.js';
import { cellOf, type Maze, type Piece } from '../model/maze.js';
import { hasSeveralBallsOrGoals, isSameCell, pieceColors, type Tile } from '../model/tiles.js';
import { MIN_PIECE_PIXELS } from './camera.js';
import { drawFigures, drawGlyph, type Surface } from './surface.js';
import { drawPortalLetters, drawStamps } from './tiles.js';

/**
 * A `DrawnPiece` is a piece at one frame of an animation, so its row and column may be fractional. `upright` runs from
 * 0 to 1 as the snake rotates, and `stretch` scales the piece's width and height.
 */
export type DrawnPiece = Omit<Piece, 'upright'> & {
  upright: number | boolean;
  stretch?: readonly number[] | undefined;
};

/** A `DrawnScene` is a scene, or one frame of the animation between two scenes. */
export interface DrawnScene extends Pick<Scene, 'items'> {
  pieces: readonly DrawnPiece[];
  /** The tiles that have just changed and are fading out. `share` runs from 0 to 1, at which the tile is gone. */
  fading?: readonly { tile: Tile; share: number }[];
}

/** `SceneOptions` says how `drawScene` draws a scene, and which pieces it marks. */
export interface SceneOptions {
  /** A flag that draws the pieces faintly or as outlines, so that an overlay's numbers show through them. */
  isHollow?: boolean;
  /** A flag that hides the dashed outline which otherwise marks the start once the piece has left it. */
  hidesStart?: boolean;
  /** The number of the selected piece, which gets corner marks. It is `undefined` if there is no choice of piece. */
  chosen?: number | undefined;
  /** The number of the piece that was lost, if any, which is crossed out. */
  lost?: number | undefined;
}

/** A ball that is home is drawn at this share of its size, so that it looks sunk in its hole. */
const HOME_SCALE = 0.7;
/** Items and pieces have this opacity over an overlay, so that both they and the overlay's numbers can be seen. */
const HOLLOW_OPACITY = 0.35;

/**
 * Draws the blockers and the coloured balls, with their numbers if `isNumbered`. If `isLone`, the level has one ball
 * and one goal, and the caller draws that ball. A ball that is home is drawn smaller, and under the other pieces.
 */
function drawBallsAndBlockers(
  surface: Surface,
  maze: Maze,
  scene: Scene,
  { size = 0, isLone = false, isNumbered = false },
): void {
  const { context, camera, palette, figures } = surface;
  const [colors, home] = [pieceColors(maze.tiles), areHome(maze, scene)];
  const numbers = [...colors.keys()].slice(isLone ? 1 : 0).sort((a, b) => +home[b] - +home[a]);
  for (const piece of numbers) {
    const [{ row, col, stretch }, color] = [scene.pieces[piece] as DrawnPiece, colors[piece]];
    drawFigures(surface, [row, col], figures[color ? (`${color} ball` as const) : 'blocker'], {
      size: home[piece] ? HOME_SCALE * size : size,
      stretch,
    });
    if (!isNumbered || piece === 0 || home[piece] || stretch?.[0] === 0) continue;
    // The number goes in a corner if the centre is taken, by a ball's colour mark or by a blocker's art.
    const offset = color || figures.blocker[0].art ? 0.3 : 0;
    const badge = {
      path: circle(17),
      fill: color ? inkOf(palette, color) : palette.blocker,
      stroke: palette.floor,
      width: 4,
    };
    if (offset) drawFigures(surface, [row + offset, col + offset], [badge], { size });
    const [x, y] = camera.toScreen(row + 0.5 + offset, col + 0.5 + offset);
    drawGlyph(context, String(piece), palette.floor, x, y, size * (offset ? 0.22 : 0.36));
  }
}

/** Draws a scene's items and pieces and the level's own `goal`, with any highlights that the options ask for. */
export function drawScene(
  surface: Surface,
  maze: Maze,
  { pieces, items, fading = [] }: DrawnScene,
  { isHollow, hidesStart, chosen, lost }: SceneOptions = {},
): void {
  const { context, camera, palette, figures } = surface;
  const size = Math.max(camera.scale, MIN_PIECE_PIXELS);
  // The snake's head is one cell from its tail, even when the figure is drawn larger than a cell.
  const length = maze.puzzle === 'snake' ? (100 * camera.scale) / size : 0;
  const draw = ({ row, col, upright, stretch }: DrawnPiece, shown: Figure[]) =>
    drawFigures(surface, [row, col], shown, { size, turn: Number(upright), stretch });
  // Outlines are 6 units wide, but never thinner than 2 pixels.
  const width = Math.max(6, 200 / size);
  const [[player], isLone] = [pieces, !hasSeveralBallsOrGoals(maze.tiles)];
  const ring = (radius: number, stroke: string) => [{ path: capsule(length, radius), stroke, width }];

  if (!isHollow) drawPortalLetters(surface, maze);
  context.globalAlpha = isHollow ? HOLLOW_OPACITY : 1;
  drawStamps(surface, items);
  if (!isLone) draw(maze.goal, figures['blue goal']);
  drawBallsAndBlockers(surface, maze, { pieces, items } as Scene, {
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
