// This file draws a level's grid, tiles and pieces as SVG paths. The figures come from `ui/look`, which the canvas uses
// too.

import { KINDS, placementsOf } from '../boundary/tiles.js';
import { wallRuns } from '../plain/grid.js';
import type { PlainBallLevel, PlainLevel, PlainSnakeLevel } from '../types.js';
import { edgeColour, figuresOf, goalFigures, pieceFigures } from '../ui/look/figures.js';
import type { Palette } from '../ui/look/palette.js';
import { type Stamp, tileStamps } from '../ui/look/stamps.js';
import { box, line, path, point, stroke } from './markup.js';

/**
 * A grid with a longer side than this is drawn without grid lines or the texture of land, which would blur into grey.
 */
const MAX_DETAILED_SIDE = 128;

const isDetailed = ({ grid }: PlainLevel) => Math.max(grid.length, grid[0].length) <= MAX_DETAILED_SIDE;

/** Draws figures at their cells. A figure is measured in hundredths of a cell, from the cell's middle. */
function drawStamps(stamps: Stamp[]): string[] {
  return stamps.flatMap(({ at: [row, col], figures, turn }) => {
    const transform = `translate(${point([row, col])}) scale(.01)${turn ? ` rotate(${90 * turn})` : ''}`;
    return figures.map(({ path: shape, fill, stroke: color, width = 6, dashes }) =>
      path([shape], {
        transform,
        ...(fill && { fill }),
        ...(color && stroke(color, width)),
        ...(dashes && { 'stroke-dasharray': dashes.join(' ') }),
      }),
    );
  });
}

/** Draws the floor, the grid lines, the walls and the border, whose style shows the level's `edge` rule. */
export function drawGround(level: PlainLevel, colors: Palette): string[] {
  const [rows, cols] = [level.grid.length, level.grid[0].length];
  const { edge = 'wall' } = level.puzzle === 'ball' ? level : {};
  const gridLines = (count: number, lineAt: (at: number) => string) =>
    isDetailed(level) ? Array.from({ length: count - 1 }, (_, index) => lineAt(index + 1)) : [];
  const lines = [...gridLines(rows, (y) => `M0 ${y}h${cols}`), ...gridLines(cols, (x) => `M${x} 0v${rows}`)];
  const walls = wallRuns(level.grid).map(({ row, col, length }) => box([row, col], length));
  const border = {
    ...stroke(edgeColour(colors, edge), 0.12),
    ...(edge === 'fall' && { 'stroke-dasharray': '0.2 0.3' }),
  };
  return [
    path([box([0, 0], cols, rows)], { fill: colors.floor }),
    path(lines, stroke(colors.lines, 0.03)),
    path(walls, { fill: colors.wall }),
    path([box([0, 0], cols, rows)], border),
  ];
}

/**
 * Draws the fixed tiles, such as land, pits and mirrors, which go under the route. The editor labels portals with
 * letters, but the SVG uses no fonts, so a line joins each portal to its exit.
 */
export function drawTiles(level: PlainBallLevel, colors: Palette): string[] {
  const { land = [] } = level;
  const [textured, plain] = isDetailed(level) ? [land, []] : [[], land];
  const tiles = placementsOf({ ...level, land: textured }).filter(({ kind }) => !KINDS[kind].changes);
  return [
    path(
      plain.map((cell) => box(cell)),
      { fill: colors.land },
    ),
    ...drawStamps(tileStamps(tiles, figuresOf(colors))),
    path(
      tiles.flatMap(({ kind, at, to = at }) => (KINDS[kind].shape === 'link' ? line([at, to]) : [])),
      { ...stroke(colors.portal, 0.03), opacity: 0.4 },
    ),
  ];
}

/** Draws what goes over the route in a ball level: the start, the goal, the other pieces and the tiles that change. */
export function drawBallPieces(level: PlainBallLevel, colors: Palette): string[] {
  const { start, goal } = level;
  const changing = placementsOf({ ...level, land: [] }).filter(({ kind }) => KINDS[kind].changes);
  const [figures, isLone] = [figuresOf(colors), !level.balls && !level.goals];
  const tiles = tileStamps(changing, figures);
  if (!isLone)
    return drawStamps([
      { at: goal, figures: figures['blue goal'] },
      { at: start, figures: figures['blue ball'] },
      ...tiles,
    ]);
  return drawStamps([
    ...tiles,
    { at: goal, figures: goalFigures(colors, 0) },
    { at: start, figures: pieceFigures(colors, 0) },
  ]);
}

/** Draws the snake and its goal. Each figure is horizontal, and is rotated by a quarter turn for a vertical pose. */
export function drawSnakePieces({ start, goal }: PlainSnakeLevel, colors: Palette): string[] {
  const posed = ([tail, head]: PlainSnakeLevel['start']) => ({ at: tail, turn: head[0] - tail[0] });
  return drawStamps([
    { ...posed(goal), figures: goalFigures(colors, 100) },
    { ...posed(start), figures: pieceFigures(colors, 100) },
  ]);
}
