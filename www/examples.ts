// This file has the editor's example levels, by group. vite.config.ts turns each into a share code at build time.

import { NEWEST_VERSION } from '../src/js/boundary/tiles.js';

/**
 * Returns the text of a level whose cost is its number of rolls. `rows` are separated by spaces, and `rule` is an
 * optional extra header line.
 */
const rolls = (rows: string, rule = '') =>
  `slidemaze: ${NEWEST_VERSION}\nmetric: moves\n${rule}\n${rows.replaceAll(' ', '\n')}`;

export const EXAMPLES = {
  leetcode: {
    snake1: 'grid = [[0,0,0,0,0,1],[1,1,0,0,1,0],[0,0,0,0,1,1],[0,0,1,0,1,0],[0,1,1,0,0,0],[0,1,1,0,0,0]]',
    snake2: 'grid = [[0,0,1,1,1,1],[0,0,0,0,1,1],[1,1,0,0,0,1],[1,1,1,0,0,1],[1,1,1,0,0,1],[1,1,1,0,0,0]]',
    maze: 'maze = [[0,0,1,0,0],[0,0,0,0,0],[0,0,0,1,0],[1,1,0,1,1],[0,0,0,0,0]], start = [0,4], destination = [4,4]',
    hole: 'maze = [[0,0,0,0,0],[1,1,0,0,1],[0,0,0,0,0],[0,1,0,0,1],[0,1,0,0,0]], ball = [4,3], hole = [0,1]',
    detour: '.#...\n.....\n#....\n.....\n..S#G',
  },
  generated: {
    thinIce: 'sm1.BAgACAAAAAcABwAFAEQBBCAAgigRgtqnqg',
    longWay: 'sm1.BAwADAAKAAAABwAHACIAGBAYEmQAAYAiAA0khBCCDGZUwLM',
    glacier: 'sm1.BBQAFAAQABIAEAAJADAQRCAAQQJmGAIphQIgxBkAIADQCAgCEBhQBBAAAIBwhKCIARWEQVAAwABiUIQgAAAhpdbl7A',
    wriggle: 'sm1.AQgACAAAAAAABwAGAABJKhAAmCAIw2PJUg',
    sixTurns: 'sm1.AQwADAAAAAAACwAKAABAAJIBBgIABSCNAEACkIAAIAug3OI',
  },
  tiles: {
    land: rolls('~..... ~S...# ..#..~ ##...G ..~... #.....'),
    pit: rolls('.#O.#. ..O#.. #..... G....# ...#.. ...OS.'),
    mirror: rolls('...... /...#. ..../. /..#.. /...#. ..GS..'),
    portal: rolls('..#... ....#. #G.... #12..1 ...#.2 ..S...'),
    fence: 'sm2.BAYABgACAAQAAAACAAAAAAAACQQECBMZGgoDAQoMFJddH58',
    gem: rolls('.*.#.G .....* ..#... #...#. ...#S* ......'),
    blocker: rolls('..... ..... B.G.. .##.S .B...'),
    balls: rolls('..... .#G#. ..... ..r.S ..##.', 'finish: pass'),
    goals: rolls('...#. ..R.. ..#.G ..r.S .....'),
    tilt: rolls('...#R #.... ..#.. ...#S ...Gr', 'tilt: true'),
    arrow: rolls('....^. ##.... .^..G# ...... .#S.#.'),
    rock: rolls('..%S.. ...... ..%... #..#.. ...G#.'),
    crack: rolls('...... .S##.. Gx.... .x#... #...#.'),
    gate: rolls('#...S. .....# ...G=. ...... ......'),
    key: rolls('...... #..... .S.#.. ..D... ..G..k'),
    crate: rolls('O....S .#.$.. .#.... ..#... G.#...'),
    fall: rolls('..#.#.# #.#...# .#....# ##..... .....#. S.G.... #.#....', 'edge: fall'),
    wrap: rolls('..G.## ..#... .....S ....## .#.... ....#.', 'edge: wrap'),
  },
};
