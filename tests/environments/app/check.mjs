import { minimumMoves, parseLevel, solve } from 'slidemaze';
import { parseTiledGrid } from 'slidemaze/tiled';

const map = '<map width="4" height="1"><layer><data encoding="csv">0,0,0,0</data></layer></map>';

export const answer = `${minimumMoves(parseTiledGrid(map))} ${solve(parseLevel('Höhle\nS.\n#G')).moves}`;
