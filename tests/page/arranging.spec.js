// These tests cover the editor's model, without a browser: moving selections, transforming the board and drawing
// fences.

import assert from 'node:assert/strict';
import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { generate, parseLevel, solve, transform } from 'slidemaze/slim';
import { levelOf } from '../../src/js/ui/model/maze.ts';
import { reorient, shift } from '../../www/src/input/selection.ts';
import { addBorder, reorientBoard, resizeBoard, shiftBoard } from '../../www/src/model/arranging.ts';
import { keyOf } from '../../www/src/model/clips.ts';
import { draftOf, faultOf } from '../../www/src/model/draft.ts';
import { Editor } from '../../www/src/model/editor.ts';
import { switchPuzzle, withPuzzle } from '../../www/src/model/ends.ts';
import { fencesAlong, fencesAround, straightFence } from '../../www/src/model/fences.ts';
import { originOfFloat } from '../../www/src/model/history.ts';
import { setWalls } from '../../www/src/model/painting.ts';
import { regionBetween } from '../../www/src/model/shapes.ts';
import { codeOf } from '../../www/src/storage/entry.ts';
import { Library } from '../../www/src/storage/library.ts';
import { shaky } from './hand.js';
import { check, newStorage, upTo } from './model.js';

const draft = (picture, more) => draftOf({ ...parseLevel(picture), ...more });
const tiles = { land: 2, pits: 1, mirrors: 2, portals: 1, fences: 3, gems: 1 };
const LEVELS = [...'abcd'].map((seed) => draftOf(generate({ puzzle: 'ball', rows: 6, cols: 8, seed, tiles })));
const anyLevel = fc.constantFrom(...LEVELS, draftOf(generate({ puzzle: 'snake', rows: 6, cols: 8, seed: 'a' })));
const anyCell = fc.tuple(upTo(5), upTo(7));
const anyStep = fc.constantFrom([0, 1], [0, -1], [1, 0], [-1, 0], 'mirror', 'turn');

const thingsIn = ({ cells, tiles }) => cells.filter(Boolean).length + tiles.length;
const perform = (editor, step) => (typeof step === 'string' ? reorient : shift)(editor, step);

function selecting(level, from, to) {
  const editor = new Editor(new Library(newStorage), level);
  editor.adjust({ selection: regionBetween(from, to) });
  return editor;
}

test('wherever a selection goes, the level is valid, it can be put back, and nothing goes unsaid', () => {
  check(anyLevel, anyCell, anyCell, fc.array(anyStep, { maxLength: 12 }), (level, from, to, steps) => {
    const editor = selecting(level, from, to);
    for (const step of steps) {
      perform(editor, step);
      const [now, float] = [editor.draft.value, editor.float.value];
      assert.equal(faultOf(now), undefined);
      if (!float) continue;
      assert.equal(originOfFloat(editor.history.value).draft, level);
      // Whatever the selection covers must be reported as lost, unless the same wall or tile has landed on it.
      const said = float.losses.reduce((sum, { count }) => sum + count, 0);
      const left = new Set(now.tiles.map(keyOf));
      const isMissed = float.ground.tiles.some((tile) => !left.has(keyOf(tile)));
      const isRazed = float.ground.cells.some((wall, cell) => wall && !now.cells[cell]);
      assert.ok(said > 0 || !(isMissed || isRazed));
      assert.ok(said <= thingsIn(level) - thingsIn(now));
    }
  });
});

test('a selection that comes back, or is turned right round, leaves the level as it was', () => {
  check(anyLevel, anyCell, anyCell, fc.array(anyStep, { maxLength: 8 }), (level, from, to, steps) => {
    const editor = selecting(level, from, to);
    const { top, left } = editor.selection.value;
    const made = steps.filter((step) => {
      const before = editor.draft.value;
      perform(editor, step);
      return editor.draft.value !== before;
    });
    const undoing = made.toReversed().flatMap((step) => ({ mirror: [step], turn: [step, step, step] })[step] ?? []);
    for (const step of undoing) perform(editor, step);
    const now = editor.selection.value;
    shift(editor, [top - now.top, left - now.left]);
    assert.equal(codeOf(editor.draft.value), codeOf(level));
    assert.deepEqual(editor.float.value?.losses ?? [], []);
  });
});

test('each move of a selection is a step of undo, and four turns end where they began', () => {
  check(anyLevel, anyCell, anyCell, fc.array(anyStep, { maxLength: 6 }), (level, from, to, steps) => {
    const editor = selecting(level, from, to);
    const drafts = [level];
    for (const step of steps) {
      perform(editor, step);
      if (editor.draft.value !== drafts.at(-1)) drafts.push(editor.draft.value);
    }
    const place = editor.selection.value;
    for (let turn = 0; turn < 4; turn++) {
      perform(editor, 'turn');
      if (editor.draft.value !== drafts.at(-1)) drafts.push(editor.draft.value);
    }
    assert.deepEqual(editor.selection.value, place);
    editor.deselect();
    for (const earlier of drafts.slice(0, -1).reverse()) {
      editor.undo();
      assert.equal(editor.draft.value, earlier);
    }
  });
});

test('a selection can be put back after more moves than undo remembers', () => {
  const editor = selecting(LEVELS[0], [1, 1], [2, 2]);
  for (let move = 0; move < 510; move++) perform(editor, 'mirror');
  editor.putBack();
  expect(editor.draft.value).toBe(LEVELS[0]);
});

