// The line that moves leave on the board.

import { tracksOf } from '../look/legs.js';
import { trackInk } from '../look/palette.js';
import type { Motion } from '../model/game.js';
import type { Maze } from '../model/maze.js';
import { legsOf } from '../model/route.js';
import { COLORS, pieceColors } from '../model/tiles.js';
import type { Surface } from './surface.js';

/** Legs as rows and columns: from, to, and then the style. Numbers alone, since a route may have a great many. */
export type Legs = ArrayLike<number>;

export interface Line {
  legs: Legs;
  isFaint?: boolean;
  /** How far it is drawn off the cells' middles, as a share of a cell. */
  aside?: number;
  colour?: string;
}

/** The style of a ball's leg is its colour's place in `COLORS`. A blocker's leg and a jump have the next two numbers. */
const [BLOCKER, JUMP] = [COLORS.length, COLORS.length + 1];
/** Added to the style of the leg that ends a piece's roll. */
const LAST = JUMP + 1;

export function legsOfMotions({ tiles }: Maze, motions: readonly Motion[]): Legs {
  const styles = pieceColors(tiles).map((color) => (color ? COLORS.indexOf(color) : BLOCKER));
  return motions
    .flatMap((motion) => tracksOf(legsOf(motion)))
    .flatMap((legs) => {
      const last = legs.findLast(({ isJump }) => !isJump);
      return legs.flatMap((leg) => {
        const style = leg.isJump ? JUMP : styles[leg.piece];
        return [leg.from[0], leg.from[1], leg.to[0], leg.to[1], style + (leg === last ? LAST : 0)];
      });
    });
}

/** Gives the legs of a route among walls alone, where each move is one leg between two positions of the path. */
export function legsOfPath(path: Int32Array): Legs {
  const numberAt = (_: number, at: number) =>
    at % 5 === 4 ? LAST : path[3 * Math.floor(at / 5) + [0, 1, 3, 4][at % 5]];
  return new Int32Array(5 * (path.length / 3 - 1)).map(numberAt);
}

/** An arrowhead ends each move, a ring marks a rotation, and a dotted line a jump. */
export function drawRoute({ context, camera, palette }: Surface, { legs, isFaint, aside = 0, colour }: Line): void {
  const { scale, width, height } = camera;
  const isOff = (a: number, b: number, end: number) => Math.max(a, b) < -scale || Math.min(a, b) > end + scale;
  const paths = Array.from({ length: LAST }, () => new Path2D());
  const head = scale * 0.13;
  for (let at = 0; at < legs.length; at += 5) {
    const [fromX, fromY] = camera.toScreen(legs[at] + 0.5, legs[at + 1] + 0.5);
    const [x, y] = camera.toScreen(legs[at + 2] + 0.5, legs[at + 3] + 0.5);
    if (isOff(fromX, x, width) || isOff(fromY, y, height)) continue;
    const line = paths[legs[at + 4] % LAST];
    line.moveTo(fromX, fromY);
    line.lineTo(x, y);
    if (scale < 12 || legs[at + 4] < LAST) continue;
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
  // Hairlines are many times quicker to draw, which counts when a whole huge route is on screen.
  context.lineWidth = scale < 4 ? 1 / context.getTransform().a : Math.max(1.5, scale * 0.055);
  context.lineCap = context.lineJoin = 'round';
  context.globalAlpha = isFaint ? 0.3 : 0.75;
  // Blue comes last, so that it lies on top and lends its ink to the jumps.
  for (let style = BLOCKER; style >= 0; style--) {
    context.strokeStyle = colour ?? trackInk(palette, COLORS.at(style));
    context.stroke(paths[style]);
  }
  context.setLineDash([0, context.lineWidth * 2.5]);
  context.stroke(paths[JUMP]);
  context.restore();
}
