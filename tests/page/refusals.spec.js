// These tests check that whenever the editor refuses an action, it says why.

import { expect, onEachDevice, test, textOf } from './editor.js';

const BOARD = 'S..#. .*O.. ....G';
const load = (editor) => editor.load(textOf(...BOARD.split(' ')));
const said = (editor, words) => expect(editor.page.getByRole('alert')).toHaveText(words);

onEachDevice(() => {
  test('what cannot go on a cell is refused with the reason, and nothing changes', async ({ editor }) => {
    await load(editor);
    for (const [tool, cells, reason] of [
      ['Pit', [[0, 0]], 'The start cannot share [0, 0] with the pit.'],
      ['Gem', [[2, 4]], /cannot share \[2, 4\] with the (goal|gem)/],
      [
        'Portal',
        [
          [2, 0],
          [2, 4],
        ],
        'The portal at [2, 0] cannot lead to the goal at [2, 4].',
      ],
      ['Wall', [[0, 0]], /^A wall cannot go under a piece or a goal/],
      [
        'Wall',
        [
          [0, 0],
          [0, 3],
        ],
        'The start must be on floor: not on a wall, or over the edge.',
      ],
      ['Fence', [[-0.5, 1]], /the board’s own edge takes none/],
      ['Erase', [[2, 4]], /^A level always has a start and a goal/],
    ]) {
      await editor.press(tool);
      await editor.draw(...cells);
      await said(editor, reason);
      expect(await editor.rows()).toBe(BOARD);
    }
  });

  test('Line and Rectangle say what they cover, and what they must leave out', async ({ editor }) => {
    await load(editor);
    await editor.press('More tools');
    await editor.press('Line');
    await editor.draw([1, 0], [1, 4]);
    await said(editor, 'Dropped 1 pit and 1 gem that you drew over.');
    await editor.press('Undo');
    await editor.press('Gem');
    await editor.press('Rectangle');
    await editor.draw([1, 2], [2, 4]);
    await said(editor, /cannot share \[2, 4\].* Dropped 1 pit that you drew over\.$/);
    expect(await editor.rows()).toBe('S..#. .**** ..**G');
  });

  test('a pack’s place refuses what is no number, and a typed one keeps the next click', async ({ editor, page }) => {
    const levels = ['a', 'b', 'c'].map((title) => ({
      title,
      puzzle: 'ball',
      grid: [[0, 0]],
      start: [0, 0],
      goal: [0, 1],
    }));
    await editor.paste(JSON.stringify({ title: 'Three', levels }));
    const [names, places] = [page.locator('.levels strong'), page.getByLabel('Place in the pack')];
    await places.first().fill('abc');
    await editor.keys('Enter');
    await said(editor, 'A whole number from 1 to 3.');
    await expect(names).toHaveText(['a', 'b', 'c']);
    await places.first().fill('3');
    const takeOutB = page.getByRole('button', { name: 'Take out of the pack' }).nth(1);
    await (page.viewportSize().width < 500 ? takeOutB.tap() : takeOutB.click({ delay: 80 }));
    await expect(names).toHaveText(['c', 'a']);
    await editor.keys('ControlOrMeta+z');
    await expect(names).toHaveText(['b', 'c', 'a']);
  });
});

test('a key or a button that cannot act says why', async ({ editor, page }) => {
  await editor.board.focus();
  await editor.keys('3');
  await said(editor, 'A snake level has only walls. Tiles are for the ball.');
  await editor.unfold('Arrange');
  await page.getByRole('button', { name: 'Mirror board' }).click({ force: true });
  await said(editor, /cannot be mirrored or turned/);
  await load(editor);
  await page.mouse.move(...(await editor.at(0, 3)));
  await editor.keys('s');
  await said(editor, /^The start must be on floor/);
  await editor.keys('Delete');
  await said(editor, 'Select some cells first.');
  expect(await editor.rows()).toBe(BOARD);
});

test('a size that is too large names the tile, and numbers read as people say them', async ({ editor, page }) => {
  await load(editor);
  await editor.resize(300, 300);
  await said(editor, 'A level with gems can have at most 256×256 cells, and 300×300 is more.');
  await editor.press('Dismiss');
  await editor.unfold('Improve');
  await editor.field('Moves to').fill('5');
  await editor.field('Moves from').fill('100000');
  await editor.press('Propose a change');
  await said(editor, ['A whole number from 0 to 99,999.']);
  await editor.field('Moves from').fill('99999');
  await editor.press('Propose a change');
  await said(editor, ['It can only be 99,999.']);
  await editor.paste('[[0,0],[0]]');
  await expect(page.getByRole('dialog')).toContainText('has 1 cell,');
});
