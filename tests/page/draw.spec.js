// These tests cover basic editing: painting walls, dragging the start and the goal, zooming and panning.

import { expect, OPEN_BALL, test } from './editor.js';

test('it opens on the first LeetCode snake, and a wall changes the answer', async ({ editor }) => {
  await expect(editor.status).toContainText('11 moves');
  await editor.stroke([[0, 2]]);
  await expect(editor.status).toContainText('No way through');
  await editor.stroke([[0, 2]]);
  await expect(editor.status).toContainText('11 moves');
});

test('a fast stroke has no gaps, spares the start, and is one step of history', async ({ editor }) => {
  await editor.load(OPEN_BALL);
  await editor.stroke([
    [3, 0],
    [0, 0],
    [0, 2],
    [2, 4],
  ]);
  const painted = 'S##...\n#.##..\n#..##.\n#.....\n.....G';
  expect(await editor.picture()).toBe(painted);
  await editor.press('Undo');
  expect(await editor.picture()).toBe(OPEN_BALL);
  await editor.press('Redo');
  expect(await editor.picture()).toBe(painted);

  await editor.stroke(
    [
      [2, 1],
      [2, 5],
    ],
    { button: 'right' },
  );
  await editor.press('Erase');
  await editor.stroke([
    [1, 5],
    [1, 0],
  ]);
  expect(await editor.picture()).toBe('S##...\n......\n#.....\n#.....\n.....G');
  await editor.page.getByText('Rules and size').click();
  await editor.press('Clear walls');
  expect(await editor.picture()).toBe(OPEN_BALL);
});

test('touch and pen paint, and two fingers zoom without painting', async ({ editor, page, context }) => {
  await editor.load(OPEN_BALL);
  await editor.touch([await editor.at(1, 0)], [await editor.at(1, 3)]);
  const session = await context.newCDPSession(page);
  for (const [type, col] of [
    ['mousePressed', 1],
    ['mouseMoved', 4],
    ['mouseReleased', 4],
  ]) {
    const [x, y] = await editor.at(3, col);
    await session.send('Input.dispatchMouseEvent', { type, x, y, pointerType: 'pen', button: 'left', clickCount: 1 });
  }
  const painted = 'S.....\n####..\n......\n.####.\n.....G';
  expect(await editor.picture()).toBe(painted);

  const fingers = (...cols) => Promise.all(cols.map((col) => editor.at(2, col)));
  await editor.touch(await fingers(2, 3), await fingers(0, 5));
  expect(await editor.picture()).toBe(painted);
  await page.mouse.move(...(await editor.at(2, 5)));
  await expect(page.locator('#figures')).toContainText('[2, 4]');
});

test('the start and the goal are dragged, and the snake is turned', async ({ editor, page }) => {
  await editor.load(OPEN_BALL);
  await editor.stroke([
    [0, 0],
    [2, 2],
  ]);
  await editor.stroke([
    [4, 5],
    [2, 5],
  ]);
  expect(await editor.level()).toMatchObject({ start: [2, 2], goal: [2, 5] });
  await expect(editor.status).toContainText('3 cells');

  await editor.press('Snake');
  await editor.stroke([
    [0, 1],
    [1, 2],
  ]);
  await editor.stroke([[1, 1]]);
  await page.getByText('Rules and size').click();
  await editor.press('Turn goal');
  expect(await editor.level()).toMatchObject({
    start: [
      [1, 1],
      [2, 1],
    ],
    goal: [
      [3, 5],
      [4, 5],
    ],
  });
});

test('zoom, pan and fit move the view and not the level', async ({ editor, page }) => {
  const [level, point] = [await editor.level(), await editor.at(2, 5)];
  const expectUnderPoint = async (cell) => {
    await page.mouse.move(...point);
    await expect(page.locator('#figures')).toContainText(cell);
  };
  await editor.press('Zoom in');
  await expectUnderPoint('[2, 4]');
  await editor.press('Fit');
  await editor.press('Pan');
  await editor.stroke([
    [1, 1],
    [2, 3],
  ]);
  await expectUnderPoint('[1, 3]');
  await editor.press('Fit');
  await expectUnderPoint('[2, 5]');
  await page.mouse.move(...(await editor.at(0, 0)));
  await page.mouse.wheel(0, -400);
  await expectUnderPoint('[1, 3]');
  expect(await editor.level()).toEqual(level);
});

test('the keyboard edits', async ({ editor, page }) => {
  await editor.load(OPEN_BALL);
  await editor.board.focus();
  await editor.keys(
    'ArrowDown',
    'Space',
    'ArrowRight',
    's',
    'ArrowRight',
    'g',
    'ArrowDown',
    'Space',
    'ControlOrMeta+z',
  );
  await expect(page.locator('#figures')).toContainText('[2, 2] floor');
  expect(await editor.picture()).toBe('......\n#SG...\n......\n......\n......');
  await editor.keys('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toBeVisible();
});

test.describe('on a dense screen', () => {
  test.use({ deviceScaleFactor: 3 });

  test('the canvas has a pixel for each of the screen', async ({ editor }) => {
    const density = () => editor.board.evaluate((canvas) => Math.round(canvas.width / canvas.clientWidth));
    await expect.poll(density).toBe(3);
  });
});
