// This module defines the theme `night`: glowing neon walls and tiles, in front of a skyline and stars.

import { mix } from '../look/colours.js';
import { circle } from '../look/figures.js';
import { DARK } from '../look/palette.js';
import { noise } from './ground.js';
import type { BuiltInTheme } from './theme.js';

export const NIGHT: BuiltInTheme = {
  palette: {
    ...DARK,
    floor: '#15122e',
    wall: '#9b8cff',
    fence: '#ff8fd0',
    piece: '#5cc8ff',
    route: '#5cc8ff',
    goal: '#ffd166',
    land: '#40343f',
    grain: '#d9b38c',
    rim: '#ff7a9c',
    gate: '#b3aee0',
    danger: '#ff7a9c',
  },
  background: '#0b0920',
  accent: '#ff8fd0',

  drawFloor(ground) {
    const { floor, wall } = ground.palette;
    ground.paint(ground.outline(), floor);
    const squares = ground.pathOf((path, row, col) => path.roundRect(col + 0.04, row + 0.04, 0.92, 0.92, 0.1));
    ground.paint(squares, mix(floor, wall, 0.07));
  },

  drawWalls(ground) {
    const [{ floor, wall }, walls] = [ground.palette, ground.walls(0.16)];
    // The fill hides the inner half of the stroke, and with it the lines between two walls.
    ground.paint(walls, wall, { width: 0.09, glow: 0.16 });
    ground.paint(walls, mix(floor, wall, 0.36));
    const panes = ground.pathOf((path, row, col) => {
      if (ground.isWall(row, col)) path.roundRect(col + 0.2, row + 0.2, 0.6, 0.6, 0.08);
    });
    ground.paint(panes, mix(floor, wall, 0.46));
  },

  restyle([first, ...rest], _, { pit, land }) {
    // A tile glows in its own colour. The dark fills of pits and land cannot, so a pit's outline glows instead.
    const color = [first.fill, first.stroke].find((each) => each && each !== pit && each !== land);
    return [color ? { ...first, shadow: { color, blur: 16, drop: 0 } } : first, ...rest];
  },

  scenery() {
    const stars = (count: number, radius: number) =>
      Array.from({ length: count }, (_, at) => circle(radius, 1600 * noise(at, radius), 760 * noise(radius, at))).join(
        '',
      );
    const towers = Array.from({ length: 32 }, (_, at) => `V${850 - 150 * noise(at, 5)}h50`).join('');
    return [
      { path: stars(110, 1.1) + stars(18, 2.1), fill: '#ffffff59' },
      { path: 'M1430 330a70 70 0 1 0 84 96a62 62 0 0 1-84-96Z', fill: '#ffe9b326' },
      { path: `M0 900${towers}V900Z`, fill: '#9b8cff17' },
    ];
  },
};
