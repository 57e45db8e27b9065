// These tests check that whatever the user is changing stays in view, on a laptop, a desktop and a phone.

import { generatePack } from 'slidemaze';
import { expect, test, textOf } from './editor.js';

const PACK = JSON.stringify(generatePack({ puzzle: 'ball', count: 20, size: [6, 9], seed: '1' }));

/** Waits until each element is entirely on the screen, with nothing in front of it. It does not scroll the page. */
async function expectInView(locator) {
  await expect(locator.first()).toBeVisible();
  const hidden = (elements) =>
    elements.flatMap((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const isSeen = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
      return isSeen(top + 2) && isSeen(bottom - 2) ? [] : element.outerHTML;
    });
  await expect.poll(() => locator.evaluateAll(hidden)).toEqual([]);
}

for (const [width, height] of [
  [1366, 650],
  [1280, 800],
  [390, 720],
]) {
  test.describe(`${width}×${height}`, () => {
    const isPhone = width < 500;
    test.use({ viewport: { width, height }, hasTouch: isPhone, isMobile: isPhone });

    test('the answer stays in view while the panels change the level', async ({ editor, page }) => {
      const answer = page.locator(isPhone ? '.caption strong' : '#headline, #counts');
      await editor.example('Gems');
      for (const [fold, button] of [
        ['Rules and size', 'Clear walls'],
        ['Arrange', 'Remove the bottom row'],
        ['Improve', 'Propose a change'],
      ]) {
        await editor.unfold(fold);
        await editor.press(button);
        await expectInView(answer);
      }
    });

    test('a search’s buttons and its sentence are in view together, to its end', async ({ editor, page }) => {
      await editor.example('505: fewest rolls, not shortest');
      await page.getByLabel('Overlay').selectOption('none');
      await page.getByLabel('Overlay').evaluate((field) => field.scrollIntoView());
      await page.getByLabel('Overlay').selectOption('search');
      const parts = page
        .getByRole('group', { name: 'Playback' })
        .getByRole('button')
        .or(page.locator('#search-step p'));
      await expectInView(parts);
      await page.getByRole('slider').press('End');
      await expectInView(parts.or(page.locator('#dispute li')));
    });

    test('a notice covers no button', async ({ editor, page }) => {
      await editor.load(textOf('S.#..', '.....', '....G'));
      await editor.press('More tools');
      await editor.press('Select');
      await editor.draw([1, 1], [1, 2]);
      await editor.draw([1, 1], [0, 1]);
      await editor.press('Put down');
      await expect(page.getByRole('alert')).toHaveText('Dropped 1 wall beneath the selection.');
      await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
      await expectInView(page.locator('.toolbar').getByRole('button', { name: /^(Copy|Clear|Put|Undo)/ }));
    });

    test('My levels shows every bar of a chart, a duplicate, and the Undo of a deletion', async ({ editor, page }) => {
      await editor.paste(PACK);
      await expect(page.locator('.chart .difficulty i')).toHaveCount(20);
      await expectInView(page.locator('.chart button'));
      await editor.press('All levels');
      const [rows, dialog] = [page.locator('.levels li'), page.getByRole('dialog')];
      const name = await rows.last().locator('strong').textContent();
      await rows.last().getByRole('button', { name: 'Delete' }).click();
      await expectInView(dialog.getByRole('button', { name: 'Undo' }));
      await editor.keys('ControlOrMeta+z');
      await expect(rows).toHaveCount(20);
      await expectInView(dialog.getByText(name, { exact: true }));
      await rows.last().getByRole('button', { name: 'Duplicate' }).click();
      await expectInView(dialog.getByText(`${name} (copy)`));
    });

    test('the board keeps its size and place between Edit and Play', async ({ editor }) => {
      for (const name of ['Blockers', 'Glacier']) {
        await editor.example(name);
        const box = await editor.board.boundingBox();
        await editor.press('Play');
        await expect(editor.status).toContainText('best possible');
        expect(await editor.board.boundingBox()).toEqual(box);
        await editor.press('Edit');
      }
    });
  });
}
