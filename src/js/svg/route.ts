// A route, as lines with an arrow at the end of each move.

import { listOf, oneOf, satisfying } from '../boundary/checks.js';
import { isObject } from '../boundary/errors.js';
import { placesOn } from '../plain/places.js';
import type { Cell, PlainBallLevel, PlainLevel } from '../types.js';
import type { Colors } from './colors.js';
import { line, path, point, stroke } from './markup.js';
import { STEPS, tracer } from './trace.js';

interface Leg {
  piece: number;
  strokes: Cell[][];
}

const straight = (from: Cell, to: Cell): Leg => ({ piece: 0, strokes: [[from, to]] });
const same = (a: Cell, b: Cell) => a[0] === b[0] && a[1] === b[1];

function replay(level: PlainBallLevel, start: Cell, { moves, pieces = [] }: Record<string, unknown>): Leg[] {
  const roll = tracer(level);
  const cells = [start, ...(level.blockers ?? [])];
  const gems = new Set(level.gems?.map(String));
  const ballEnters = (cell: Cell) => {
    gems.delete(`${cell}`);
    return level.finish === 'pass' && gems.size === 0 && same(cell, level.goal);
  };
  const mover = satisfying((piece) => typeof piece === 'number' && piece in cells, 'the number of a piece');
  const movers = listOf(mover)(pieces, 'route.pieces') as number[];
  return listOf(oneOf(Object.keys(STEPS)))(moves, 'route.moves').map((move, index) => {
    const piece = movers[index] ?? 0;
    const others = cells.filter((_, each) => each !== piece);
    const { strokes, end } = roll(cells[piece], STEPS[move], others, piece === 0 ? ballEnters : () => false);
    cells[piece] = end;
    return { piece, strokes };
  });
}

/** With no moves to go by, each two cells are joined by the shortest roll between them, or else directly. */
function join(level: PlainBallLevel, cells: Cell[]): Leg[] {
  const roll = tracer(level);
  return cells.slice(1).map((to, index) => {
    const rolls = Object.values(STEPS).map((step) => roll(cells[index], step, [], (cell) => same(cell, to)));
    const arriving = rolls.filter(({ end }) => same(end, to));
    const [shortest] = arriving.sort((a, b) => a.strokes.flat().length - b.strokes.flat().length);
    return shortest && !same(cells[index], to) ? { piece: 0, strokes: shortest.strokes } : straight(cells[index], to);
  });
}

function legsOf(level: PlainLevel, route: unknown): Leg[] {
  const solution = isObject(route) && !Array.isArray(route) ? route : undefined;
  const [positions, name] = solution ? [solution.path, 'route.path'] : [route, 'route'];
  const { cell, pose } = placesOn(level.grid);
  if (level.puzzle === 'snake') {
    const poses = listOf(pose)(positions, name);
    const middles = poses.map(([tail, head]): Cell => [(tail[0] + head[0]) / 2, (tail[1] + head[1]) / 2]);
    return middles.slice(1).map((to, index) => straight(middles[index], to));
  }
  const cells = listOf(cell)(positions, name);
  return solution?.moves ? replay(level, cells[0] ?? level.start, solution) : join(level, cells);
}

/** A triangle whose tip is at the end of the line. */
function arrow({ strokes }: Leg): string[] {
  const [from, to] =
    strokes
      .filter((each) => each.length > 1)
      .pop()
      ?.slice(-2) ?? [];
  if (!to || same(from, to)) return [];
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [down, right] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const barb = (side: number) => point(to, -0.32 * right + side * down, -0.32 * down - side * right);
  return [`M${point(to)} ${barb(0.17)} ${barb(-0.17)}z`];
}

export function drawRoute(level: PlainLevel, route: unknown, colors: Colors): string[] {
  const legs = legsOf(level, route);
  const draw = (chosen: Leg[], color: string, width: number) => [
    path(
      chosen.flatMap(({ strokes }) => strokes.map(line)),
      stroke(color, width),
    ),
    path(chosen.flatMap(arrow), { fill: color }),
  ];
  return [
    ...draw(
      legs.filter(({ piece }) => piece === 0),
      colors.route,
      0.1,
    ),
    ...draw(
      legs.filter(({ piece }) => piece > 0),
      colors.blocker,
      0.05,
    ),
  ];
}
