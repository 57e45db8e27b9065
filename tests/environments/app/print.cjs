const { minimumMoves, parseLevel, solve } = require('slidemaze');
const { parseTiledGrid } = require('slidemaze/tiled');
const slim = require('slidemaze/slim');

slim.initSync(require('node:fs').readFileSync(require.resolve('slidemaze/slidemaze.wasm')));
const grid = parseTiledGrid('{"width":4,"height":1,"layers":[{"type":"tilelayer","data":[0,0,0,0]}]}');
console.log(`${Math.max(minimumMoves(grid), slim.minimumMoves(grid))} ${solve(parseLevel('S.\n#G')).moves}`);
