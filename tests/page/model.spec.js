// These tests check the editor's model without a page: gestures, storage, links, the watched search and the keys.

import assert from 'node:assert/strict';
import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { analyze, parseLevel, parsePack, solve } from 'slidemaze/slim';
import { firstScene, turnFrom } from '../../src/js/ui/model/game.ts';
import { levelOf } from '../../src/js/ui/model/maze.ts';
import { legsOf } from '../../src/js/ui/model/route.ts';
import { TILES } from '../../src/js/ui/model/tiles.ts';
import { COMMANDS as PLAYER_COMMANDS } from '../../src/js/ui/player/commands.ts';
import { COMMANDS } from '../../www/src/input/commands.ts';
import { TOOLS } from '../../www/src/input/tools.ts';
import { draftOf, faultOf } from '../../www/src/model/draft.ts';
import { Editor } from '../../www/src/model/editor.ts';
import { placeEnd, turnPose, withPuzzle } from '../../www/src/model/ends.ts';
import { pathTo, searchSteps } from '../../www/src/model/search.ts';
import { codeOf, readStoredLevel, writeStoredLevel } from '../../www/src/storage/entry.ts';
import { Library } from '../../www/src/storage/library.ts';
import { readLink, writeLink } from '../../www/src/storage/link.ts';
import { countTraps } from '../../www/src/tasks/traps.ts';
import { check, newStorage, upTo } from './model.js';

const OPEN = 'S....\n.....\n.....\n....G';
const draft = (picture, more) => draftOf({ ...parseLevel(picture), ...more });

test('any gesture leaves a level that the package takes and that is stored whole, and is one step', () => {
  const spot = fc.tuple(upTo(15), upTo(19)).map((quarters) => quarters.map((at) => at / 4));
  const gesture = fc.record({
    tool: fc.constantFrom(...Object.keys(TOOLS)),
    brush: fc.constantFrom('wall', ...TILES.map(({ kind }) => kind)),
    spots: fc.array(spot, { minLength: 1, maxLength: 3 }),
  });
  check(fc.array(gesture, { maxLength: 12 }), (gestures) => {
    const editor = new Editor(new Library(newStorage), draft(OPEN));
    for (const { tool, brush, spots } of gestures) {
      const before = editor.draft.value;
      editor.toolbox.value = { tool, brush };
      const { move, end } = TOOLS[editor.tool.value](editor, spots[0]);
      for (const to of spots) move(to);
      end?.();
      editor.endGesture();
      const after = editor.draft.value;
      assert.equal(faultOf(after), undefined);
      assert.equal(codeOf(readStoredLevel(writeStoredLevel({ draft: after })).draft), codeOf(after));
      if (after === before) continue;
      editor.undo();
      assert.equal(editor.draft.value, before);
      editor.redo();
    }
  });
});

test('ball, snake, ball keeps the ends and the tiles, even through storage', () => {
  const ball = draft('..S..\n.G...\n.....', { land: [[2, 2]], metric: 'moves' });
  const snake = readStoredLevel(
    writeStoredLevel({ draft: placeEnd(withPuzzle(ball, 'snake'), 'start', [1, 0]) }),
  ).draft;
  expect(codeOf(withPuzzle(snake, 'ball'))).toBe(codeOf(ball));
  expect(codeOf(withPuzzle(withPuzzle(snake, 'ball'), 'snake'))).toBe(codeOf(snake));
});

test('a pose that is turned twice is where it was', () => {
  const snake = draft('grid = [[0,0,0],[0,0,0],[0,0,0]]');
  for (const end of ['start', 'goal']) {
    expect(codeOf(turnPose(snake, end))).not.toBe(codeOf(snake));
    expect(codeOf(turnPose(turnPose(snake, end), end))).toBe(codeOf(snake));
  }
});

test('a route jumps through a portal, and wraps off one side and in at the other', () => {
  const level = draft('.#.S...G', { edge: 'wrap', portals: [{ at: [0, 4], to: [0, 6] }] });
  const legs = legsOf(turnFrom(level, firstScene(level), 'right', 0));
  expect(legs.map(({ from, to, isJump }) => `${from[1]}${isJump ? '~' : '-'}${to[1]}`).join(' ')).toBe(
    '3-4 4~6 6-7 7-7.7 -0.7-0',
  );
});

