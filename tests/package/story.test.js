// Tests of a level's message, and of a pack's story, chapters and theme.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { formatLevel, formatPack, LIMITS, parseLevel, parsePack, play, repair, toLevel, transform } from 'slidemaze';
import { toHtml } from 'slidemaze/html';
import { formatTiled, parseTiled } from 'slidemaze/tiled';
import { refuses } from './helpers.js';

const levels = ['S.G', 'S..G', 'puzzle: snake\n..\n..'].map((text) => parseLevel(text));
const read = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
const inPage = (page) => parsePack(/id="slidemaze-game">([^<]*)/.exec(page)[1]);
const textPack = (...lines) => ['slidemaze: 3', ...lines, '', 'S.G'].join('\n');

const pieces = fc.constantFrom(
  '\n',
  '\r',
  ' ',
  '"',
  '\\',
  ':',
  '=',
  '#',
  '<',
  '```',
  'S.G',
  '[[0,1]]',
  'title: a',
  '雪',
  '🧊',
);
const words = fc.string({ unit: pieces, minLength: 1 });
const run = (...args) => fc.assert(fc.property(...args), { seed: 40, numRuns: 200 });

test('any message comes back from every format that has a place for it', () => {
  run(words, fc.constantFrom(...levels), fc.boolean(), (message, bare, hasTitle) => {
    const level = { ...bare, ...(hasTitle && { title: 'One' }), message };
    for (const format of ['json', 'text', 'code']) {
      assert.deepEqual(parseLevel(formatLevel(level, format)), level);
      assert.match(formatLevel(level, format), /^(sm3|slidemaze: 3|\{\s+"slidemaze": 3)/);
    }
    assert.deepEqual(parseTiled(formatTiled(level)), level);
  });
});

test('a message stays with its level, and an empty one counts as none', () => {
  const level = { ...parseLevel('S.#\n..G'), message: 'Hello' };
  for (const made of [toLevel(level), transform(level, { turn: 1 }), repair(level).level, play(level, 'right').level])
    assert.equal(made.message, 'Hello');
  assert.equal(formatLevel({ ...levels[0], message: '' }, 'text'), 'S.G\n');
  assert.equal(parseLevel('message: Hello, [you]\nmessage: there\nS.G').message, 'Hello, [you]\nthere');
  refuses(() => toLevel({ ...level, message: 7 }), 'INVALID_OPTION', { option: 'message' });
});

test('any story comes back from JSON, from text and from a game', () => {
  const name = words.filter((text) => text.trim());
  const theme = fc.oneof(
    fc.constantFrom('ice', 'night', 'paper'),
    fc.record(
      {
        base: fc.constant('night'),
        colors: fc.constantFrom({ wall: '#ABC' }, { background: '#102030', crate: '#fff' }),
        art: fc.constantFrom('👩🏽‍🚀', '🇫🇷', '#️⃣', '❄️', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', 'data:image/webp;base64,UklG+/==').map((gem) => ({ gem })),
        names: fc.record({ ball: name }),
      },
      { requiredKeys: ['names'] },
    ),
  );
  const chapters = fc
    .tuple(fc.subarray([0, 1, 2], { minLength: 1 }), words)
    .map(([starts, title]) => starts.map((from) => ({ title, from })));
  const about = fc.record(
    { title: words, author: words, intro: words, ending: words, chapters, theme },
    { requiredKeys: [] },
  );
  run(about, (said) => {
    const pack = structuredClone({ ...said, levels });
    for (const format of ['json', 'text']) assert.deepEqual(parsePack(formatPack(pack, format)), pack);
    assert.deepEqual(inPage(toHtml(pack)), pack);
    const version = Object.keys(said).some((key) => key !== 'title') ? 3 : 2;
    assert.equal(JSON.parse(formatPack(pack, 'json')).slidemaze, version);
  });
});

// Users have saved files like these fixtures, so never edit a fixture to make this test pass.
test('the samples with a story open', () => {
  const pack = parsePack(read('v3/story.json'));
  assert.deepEqual(pack.chapters, [{ title: 'Deep ice', from: 1 }]);
  assert.deepEqual([pack.intro, pack.theme.names], ['Once,\n\nlong ago.', { ball: 'penguin', goal: 'igloo' }]);
  assert.deepEqual([parsePack(read('v3/story.txt')), inPage(read('game/story.html'))], [pack, pack]);
  assert.deepEqual(
    [parseLevel(read('v3/message.code')), parseTiled(read('v3/message.tmj'))],
    [pack.levels[0], pack.levels[0]],
  );
});

test('a theme is read as people type it', () => {
  const lines = ['theme: Night', 'colour: wall: #123', 'color: floor #abcdef', 'art:gem=🍒', 'name: ball  ice cube '];
  assert.deepEqual(parsePack(`${textPack(...lines)}\n\nending: Bye`), {
    ending: 'Bye',
    theme: {
      base: 'night',
      colors: { wall: '#123', floor: '#abcdef' },
      art: { gem: '🍒' },
      names: { ball: 'ice cube' },
    },
    levels: [levels[0]],
  });
});

test('the usual slips in a text are understood, or named', () => {
  const {
    levels: [{ message }],
    ...about
  } = parsePack(textPack('Pack：冰', 'Author: Kim', 'Message: "Run!"'));
  assert.deepEqual([about, message], [{ title: '冰', author: 'Kim' }, '"Run!"']);
  refuses(() => parsePack('pack: Home\nintro: Once\n\nS.G'), 'PARSE', { reason: 'no-version', line: 1 });
  refuses(() => parsePack(textPack('intro: Once upon', 'The ice')), 'PARSE', {
    line: 3,
    message: /begin it with a key/,
  });
});

test('markup, style and addresses are refused wherever a theme comes in', () => {
  const png = 'data:image/png;base64,';
  const wrong = {
    colors: ['url(a.png)', 'red;top:0', '#12', '#12345678', '#fff\n', ''],
    art: [
      'a.png',
      'https://example.com/a.png',
      'data:image/svg+xml;base64,AAAA',
      `${png}A"x`,
      '🍒🍒',
      'A',
      '<b>',
      '',
      png.padEnd(LIMITS.pictureLength + 1, 'A'),
    ],
  };
  for (const [list, values] of Object.entries(wrong)) {
    for (const value of values) {
      const pack = { theme: { [list]: { wall: value } }, levels };
      const option = `pack.theme.${list}.wall`;
      refuses(() => formatPack(pack, 'json'), 'INVALID_OPTION', { option });
      refuses(() => toHtml(pack), 'INVALID_OPTION', { option });
      refuses(() => parsePack(JSON.stringify(pack)), 'PARSE', { reason: 'bad-value', line: 1 });
      const line = `${list.replace('colors', 'color')}: wall = ${JSON.stringify(value)}`;
      refuses(() => parsePack(textPack(line)), 'PARSE', { reason: 'bad-value', line: 2 });
      const link = `#${formatLevel(levels[0], 'code')}&pack=&about=${encodeURIComponent(JSON.stringify({ theme: pack.theme }))}`;
      refuses(() => parsePack(link), 'PARSE', { reason: 'damaged-code' });
    }
  }
  assert.ok(toHtml({ theme: { art: { wall: png.padEnd(LIMITS.pictureLength, 'A') } }, levels }));
});

test('a wrong key or chapter is refused at its place', () => {
  for (const [line, reason, message] of [
    ['theme: fire', 'bad-value', /one of ice, night, paper/],
    ['color: walls #123', 'bad-value', /one of background, wall, .* not "walls"/],
    ['art: background 🍒', 'bad-value', /a key of art/],
    ['art: 🍒', 'bad-value', /a key of art/],
    ['color: wall #123\ncolor: wall #456', 'repeated-key', /colors.wall/],
    ['chapter: One\nchapter: Two', 'empty-chapter', /chapter 1 has no level/],
  ])
    refuses(() => parsePack(textPack(line)), 'PARSE', { reason, message });
  refuses(() => parsePack(`${textPack()}\n\nchapter: Later`), 'PARSE', { reason: 'empty-chapter', line: 5 });
  const chaptersAt = (...starts) => ({ chapters: starts.map((from) => ({ title: 'A', from })) });
  const themes = ['fire', 7, { font: 'a' }, { colors: { sky: '#123' } }, { names: { gem: 'a' } }];
  for (const about of [
    chaptersAt(3),
    chaptersAt(1, 1),
    chaptersAt(2, 0),
    chaptersAt(-1),
    { chapters: [{ from: 0 }] },
    { intro: 1 },
    ...themes.map((theme) => ({ theme })),
  ]) {
    refuses(() => formatPack({ ...about, levels }, 'text'), 'INVALID_OPTION');
    refuses(() => toHtml({ ...about, levels }), 'INVALID_OPTION');
    refuses(() => parsePack(JSON.stringify({ ...about, levels })), 'PARSE');
  }
});

test('the chapters of a pack that follows another count on from its first level', () => {
  const pack = { chapters: [{ title: 'A', from: 1 }], levels };
  for (const format of ['json', 'text'])
    assert.deepEqual(
      parsePack(formatPack(pack, format).repeat(2)).chapters.map(({ from }) => from),
      [1, 4],
    );
});
