// A smoke test of every entry point except `slim`. Every runtime and bundler must get the same `answer`.

import { parseLevel } from 'slidemaze';
import { minimumMoves } from 'slidemaze/core';
import { toHtml } from 'slidemaze/html';
import { solve } from 'slidemaze/play';
import { toSvg } from 'slidemaze/svg';
import { parseTiledGrid } from 'slidemaze/tiled';

const map = '<map width="4" height="1"><layer><data encoding="csv">0,0,0,0</data></layer></map>';

const level = parseLevel('Höhle\nS.\n#G');
const route = solve(level);

export const answer = `${minimumMoves(parseTiledGrid(map))} ${route.moves} ${toSvg(level, { route }).slice(1, 4)} ${toHtml(level).slice(10, 14)}`;
