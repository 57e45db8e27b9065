// Tests that every variant of every kind in the table of tiles works in each feature that is derived from the table.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { formatLevel, formatPack, generate, parseLevel, parsePack, solve, toLevel, transform } from 'slidemaze';
import { toHtml } from 'slidemaze/html';
import { toSvg } from 'slidemaze/svg';
import { formatTiled, parseTiled } from 'slidemaze/tiled';
import { root } from '../../scripts/lib/shell.js';
import { TILE_TABLE } from '../../src/js/boundary/tile-table.js';
import { drawn, refuses } from './helpers.js';

const grid = drawn('.....', '.....', '.....', '..#..', '.....');
const BARE = toLevel({ puzzle: 'ball', grid, start: [0, 0], goal: [4, 4] });
const command = (args, input) =>
  spawnSync(process.execPath, [`${root}dist/cli.js`, ...args], { input, encoding: 'utf8' }).stdout;

/** Makes an item for a kind's list, in the form that docs/rules.md describes. */
function itemOf({ shape, variants }, variant, at = [2, 2], to = [2, 3]) {
  if (shape === 'edge') return [at, to];
  if (shape === 'cell' && !variants) return at;
  const field = variants && (variant > 0 || !variants.isOptional) && { [variants.field]: variants.values[variant] };
  return { at, ...(shape === 'link' && { to }), ...field };
}

const FORMATS = {
  json: (level) => parseLevel(formatLevel(level, 'json')),
  text: (level) => parseLevel(formatLevel(level, 'text')),
  code: (level) => parseLevel(formatLevel(level, 'code')),
  'a JSON pack': (level) => parsePack(formatPack({ levels: [level] }, 'json')).levels[0],
  'a text pack': (level) => parsePack(formatPack({ levels: [level] }, 'text')).levels[0],
  Tiled: (level) => parseTiled(formatTiled(level)),
  'a game': (level) => parsePack(/id="slidemaze-game">([^<]*)/.exec(toHtml(level))[1]).levels[0],
  'plain data': toLevel,
  'saved JSON as plain data': (level) => toLevel(JSON.parse(formatLevel(level, 'json'))),
};

/** These are the other tiles that the generator requires with a kind. */
const PARTNERS = { goals: { balls: 2 }, doors: { keys: 1 } };

const pictures = new Set([toSvg(BARE)]);

for (const [key, row] of Object.entries(TILE_TABLE)) {
  const { kind, since, shape, variants, characters = '' } = row;

  for (const variant of (variants?.values ?? [0]).keys()) {
    const name = variants ? `${kind} with ${variants.field} ${variants.values[variant]}` : kind;
    const level = { ...BARE, [key]: [itemOf(row, variant)] };

    test(`${name}: every format keeps it, or refuses it`, () => {
      for (const [format, again] of Object.entries(FORMATS)) assert.deepEqual(again(level), level, format);
      assert.equal(JSON.parse(formatLevel(level, 'json')).slidemaze, since);
      assert.ok(formatLevel(level, 'code').startsWith(`sm${since}.`));
      for (const format of ['csv', 'leetcode']) refuses(() => formatLevel(level, format), 'INVALID_OPTION');
    });

    test(`${name}: it turns and mirrors as its row says`, () => {
      const [turned, mirrored] = ['turned', 'mirrored'].map((how) => variants?.[how]?.[variant] ?? variant);
      const afterMirror =
        shape === 'edge' ? itemOf(row, mirrored, [2, 1], [2, 2]) : itemOf(row, mirrored, [2, 2], [2, 1]);
      assert.deepEqual(transform(level, { turn: 1 })[key], [itemOf(row, turned, [2, 2], [3, 2])]);
      assert.deepEqual(transform(level, { mirror: true })[key], [afterMirror]);
      const crossing = { ...level, start: [2, 0], finish: 'pass' };
      for (const how of [{ turn: 1 }, { turn: 3, mirror: true }]) {
        assert.equal(solve(transform(crossing, how))?.cost, solve(crossing)?.cost);
      }
    });

    test(`${name}: it has a picture of its own, and its character in the command's`, () => {
      assert.ok(!pictures.has(toSvg(level)), 'it looks like another tile; see stampOf in src/js/ui/look/stamps.ts');
      pictures.add(toSvg(level));
      // The command draws a tile on top of the route, so its character must show.
      const picture = command(['solve', '-'], formatLevel(level, 'json'));
      const shown = row.role === 'piece' ? '1' : shape === 'edge' ? '|' : characters[variant % characters.length];
      assert.ok(picture.includes(shown), picture);
    });
  }

  test(`${kind}: it is checked, and only the ball has it`, () => {
    refuses(() => toLevel({ ...BARE, [key]: [itemOf(row, 0, [2, 5], [2, 4])] }), 'INVALID_POSITION');
    refuses(() => formatTiled({ ...BARE, [key]: [itemOf(row, 0, [2, 5], [2, 4])] }), 'INVALID_POSITION');
    refuses(() => toLevel({ puzzle: 'snake', grid, [key]: [itemOf(row, 0)] }), 'INVALID_OPTION', { option: key });
    if (!variants) return;
    const odd = { ...BARE, [key]: [{ ...itemOf(row, 0), [variants.field]: 'odd' }] };
    for (const call of [toLevel, formatTiled]) refuses(() => call(odd), 'INVALID_OPTION');
    refuses(() => parseLevel(JSON.stringify({ slidemaze: since, ...odd })), 'PARSE');
  });

  test(`${kind}: the generator and its command place as many as are asked for`, () => {
    const tiles = { ...PARTNERS[key], [key]: 2 };
    const made = generate({ puzzle: 'ball', rows: 7, cols: 7, seed: 'table', tiles });
    assert.equal(made[key].length, shape === 'link' ? 4 : 2);
    const flags = Object.entries(tiles).flatMap(([name, count]) => [`--${name}`, String(count)]);
    assert.deepEqual(parseLevel(command(['generate', '--size', '7', '--seed', 'table', ...flags])), made);
  });

  if (shape !== 'cell' || variants) continue;
  test(`${kind}: a legend can name its character`, () => {
    assert.deepEqual(parseLevel('S.%\n#.G', { legend: { [kind]: '%' } })[key], [[0, 2]]);
  });
}

test('no two tiles have one character or one section of a share code', () => {
  const rows = Object.values(TILE_TABLE);
  const characters = [...'#.SG123456789', ...rows.flatMap(({ characters = '' }) => [...characters])];
  const countOf = ({ shape, variants }) => (shape === 'edge' ? 2 : (variants?.values.length ?? 1));
  const sections = rows.flatMap((row) => Array.from({ length: countOf(row) }, (_, index) => row.section + index));
  // Sections 11 to 14 are the edge, the title and the tilt.
  for (const all of [characters, [...sections, 11, 12, 13, 14]]) assert.deepEqual(all, [...new Set(all)]);
});
