// Tests of `formatLevel`: that each format reads back, and that files of every version still open.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { formatLevel, parseLevel } from 'slidemaze';
import { drawn, open, refuses, seededRandom, TOO_NEW } from './helpers.js';

function randomLevel(random) {
  const below = (end) => Math.floor(random() * end);
  const [rows, cols, walls] = [1 + below(below(4) ? 4 : 70), 1 + below(below(4) ? 4 : 70), below(3) / 2];
  const grid = Array.from({ length: rows }, () => Array.from({ length: cols }, () => Number(random() < walls)));
  if (rows * cols === 1 || below(2)) {
    const [start, goal] = [0, 1].map(() => [below(rows), below(cols)]);
    const [finish, metric] = [below(2) ? 'stop' : 'pass', below(2) ? 'distance' : 'moves'];
    return { puzzle: 'ball', grid, start, goal, finish, metric };
  }
  const [start, goal] = [0, 1].map(() => {
    const down = Number(cols === 1 || (rows > 1 && below(2)));
    const [row, col] = [below(rows - down), below(cols - 1 + down)];
    return [
      [row, col],
      [row + down, col + 1 - down],
    ];
  });
  return { puzzle: 'snake', grid, start, goal };
}

test('json, text and code keep every level; csv and leetcode keep it or refuse it', () => {
  const random = seededRandom(9);
  const kept = { csv: 0, leetcode: 0 };
  for (let i = 0; i < 3000; i++) {
    const level = randomLevel(random);
    for (const format of ['json', 'text', 'code']) assert.deepEqual(parseLevel(formatLevel(level, format)), level);
    for (const format of ['csv', 'leetcode']) {
      let text;
      try {
        text = formatLevel(level, format);
      } catch (error) {
        assert.equal(error.code, 'INVALID_OPTION');
        continue;
      }
      assert.deepEqual(parseLevel(text, format === 'csv' ? { puzzle: level.puzzle } : {}), level);
      kept[format]++;
    }
  }
  assert.ok(kept.csv > 100 && kept.leetcode > 100, JSON.stringify(kept));
});

test('csv and leetcode are written as their readers expect', () => {
  const ball = { puzzle: 'ball', grid: drawn('.#', '..'), start: [0, 0], goal: [1, 1] };
  assert.equal(formatLevel(ball, 'csv'), 'S,1\n0,G\n');
  assert.equal(formatLevel(ball, 'leetcode'), 'maze = [[0,1],[0,0]], start = [0,0], destination = [1,1]');
  assert.equal(formatLevel({ puzzle: 'snake', grid: ball.grid }, 'leetcode'), 'grid = [[0,1],[0,0]]');
  refuses(() => formatLevel(ball, 'yaml'), 'INVALID_OPTION', { option: 'format' });
  refuses(() => formatLevel({ puzzle: 'snake', grid: open(4097, 4096) }, 'code'), 'TOO_LARGE');
});

test('json and text keep meta, and refuse what they could not read back', () => {
  const withMeta = (meta) => ({ puzzle: 'snake', grid: open(2), meta });
  const awkward = { 'a"]}': ["it's", '\\', '```\n# ［', '\0\ud800', -1.5e-9], layers: JSON.parse('{"__proto__": 1}') };
  for (const meta of [awkward, null, 0, false, '', 1e21]) {
    for (const format of ['json', 'text']) assert.deepEqual(parseLevel(formatLevel(withMeta(meta), format)).meta, meta);
  }
  const cycle = [];
  cycle.push(cycle);
  for (const meta of [cycle, 1n, JSON.parse(`${'['.repeat(1001)}${']'.repeat(1001)}`)]) {
    for (const format of ['json', 'text']) {
      refuses(() => formatLevel(withMeta(meta), format), 'INVALID_OPTION', { option: 'meta' });
    }
  }
});

test('a 20×20 code is short, and no cut or slip turns it into another level', () => {
  const code = formatLevel({ puzzle: 'snake', grid: open(20) }, 'code');
  assert.ok(code.length <= 100);
  for (let i = 0; i < code.length; i++) {
    const [head, tail] = [code.slice(0, i), code.slice(i + 1)];
    const slips = [...'ABQgz09-_. '].filter((c) => c !== code[i]).map((c) => head + c + tail);
    for (const text of [head, head + tail, `${code.slice(0, i + 1)}A${tail}`, ...slips]) {
      refuses(() => parseLevel(text), 'PARSE');
    }
  }
});

test('a newer version is refused by name', () => {
  for (const text of [
    `sm${TOO_NEW}.AAAA`,
    `{"grid": [[7]], "portals": [], "slidemaze": ${TOO_NEW}}`,
    `slidemaze: ${TOO_NEW}\nS%G`,
  ]) {
    refuses(() => parseLevel(text), 'PARSE', { message: new RegExp(`version "${TOO_NEW}"`) });
  }
});

