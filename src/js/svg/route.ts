// A route, as lines with an arrow at the end of each move.

import { listOf, oneOf, satisfying } from '../boundary/checks.js';
import { isObject, isSlidemazeError } from '../boundary/errors.js';
import { placesOn } from '../plain/places.js';
import { Board, play } from '../play.js';
import type { BallLevel, Cell, Event, PlainBallLevel, PlainLevel } from '../types.js';
import { type Leg, legsAlong } from '../ui/look/legs.js';
import type { Palette } from '../ui/look/palette.js';
import { isSameCell } from '../ui/model/tiles.js';
import { line, path, point, stroke } from './markup.js';

interface Drawn {
  piece: number;
  legs: Leg[];
}

const HEADINGS = ['down', 'left', 'right', 'up'] as const;
const straight = (from: Cell, to: Cell): Drawn => ({ piece: 0, legs: [{ from, to }] });
const along = (events: Event[], piece = 0): Drawn => ({ piece, legs: legsAlong(events, 0.5) });

function replay(level: BallLevel, { moves, pieces = [] }: Record<string, unknown>): Drawn[] {
  const isPiece = (piece: unknown) => piece === 0 || (typeof piece === 'number' && piece - 1 in (level.blockers ?? []));
  const movers = listOf(satisfying<number>(isPiece, 'the number of a piece'))(pieces, 'route.pieces');
  let rest: BallLevel | null = level;
  return listOf(oneOf(HEADINGS))(moves, 'route.moves').flatMap((move, index) => {
    const turn = rest && play(rest, move, { piece: movers[index] });
    if (turn) rest = turn.level;
    return turn ? along(turn.events, movers[index]) : [];
  });
}

/** Joins two cells of a route that lists no moves: by the shortest roll between them, or else by a straight line. */
function join(level: PlainBallLevel, grid: Board, from: Cell, to: Cell): Drawn {
  if (isSameCell(from, to)) return straight(from, to);
  // Nothing says where the other pieces are by now, and the ball has taken any gem that it stands on.
  const gems = level.gems?.filter((gem) => !isSameCell(gem, from));
  const alone: BallLevel = { ...level, grid, start: from, finish: 'stop', gems, blockers: undefined };
  try {
    const arriving = HEADINGS.map((move) => play(alone, move)?.events ?? [])
      .map((events) => events.slice(0, events.findIndex((event) => 'to' in event && isSameCell(event.to, to)) + 1))
      .map((events) => along(events))
      .filter(({ legs }) => legs.length > 0);
    return arriving.sort((a, b) => a.legs.length - b.legs.length)[0] ?? straight(from, to);
  } catch (error) {
    // No roll begins on a cell where the ball cannot stand.
    if (isSlidemazeError(error) && error.code === 'START_BLOCKED') return straight(from, to);
    throw error;
  }
}

function movesOf(level: PlainLevel, route: unknown): Drawn[] {
  const solution = isObject(route) && !Array.isArray(route) ? route : undefined;
  const [positions, name] = solution ? [solution.path, 'route.path'] : [route, 'route'];
  const { cell, pose } = placesOn(level.grid);
  if (level.puzzle === 'snake') {
    const poses = listOf(pose)(positions, name);
    const middles = poses.map(([tail, head]): Cell => [(tail[0] + head[0]) / 2, (tail[1] + head[1]) / 2]);
    return middles.slice(1).map((to, index) => straight(middles[index], to));
  }
  const cells = listOf(cell)(positions, name);
  // `play` would read a plain grid again for each move, but a Board is read once.
  const grid = new Board(level.grid);
  try {
    if (solution?.moves) return replay({ ...level, grid, start: cells[0] ?? level.start }, solution);
    return cells.slice(1).map((to, index) => join(level, grid, cells[index], to));
  } finally {
    grid.free();
  }
}

/** Draws a move as unbroken lines. A portal, or an edge that wraps, starts a new line. */
function lines({ legs }: Drawn): string[] {
  const strokes = [[legs[0].from]];
  for (const { from, to, isJump } of legs) {
    const last = strokes[strokes.length - 1];
    if (isJump) strokes.push([to]);
    else if (isSameCell(last[last.length - 1], from)) last.push(to);
    else strokes.push([from, to]);
  }
  return strokes.map(line);
}

/** A triangle whose tip is at the end of the line. */
function arrow({ legs }: Drawn): string[] {
  const { from, to } = legs.filter(({ isJump }) => !isJump).pop() ?? {};
  if (!from || !to || isSameCell(from, to)) return [];
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [down, right] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const barb = (side: number) => point(to, -0.32 * right + side * down, -0.32 * down - side * right);
  return [`M${point(to)} ${barb(0.17)} ${barb(-0.17)}z`];
}

export function drawRoute(level: PlainLevel, route: unknown, colors: Palette): string[] {
  const moves = movesOf(level, route).filter(({ legs }) => legs.length > 0);
  const draw = (isBall: boolean, color: string, width: number) => {
    const chosen = moves.filter(({ piece }) => (piece === 0) === isBall);
    return [path(chosen.flatMap(lines), stroke(color, width)), path(chosen.flatMap(arrow), { fill: color })];
  };
  return [...draw(true, colors.route, 0.1), ...draw(false, colors.blocker, 0.05)];
}
