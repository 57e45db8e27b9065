// The CommonJS version of check.mjs, which also loads `slidemaze/slim`.

const { minimumMoves, parseLevel } = require('slidemaze');
const { solve } = require('slidemaze/play');
const core = require('slidemaze/core');
const { toHtml } = require('slidemaze/html');
const { toSvg } = require('slidemaze/svg');
const { parseTiledGrid } = require('slidemaze/tiled');
const slim = require('slidemaze/slim');

slim.initSync(require('node:fs').readFileSync(require.resolve('slidemaze/slidemaze.wasm')));
const grid = parseTiledGrid('{"width":4,"height":1,"layers":[{"type":"tilelayer","data":[0,0,0,0]}]}');
const answers = new Set([minimumMoves(grid), slim.minimumMoves(grid), core.minimumMoves(new core.Board(grid))]);
const level = parseLevel('S.\n#G');
console.log(`${[...answers]} ${solve(level).moves} ${toSvg(level).slice(1, 4)} ${toHtml(level).slice(10, 14)}`);
