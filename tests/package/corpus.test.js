// Tests against outside data, such as published answers and real maps. They are skipped if the corpus is absent.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  analyze,
  findShortestWay,
  hasPath,
  minimumMoves,
  parseGrid,
  parseLevel,
  play,
  shortestDistance,
  solve,
  whatIf,
} from 'slidemaze';
import { parseTiledGrid } from 'slidemaze/tiled';
import { corpusFile, corpusLines, everyForm, refuses, withCorpus } from './helpers.js';
import { everyMove } from './oracle.js';

const CALLS = { findShortestWay, hasPath, minimumMoves, shortestDistance };
const summary = (grid) => [grid.length, grid[0].length, grid.flat().filter(Boolean).length];

test('the published answers, in every form of grid', withCorpus, () => {
  for (const { call, args, expected, source } of corpusLines('cases/published.jsonl')) {
    for (const grid of everyForm(args[0])) assert.equal(CALLS[call](grid, ...args.slice(1)), expected, source);
  }
  for (const { level, cost } of corpusLines('cases/published-ice.jsonl')) assert.equal(solve(level).cost, cost);
});

test('solve, analyze and whatIf match the reference, ties included', withCorpus, () => {
  for (const expected of corpusLines('cases/levels.jsonl')) {
    for (const grid of everyForm(expected.level.grid)) {
      const level = { ...expected.level, grid };
      const { fromStart, toGoal, ...counts } = analyze(level);
      assert.deepEqual(solve(level), expected.solve);
      assert.deepEqual({ ...counts, fromStart: [...fromStart], toGoal: [...toGoal] }, expected.analyze);
      assert.deepEqual([...whatIf(level)], expected.whatIf);
    }
  }
});

test('levels with tiles and pieces match the reference, ties and turns included', withCorpus, () => {
  for (const { level, moves, turns, ...counts } of corpusLines('cases/tiles.jsonl')) {
    const { cost, solutions, reachable, traps } = analyze(level);
    assert.deepEqual({ cost, solutions, reachable, traps }, counts, JSON.stringify(level));
    assert.equal(solve(level)?.cost ?? -1, cost);
    if (moves) assert.deepEqual(solve(level).moves, moves);
    const played = everyMove(level).flatMap(({ move, piece }) => {
      const { outcome, cost, trail } = play(level, move, { piece }) ?? {};
      return outcome ? [{ move, piece, outcome, ...(outcome !== 'lost' && { cost, trail }) }] : [];
    });
    assert.deepEqual(played, turns, JSON.stringify(level));
  }
});

test('levels with several pieces, tilt and tiles that change match the reference, turns included', withCorpus, () => {
  for (const { level, turns, moves, ...counts } of corpusLines('cases/rules.jsonl')) {
    const { cost, solutions, reachable, traps } = analyze(level);
    assert.deepEqual({ cost, solutions, reachable, traps }, counts, JSON.stringify(level));
    assert.equal(solve(level)?.cost ?? -1, cost);
    if (moves) assert.deepEqual(solve(level).moves, moves);
    const played = everyMove(level).flatMap(({ move, piece }) => {
      const { outcome, cause, cost, level: after } = play(level, move, { piece }) ?? {};
      return outcome ? [{ move, piece, outcome, ...(after ? { cost, after } : { cause }) }] : [];
    });
    const expected = turns.map(({ changed, ...turn }) => ({
      piece: 0,
      ...turn,
      ...(changed && { after: { ...level, ...changed } }),
    }));
    assert.deepEqual(played, expected, JSON.stringify(level));
  }
});

test('published and hard levels with such rules cost what their sources say', withCorpus, () => {
  for (const { level, cost, id } of ['published-rules', 'hard'].flatMap((name) => corpusLines(`cases/${name}.jsonl`))) {
    assert.equal(solve(level)?.cost ?? -1, cost, id);
  }
});

test('published levels with tiles cost what their sources say', withCorpus, () => {
  for (const { level, cost, id } of corpusLines('cases/published-tiles.jsonl')) {
    assert.deepEqual([solve(level)?.cost ?? -1, analyze(level).cost], [cost, cost], id);
  }
});

test('the ice levels solve in their known number of rolls', withCorpus, () => {
  for (const [name, rolls] of Object.entries(JSON.parse(corpusFile('ice/moves.json')))) {
    const level = parseLevel(corpusFile(`ice/${name}`));
    assert.deepEqual([solve(level).moves.length, analyze(level).cost], [rolls, rolls], name);
  }
});

test('Moving AI maps read cell for cell', withCorpus, () => {
  for (const name of ['16room_000', 'random512-20-0', 'maze512-1-0', 'Paris_0_256', 'Berlin_0_1024']) {
    const text = corpusFile(`movingai/${name}.map`);
    const rows = text.trim().split(/\r?\n/).slice(4);
    const expected = rows.map((row) => row.replace(/./g, (cell) => Number('@OTW'.includes(cell))));
    assert.deepEqual(
      parseGrid(text).map((row) => row.join('')),
      expected,
    );
  }
});

test('Tiled maps read in every encoding', withCorpus, () => {
  const read = (name, options) => parseTiledGrid(corpusFile(`tiled/${name}`), options);
  assert.deepEqual(summary(read('excalibur-city.tmx')), [100, 100, 562]);
  assert.deepEqual(read('excalibur-city.tmj'), read('excalibur-city.tmx'));
  assert.deepEqual(summary(read('excalibur-city-gzip.tmx')), [100, 100, 555]);
  assert.deepEqual(read('excalibur-city-zlib.tmx'), read('excalibur-city-gzip.tmx'));
  assert.deepEqual(read('excalibur-city-zstd.tmx'), read('excalibur-city-gzip.tmx'));
  assert.equal(summary(read('excalibur-city-infinite-base64-compressed.tmx'))[2], 555);
  assert.equal(summary(read('excalibur-orthogonal-infinite.tmx'))[2], 23);
  assert.deepEqual(read('excalibur-orthogonal-infinite.tmj'), read('excalibur-orthogonal-infinite.tmx'));
  assert.equal(summary(read('arcade-dungeon_lvl_three_maze.json'))[2], 4468);

  const tiles = corpusFile('tiled/rs-tiled-xml.tmx').match(/<tile gid="[1-9]/g).length;
  assert.deepEqual(summary(read('rs-tiled-xml.tmx')), [100, 100, tiles]);
  refuses(() => read('rs-tiled-group_layers.tmx'), 'PARSE', { choices: ['tile-1', 'tile-2', 'tile-3'] });
  assert.deepEqual(summary(read('rs-tiled-group_layers.tmx', { layers: ['tile-2', 'tile-3'] })), [8, 8, 18]);

  const csv = corpusFile('tiled/zelda-map_FloorBlocks.csv');
  assert.deepEqual(summary(parseGrid(csv)), [50, 57, 50 * 57 - csv.match(/-1/g).length]);
});
