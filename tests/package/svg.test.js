// Tests of `toSvg`.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { parseXml } from '@rgrove/parse-xml';
import { buildSync } from 'esbuild';
import { play, solve } from 'slidemaze';
import { toSvg } from 'slidemaze/svg';
import { root } from '../../scripts/lib/shell.js';
import { drawn, everyForm, refuses } from './helpers.js';
import { EVERYTHING, forLevels } from './tiled-levels.js';

const LEVEL = { puzzle: 'ball', grid: drawn('..#', '...'), start: [0, 0], goal: [1, 2] };

const elementsOf = (svg) => parseXml(svg).root.children.filter((child) => child.type === 'element');

/** Draws the route, and returns the cells that its lines in the colour `name` go through, in order. */
function cellsAlong(level, route, name = 'route') {
  const line = elementsOf(toSvg(level, { route, colors: { [name]: 'teal' } })).find(
    ({ attributes }) => attributes.stroke === 'teal' && !attributes.transform,
  );
  const points = [...(line?.attributes.d ?? '').matchAll(/([\d.]+) ([\d.]+)/g)].map(([, x, y]) => [y - 0.5, x - 0.5]);
  return points.filter((cell) => cell.every(Number.isInteger));
}

test('the picture has the size of the board, from any form of grid', () => {
  const { width, height, viewBox } = parseXml(toSvg(LEVEL, { cellSize: 10 })).root.attributes;
  assert.deepEqual([width, height, viewBox], ['30', '20', '0 0 3 2']);
  for (const grid of everyForm(LEVEL.grid)) assert.equal(toSvg({ ...LEVEL, grid }), toSvg(LEVEL));
});

test('a title and a colour stay text', () => {
  const title = '</title><script>"a" & \'b\' ]]> 雪😀';
  const wall = '"/><script>';
  const elements = elementsOf(toSvg({ ...LEVEL, title: `${title}\0\ud800` }, { colors: { wall } }));
  assert.equal(elements[0].text, `${title}\ufffd\ufffd`);
  assert.deepEqual([...new Set(elements.map(({ name }) => name))], ['title', 'path']);
  assert.ok(elements.some(({ attributes }) => attributes.fill === wall));
});

test('everything on a level shows', () => {
  for (const key of ['land', 'pits', 'mirrors', 'portals', 'fences', 'edge', 'gems', 'blockers', 'title']) {
    assert.notEqual(toSvg({ ...EVERYTHING, [key]: undefined }), toSvg(EVERYTHING), key);
  }
  forLevels((level) => assert.ok(elementsOf(toSvg(level)).length > 0 && !/NaN|undefined/.test(toSvg(level))));
});

test('tiles and pieces are the figures that the editor and the player draw', async () => {
  const outfile = `${root}build/look.js`;
  const contents = "export * from './figures.ts'; export * from './palette.ts'";
  buildSync({ stdin: { contents, resolveDir: `${root}src/js/ui/look` }, bundle: true, format: 'esm', outfile });
  const { figuresOf, goalFigures, pieceFigures, LIGHT } = await import(pathToFileURL(outfile));
  const teams = ['blue', 'red', 'green', 'yellow', 'purple', 'orange'].map((color, col) => ({ at: [1, col], color }));
  const coloured = {
    puzzle: 'ball',
    grid: drawn('......', '......'),
    start: [0, 0],
    goal: [0, 1],
    balls: teams,
    goals: teams,
  };
  const changing = JSON.parse(readFileSync(`${root}tests/fixtures/v3/changing.json`));
  const shapes = [EVERYTHING, coloured, changing, { ...changing, keys: [] }]
    .flatMap((level) => elementsOf(toSvg(level)))
    .map(({ attributes: { d, fill, stroke } }) => [d, fill, stroke].join());
  const { wall, ...tiles } = figuresOf(LIGHT);
  for (const { path, fill, stroke } of [...Object.values(tiles), goalFigures(LIGHT, 0), pieceFigures(LIGHT, 0)].flat())
    assert.ok(shapes.includes([path, fill, stroke].join()), path);
});

test('a route is a solution, its path, or null', () => {
  const solution = solve(LEVEL);
  assert.equal(cellsAlong(LEVEL, solution).join(' '), '0,0 1,0 1,0 1,1 1,2');
  assert.equal(toSvg(LEVEL, { route: solution.path }), toSvg(LEVEL, { route: solution }));
  assert.equal(toSvg(LEVEL, { route: null }), toSvg(LEVEL));
  const bent = { ...LEVEL, goal: [1, 1], mirrors: [{ at: [0, 1], slant: '\\' }] };
  assert.equal(cellsAlong(bent, [bent.start, bent.goal]).join(' '), '0,0 0,1 1,1');
  const snake = { puzzle: 'snake', grid: drawn('...', '...') };
  assert.match(toSvg(snake, { route: solve(snake) }), /M1 0\.5 1 1\.5M1 1\.5 2 1\.5/);
});

test('a route goes through the cells that play reports, whatever the tiles', () => {
  const cheapest = (level) => {
    try {
      return solve(level, { maxStates: 5000 });
    } catch (error) {
      if (error.code !== 'TOO_LARGE') throw error;
    }
  };
  let checked = 0;
  forLevels((level) => {
    const route = level.puzzle === 'ball' && cheapest(level);
    if (!route) return;
    const expected = { route: [], blocker: [] };
    let rest = level;
    for (const [index, move] of route.moves.entries()) {
      const piece = route.pieces?.[index] ?? 0;
      const turn = play(rest, move, { piece });
      expected[piece ? 'blocker' : 'route'].push(piece ? rest.blockers[piece - 1] : rest.start, ...turn.trail);
      rest = turn.level;
      checked++;
    }
    for (const name of ['route', 'blocker']) assert.deepEqual(cellsAlong(level, route, name), expected[name]);
  }, 2000);
  assert.ok(checked > 500, `only ${checked} moves`);
});

test('wrong arguments are refused', () => {
  for (const options of [
    { size: 1 },
    { cellSize: 0 },
    { cellSize: '9' },
    { colors: { sky: 'red' } },
    { route: true },
  ]) {
    refuses(() => toSvg(LEVEL, options), 'INVALID_OPTION');
  }
  refuses(() => toSvg(LEVEL, { route: { moves: ['sideways'], path: [] } }), 'INVALID_OPTION');
  refuses(() => toSvg(LEVEL, { route: [[5, 5]] }), 'INVALID_POSITION');
  refuses(() => toSvg({ ...LEVEL, grid: [[0, 2]] }), 'INVALID_GRID');
});
