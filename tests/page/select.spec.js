// These tests cover selections. A selection that is moved or pasted floats above the board, and destroys nothing until
// it is put down.

import { parseLevel } from 'slidemaze';
import { expect, onEachDevice, test } from './editor.js';

const BOARD = 'S..... .#..#. ....#. .....G';

async function select(editor, rows, from, to, more) {
  await editor.load(JSON.stringify({ ...parseLevel(rows.replaceAll(' ', '\n')), ...more }));
  await editor.press('More tools');
  await editor.press('Select');
  await editor.scrawl([from, to], 0.25);
}

onEachDevice(() => {
  test('it harms nothing on its way, is undone move by move, and can be put back', async ({ editor, page }) => {
    await select(editor, BOARD, [1, 1], [2, 2]);
    await editor.scrawl(
      [
        [1, 1],
        [1, 3],
      ],
      0.3,
    );
    expect(await editor.rows()).toBe('S..... ...#.. ...... .....G');
    await expect(page.locator('#figures')).toHaveText('Put down here, it drops 2 walls beneath the selection.');
    await editor.audit();
    await editor.draw([1, 3], [2, 0]);
    expect(await editor.rows()).toBe('S..... ....#. #...#. .....G');
    await editor.press('Put back');
    expect(await editor.rows()).toBe(BOARD);

    await editor.draw([1, 1], [2, 1]);
    await editor.draw([2, 1], [1, 3]);
    await editor.draw([3, 0]);
    await expect(page.getByRole('alert')).toHaveText('Dropped 2 walls beneath the selection.');
    expect(await editor.rows()).toBe('S..... ...#.. ...... .....G');
    await editor.press('Undo');
    expect(await editor.rows()).toBe('S..... ....#. .#..#. .....G');
    await editor.press('Undo');
    expect(await editor.rows()).toBe(BOARD);
  });

  test('a single cell that was tapped can be dragged', async ({ editor }) => {
    await editor.load(BOARD.replaceAll(' ', '\n'));
    await editor.press('More tools');
    await editor.press('Select');
    await editor.draw([1, 1]);
    await editor.draw([1, 1], [2, 2]);
    expect(await editor.rows()).toBe('S..... ....#. ..#.#. .....G');
  });

  test('undo takes back a mirroring and leaves the move, and four turns at the edge change nothing', async ({
    editor,
  }) => {
    await select(editor, 'S#.... ...... ...... ...... .....G', [0, 0], [0, 4]);
    await editor.unfold('Arrange');
    for (let turn = 0; turn < 4; turn++) await editor.press('Turn selection');
    expect(await editor.rows()).toBe('S#.... ...... ...... ...... .....G');
    await editor.press('Shift down');
    await editor.press('Mirror selection');
    expect(await editor.rows()).toBe('...... ...#S. ...... ...... .....G');
    await editor.press('Undo');
    expect(await editor.rows()).toBe('...... S#.... ...... ...... .....G');
  });

  test('the start, half a portal and the fences on its edge travel', async ({ editor }) => {
    const pair = (at, to) => [
      { at, to },
      { at: to, to: at },
    ];
    const more = {
      fences: [
        [
          [0, 1],
          [0, 2],
        ],
        [
          [1, 0],
          [2, 0],
        ],
      ],
      portals: pair([1, 0], [3, 0]),
    };
    await select(editor, BOARD, [0, 0], [1, 1], more);
    // The start cannot leave the board.
    await editor.draw([1, 1], [0, 0], [0, 2]);
    expect(await editor.level()).toMatchObject({
      start: [0, 1],
      fences: [
        [
          [0, 2],
          [0, 3],
        ],
        [
          [1, 1],
          [2, 1],
        ],
      ],
      portals: pair([1, 1], [3, 0]),
    });
  });

  test('Mirror, Turn and Shift act on it, and say what they would drop', async ({ editor, page }) => {
    await select(editor, 'S..... ##..#. ....#. .....G', [1, 0], [1, 2]);
    await editor.unfold('Arrange');
    await editor.press('Mirror selection');
    expect(await editor.rows()).toBe('S..... .##.#. ....#. .....G');
    await editor.press('Turn selection');
    expect(await editor.rows()).toBe('S..... .#..#. .#..#. .....G');
    for (const name of ['down', 'down', 'right', 'right', 'right', 'right']) await editor.press(`Shift ${name}`);
    await editor.press('Put down');
    await expect(page.getByRole('alert')).toHaveText('Dropped 1 wall over the board’s edge; 1 wall under the goal.');
    expect(await editor.rows()).toBe('S..... ....#. ....#. .....G');
    await expect(page.getByRole('button', { name: 'Mirror board' })).toBeVisible();
  });

  test('a paste floats, and Clear takes only the paste away', async ({ editor }) => {
    await select(editor, BOARD, [1, 1], [2, 2]);
    await editor.press('Copy');
    await editor.draw([1, 3]);
    await editor.press('Paste');
    expect(await editor.rows()).toBe('S..... .#.#.. ...... .....G');
    await editor.draw([1, 3], [2, 3]);
    expect(await editor.rows()).toBe('S..... .#..#. ...#.. .....G');
    await editor.press('Clear');
    expect(await editor.rows()).toBe(BOARD);
  });
});

