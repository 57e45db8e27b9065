// The editor's model, with no page.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { formatLevel, generate, initSync, parseLevel, parsePack, solve } from 'slidemaze/slim';
import { COMMANDS } from '../../www/src/input/commands.ts';
import { TOOLS } from '../../www/src/input/tools.ts';
import { draftOf, faultOf, levelOf } from '../../www/src/model/draft.ts';
import { Editor } from '../../www/src/model/editor.ts';
import { placed, turned, withPuzzle } from '../../www/src/model/ends.ts';
import { firstScene, turnFrom } from '../../www/src/model/game.ts';
import { painted } from '../../www/src/model/painting.ts';
import { resized, transformed } from '../../www/src/model/regions.ts';
import { legsOf } from '../../www/src/model/route.ts';
import { searchSteps } from '../../www/src/model/search.ts';
import { TILES } from '../../www/src/model/tiles.ts';
import { codeOf, readEntry, writeEntry } from '../../www/src/storage/entry.ts';
import { Library } from '../../www/src/storage/library.ts';
import { readLink, writeLink } from '../../www/src/storage/link.ts';

initSync(readFileSync(createRequire(import.meta.url).resolve('slidemaze/slidemaze.wasm')));

const OPEN = 'S....\n.....\n.....\n....G';
const draft = (picture, more) => draftOf({ ...parseLevel(picture), ...more });
// Inside a property, `assert` is used: Playwright makes a step of its report out of each `expect`.
const check = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 150 });
const upTo = (max) => fc.nat({ max });

function newStorage() {
  const entries = new Map();
  return {
    isFull: false,
    get length() {
      return entries.size;
    },
    key: (index) => [...entries.keys()][index],
    getItem: (key) => entries.get(key) ?? null,
    removeItem: (key) => entries.delete(key),
    setItem(key, text) {
      if (this.isFull) throw new Error('full');
      entries.set(key, text);
    },
  };
}

const newEditor = (first = draft(OPEN), storage = newStorage()) => new Editor(new Library(() => storage), first);

test('no level that was shown as saved is lost, whatever two tabs do', () => {
  const kinds = [
    'edit',
    'edit',
    'rename',
    'open',
    'example',
    'generate',
    'resume',
    'undo',
    'undo',
    'redo',
    'reload',
    'hear',
    'fill',
  ];
  const generated = [1, 2].map((seed) => draftOf(generate({ puzzle: 'ball', rows: 5, cols: 5, seed })));
  const action = fc.record({ tab: upTo(1), kind: fc.constantFrom(...kinds), number: upTo(19) });

  check(fc.array(action, { maxLength: 40, size: 'max' }), (actions) => {
    const storage = newStorage();
    const tabs = [0, 1].map(() => newEditor(draft(OPEN), storage));
    const stored = () => new Map(new Library(() => storage).items().map((item) => [item.id, codeOf(item.draft)]));
    for (const { tab, kind, number } of actions) {
      const editor = tabs[tab];
      const [before, id, shown] = [stored(), editor.id, editor.state.draft];
      const cell = [number % 4, number % 5];
      const acts = {
        edit: () => editor.edit(painted(shown, [cell], !shown.cells[cell[0] * 5 + cell[1]])),
        rename: () => editor.rename(`name ${number}`),
        open: () => editor.add(draft(OPEN, { title: `file ${number}` })),
        example: () => editor.visit(draft(OPEN)),
        generate: () => editor.add(generated[number % 2]),
        resume: () => editor.resume([...before.keys()].sort()[number % before.size]),
        undo: () => editor.undo(),
        redo: () => editor.redo(),
        reload() {
          tabs[tab] = newEditor(draft(OPEN), storage);
          tabs[tab].resume(id);
        },
        // The storage event may come late, or after this tab's next edit.
        hear: () => editor.sync(),
        fill: () => Object.assign(storage, { isFull: !storage.isFull }),
      };
      const hadFailed = editor.state.saving === 'failed';
      acts[kind]();

      // A stored level changes only in the tab that has it open, and only from the version that this tab had seen.
      const after = stored();
      for (const [storedId, code] of before) {
        assert.equal(after.has(storedId), true);
        if (after.get(storedId) === code) continue;
        assert.equal(storedId, id);
        if (hadFailed) continue;
        assert.equal(codeOf(shown), code);
        assert.deepEqual([tabs[tab].id, tabs[tab].state.visit], [id, editor.state.visit]);
      }
      tabs[tab].sync();
      const { saving, draft: now } = tabs[tab].state;
      if (saving === 'saved') assert.equal(after.get(tabs[tab].id), codeOf(now));
      else assert.match(saving, /untouched|failed/);
    }
  });
});

