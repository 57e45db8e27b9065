// These tests check that keys, clicks, touches and pastes reach the intended control, and edit nothing by accident.

import { formatLevel, parseLevel } from 'slidemaze';
import { DEVICES, Editor, expect, OPEN_BALL, test } from './editor.js';

test('cells from a spreadsheet are read from their text, not their picture', async ({ editor, page }) => {
  await page.evaluate(async () => {
    const picture = await new OffscreenCanvas(40, 20).getContext('2d').canvas.convertToBlob();
    const text = new Blob(['S\t1\n\tG'], { type: 'text/plain' });
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': picture, 'text/plain': text })]);
  });
  await editor.keys('ControlOrMeta+v');
  await expect(editor.status).toContainText('2 cells');
});

test('Space after a click on Restart or Hint is a move', async ({ editor }) => {
  await editor.load('grid = [[0,0,0],[0,0,0],[0,0,0]]');
  await editor.press('Play');
  for (const name of ['Hint', 'Restart']) {
    await editor.press(name);
    await editor.keys('Space');
    await expect(editor.status).toHaveText(/^1 move /);
  }
});

test('a double click that closes a dialog does not paint behind it', async ({ editor, page }) => {
  await editor.resize(12, 12);
  const before = await editor.level();
  await editor.press('Generate');
  await page.getByRole('button', { name: 'Cancel' }).dblclick({ delay: 30 });
  expect(await editor.level()).toEqual(before);
});

test('a double click on Delete deletes one level', async ({ editor, page }) => {
  for (const text of ['S.G', 'S..G', 'S...G', 'S....G']) await editor.load(text);
  await editor.press('My levels');
  await page.getByRole('button', { name: 'Delete' }).nth(2).dblclick({ delay: 30 });
  await expect(page.locator('.levels strong')).toHaveText(['Ball, 1×6', 'Ball, 1×5', 'Ball, 1×3']);
});

test('Space after a click on Next level is a move', async ({ editor, page, site }) => {
  const code = formatLevel(parseLevel('grid = [[0,0,0],[0,0,0],[0,0,0]]'), 'code');
  await editor.visit(`${site}#${formatLevel(parseLevel('S.G'), 'code')},${code},${code}&pack=Three&play`);
  await editor.keys('d');
  await editor.press('Next level');
  await editor.keys('Space');
  await expect(editor.status).toHaveText(/^1 move /);
  await expect(page.locator('.banner')).toContainText('Level 2 of 3');
});

test('a stroke ends when play begins', async ({ editor, page }) => {
  await editor.load(OPEN_BALL);
  await page.mouse.move(...(await editor.at(1, 1)));
  await page.mouse.down();
  await editor.keys('p');
  await page.mouse.move(...(await editor.at(1, 4)));
  await page.mouse.up();
  expect(await editor.picture()).toBe('S.....\n.#....\n......\n......\n.....G');
});

test('an arrow key on Examples changes nothing', async ({ editor, page }) => {
  const before = await editor.level();
  await page.getByRole('button', { name: 'Examples' }).press('ArrowDown');
  expect(await editor.level()).toEqual(before);
});

test('Open takes a paste at once, and text dragged in its box stays there', async ({ editor, page }) => {
  await page.evaluate((text) => navigator.clipboard.writeText(text), OPEN_BALL);
  await editor.press('Open');
  await editor.keys('ControlOrMeta+v');
  const box = page.getByRole('textbox', { name: 'Text' });
  await expect(box).toHaveValue(OPEN_BALL);
  const dataTransfer = await page.evaluateHandle(() => new DataTransfer());
  await dataTransfer.evaluate((data) => data.setData('text/plain', 'S.G'));
  for (const type of ['dragstart', 'drop', 'dragend']) await box.dispatchEvent(type, { dataTransfer });
  await editor.press('Open');
  await expect(editor.status).toContainText('9 cells');
  expect(await editor.names()).toHaveLength(1);
});

