import { analyze, generate } from 'slidemaze';
import { expect, OPEN_BALL, test } from './editor.js';

test('keys, swipes and buttons play, against the best possible', async ({ editor }) => {
  await editor.load(OPEN_BALL);
  await editor.press('Play');
  await editor.keys('ArrowRight');
  await expect(editor.status).toHaveText('5 cells The best possible is 9 cells.');
  await editor.touch([await editor.at(2, 4)], [await editor.at(2, 1)]);
  await editor.press('Down');
  await editor.keys('ArrowRight');
  await expect(editor.status).toHaveText('You win 19 cells. The best possible is 9 cells.');
  await editor.press('Undo move');
  await expect(editor.status).toContainText('14 cells');
  await editor.press('Restart');
  await expect(editor.status).toContainText('0 cells');
  await editor.press('Edit');
  expect(await editor.picture()).toBe(OPEN_BALL);
});

test('a trap is noticed, and hints lead to a win', async ({ editor, page }) => {
  await editor.press('Play');
  await editor.keys('ArrowRight', 'ArrowRight', 'ArrowRight');
  await expect(editor.status).toContainText('Trapped');
  await editor.keys('ControlOrMeta+z');
  for (let move = 2; move < 11; move++) {
    await editor.press('Hint');
    await expect(editor.status).toContainText('Hint:');
    await page.locator('.pad .primary').click();
  }
  await expect(editor.status).toHaveText('You win 11 moves: that cannot be beaten.');
});

test('generating gives the level of its seed, and can be undone', async ({ editor, page }) => {
  const before = await editor.level();
  await editor.press('Generate');
  await page.getByLabel('Seed').fill('frost');
  await page.getByLabel('Fewest moves').fill('25');
  await page.getByLabel('No traps').check();
  await editor.press('Generate');
  await expect(page.getByText('Generated from seed frost')).toBeVisible();
  const level = generate({
    puzzle: 'ball',
    rows: 12,
    cols: 12,
    seed: 'frost',
    minMoves: 25,
    unique: true,
    noTraps: true,
  });
  expect(await editor.level()).toEqual(level);
  await expect(editor.status).toContainText(`${analyze(level).cost} rolls`);
  await editor.press('Undo');
  expect(await editor.level()).toEqual(before);
});

test('generating shows progress, can be cancelled, and says when it fails', async ({ editor, page }) => {
  const before = await editor.level();
  await editor.press('Generate');
  await page.getByLabel('Fewest moves').fill('999');
  await editor.press('Generate');
  await page.waitForFunction(() => document.querySelector('progress:not([hidden])')?.value > 0);
  await editor.press('Cancel');
  await editor.press('Generate');
  await expect(page.getByRole('progressbar')).toBeHidden();
  await editor.press('Generate');
  await expect(page.getByRole('dialog')).toContainText('the nearest had');
  await editor.press('Cancel');
  expect(await editor.level()).toEqual(before);
});