// Users have saved files like these fixtures, so never edit a fixture to make this test pass.
test('the samples of version 1 open', () => {
  const grid = drawn('..#..', '.....', '#..#.');
  const levels = {
    ball: { puzzle: 'ball', grid, start: [0, 1], goal: [2, 3], finish: 'pass', metric: 'moves' },
    snake: {
      puzzle: 'snake',
      grid,
      start: [
        [0, 0],
        [1, 0],
      ],
      goal: [
        [1, 3],
        [1, 4],
      ],
    },
  };
  for (const [name, level] of Object.entries(levels)) {
    const read = (ending) =>
      parseLevel(readFileSync(new URL(`../fixtures/v1/${name}.${ending}`, import.meta.url), 'utf8'));
    assert.deepEqual(read('json'), { ...level, meta: { title: 'Première' } });
    assert.deepEqual([read('txt'), read('code')], [level, level]);
  }
});

test('the samples of version 2 open', () => {
  const ball = { puzzle: 'ball', finish: 'stop', metric: 'distance' };
  const cells = (text) => JSON.parse(`[${text}]`);
  const levels = {
    tiles: {
      ...ball,
      title: 'Première',
      grid: drawn('...#.', '.....', '.....'),
      start: [0, 0],
      goal: [2, 4],
      finish: 'pass',
      edge: 'wrap',
      land: cells('[0,1]'),
      pits: cells('[1,0]'),
      gems: cells('[1,1]'),
      blockers: cells('[2,0]'),
      mirrors: [
        { at: [1, 2], slant: '/' },
        { at: [1, 3], slant: '\\' },
      ],
      portals: [
        { at: [0, 2], to: [2, 2] },
        { at: [0, 4], to: [2, 1], stops: true },
        { at: [2, 2], to: [0, 2] },
      ],
    },
    pieces: {
      ...ball,
      title: ' "Two"\nlines',
      grid: drawn('...', '.#.'),
      start: [0, 0],
      goal: [1, 2],
      metric: 'moves',
      edge: 'fall',
      land: cells('[0,0],[0,2]'),
      blockers: cells('[1,0],[0,2]'),
      fences: cells('[[0,0],[0,1]],[[0,2],[1,2]]'),
    },
    snake: {
      puzzle: 'snake',
      title: 'Snake',
      grid: drawn('..#', '...'),
      start: cells('[0,0],[1,0]'),
      goal: cells('[1,1],[1,2]'),
    },
  };
  for (const [name, level] of Object.entries(levels)) {
    const read = (ending) =>
      parseLevel(readFileSync(new URL(`../fixtures/v2/${name}.${ending}`, import.meta.url), 'utf8'));
    assert.deepEqual(read('json'), { ...level, meta: { par: 3 } });
    assert.deepEqual([read('txt'), read('code')], [level, level]);
    assert.deepEqual(parseLevel(JSON.stringify(level)), level);
  }
});

test('empty lists and the usual edge are written as version 1', () => {
  const level = parseLevel('S.G');
  for (const format of ['json', 'text', 'code', 'csv', 'leetcode']) {
    assert.equal(formatLevel({ ...level, land: [], portals: [], edge: 'wall' }, format), formatLevel(level, format));
  }
});

test('the sample of version 3 opens, and only text with meta needs that version', () => {
  const text = readFileSync(new URL('../fixtures/v3/meta.txt', import.meta.url), 'utf8');
  const level = { ...parseLevel('S.#\n..G'), meta: { par: 3, tags: ['ice', '雪'] } };
  assert.deepEqual([parseLevel(text), formatLevel(level, 'text')], [level, text]);
  assert.equal(JSON.parse(formatLevel(level, 'json')).slidemaze, 1);
  refuses(() => parseLevel(text.replace('meta:', 'meta: 1\nmeta:')), 'PARSE', { reason: 'repeated-key' });
});

test('two lines that disagree about a rule are refused in either order, and two that agree are read', () => {
  for (const [key, first, second] of [
    ['finish', 'stop', 'pass'],
    ['metric', 'distance', 'moves'],
    ['edge', 'wall', 'fall'],
    ['tilt', false, true],
  ]) {
    for (const head of ['', 'slidemaze: 3\n']) {
      const text = (...values) => `${head}${values.map((value) => `${key}: ${value}\n`).join('')}S.G`;
      refuses(() => parseLevel(text(first, second)), 'PARSE', { reason: 'repeated-key' });
      refuses(() => parseLevel(text(second, first)), 'PARSE', { reason: 'repeated-key' });
      assert.equal(parseLevel(text(second, second))[key], second);
    }
  }
});