test('a loop that is drawn inside or outside the lines is the closed pen that was meant', () => {
  const side = fc.integer({ min: 2, max: 6 });
  const inset = fc.integer({ min: -33, max: 33 });
  check(side, side, inset, upTo(3), fc.boolean(), upTo(999), (rows, cols, percent, first, isClockwise, phase) => {
    const [top, left, bottom, right] = [
      20 + percent / 100,
      20 + percent / 100,
      20 + rows - percent / 100,
      20 + cols - percent / 100,
    ];
    const corners = [
      [top, left],
      [top, right],
      [bottom, right],
      [bottom, left],
    ];
    const loop = [0, 1, 2, 3, 4].map((step) => corners[(first + (isClockwise ? step : 4 - step)) % 4]);
    const keysOf = (fences) => [...new Set(fences.map(keyOf))].sort();
    const meant = keysOf(fencesAround([20, 20], [20 + rows, 20 + cols]));
    for (const spots of [loop, shaky(loop, 0.1, phase)]) assert.deepEqual(keysOf(fencesAlong(spots)), meant);
  });
});

test('a board is mirrored, turned and padded as the package does it', () => {
  for (const level of LEVELS) {
    const expected = (how) => codeOf(draftOf(transform(levelOf(level), how)));
    expect(codeOf(reorientBoard(level, 'mirror'))).toBe(expected({ mirror: true }));
    expect(codeOf(reorientBoard(level, 'turn'))).toBe(expected({ turn: 1 }));
    expect(codeOf(resizeBoard(level, 9, 9, [1, 0]).draft)).toBe(expected({ pad: [1, 1, 2, 0] }));
    expect(solve(levelOf(addBorder(level).draft)).moves).toEqual(solve(levelOf(level)).moves);
  }
});

test('locks, and the other puzzle, go along with the board', () => {
  const ball = { ...draft('S..\n..G', { land: [[0, 1]] }), locked: [[1, 0]] };
  expect(reorientBoard(resizeBoard(ball, 3, 3, [1, 0]).draft, 'turn').locked).toEqual([[0, 0]]);
  const moved = withPuzzle(addBorder(withPuzzle(ball, 'snake')).draft, 'ball');
  expect(levelOf(moved)).toMatchObject({ start: [1, 1], goal: [2, 3], land: [[1, 2]] });
});

test('an edit of the whole board counts what it drops', () => {
  const level = draft('#S.#\n..G#', { gems: [[1, 0]] });
  const count = (cause, kind, count) => ({ cause, kind, count });
  expect(shiftBoard(level, [0, -1]).losses).toEqual([count('edge', 'wall', 1), count('edge', 'gem', 1)]);
  expect(shiftBoard(level, [1, 0])).toBeUndefined();
  expect(resizeBoard(draft('S#.G'), 1, 2)).toMatchObject({ pulled: ['goal'], losses: [count('goal', 'wall', 1)] });
  const builtOver = setWalls(withPuzzle(level, 'snake'), [[1, 0]], true);
  expect(switchPuzzle(builtOver, 'ball').losses).toEqual([count('noRoom', 'gem', 1)]);
});

test('a stroke through the middles of cells is a straight fence, with no hook at either end', () => {
  check(fc.array(fc.integer({ min: -10, max: 10 }), { minLength: 4, maxLength: 4 }), (sags) => {
    const fences = fencesAlong(sags.map((sag, col) => [1.5 + sag / 100, 0.5 + col]));
    assert.ok(fences.length >= 2 && fences.every(({ at, to }) => at[0] === fences[0].at[0] && at[1] === to[1]));
  });
});

test('a fence follows any shaking hand round its corners', () => {
  const leg = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.constantFrom(-1, 1));
  check(fc.array(leg, { minLength: 1, maxLength: 3 }), upTo(1), upTo(35), upTo(999), (legs, first, wobble, phase) => {
    const corners = [[20, 20]];
    for (const [index, [length, sign]] of legs.entries()) {
      const axis = (first + index) % 2;
      corners.push(corners.at(-1).with(axis, corners.at(-1)[axis] + sign * length));
    }
    const keysOf = (fences) => [...new Set(fences.map(keyOf))].sort();
    const meant = keysOf(corners.slice(1).flatMap((corner, index) => straightFence(corners[index], corner)));
    assert.equal(
      meant.length,
      legs.reduce((sum, [length]) => sum + length, 0),
    );
    assert.deepEqual(keysOf(fencesAlong(corners)), meant);
    assert.deepEqual(keysOf(fencesAlong(shaky(corners, wobble / 100, phase))), meant);
  });
});

test('the snake’s start and goal go along when the ball’s board is mirrored or turned', () => {
  const snake = draft('puzzle: snake\nstart: [[1,0],[1,1]]\n..#.\n....\n#...');
  const endsAfter = (...steps) => {
    const { start, goal } = levelOf(withPuzzle(steps.reduce(reorientBoard, withPuzzle(snake, 'ball')), 'snake'));
    return [...start, ...goal].join(' ');
  };
  expect(endsAfter('mirror')).toBe('1,2 1,3 2,0 2,1');
  expect(endsAfter('turn')).toBe('0,1 1,1 2,0 3,0');
  for (const steps of [Array(2).fill('mirror'), Array(4).fill('turn')]) expect(endsAfter(...steps)).toBe(endsAfter());
});

test('an end that was walled in while the other puzzle was shown is said to have moved', () => {
  const ball = withPuzzle(draft('puzzle: snake\n....\n....'), 'ball');
  expect(switchPuzzle(ball, 'snake').displaced).toEqual([]);
  expect(switchPuzzle(setWalls(ball, [[0, 1]], true), 'snake').displaced).toEqual(['start']);
});