test('the watched search ends on the package’s answer', () => {
  const cell = fc.constantFrom(0, 0, 0, 1);
  const grid = fc.array(fc.array(cell, { minLength: 5, maxLength: 5 }), { minLength: 5, maxLength: 5 });
  const rules = fc.constantFrom(
    { puzzle: 'snake' },
    { start: [0, 0], goal: [4, 4] },
    { start: [0, 0], goal: [2, 2], finish: 'pass' },
  );
  check(grid, rules, (rows, fields) => {
    const level = parseLevel(JSON.stringify(rows.with(0, [0, 0, ...rows[0].slice(2)])), fields);
    const [cheapest, first] = ['dijkstra', 'breadthFirst'].map((name) => [...searchSteps(draftOf(level), name)].at(-1));
    assert.equal(cheapest.kind === 'finish' ? cheapest.cost : undefined, solve(level)?.cost);
    const fewest = solve(level.puzzle === 'ball' ? { ...level, metric: 'moves' } : level);
    assert.equal(first.kind === 'finish' ? pathTo(first).length : undefined, fewest?.cost);
  });
});

test('the traps that are marked add up to the package’s count', () => {
  const cells = fc.array(fc.constantFrom(...'......##**B~O'), { minLength: 14, maxLength: 14 });
  const rules = fc.record({ finish: fc.constantFrom('stop', 'pass'), edge: fc.constantFrom('wall', 'wrap') });
  check(cells, rules, (picked, more) => {
    fc.pre(picked.filter((cell) => cell === 'B').length < 3);
    const rows = ['S', ...picked.slice(0, 9), 'G', ...picked.slice(9)].join('').match(/..../g);
    const level = draft(`slidemaze: 2\n${rows.join('\n')}`, more);
    const { traps, fromStart, toGoal } = analyze(levelOf(level));
    const counts = countTraps(level);
    assert.equal(
      counts.reduce((sum, count) => sum + count),
      traps,
    );
    assert.ok(counts.every((count, cell) => count > 0 || fromStart[cell] < 0 || toGoal[cell] >= 0));
  });
});

test('a pack’s link gives back its levels, their names and any title', () => {
  check(fc.string({ unit: 'grapheme' }), fc.boolean(), (pack, plays) => {
    const label = `+ ${pack}.`;
    const link = readLink(
      writeLink({
        drafts: [draft('S.G'), { ...draft(OPEN), label }],
        pack: { id: label, title: `${pack}&play` },
        plays,
      }),
    );
    expect(link).toMatchObject({
      drafts: [
        { cols: 3, label: undefined },
        { cols: 5, label },
      ],
      pack: { id: label, title: `${pack}&play` },
      plays,
    });
  });
});

test('no link ends in a character that a chat program would drop', () => {
  const levels = Array.from({ length: 300 }, (_, index) => ({ ...draft('S.G'), title: `Cave ${index}` }));
  const packs = ['Ice_', 'Ice-', 'Ice.', '(Ice)'].map((title) => ({ drafts: [draft('S.G')], pack: { title } }));
  const links = [...levels.map((level) => ({ drafts: [level] })), ...packs];
  const hashes = links.map((link) => writeLink({ ...link, plays: false }));
  assert.ok(hashes.some((hash) => /^[^&]*[_-]&edit$/.test(hash)));
  for (const [index, hash] of hashes.entries()) {
    assert.match(hash, /[a-z\d]$/i);
    const expected = { drafts: [{ cols: 3 }], pack: links[index].pack, plays: false };
    for (const text of [hash, hash.replace('&edit', '')]) expect(readLink(text)).toMatchObject(expected);
    assert.equal(parsePack(hash).title, links[index].pack?.title);
  }
});

test('no key means two things in one mode', () => {
  for (const commands of [COMMANDS, { ...PLAYER_COMMANDS, switchMode: COMMANDS.switchMode }]) {
    const keys = Object.values(commands).flatMap((command) => command.keys ?? []);
    expect(keys).toEqual([...new Set(keys)]);
  }
});

test('each brush lays every variant of its tile in turn, and has one key at most', () => {
  for (const { kind, shape, field, values } of TILES) {
    assert.match(COMMANDS[`${kind}Brush`].keys.join(' '), /^[1-9]?$/);
    if (shape !== 'cell') continue;
    const editor = new Editor(new Library(newStorage), draft(OPEN));
    editor.setToolbox({ brush: kind });
    for (let variant = 0; variant <= Math.max(1, values.length); variant++) {
      // A brush with colours lays the chosen one, and choosing the last twice removes it. Other brushes cycle.
      if (field === 'color') editor.setToolbox({ color: Math.min(variant, values.length - 1) });
      TOOLS.draw(editor, [1.5, 1.5]);
      editor.endGesture();
      const isGone = variant === Math.max(1, values.length);
      assert.deepEqual(editor.draft.value.tiles, isGone ? [] : [{ kind, at: [1, 1], variant }]);
    }
  }
});
