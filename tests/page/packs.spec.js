// These tests cover browsing and reordering a long pack, with a mouse, with touch and with the keyboard.

import { difficulty, generate, generatePack } from 'slidemaze';
import { expect, onEachDevice, test } from './editor.js';

const HUNDRED = Array.from({ length: 100 }, (_, index) => ({
  ...generate({ puzzle: 'ball', rows: 6, cols: 6, seed: String(index), minMoves: 2 + (index % 6) }),
  title: `n${index + 1}`,
}));
const TITLES = HUNDRED.map(({ title }) => title);

const namesIn = (page) => page.locator('.levels strong');
const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

async function open(editor, levels) {
  await editor.paste(JSON.stringify({ title: 'Long', levels }));
  await expect(editor.page.getByRole('button', { name: 'Sort by moves' })).toBeEnabled();
}

onEachDevice(() => {
  test('every bar has its figure and a height on a log scale, and leads to its level and back', async ({
    editor,
    page,
  }) => {
    const { levels } = generatePack({ puzzle: 'ball', count: 20, size: [6, 12], seed: '1', unique: true });
    await open(editor, levels);
    const values = levels.map((level) => difficulty(level));
    const bars = page.locator('.chart button .difficulty');
    await expect(bars).toHaveText(values.map((value) => (value < 999 ? String(Math.round(value)) : /^[\d.]+K$/)));
    const heights = await bars.locator('i').evaluateAll((all) => all.map(({ offsetHeight }) => offsetHeight));
    for (const [index, value] of values.entries())
      expect(Math.abs(heights[index] / heights[19] - Math.log(value) / Math.log(values[19]))).toBeLessThan(0.05);
    await editor.audit();

    await page.locator('.chart button').nth(16).click();
    expect(await editor.level()).toEqual(levels[16]);
    await editor.reload();
    for (const name of ['My levels', 'Back to the pack']) {
      await editor.press(name);
      const row = page.locator('.levels [aria-current=true]');
      await expect(row).toBeInViewport({ ratio: 0.9 });
      await expect(row.getByLabel('Place in the pack')).toHaveValue('17');
      await expect(row).toContainText(`difficulty ${Math.round(values[16]).toLocaleString('en')}`);
      await editor.press('Close');
    }
  });

  test('of a hundred rows, one is dragged near and far, all are sorted, and that is undone', async ({
    editor,
    page,
  }) => {
    await open(editor, HUNDRED);
    const grip = (index) => page.locator('.grip').nth(index);
    await grip(1).evaluate((row) => row.scrollIntoView({ block: 'center' }));
    const [[x, y], [, below]] = [await middleOf(grip(0)), await middleOf(grip(2))];
    await editor.trace([
      [x, y],
      [x + 30, y + 25],
      [x - 9, below],
    ]);
    await expect(namesIn(page)).toHaveText(['n2', 'n3', 'n1', ...TITLES.slice(3)]);
    const atTheEnd = () => expect(page.locator('.levels li').last()).toHaveClass('drop-below');
    await editor.trace([await middleOf(grip(1)), [x, page.viewportSize().height - 5]], atTheEnd);
    const dragged = ['n2', 'n1', ...TITLES.slice(3), 'n3'];
    await expect(namesIn(page)).toHaveText(dragged);

    await editor.press('Sort by difficulty');
    const sorted = (await namesIn(page).allTextContents()).map((name) => difficulty(HUNDRED[TITLES.indexOf(name)]));
    expect(sorted).toEqual(HUNDRED.map((level) => difficulty(level)).sort((a, b) => a - b));
    await editor.press('Undo the last change to the list');
    await editor.reload();
    await editor.press('My levels');
    await expect(namesIn(page)).toHaveText(dragged);
  });
});

test('the keyboard gets through a hundred levels in a few stops, and moves one anywhere', async ({ editor, page }) => {
  await open(editor, HUNDRED);
  const focused = page.locator(':focus');
  await page.locator('.chart button').first().focus();
  await editor.keys('End', 'ArrowLeft');
  await expect(focused).toHaveAccessibleName(/^99\. n99: \d+ moves, difficulty \d/);
  await editor.keys(...Array(6).fill('Tab'), 'ArrowDown', 'Alt+ArrowDown', 'Alt+ArrowDown');
  await expect(focused).toContainText('n2');
  await editor.keys('Shift+Tab', '9', '9', 'Enter');
  await expect(namesIn(page)).toHaveText(['n1', ...TITLES.slice(2, 99), 'n2', 'n100']);
  await expect(focused).toHaveValue('99');
  await expect(focused).toBeInViewport();
  await editor.keys('ControlOrMeta+a', '1', 'Escape');
  await expect(focused).toHaveValue('99');
  await editor.keys('Tab', 'Tab', 'Enter');
  await expect(focused).toContainText('n100');
  await expect(namesIn(page)).toHaveText(['n1', ...TITLES.slice(2)]);
  await editor.keys(...Array(4).fill('Tab'));
  await expect(focused).toHaveAccessibleName(/^(Close|Undo the last)/);
});
