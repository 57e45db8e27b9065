// This module draws the line that moves leave on the board: a solution's route, or a player's latest moves.
//
// A route may have a great many legs, so they are packed into one flat array, five numbers to a leg:
//
// ```text
// fromRow, fromCol, toRow, toCol, style
// ```
//
// The style decides the leg's colour and whether it is dotted. It is the index of a ball's colour in `COLORS`, or
// `BLOCKER`, or `JUMP`. `ENDS_ROLL` is added to it if the leg is the last of a roll, and so gets an arrowhead.

import { tracksOf } from '../look/legs.js';
import { trackInk } from '../look/palette.js';
import type { Motion } from '../model/game.js';
import type { Maze } from '../model/maze.js';
import { legsOf } from '../model/route.js';
import { COLORS, pieceColors } from '../model/tiles.js';
import type { Surface } from './surface.js';

/** `Legs` is a list of legs in the packed form that the top of this file describes. */
export type Legs = ArrayLike<number>;

/** A `Line` is a list of legs and how to draw them. */
export interface Line {
  legs: Legs;
  isFaint?: boolean;
  /**
   * The line's offset from the cells' centres, down and to the right, in cells. It keeps two lines from overlapping.
   */
  aside?: number;
  /** The colour of the whole line. By default each leg has the colour of its piece. */
  colour?: string;
}

/** The styles for a blocker's leg and for a jump come after those of the balls' colours. */
const [BLOCKER, JUMP] = [COLORS.length, COLORS.length + 1];
/** This is added to the style of the last leg of a piece's roll. It is also the number of styles. */
const ENDS_ROLL = JUMP + 1;

/** A packed leg takes this many numbers. */
const LEG_SIZE = 5;
/** Arrowheads and rings are left out on cells narrower than this many pixels, where they would be a blur. */
const MIN_ARROWHEAD_SCALE = 12;
/** The line is one device pixel thick on cells narrower than this many pixels. */
const HAIRLINE_SCALE = 4;

/** Returns the packed legs of a series of moves. */
export function legsOfMotions({ tiles }: Maze, motions: readonly Motion[]): Legs {
  const styles = pieceColors(tiles).map((color) => (color ? COLORS.indexOf(color) : BLOCKER));
  return motions
    .flatMap((motion) => tracksOf(legsOf(motion)))
    .flatMap((legs) => {
      const last = legs.findLast(({ isJump }) => !isJump);
      return legs.flatMap((leg) => {
        const style = leg.isJump ? JUMP : styles[leg.piece];
        return [leg.from[0], leg.from[1], leg.to[0], leg.to[1], style + (leg === last ? ENDS_ROLL : 0)];
      });
    });
}

/**
 * Returns the packed legs of a `Route`'s `path`. A route has a `path` only if its level has one piece and no tiles, so
 * each move is one blue leg between two consecutive positions.
 */
export function legsOfPath(path: Int32Array): Legs {
  // A position is three numbers, so a leg's ends are at offsets 0, 1, 3 and 4 from its first position.
  const numberAt = (_: number, at: number) =>
    at % LEG_SIZE === 4 ? ENDS_ROLL : path[3 * Math.floor(at / LEG_SIZE) + [0, 1, 3, 4][at % LEG_SIZE]];
  return new Int32Array(LEG_SIZE * (path.length / 3 - 1)).map(numberAt);
}

/** Draws a line. An arrowhead ends each move, a ring marks a rotation of the snake, and a jump is dotted. */
export function drawRoute({ context, camera, palette }: Surface, { legs, isFaint, aside = 0, colour }: Line): void {
  const { scale, width, height } = camera;
  const isOffScreen = (a: number, b: number, end: number) => Math.max(a, b) < -scale || Math.min(a, b) > end + scale;
  const paths = Array.from({ length: ENDS_ROLL }, () => new Path2D());
  const head = scale * 0.13;
  for (let at = 0; at < legs.length; at += LEG_SIZE) {
    const [fromX, fromY] = camera.toScreen(legs[at] + 0.5, legs[at + 1] + 0.5);
    const [x, y] = camera.toScreen(legs[at + 2] + 0.5, legs[at + 3] + 0.5);
    if (isOffScreen(fromX, x, width) || isOffScreen(fromY, y, height)) continue;
    const line = paths[legs[at + 4] % ENDS_ROLL];
    line.moveTo(fromX, fromY);
    line.lineTo(x, y);
    if (scale < MIN_ARROWHEAD_SCALE || legs[at + 4] < ENDS_ROLL) continue;
    const [right, down] = [Math.sign(x - fromX), Math.sign(y - fromY)];
    if (right === 0 && down === 0) {
      line.moveTo(x + head * 1.5, y);
      line.arc(x, y, head * 1.5, 0, 2 * Math.PI);
      continue;
    }
    // The arrowhead sits on the edge of the cell, clear of any figure in it.
    const [tipX, tipY] = [x - right * scale * 0.44, y - down * scale * 0.44];
    line.moveTo(tipX - (right + down) * head, tipY - (down + right) * head);
    line.lineTo(tipX, tipY);
    line.lineTo(tipX - (right - down) * head, tipY - (down - right) * head);
  }
  context.save();
  context.translate(aside * scale, aside * scale);
  // Lines of one device pixel are many times quicker to draw, which matters when all of a huge route is on screen.
  context.lineWidth = scale < HAIRLINE_SCALE ? 1 / context.getTransform().a : Math.max(1.5, scale * 0.055);
  context.lineCap = context.lineJoin = 'round';
  context.globalAlpha = isFaint ? 0.3 : 0.75;
  // Blue, which is style 0, is drawn last. It then lies on top, and its colour is still set for the jumps.
  for (let style = BLOCKER; style >= 0; style--) {
    context.strokeStyle = colour ?? trackInk(palette, COLORS.at(style));
    context.stroke(paths[style]);
  }
  context.setLineDash([0, context.lineWidth * 2.5]);
  context.stroke(paths[JUMP]);
  context.restore();
}