test('Escape puts it back, even in mid-drag, Enter puts it down, and a reload keeps what was shown', async ({
  editor,
}) => {
  await select(editor, BOARD, [1, 1], [2, 2]);
  await editor.trace([await editor.at(1, 1), await editor.at(1, 3)], () => editor.keys('Escape'));
  expect(await editor.rows()).toBe(BOARD);
  await editor.draw([1, 1], [2, 2]);
  await editor.keys('l', 'l', 'Escape');
  expect(await editor.rows()).toBe(BOARD);
  await editor.board.focus();
  await editor.keys('l', 'Enter', 'Escape');
  expect(await editor.rows()).toBe('S..... ..#.#. ....#. .....G');
  await editor.draw([1, 2], [2, 2]);
  await editor.keys('k');
  await editor.reload();
  expect(await editor.rows()).toBe('S..... ....#. ..#.#. .....G');
});

test('Cut says that half a portal is lost, and a snake level that it takes no tiles', async ({ editor, page }) => {
  await select(editor, BOARD, [1, 1], [2, 2], { portals: [{ at: [2, 2], to: [3, 0] }], gems: [[1, 2]] });
  await editor.press('Cut');
  await expect(page.getByRole('alert')).toHaveText('Dropped 1 portal with only one end in the selection.');
  await editor.press('Snake');
  await editor.press('Paste');
  await editor.press('Draw');
  await expect(page.getByRole('alert')).toHaveText('Dropped 1 gem, which a snake level cannot have.');
});

test('a second Cut, Delete or Paste does no more than the first', async ({ editor, page }) => {
  const twice = (name) => page.getByRole('button', { name, exact: true }).dblclick();
  await select(editor, BOARD, [1, 1], [2, 2]);
  await editor.keys('l', 'l', 'Delete', 'Delete');
  expect(await editor.rows()).toBe('S..... ....#. ....#. .....G');
  await editor.press('Undo');
  await editor.press('Put back');
  await editor.keys('Escape');
  await editor.draw([1, 1], [2, 2]);
  await twice('Cut');
  await editor.draw([1, 3], [2, 4]);
  await twice('Paste');
  expect(await editor.rows()).toBe('S..... ...#.. ...... .....G');
  await editor.press('Put back');
  expect(await editor.rows()).toBe('S..... ....#. ....#. .....G');
});

test('redo has it float again, and an edit that puts it down tells of both', async ({ editor, page }) => {
  await select(editor, BOARD, [1, 1], [2, 2], { pits: [[3, 0]] });
  await editor.keys('l', 'l', 'ControlOrMeta+z', 'ControlOrMeta+y');
  await editor.unfold('Arrange');
  await editor.press('Remove the bottom row');
  await expect(page.getByRole('alert')).toContainText('Dropped 2 walls beneath the selection. Dropped 1 pit over the');
});

test('what a floating selection covers outlasts a reload, until the selection is put down', async ({
  editor,
  page,
}) => {
  await select(editor, BOARD, [1, 1], [2, 2]);
  await editor.draw([1, 1], [1, 3]);
  for (const _ of ['once', 'again']) {
    await editor.reload();
    await expect(page.getByRole('alert')).toContainText('Undo puts it back');
    expect(await editor.rows()).toBe('S..... ...#.. ...... .....G');
  }
  await editor.press('Undo');
  expect(await editor.rows()).toBe(BOARD);

  await select(editor, BOARD, [1, 1], [2, 2]);
  await editor.draw([1, 1], [1, 3]);
  await editor.press('Put down');
  await editor.reload();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a double click on Lock cells locks, and only Unlock cells unlocks', async ({ editor, page }) => {
  const locks = () => page.evaluate(() => JSON.parse(Object.values(localStorage)[0]).locked.length);
  await select(editor, BOARD, [1, 1], [2, 2]);
  await page.getByRole('button', { name: 'Lock cells', exact: true }).dblclick();
  expect(await locks()).toBe(4);
  await page.getByRole('button', { name: 'Unlock cells' }).dblclick();
  expect(await locks()).toBe(0);
});
