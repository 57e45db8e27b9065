// The board, its tiles and its pieces.

import { wallRuns } from '../plain/grid.js';
import type { Cell, PlainBallLevel, PlainLevel, PlainSnakeLevel } from '../types.js';
import type { Colors } from './colors.js';
import { box, circle, line, path, point, stroke } from './markup.js';

/** Past this, the lines between cells would only grey the picture. */
const MAX_RULED_SIDE = 128;

export function drawGround(level: PlainLevel, colors: Colors): string[] {
  const [rows, cols] = [level.grid.length, level.grid[0].length];
  const { land = [], edge = 'wall' } = level.puzzle === 'ball' ? level : {};
  const rules = (count: number, rule: (at: number) => string) =>
    Math.max(rows, cols) > MAX_RULED_SIDE ? [] : Array.from({ length: count - 1 }, (_, index) => rule(index + 1));
  const lines = [...rules(rows, (y) => `M0 ${y}h${cols}`), ...rules(cols, (x) => `M${x} 0v${rows}`)];
  const walls = wallRuns(level.grid).map(({ row, col, length }) => box([row, col], length));
  const border = {
    wall: stroke(colors.wall, 0.12),
    fall: { ...stroke(colors.pit, 0.12), 'stroke-dasharray': '0 0.25' },
    wrap: { ...stroke(colors.portal, 0.12), 'stroke-dasharray': '0.25 0.25' },
  };
  return [
    path([box([0, 0], cols, rows)], { fill: colors.floor }),
    path(
      land.map((cell) => box(cell)),
      { fill: colors.land },
    ),
    path(lines, stroke(colors.grid, 0.03)),
    path(walls, { fill: colors.wall }),
    path([box([0, 0], cols, rows)], border[edge]),
  ];
}

export function drawTiles(level: PlainBallLevel, colors: Colors): string[] {
  const { pits = [], mirrors = [], portals = [], fences = [] } = level;
  const slash = (at: Cell, rise: number) => `M${point(at, -0.35, rise)} ${point(at, 0.35, -rise)}`;
  const between = ([a, b]: [Cell, Cell]) => `M${b[1]} ${b[0]}${a[0] === b[0] ? 'v' : 'h'}1`;
  const exits = (stops: boolean) => portals.filter((portal) => !!portal.stops === stops).map(({ to }) => to);
  return [
    path(
      pits.map((cell) => circle(cell, 0.42)),
      { fill: colors.pit },
    ),
    path(
      mirrors.map(({ at, slant }) => slash(at, slant === '/' ? 0.35 : -0.35)),
      stroke(colors.mirror, 0.13),
    ),
    path(
      portals.map(({ at, to }) => line([at, to])),
      { ...stroke(colors.portal, 0.03), opacity: 0.4 },
    ),
    path(
      portals.map(({ at }) => circle(at, 0.36)),
      stroke(colors.portal, 0.1),
    ),
    path(
      exits(false).map((cell) => circle(cell, 0.12)),
      { fill: colors.portal },
    ),
    path(
      exits(true).map(([row, col]) => box([row + 0.375, col + 0.375], 0.25, 0.25)),
      { fill: colors.portal },
    ),
    path(fences.map(between), stroke(colors.fence, 0.14)),
  ];
}

export function drawBallPieces({ start, goal, gems = [], blockers = [] }: PlainBallLevel, colors: Colors): string[] {
  const diamond = (cell: Cell) => `M${point(cell, 0, -0.3)}l.25 .3-.25 .3-.25-.3z`;
  return [
    path([box([goal[0] + 0.125, goal[1] + 0.125], 0.75, 0.75)], stroke(colors.goal, 0.11)),
    path(gems.map(diamond), { fill: colors.gem }),
    path(
      blockers.map((cell) => circle(cell, 0.27)),
      { fill: colors.blocker },
    ),
    path([circle(start, 0.27)], { fill: colors.start }),
  ];
}

export function drawSnakePieces({ start, goal: [tail, head] }: PlainSnakeLevel, colors: Colors): string[] {
  const bed = box([tail[0] + 0.125, tail[1] + 0.125], head[1] - tail[1] + 0.75, head[0] - tail[0] + 0.75);
  return [
    path([bed], stroke(colors.goal, 0.11)),
    path([line(start)], stroke(colors.start, 0.5)),
    path([circle(start[1], 0.09)], { fill: colors.floor }),
  ];
}
