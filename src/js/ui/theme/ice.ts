// This module defines the theme `ice`, the default: a frozen lake among mountains, with snow on its walls.

import { darker, lighter } from '../look/colours.js';
import { circle } from '../look/figures.js';
import { LIGHT } from '../look/palette.js';
import { noise, RIM } from './ground.js';
import type { BuiltInTheme } from './theme.js';

/** Returns the path of snow on a ledge from `left` to `right`, which hangs down by about `depth` in uneven lobes. */
function snowOn(top: number, left: number, right: number, depth: number): Path2D {
  let path = `M${left} ${top}v${depth}`;
  for (let at = left; at < right; at += 1 / 3) path += `q${1 / 6} ${depth * (0.2 + 1.3 * noise(at, top))} ${1 / 3} 0`;
  return new Path2D(`${path}V${top}Z`);
}

/**
 * Returns the paths of a mountain range for the scenery, and of its snow. Its peaks rise up to `height` above `foot`.
 */
function mountainRange(count: number, foot: number, height: number): [rock: string, snow: string] {
  const peaks = Array.from({ length: count + 1 }, (_, index) => {
    const x = (1600 * (index + 0.6 * noise(index, foot) - 0.3)) / count;
    return [x, foot - height * (0.55 + 0.45 * noise(index, count))];
  });
  return [
    peaks.map(([x, y]) => `M${x} ${y}L${x + 1.1 * (900 - y)} 900H${x - 1.1 * (900 - y)}Z`).join(''),
    peaks.map(([x, y]) => `M${x} ${y}l44 40-20-5-11 20-17-17-19 13-4-15-17 4Z`).join(''),
  ];
}

export const ICE: BuiltInTheme = {
  palette: {
    ...LIGHT,
    floor: '#d9f1fb',
    wall: '#4a6b96',
    fence: '#7a4a21',
    piece: '#1659c7',
    route: '#5aa7d6',
    goal: '#b45309',
    land: '#f3dfae',
    grain: '#94722a',
    pit: '#0b2547',
    rim: '#ffffff',
    gem: '#0c8a57',
    rock: '#7d6c5f',
    crack: '#27598a',
    gate: '#34486b',
    yellow: '#8f7200',
    orange: '#c75400',
  },
  background: '#16386b',
  accent: '#ffd166',

  drawFloor(ground) {
    const { floor, wall } = ground.palette;
    ground.paint(ground.outline(ground.hasRim ? RIM : 0, 0.2), '#00000040', { drop: 0.1, glow: 0.15 });
    // A board without a rim shows the front edge of the ice, as a slab would.
    if (!ground.hasRim) ground.paint(ground.outline(0, 0.1), lighter(wall, 0.4), { drop: 0.16 });
    ground.paint(ground.outline(), floor);
    const squares = ground.pathOf((path, row, col) => (row + col) % 2 && path.rect(col, row, 1, 1));
    ground.paint(squares, '#3d9bd61c');
    const glints = ground.pathOf((path, row, col) => {
      if (noise(row, col) > 0.3) return;
      const [x, y] = [col + 0.15 + 0.3 * noise(col, row), row + 0.5 + 0.2 * noise(row + col)];
      path.addPath(new Path2D(`M${x} ${y}l.3-.3m-.1 .28l.16-.16`));
    });
    ground.paint(glints, lighter(floor, 0.75), { width: 0.04 });
  },

  drawWalls(ground) {
    const [{ wall }, walls] = [ground.palette, ground.walls(0.2)];
    ground.clipTo(ground.outline(), () => ground.paint(walls, '#0b254726', { drop: 0.13 }));
    ground.paint(walls, darker(wall, 0.35));
    ground.clipTo(walls, () => {
      // The top of a wall is the same shape moved up, which leaves its dark front showing below.
      ground.paint(walls, wall, { drop: -0.14 });
      const stones = ground.pathOf((path, row, col) => {
        if (ground.isWall(row, col))
          path.roundRect(col + 0.1 + 0.5 * noise(row, col), row + 0.46 + 0.2 * noise(col, row), 0.28, 0.11, 0.05);
      });
      ground.paint(stones, darker(wall, 0.16));
      const snow = ground.pathOf((path, row, col) => {
        if (ground.isWall(row, col) && !ground.isWall(row - 1, col)) path.addPath(snowOn(row, col, col + 0.9, 0.22));
      });
      if (ground.hasRim) snow.addPath(snowOn(-RIM, ground.view.left - 1, ground.view.right + 1, 0.09));
      ground.paint(snow, darker(wall, 0.25), { drop: 0.04 });
      ground.paint(snow, '#ffffff');
    });
  },

  restyle: ([first, ...rest], isRaised) => [
    isRaised ? { ...first, shadow: { color: '#0b254755', blur: 5, drop: 7 } } : first,
    ...rest,
  ],

  scenery() {
    const [[far, farSnow], [near]] = [mountainRange(7, 900, 230), mountainRange(11, 940, 150)];
    const flakes = Array.from({ length: 90 }, (_, at) =>
      circle(1 + 2.5 * noise(at), 1600 * noise(at, 1), 900 * noise(at, 2)),
    );
    return [
      { path: 'M0 250C300 60 600 330 950 150S1400 60 1600 170V0H0Z', fill: '#00000022' },
      { path: far, fill: '#8fd0ff1f' },
      { path: farSnow, fill: '#ffffff26' },
      { path: near, fill: '#00102c4d' },
      { path: flakes.join(''), fill: '#ffffff40' },
    ];
  },
};
