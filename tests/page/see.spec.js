import { createRequire } from 'node:module';
import { expect, OPEN_BALL, test } from './editor.js';

const CLEAR = '0,0,0,0';
const PIECE = '28,100,209,255';

test('the counts and the figures of a cell are shown', async ({ editor, page }) => {
  await editor.load(OPEN_BALL);
  await expect(page.locator('#counts dd')).toHaveText(['2', '2', '0']);
  await expect(page.locator('#moves')).toHaveText('↓ →');
  await page.mouse.move(...(await editor.at(4, 0)));
  await expect(page.locator('#figures')).toHaveText('[4, 0] floor · from start: 4 · to goal: 5');
});

test('the route steps, plays and pauses', async ({ editor, page }) => {
  const slider = page.getByRole('slider');
  await editor.press('Step forward');
  await expect.poll(() => editor.colour('#pieces', 0, 2)).toBe(PIECE);
  await editor.press('Step back');
  await expect.poll(() => editor.colour('#pieces', 0, 0)).toBe(PIECE);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await editor.press('Play route');
  await page.clock.runFor(1200);
  await editor.press('Pause route');
  await page.clock.runFor(2000);
  await expect(slider).toHaveValue('3');
  await editor.press('Play route');
  await page.clock.runFor(9000);
  await expect(slider).toHaveValue('11');
});

test('with reduced motion, the piece does not slide', async ({ editor, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await editor.load(OPEN_BALL);
  await page.evaluate(() => {
    performance.now = () => 0;
  });
  await editor.press('Step forward');
  expect([await editor.colour('#pieces', 0, 0), await editor.colour('#pieces', 4, 0)]).toEqual([CLEAR, PIECE]);
});

test('with no way through it shows what can be reached, why, and the rule that would do', async ({ editor, page }) => {
  await editor.load('S.G..\n.....');
  await expect(editor.status).toContainText('never rests on it. The other finish rule solves it.');
  await expect(page.getByLabel('Legend')).toContainText('Can be reached');
  expect(await editor.colour('#board', 1, 4)).not.toBe(await editor.colour('#board', 1, 3));
  await page.getByLabel('Overlay').selectOption('whatIf');
  await expect(page.getByLabel('Legend')).toContainText('Makes it solvable');
  await editor.press('Let the goal catch the ball');
  await expect(editor.status).toContainText('2 cells');
});

test('each overlay marks the board and has a legend', async ({ editor, page }) => {
  const legends = { fromStart: '11 from the start', toGoal: '11 to the goal', traps: 'A trap', whatIf: 'impossible' };
  const plain = await editor.colour('#board', 0, 2);
  for (const [overlay, legend] of Object.entries(legends)) {
    await page.getByLabel('Overlay').selectOption(overlay);
    await expect(page.getByLabel('Legend')).toContainText(legend);
    expect(await editor.colour('#board', 0, 2)).not.toBe(plain);
  }
});

test('a board past the limit of an overlay says so, and still solves', async ({ editor, page }) => {
  await editor.load(OPEN_BALL);
  await editor.press('Snake');
  await page.getByLabel('Overlay').selectOption('whatIf');
  await editor.resize(300, 300);
  await expect(editor.status).toContainText('597 moves');
  await expect(page.getByLabel('Legend')).toContainText('too large for what-if');
  await page.getByLabel('Overlay').selectOption('traps');
  await editor.resize(4100, 4100);
  await expect(editor.status).toContainText('8,197 moves');
  await expect(page.getByLabel('Legend')).toContainText('too large for overlays');
});

test('an answer to an earlier board is never shown', async ({ editor, page }) => {
  const shown = await page.evaluateHandle(() => {
    const texts = [];
    const headline = document.getElementById('headline');
    for (const example of [2, 3]) {
      const menu = Object.assign(document.getElementById('examples'), { selectedIndex: example });
      menu.dispatchEvent(new Event('change'));
      texts.push(headline.textContent);
    }
    new MutationObserver(() => texts.push(headline.textContent)).observe(headline, { childList: true });
    return texts;
  });
  await expect(editor.status).toContainText('12 cells');
  expect(await shown.jsonValue()).toEqual(['Solving…', 'Solving…', '12 cells']);
});

for (const [colorScheme, width] of [
  ['light', 1200],
  ['dark', 390],
]) {
  test(`axe finds nothing serious, and nothing overflows: ${colorScheme}, ${width} wide`, async ({ editor, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core/axe.min.js') });
    const audit = async () => {
      const { violations } = await page.evaluate(() => globalThis.axe.run());
      expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    };
    await page.getByText('Rules and size').click();
    await page.getByLabel('Overlay').selectOption('traps');
    await audit();
    for (const name of ['Generate', 'Open', 'Export', 'Share', 'Drafts', 'Keys']) {
      await editor.press(name);
      await audit();
      await editor.keys('Escape');
    }
    await editor.press('Play');
    await audit();
  });
}
