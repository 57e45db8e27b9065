// This file draws the `route` option of `toSvg`, as lines with an arrowhead at the end of each move. A route lists only
// where each move ends, and mirrors, arrows and portals can bend a roll, so the moves are played to find their lines.

import { listOf, oneOf, satisfying } from '../boundary/checks.js';
import { isObject, isSlidemazeError } from '../boundary/errors.js';
import { placesOn } from '../plain/places.js';
import { Board, play } from '../play.js';
import type { BallLevel, Cell, Event, PlainBallLevel, PlainLevel } from '../types.js';
import { type Leg, legsAlong, tracksOf } from '../ui/look/legs.js';
import { type Palette, trackInk } from '../ui/look/palette.js';
import { COLORS, isSameCell, pieceColors, placementsOf, TILES } from '../ui/model/tiles.js';
import { line, path, point, stroke } from './markup.js';

/** A `Track` is the line that one piece follows in one move, as a list of straight segments (`Leg`s). */
type Track = Leg[];

const HEADINGS = ['down', 'left', 'right', 'up'] as const;
const straight = (from: Cell, to: Cell): Track => [{ piece: 0, from, to }];
/** Converts events to legs. A jump across an edge that wraps is drawn for half a cell at each end, up to the border. */
const legsOf = (events: Event[]) => legsAlong(events, 0.5);

/** Plays a solution's moves and returns their tracks. Moves that cannot be made are skipped. */
function replay(level: BallLevel, { moves, pieces = [] }: Record<string, unknown>): Track[] {
  const others = [...(level.blockers ?? []), ...(level.balls ?? [])];
  const isPiece = (piece: unknown) => piece === 0 || (typeof piece === 'number' && !level.tilt && piece - 1 in others);
  const movers = listOf(satisfying<number>(isPiece, 'the number of a piece'))(pieces, 'route.pieces');
  let rest: BallLevel | null = level;
  return listOf(oneOf(HEADINGS))(moves, 'route.moves').flatMap((move, index) => {
    const turn = rest && play(rest, move, { piece: movers[index] });
    if (turn) rest = turn.level;
    return turn ? tracksOf(legsOf(turn.events)) : [];
  });
}

/**
 * Returns the track between two cells of a route that lists no moves. It is the shortest roll from `from` that reaches
 * `to`, or a straight line if no roll does.
 */
function trackBetween(level: PlainBallLevel, grid: Board, from: Cell, to: Cell): Track {
  if (isSameCell(from, to)) return straight(from, to);
  // The route does not say where the other pieces are or which tiles have changed, so only the fixed tiles are kept.
  const changing = Object.fromEntries(TILES.flatMap(({ key, changes }) => (changes ? [[key, undefined]] : [])));
  const alone: BallLevel = { ...level, ...changing, grid, start: from, finish: 'stop' };
  try {
    const arriving = HEADINGS.map((move) => play(alone, move)?.events ?? [])
      .map((events) =>
        events.slice(0, events.findIndex((event) => 'to' in event && event.to && isSameCell(event.to, to)) + 1),
      )
      .map(legsOf)
      .filter((legs) => legs.length > 0);
    return arriving.sort((a, b) => a.length - b.length)[0] ?? straight(from, to);
  } catch (error) {
    // The ball cannot stand on `from`, so no roll begins there.
    if (isSlidemazeError(error) && error.code === 'START_BLOCKED') return straight(from, to);
    throw error;
  }
}

/** Validates the `route` option and returns its tracks. A snake's track follows the middle of its body. */
function routeTracks(level: PlainLevel, route: unknown): Track[] {
  const solution = isObject(route) && !Array.isArray(route) ? route : undefined;
  const [positions, name] = solution ? [solution.path, 'route.path'] : [route, 'route'];
  const { cell, pose } = placesOn(level.grid);
  if (level.puzzle === 'snake') {
    const poses = listOf(pose)(positions, name);
    const middles = poses.map(([tail, head]): Cell => [(tail[0] + head[0]) / 2, (tail[1] + head[1]) / 2]);
    return middles.slice(1).map((to, index) => straight(middles[index], to));
  }
  const cells = listOf(cell)(positions, name);
  // `play` would convert a nested grid again for each move, but a Board is converted once.
  const grid = new Board(level.grid);
  try {
    if (solution?.moves) return replay({ ...level, grid, start: cells[0] ?? level.start }, solution);
    return cells.slice(1).map((to, index) => trackBetween(level, grid, cells[index], to));
  } finally {
    grid.free();
  }
}

/** Returns the path data of a track, as unbroken lines. A portal, or an edge that wraps, starts a new line. */
function lines(legs: Track): string[] {
  const strokes = [[legs[0].from]];
  for (const { from, to, isJump } of legs) {
    const last = strokes[strokes.length - 1];
    if (isJump) strokes.push([to]);
    else if (isSameCell(last[last.length - 1], from)) last.push(to);
    else strokes.push([from, to]);
  }
  return strokes.map(line);
}

/**
 * Returns the path data of a triangle whose tip is at the end of the track's last leg that is not a jump. The result is
 * empty if there is no such leg, or if that leg has no length.
 */
function arrowhead(legs: Track): string[] {
  const { from, to } = legs.filter(({ isJump }) => !isJump).pop() ?? {};
  if (!from || !to || isSameCell(from, to)) return [];
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [down, right] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const barb = (side: number) => point(to, -0.32 * right + side * down, -0.32 * down - side * right);
  return [`M${point(to)} ${barb(0.17)} ${barb(-0.17)}z`];
}

/** Draws the route, with each ball's moves in its own colour. Blockers have no colour, and get a thinner line. */
export function drawRoute(level: PlainLevel, route: unknown, colors: Palette): string[] {
  const tracks = routeTracks(level, route);
  const { blockers = [], balls = [] } = level.puzzle === 'ball' ? level : {};
  const pieces = pieceColors(placementsOf({ blockers, balls }));
  return [...COLORS, undefined].flatMap((color) => {
    const [chosen, ink] = [tracks.filter(([{ piece }]) => pieces[piece] === color), trackInk(colors, color)];
    return [
      path(chosen.flatMap(lines), stroke(ink, color ? 0.1 : 0.05)),
      path(chosen.flatMap(arrowhead), { fill: ink }),
    ];
  });
}
