// These tests cover playing a level inside the editor, links that open straight into play, and generating a level.

import { analyze, formatLevel, generate, parseLevel } from 'slidemaze';
import { Editor, expect, OPEN_BALL, test } from './editor.js';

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
    await page.locator('.pad .hinted').click();
  }
  await expect(editor.status).toHaveText('You win 11 moves, with hints.');
});

test('generating gives the level of its seed, which keeps its settings', async ({ editor, page }) => {
  await editor.press('Generate');
  await page.getByLabel('Seed').fill('frost');
  await page.getByLabel('Fewest moves').fill('25');
  await page.getByRole('checkbox', { name: 'No traps' }).check();
  await editor.press('Generate');
  await editor.pick();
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
  await editor.reload();
  await expect(page.getByText('Generated from seed frost')).toBeVisible();
  await editor.press('Settings');
  await expect(page.getByLabel('Fewest moves')).toHaveValue('25');
  await editor.press('Generate');
  await editor.pick();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await editor.level()).toEqual(level);
  expect(await editor.names()).toEqual(['Seed frost', 'Seed frost']);
});

test('generating shows progress, can be cancelled, and says when it fails', async ({ editor, page }) => {
  const before = await editor.level();
  await editor.press('Generate');
  await editor.seed();
  await page.getByLabel('Fewest moves').fill('999');
  await editor.press('Generate');
  await page.waitForFunction(() => document.querySelector('progress:not([hidden])')?.value > 0);
  await editor.press('Cancel');
  await editor.press('Generate');
  await expect(page.getByRole('progressbar')).toBeHidden();
  await editor.press('Generate');
  await expect(page.getByRole('dialog')).toContainText('The nearest had', { timeout: 60_000 });
  await editor.press('Cancel');
  expect(await editor.level()).toEqual(before);
});

test('nothing but Edit shows the solution', async ({ editor, page, site }) => {
  const code = formatLevel(parseLevel(OPEN_BALL), 'code');
  for (const ending of ['&play.', '%26play', '&play&utm_source=chat', '&utm_medium=mail&play)']) {
    await editor.visit(`${site}#${code}${ending}`);
    await expect(editor.status).toHaveText(/^0 cells/);
    await editor.press('Edit');
  }
  await editor.press('Play');
  await editor.keys('ArrowRight');
  await editor.press('Play');
  await editor.reload();
  await expect(editor.status).toHaveText(/^5 cells/);
  await editor.keys('p', 'p');
  await expect(editor.status).toHaveText(/^0 cells/);
  await editor.example('Thin ice');
  await expect(editor.status).toHaveText(/^0 rolls/);
  await editor.reload();
  await expect(editor.status).toHaveText(/^0 rolls/);
  await expect(page.locator('#moves')).toBeHidden();
});

test('the view follows the whole snake', async ({ editor, page }) => {
  await editor.load(`grid = ${JSON.stringify([Array(14).fill(0)])}`);
  await editor.press('Play');
  await editor.keys(...'++++', ...Array(11).fill('ArrowRight'));
  const isCutOff = () =>
    page.locator('#pieces').evaluate((canvas) => {
      const alphas = (x, width) =>
        canvas
          .getContext('2d')
          .getImageData(x, canvas.height / 2, width, 1)
          .data.filter((value, at) => at % 4 === 0 && value === 22);
      return alphas(canvas.width - 2, 2).length > 0 || alphas(0, canvas.width).length < 200;
    });
  await expect.poll(isCutOff).toBe(false);
});

test('a play link stays one when all of it is escaped, or it is pasted with its sentence', async ({
  editor,
  page,
  site,
}) => {
  const code = formatLevel(parseLevel(OPEN_BALL), 'code');
  const pack = `${code},${code}&pack=Ice%20%26%20snow&play`;
  await editor.visit(`${site}#${encodeURIComponent(pack)}`);
  await expect(editor.status).toHaveText(/^0 cells/);
  await expect(page.locator('.banner > div')).toHaveText('Level 1 of 2 Ice & snow');
  for (const text of [`Try ${site}#${code}&play today`, `<${site}#${code}&play>`, `_${site}#${code}&play_`]) {
    await editor.press('Edit');
    await editor.paste(text);
    await expect(editor.status).toHaveText(/^0 cells/);
  }
});

test('a play link opens where its player left off, and the editor follows the level that is played', async ({
  editor,
  page,
  context,
  site,
}) => {
  const link = `${site}#${['S.G', 'S..G', 'S...G'].map((text) => formatLevel(parseLevel(text), 'code'))}&pack=Ice&play`;
  await editor.visit(link);
  await editor.keys('d', 'Enter', 'Enter');
  await expect(page.locator('.banner h1')).toHaveText('Level 2 of 3');
  await editor.keys('d');
  await editor.reload();
  await expect(page.locator('.banner h1')).toHaveText('Level 3 of 3');
  const again = await new Editor(await context.newPage()).visit(link);
  await expect(again.page.locator('.banner h1')).toHaveText('Level 3 of 3');
  await again.press('Edit');
  expect(await again.picture()).toBe('S...G');
});

test('following a play link again keeps the position', async ({ editor, site }) => {
  const link = `${site}#${formatLevel(parseLevel(OPEN_BALL), 'code')}&pack=Ice&play`;
  await editor.visit(link);
  await editor.keys('d');
  for (const address of [`${link}.`, link]) await editor.visit(address);
  await editor.reload();
  await expect(editor.status).toHaveText(/^5 cells/);
});
