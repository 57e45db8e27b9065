// What lies on the board: the route, the goal, the ball or the snake, and the cursor.

import type { Cell, Puzzle } from 'slidemaze/slim';
import type { Draft, Piece } from '../model/draft.js';
import type { Camera } from './camera.js';
import type { Context, Palette } from './palette.js';

/** A piece on its way between two positions. `upright` runs from 0 to 1. */
export type Motion = Omit<Piece, 'upright'> & { upright: number | boolean };

/** Pieces stay large enough to find on a board that is zoomed far out. */
const pieceSize = (camera: Camera) => Math.max(camera.scale, 14);

function disc(context: Context, x: number, y: number, radius: number, fill: string): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = fill;
  context.fill();
}

/** Draws with the origin in the middle of the tail and the head along x, `length` away. */
function posed(context: Context, camera: Camera, puzzle: Puzzle, piece: Motion, draw: (length: number) => void): void {
  context.save();
  context.translate(...camera.toScreen(piece.row + 0.5, piece.col + 0.5));
  context.rotate((Number(piece.upright) * Math.PI) / 2);
  draw(puzzle === 'snake' ? camera.scale : 0);
  context.restore();
}

function capsule(context: Context, length: number, radius: number): void {
  context.beginPath();
  context.roundRect(-radius, -radius, length + 2 * radius, 2 * radius, radius);
}

export function drawEnds(context: Context, camera: Camera, palette: Palette, draft: Draft, piece: Motion): void {
  const size = pieceSize(camera);
  context.lineWidth = Math.max(2, size * 0.06);
  posed(context, camera, draft.puzzle, draft.goal, (length) => {
    capsule(context, length, size * 0.38);
    context.strokeStyle = palette.goal;
    context.stroke();
    disc(context, length, 0, size * 0.12, palette.goal);
  });
  posed(context, camera, draft.puzzle, piece, (length) => {
    capsule(context, length, size * 0.3);
    context.fillStyle = palette.piece;
    context.fill();
    if (length === 0) return;
    for (const side of [-1, 1]) disc(context, length + size * 0.08, side * size * 0.12, size * 0.055, palette.floor);
  });
}

/** `path` has a row, a column and an orientation for each position. A ring marks each rotation. */
export function drawRoute(
  context: Context,
  camera: Camera,
  palette: Palette,
  path: ArrayLike<number>,
  isFaint: boolean,
): void {
  const { scale, width, height } = camera;
  const isOff = (a: number, b: number, end: number) => Math.max(a, b) < -scale || Math.min(a, b) > end + scale;
  const [line, rings] = [new Path2D(), new Path2D()];
  const head = scale * 0.13;
  for (let i = 3; i < path.length; i += 3) {
    const [fromX, fromY] = camera.toScreen(path[i - 3] + 0.5, path[i - 2] + 0.5);
    const [x, y] = camera.toScreen(path[i] + 0.5, path[i + 1] + 0.5);
    if (isOff(fromX, x, width) || isOff(fromY, y, height)) continue;
    line.moveTo(fromX, fromY);
    line.lineTo(x, y);
    if (scale < 12) continue;
    const [right, down] = [Math.sign(x - fromX), Math.sign(y - fromY)];
    if (right === 0 && down === 0) {
      rings.moveTo(x + head * 1.5, y);
      rings.arc(x, y, head * 1.5, 0, 2 * Math.PI);
      continue;
    }
    // The arrowhead sits on the edge of the cell, clear of any figure in it.
    const [tipX, tipY] = [x - right * scale * 0.44, y - down * scale * 0.44];
    line.moveTo(tipX - (right + down) * head, tipY - (down + right) * head);
    line.lineTo(tipX, tipY);
    line.lineTo(tipX - (right - down) * head, tipY - (down - right) * head);
  }
  line.addPath(rings);
  context.save();
  // Hairlines are many times quicker to draw, which counts when a whole huge route is on screen.
  context.lineWidth = scale < 4 ? 1 / context.getTransform().a : Math.max(1.5, scale * 0.055);
  context.lineCap = context.lineJoin = 'round';
  context.strokeStyle = palette.piece;
  context.globalAlpha = isFaint ? 0.3 : 0.75;
  context.stroke(line);
  context.restore();
}

export function drawCursor(context: Context, camera: Camera, palette: Palette, [row, col]: Cell): void {
  const [x, y] = camera.toScreen(row + 0.5, col + 0.5);
  const side = Math.max(camera.scale, 6);
  for (const [colour, width] of [
    [palette.floor, 4],
    [palette.cursor, 2],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.strokeRect(x - side / 2, y - side / 2, side, side);
  }
}
