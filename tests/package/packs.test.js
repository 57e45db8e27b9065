// Tests of `parsePack` and `formatPack`.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { formatLevel, formatPack, parseLevel, parsePack } from 'slidemaze';
import { root } from '../../scripts/lib/shell.js';
import { refuses, TOO_NEW } from './helpers.js';

const texts = ['S.#\n..G', 'finish: pass\nG.\n.S', 'puzzle: snake\n..\n..'];
const levels = texts.map((text) => parseLevel(text));
const each = (format) => levels.map((level) => formatLevel(level, format));

test('a pack comes back whole from json and from text', () => {
  const titled = { ...levels[0], title: 'One', land: [[0, 1]] };
  const pack = { id: ' "1"\n', title: 'A "big"\ngame', levels: [{ ...titled, meta: { par: 2 } }, ...levels] };
  assert.deepEqual(parsePack(formatPack(pack, 'json')), pack);
  assert.deepEqual(parsePack(formatPack(pack, 'text')), pack);
  for (const format of ['json', 'text']) {
    assert.deepEqual(parsePack(formatPack({ levels: [] }, format)), { levels: [] });
  }
});

test('levels one after another are a pack, in any form', () => {
  const packs = [
    texts.join('\n\n'),
    texts.map((text, index) => `Level ${index + 1}\n${text}`).join('\n'),
    texts.map((text, index) => `; ${index + 1}\n\n${text}\n`).join('\n'),
    texts.map((text, index) => `## Room ${index}\n\n\`\`\`\n${text}\n\`\`\`\nA note`).join('\n\n'),
    texts.map((text) => `slidemaze: 2\n${text}\n`).join(''),
    texts.join('\n\n').replaceAll('\n', '\r\n'),
    'S.#\n..G\n\nG.\n.S\nfinish: pass\n\n..\n..\n\npuzzle: snake',
    JSON.stringify(levels),
    JSON.stringify({ levels }, null, 2),
    levels.map((level) => JSON.stringify(level)).join('\n'),
    each('code').join('\n'),
    each('leetcode').join('\n'),
    each('leetcode').join('\n').replaceAll(', ', '\n'),
    each('leetcode')
      .map((input, index) => `Example ${index + 1}:\nInput: ${input}\nOutput: 1\n`)
      .join('\n'),
    [formatLevel(levels[0], 'csv'), each('json')[1], each('text')[2]].join('\n'),
  ];
  for (const text of packs) {
    assert.deepEqual(parsePack(text), { levels }, text);
    refuses(() => parseLevel(text), 'PARSE', { reason: 'several-levels' });
  }
  assert.deepEqual(parsePack(texts[0]), { levels: [levels[0]] });
  assert.deepEqual(parsePack('[]'), { levels: [] });
});

test('each level has its own title, and the options apply to all', () => {
  const pack = parsePack('title: One\nA.B\ntitle: Two\nB.A', { legend: { start: 'A', goal: 'B' }, metric: 'moves' });
  assert.deepEqual(
    pack.levels.map(({ title, start, metric }) => [title, start, metric]),
    [
      ['One', [0, 0], 'moves'],
      ['Two', [0, 2], 'moves'],
    ],
  );
});

test('what is no pack is refused', () => {
  refuses(() => parsePack('S.G\n\nS..'), 'PARSE', { line: 3, option: 'goal' });
  for (const text of ['S.#\n\n#.G', 'S.G\n\n#..', '#..\n\nS.G', 'S,,#\n \n#,,G']) {
    refuses(() => parsePack(text), 'PARSE', { line: 3, reason: 'split-grid' });
  }
  refuses(() => parsePack('..#\n\n#..'), 'PARSE', { line: 1, option: 'puzzle' });
  refuses(() => parsePack('Nothing here'), 'PARSE', { reason: 'no-grid' });
  refuses(() => parsePack(`[${each('json')[0]}, null]`), 'PARSE');
  refuses(() => parsePack('{"levels": [], "titel": "x"}'), 'PARSE', { reason: 'unknown-key' });
  refuses(() => parsePack(`{"levels": [7], "slidemaze": ${TOO_NEW}}`), 'PARSE', { reason: 'newer-version' });
  refuses(() => formatPack({ levels }, 'code'), 'INVALID_OPTION', { option: 'format' });
  for (const pack of [levels, {}, { levels, name: 'x' }, { levels, title: 1 }, { levels, id: 1 }]) {
    refuses(() => formatPack(pack, 'json'), 'INVALID_OPTION');
  }
});

test('a gap is blamed only for the parts of the grid that it splits', () => {
  const missing = { reason: 'missing-rule', option: 'goal' };
  refuses(() => parsePack('S....\n\nS.G\n\nS.#.\n\n#..G'), 'PARSE', { line: 1, ...missing });
  refuses(() => parsePack('S...\n\nS..G\n\nS.#.\n\n#..G'), 'PARSE', { line: 1, ...missing });
  refuses(() => parsePack('S.G\n\npuzzle: snake\n...\n\nS....'), 'PARSE', { line: 6, ...missing });
  refuses(() => parsePack('#...\n\n..#\n\nS.G'), 'PARSE', { line: 1, option: 'puzzle' });
  refuses(() => parsePack('#..\n\n..#\n\nS.G'), 'PARSE', { line: 5, reason: 'split-grid' });
});

test('more small levels than memory can hold are TOO_LARGE', () => {
  const input = `
    const { formatPack, parseLevel, parsePack } = require('slidemaze');
    const text = 'slidemaze: 2\\ntitle: One\\nS~G\\n';
    const levels = Array(100_000).fill(parseLevel(text));
    for (const call of [() => formatPack({ levels }, 'text'), () => parsePack(text.repeat(40_000))]) {
      try { call(); } catch (error) { console.log(error.code); }
    }
    console.log(parsePack(text).levels[0].title);`;
  const printed = execFileSync(process.execPath, ['--wasm-max-mem-pages=160'], { input, cwd: root, encoding: 'utf8' });
  assert.equal(printed, 'TOO_LARGE\nTOO_LARGE\nOne\n');
});

// Users have saved files like these fixtures, so never edit a fixture to make this test pass.
test('the sample packs of version 2 open', () => {
  const read = (name) => readFileSync(new URL(`../fixtures/v2/${name}`, import.meta.url), 'utf8');
  const pack = {
    title: 'Samples',
    levels: ['tiles', 'pieces', 'snake'].map((name) => parseLevel(read(`${name}.txt`))),
  };
  assert.deepEqual([parsePack(read('pack.json')), parsePack(read('pack.txt'))], [pack, pack]);
});

test('the sample packs of version 3 open, and a pack with no id or meta is still version 2', () => {
  const read = (name) => readFileSync(new URL(`../fixtures/v3/${name}`, import.meta.url), 'utf8');
  const pack = { id: 'winter-1', title: 'Samples', levels: [parseLevel(read('meta.txt')), levels[1]] };
  assert.deepEqual([parsePack(read('pack.json')), parsePack(read('pack.txt'))], [pack, pack]);
  assert.deepEqual([formatPack(pack, 'json'), formatPack(pack, 'text')], [read('pack.json'), read('pack.txt')]);
  for (const format of ['json', 'text']) assert.match(formatPack({ id: '', levels }, format), /slidemaze"?: 2/);
  const link = `#${each('code').join()}&pack=&id=winter-1&play`;
  assert.deepEqual(parsePack(link), { id: 'winter-1', levels });
  assert.deepEqual(parsePack(`#${each('code')[0]}&id=7`), { levels: [levels[0]] });
});