test('any gesture leaves a level that the package takes and that is stored whole, and is one step', () => {
  const spot = fc.tuple(upTo(15), upTo(19)).map((quarters) => quarters.map((at) => at / 4));
  const gesture = fc.record({
    tool: fc.constantFrom(...Object.keys(TOOLS)),
    brush: fc.constantFrom('wall', ...TILES.map(({ kind }) => kind)),
    spots: fc.array(spot, { minLength: 1, maxLength: 3 }),
  });
  check(fc.array(gesture, { maxLength: 12 }), (gestures) => {
    const editor = newEditor();
    for (const { tool, brush, spots } of gestures) {
      const before = editor.state.draft;
      editor.set({ tool, brush });
      const { move, end } = TOOLS[tool](editor, spots[0]);
      for (const to of spots) move(to);
      end?.();
      editor.endGesture();
      const after = editor.state.draft;
      assert.equal(faultOf(after), undefined);
      assert.equal(codeOf(readEntry(writeEntry(after)).draft), codeOf(after));
      if (after === before) continue;
      editor.undo();
      assert.equal(editor.state.draft, before);
      editor.redo();
    }
  });
});

test('ball, snake, ball keeps the ends and the tiles, even through storage', () => {
  const ball = draft('..S..\n.G...\n.....', { land: [[2, 2]], metric: 'moves' });
  const snake = readEntry(writeEntry(placed(withPuzzle(ball, 'snake'), 'start', [1, 0]))).draft;
  expect(codeOf(withPuzzle(snake, 'ball'))).toBe(codeOf(ball));
  expect(codeOf(withPuzzle(withPuzzle(snake, 'ball'), 'snake'))).toBe(codeOf(snake));
});

test('a pose that is turned twice is where it was', () => {
  const snake = draft('grid = [[0,0,0],[0,0,0],[0,0,0]]');
  for (const end of ['start', 'goal']) {
    expect(codeOf(turned(snake, end))).not.toBe(codeOf(snake));
    expect(codeOf(turned(turned(snake, end), end))).toBe(codeOf(snake));
  }
});

test('tiles and locks go along when the board grows and turns', () => {
  const level = { ...draft('S..\n..G', { mirrors: [{ at: [0, 2], slant: '/' }] }), locked: [[1, 0]] };
  const changed = transformed(resized(level, 3, 3, [1, 0]), { turn: 1 });
  expect(parseLevel(formatLevel(levelOf(changed), 'json'))).toMatchObject({
    start: [0, 1],
    mirrors: [{ at: [2, 1], slant: '\\' }],
  });
  expect(changed.locked).toEqual([[0, 0]]);
});

test('a route jumps through a portal, and wraps off one side and in at the other', () => {
  const level = draft('.#.S...G', { edge: 'wrap', portals: [{ at: [0, 4], to: [0, 6] }] });
  const legs = legsOf(level, turnFrom(level, firstScene(level), 'right', 0));
  expect(legs.map(({ from, to, isJump }) => `${from.col}${isJump ? '~' : '-'}${to.col}`).join(' ')).toBe(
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
    const { kind, cost } = [...searchSteps(draftOf(level))].at(-1);
    assert.equal(kind === 'finish' ? cost : undefined, solve(level)?.cost);
  });
});

test('a pack’s link gives back its levels and any title', () => {
  check(fc.string({ unit: 'grapheme' }), fc.boolean(), (pack, plays) => {
    const link = readLink(writeLink({ drafts: [draft('S.G'), draft(OPEN)], pack: `${pack}&play`, plays }));
    expect(link).toMatchObject({ drafts: [{ cols: 3 }, { cols: 5 }], pack: `${pack}&play`, plays });
  });
});

test('no link ends in a character that a chat program would drop', () => {
  const levels = Array.from({ length: 300 }, (_, index) => ({ ...draft('S.G'), title: `Cave ${index}` }));
  const packs = ['Ice_', 'Ice-', 'Ice.', '(Ice)'].map((pack) => ({ drafts: [draft('S.G')], pack }));
  const links = [...levels.map((level) => ({ drafts: [level] })), ...packs];
  const hashes = links.map((link) => writeLink({ ...link, plays: false }));
  assert.ok(hashes.some((hash) => /^[^&]*[_-]&edit$/.test(hash)));
  for (const [index, hash] of hashes.entries()) {
    assert.match(hash, /[a-z\d]$/i);
    const expected = { drafts: [{ cols: 3 }], pack: links[index].pack, plays: false };
    for (const text of [hash, hash.replace('&edit', '')]) expect(readLink(text)).toMatchObject(expected);
    assert.equal(parsePack(hash).title, links[index].pack);
  }
});

test('no key means two things in one mode', () => {
  for (const mode of ['edit', 'play']) {
    const keys = Object.values(COMMANDS).flatMap((command) => ((command.mode ?? mode) === mode && command.keys) || []);
    expect(keys).toEqual([...new Set(keys)]);
  }
});
