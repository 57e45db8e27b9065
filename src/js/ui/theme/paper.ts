// This module defines the theme `paper`: a drawing in ink and crayon on squared paper.

import { mix } from '../look/colours.js';
import { circle } from '../look/figures.js';
import { LIGHT } from '../look/palette.js';
import { noise } from './ground.js';
import type { BuiltInTheme } from './theme.js';

const INK = '#33291f';

export const PAPER: BuiltInTheme = {
  palette: {
    ...LIGHT,
    floor: '#fdf8ea',
    wall: INK,
    fence: INK,
    piece: '#2a62b8',
    route: '#2a62b8',
    goal: '#b5402a',
    land: '#ead7a4',
    grain: '#8c6d2c',
    pit: INK,
    rim: INK,
    blocker: '#6e665c',
    crack: INK,
    gate: INK,
  },
  background: '#e9dcc0',
  accent: '#9c3320',

  drawFloor(ground) {
    const sheet = ground.outline(0.32, 0.04);
    ground.paint(sheet, '#33291f33', { drop: 0.03, glow: 0.08 });
    ground.paint(sheet, ground.palette.floor);
    const squares = ground.pathOf((path, row, col) => path.rect(col, row, 1, 1));
    ground.paint(squares, mix(ground.palette.floor, '#2a62b8', 0.22), { width: 0.018 });
  },

  drawWalls(ground) {
    const [{ floor, wall }, { top, left, bottom, right }] = [ground.palette, ground.view];
    const walls = ground.walls(0.08);
    // The fill hides the inner half of the stroke, and with it the lines between two walls.
    ground.paint(walls, wall, { width: 0.08 });
    ground.paint(walls, mix(floor, wall, 0.2));
    // Hatch the walls with strokes that run up and to the right across one cell. Each bends a little differently, to
    // look drawn by hand.
    let hatching = '';
    for (let row = top - 1; row <= bottom; row++) {
      for (let x = left - 2; x <= right; x += 0.2) {
        if (!ground.isWall(row, Math.floor(x)) && !ground.isWall(row, Math.floor(x) + 1)) continue;
        hatching += `M${x} ${row + 1}q.5 ${0.12 * noise(row, x) - 0.56} 1-1`;
      }
    }
    ground.clipTo(walls, () => ground.paint(new Path2D(hatching), mix(floor, wall, 0.8), { width: 0.032 }));
  },

  restyle([first, ...rest], isRaised) {
    const outline = { path: first.path, stroke: INK, width: (first.stroke ? (first.width ?? 6) : 0) + 7 };
    return isRaised
      ? [{ ...outline, shadow: { color: '#33291f40', blur: 0, drop: 5 } }, first, ...rest]
      : [first, ...rest];
  },

  scenery() {
    const fibres = Array.from(
      { length: 160 },
      (_, at) => `M${1600 * noise(at, 1)} ${900 * noise(at, 2)}l${24 * noise(at) - 12} ${16 * noise(at, 3) - 8}`,
    );
    return [
      { path: fibres.join(''), stroke: '#6b4f2326', width: 1.2 },
      { path: circle(92, 170, 740), stroke: '#6b4f231f', width: 11, dashes: [330, 26, 150, 70] },
      { path: 'M1330 420q60-150 130-60t-40 70q-50-10 10-90t170-40', stroke: '#6b4f2326', width: 3, dashes: [9, 11] },
    ];
  },
};