test('a region that the Copy button took is pasted by Ctrl+V, here and in another tab', async ({
  editor,
  context,
  site,
}) => {
  await editor.load('S.....\n.##...\n.....G');
  await editor.press('More tools');
  await editor.press('Select');
  await editor.stroke([
    [1, 1],
    [1, 2],
  ]);
  await editor.press('Copy');
  const pasteAt = async (tab, row, col) => {
    await tab.board.focus();
    await tab.page.mouse.move(...(await tab.at(row, col)));
    await tab.keys('ControlOrMeta+v');
    return tab.picture();
  };
  expect(await pasteAt(editor, 0, 4)).toBe('S...##\n.##...\n.....G');
  const other = await new Editor(await context.newPage()).visit(site);
  expect(await pasteAt(other, 2, 0)).toBe('S...##\n.##...\n##...G');
});

test('Clear walls leaves a typed size, and Ctrl+Z undoes a resize', async ({ editor, page }) => {
  await page.getByText('Rules and size').click();
  await editor.field('Rows').fill('9');
  await editor.press('Clear walls');
  await editor.field('Rows').press('Enter');
  await expect(editor.board).toHaveAttribute('data-rows', '9');
  await editor.keys('ControlOrMeta+z');
  await expect(editor.status).toContainText('9 moves');
  await expect(editor.field('Rows')).toHaveValue('6');
});

test('keys follow the letter on AZERTY, and the place on a Russian layout', async ({ editor }) => {
  await editor.load(OPEN_BALL);
  const key = (key, code, ctrlKey = false) => editor.board.dispatchEvent('keydown', { key, code, ctrlKey });
  await editor.stroke([[1, 1]]);
  await key('w', 'KeyZ', true);
  expect(await editor.picture()).not.toBe(OPEN_BALL);
  await key('z', 'KeyW', true);
  expect(await editor.picture()).toBe(OPEN_BALL);
  await editor.stroke([[1, 1]]);
  await key('я', 'KeyZ', true);
  expect(await editor.picture()).toBe(OPEN_BALL);
  await key('з', 'KeyP');
  await expect(editor.status).toHaveText(/^0 cells/);
});

test('a palm does not cancel a pen, and Ctrl+click does not paint', async ({ editor }) => {
  await editor.load(OPEN_BALL);
  for (const [type, pointerType, row, col] of [
    ['down', 'pen', 1, 0],
    ['down', 'touch', 3, 3],
    ['move', 'touch', 3, 4],
    ['cancel', 'touch', 3, 4],
    ['move', 'pen', 1, 2],
    ['up', 'pen', 1, 2],
  ]) {
    const [clientX, clientY] = await editor.at(row, col);
    const pointerId = pointerType === 'pen' ? 7 : 8;
    await editor.board.dispatchEvent(`pointer${type}`, { pointerType, pointerId, clientX, clientY, buttons: 1 });
  }
  await editor.page.keyboard.down('Control');
  await editor.stroke([[3, 3]]);
  await editor.page.keyboard.up('Control');
  expect(await editor.picture()).toBe('S.....\n###...\n......\n......\n.....G');
});

test('the ball is dragged, and no wall painted, in playback and from far out', async ({ editor, page }) => {
  await editor.load(OPEN_BALL);
  await editor.press('Step forward');
  await editor.stroke([
    [4, 0],
    [2, 2],
  ]);
  expect(await editor.picture()).toBe('......\n......\n..S...\n......\n.....G');
  await editor.resize(200, 200);
  await editor.stroke([
    [3, 1],
    [103, 101],
  ]);
  const { grid, start } = await editor.level();
  expect([start, grid.flat().includes(1)]).toEqual([[102, 102], false]);
  await expect(page.locator('#saved')).toHaveText('Saved in this browser');
});

test('the focus never falls to the body', async ({ editor, page }) => {
  const enter = async (name) => {
    await page.getByRole('button', { name, exact: true }).last().press('Enter');
    await expect(page.locator('body')).not.toBeFocused();
    await expect(page.locator(':focus')).toHaveCount(1);
  };
  await editor.load('S.G..\n.....');
  for (const name of ['Let the goal catch the ball', 'Undo', 'Redo', 'My levels', 'Delete', 'Close', 'Save', 'Play'])
    await enter(name);
});

test.describe('on a phone', () => {
  test.use(DEVICES.phone);

  test('a tap straight after a swipe counts', async ({ editor, page }) => {
    await editor.load(OPEN_BALL);
    await editor.press('Play');
    const { x, y } = await page.getByRole('button', { name: 'Down' }).boundingBox();
    await editor.draw([2, 0], [2, 2], [2, 5]);
    await page.touchscreen.tap(x + 20, y + 20);
    await expect(editor.status).toContainText('You win');
  });

  test('a refusal and a problem are on the screen, wherever it is scrolled to', async ({ editor, page }) => {
    await page.getByText('Arrange').click();
    await editor.press('Shift left');
    await expect(page.getByRole('alert')).toHaveText(
      'There is no room to shift that way. The start, the goal and a part of any selection must stay on the board.',
    );
    expect(await page.getByRole('alert').evaluate((alert) => alert.getBoundingClientRect().top)).toBeGreaterThan(0);
    await page.setViewportSize({ width: 750, height: 342 });
    await editor.paste('S..\n.?.\n..G');
    await expect(page.locator('#excerpt')).toBeInViewport({ ratio: 1 });
  });

  test('no key and no figure of a chart runs into its neighbour', async ({ editor, page }) => {
    const spilling = (boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.textContent);
    await editor.press('Keys');
    expect(await page.locator('.keys dt').evaluateAll(spilling)).toEqual([]);
    await editor.press('Close');
    await editor.example('The long way round');
    await editor.paste(JSON.stringify(Array(16).fill(await editor.level())));
    await expect(page.locator('.chart button .difficulty').last()).toHaveText(/\d{3}|K/);
    expect(await page.locator('.chart button span').evaluateAll(spilling)).toEqual([]);
  });

  test('targets are 44 pixels, figures are whole, and play fits the screen either way up', async ({ editor, page }) => {
    await page.getByLabel('Overlay').selectOption('whatIf');
    await editor.press('Pan');
    await editor.draw([2, 1]);
    await expect(page.locator('#figures')).toContainText('if flipped');
    expect(await page.locator('#figures').evaluate((line) => line.scrollHeight - line.clientHeight)).toBe(0);
    await editor.example('Blockers');
    await editor.press('More tools');
    const small = (controls) =>
      controls
        .filter((control) => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44)
        .map(({ outerHTML }) => outerHTML);
    expect(await page.locator('button, select, summary, input').evaluateAll(small)).toEqual([]);
    await editor.press('Play');
    for (const [width, height] of [
      [390, 664],
      [750, 342],
    ]) {
      await page.setViewportSize({ width, height });
      for (const name of ['Left', 'Right', 'Hint'])
        await expect(page.getByRole('button', { name })).toBeInViewport({ ratio: 1 });
      await expect(editor.board).toBeInViewport({ ratio: 0.99 });
      expect((await editor.board.boundingBox()).height).toBeGreaterThan(250);
    }
  });
});

test('the cursor stays on a board that shrinks', async ({ editor, page }) => {
  await editor.load('S.....\n.....G');
  await page.getByText('Arrange').click();
  await editor.board.focus();
  await editor.keys('ArrowDown', ...Array(5).fill('ArrowRight'));
  await page.getByRole('button', { name: 'Remove the right column' }).press('Enter');
  await expect(page.locator('#figures')).toContainText('[1, 4]');
  await editor.board.focus();
  await editor.keys('ArrowUp', 'Space');
  expect(await editor.picture()).toBe('S...#\n....G');
});

test('the Enter that ends an input method’s word, as Safari sends it, stays in the name', async ({ editor, page }) => {
  const name = page.getByLabel('Name of the level');
  await name.focus();
  await name.dispatchEvent('keydown', { key: 'Enter', keyCode: 229, isComposing: false });
  await page.evaluate(() => new Promise((later) => setTimeout(later, 20)));
  await expect(name).toBeFocused();
  await name.press('Enter');
  await expect(editor.board).toBeFocused();
});
