// These tests cover how an exported game behaves in frames, in several tabs, on small screens and with each input
// device.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseLevel } from 'slidemaze';
import { serve } from '../../scripts/lib/serve.js';
import { DEVICES, Editor, expect, textOf } from './editor.js';
import { test } from './game.js';

const level = (...lines) => parseLevel(textOf(...lines));
/** Returns a pack of `count` levels, each of which is won by rolling right and then down. */
const packOf = (count) => ({
  title: 'Steps',
  levels: Array.from({ length: count }, (_, index) => level(`S${'.'.repeat(index + 1)}`, `${'#'.repeat(index + 1)}G`)),
});
const WIN = ['d', 's', 'Enter'];

test('in a frame it neither scrolls its host nor takes the keys from a field', async ({ game, page }, {
  outputDir,
}) => {
  game.write(packOf(2));
  const frame = '<iframe src="1.html" width="640" height="360" style="margin:1500px 0"></iframe>';
  writeFileSync(join(outputDir, 'host.html'), `<input autofocus><br>${frame}`);
  const site = await serve(outputDir);
  const inside = page.frameLocator('iframe');
  const load = async (shown) => {
    await page.goto('about:blank');
    await page.goto(`${site.url}host.html`);
    await expect(inside.getByRole('heading', { name: shown })).toBeAttached();
    await page.keyboard.type('sad');
    await expect(page.getByRole('textbox')).toHaveValue('sad');
    expect(await page.evaluate(() => scrollY)).toBe(0);
  };
  await load('Steps');
  await inside.getByRole('button', { name: 'Play' }).click();
  const top = await page.evaluate(() => scrollY);
  const SCROLLING = ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowUp', 'PageDown', 'End', 'Home', 'PageUp'];
  const staysAfter = async (...keys) => {
    for (const key of keys) {
      await game.keys(key);
      // Keyboard scrolling is animated, so give it time to show.
      await page.waitForTimeout(60);
      expect(await page.evaluate(() => scrollY), key).toBe(top);
    }
  };
  await staysAfter(
    'Space',
    ...SCROLLING,
    'l',
    ...SCROLLING,
    '?',
    ...SCROLLING,
    'Escape',
    ...WIN,
    ...WIN,
    'Space',
    ...SCROLLING,
  );
  await load('The end');
  site.close();
});

test('Undo takes back a restart, and Restart clears a hint from before the first move', async ({ game }) => {
  await game.open(level('S...', '#...', '#G..'));
  await game.keys('d', 's', 'r', 'r');
  await expect(game.status).toContainText('0 rolls');
  await game.keys('z');
  await expect(game.status).toContainText('2 rolls');
  await game.keys('z', 'z', 'h');
  await expect(game.status).toHaveText('0 rolls Hint: right');
  await game.press('Restart');
  await expect(game.status).toHaveText('0 rolls The best possible is 3 rolls.');
  await game.keys('d', 's', 'a');
  await expect(game.status).toContainText('that cannot be beaten');
});

test('a key’s letter beats its place, and its place serves a letter that means nothing', async ({ game, page }) => {
  await game.open(level('S...', '#...', '#G..'));
  const press = (key, code) => page.locator('#board').dispatchEvent('keydown', { key, code, bubbles: true });
  await press('в', 'KeyD');
  await expect(game.status).toContainText('1 roll');
  // On Colemak, R is where S is on QWERTY.
  await press('r', 'KeyS');
  await expect(game.status).toContainText('0 rolls');
});

test('a gamepad plays the whole game', async ({ game, page }) => {
  const NAMES = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Select', 'Start', 'LS', 'RS', '↑', '↓', '←', '→'];
  await page.addInitScript(() => {
    globalThis.pad = { buttons: [], axes: [0, 0] };
    navigator.getGamepads = () => [null, pad];
  });
  const hold = (state) =>
    page.evaluate((state) => {
      Object.assign(pad, state);
      return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    }, state);
  const press = async (...names) => {
    for (const name of names) {
      await hold({ buttons: NAMES.map((each) => ({ pressed: each === name })) });
      await hold({ buttons: [] });
    }
  };
  const { title, levels } = packOf(1);
  await page.goto(game.addressOf({ title, levels: [...levels, level('S.G..', '...B.')] }));
  await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
  await press('A', '→', 'B', 'Y');
  await expect(game.status).toHaveText('0 rolls Hint: right');
  await press('X');
  // A stick that wobbles without returning to the centre counts as one press.
  for (const axes of [
    [0.9, 0],
    [0.5, 0.2],
    [0.9, 0],
    [0, 0],
    [0.1, 1],
    [0, 0],
  ])
    await hold({ axes });
  await expect(game.status).toContainText('2 rolls: that cannot be beaten');
  await press('A', 'RB', '↑', 'LB', '→', 'A');
  await expect(page.getByRole('heading', { name: 'The end' })).toBeVisible();
  await press('↓', '→', 'A');
  await expect(game.name).toHaveText('Level 2 of 2');
  await press('Start', '↓', '←', 'A');
  await expect(game.name).toHaveText('Level 1 of 2');
  await press('Select');
  await expect(page.getByText('On a gamepad')).toBeVisible();
  await press('B');
  await expect(game.status).toBeVisible();
});

test('a stale tab does not decide where a reload opens', async ({ game, context }) => {
  const address = game.addressOf(packOf(4));
  const stale = await new Editor(await context.newPage()).visit(address);
  await game.visit(address);
  await game.keys(...WIN, ...WIN);
  await expect.poll(() => stale.page.evaluate(() => localStorage.length)).toBe(3);
  await stale.keys('d');
  await expect(stale.status).toContainText('1 roll');
  for (const tab of [game, stale]) {
    await tab.reload();
    await expect(tab.page.getByRole('heading', { level: 1 })).toHaveText('Level 3 of 4');
  }
});

test('the language can be switched, and is remembered', async ({ game, page }) => {
  await game.open(packOf(2), { language: 'en' });
  await game.press('中文');
  await expect(game.name).toHaveText('第 1 关，共 2 关');
  await game.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  await game.press('English');
  await expect(game.name).toHaveText('Level 1 of 2');
});

/** Resolves to true if all the text of each element is on the screen, and is neither clipped nor covered. */
const isWhole = (locator) =>
  locator.evaluateAll((elements) =>
    elements.every((element) => {
      const range = document.createRange();
      range.selectNodeContents(element);
      return [...range.getClientRects()].every(({ left, right, top, bottom }) =>
        [
          [left + 2, top + 3],
          [right - 2, bottom - 3],
        ].every(([x, y]) => element.contains(document.elementFromPoint(x, y))),
      );
    }),
  );

for (const viewport of [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ ...DEVICES.phone, viewport });

    test('every new rule, the level’s name and "Trapped" can be read whole', async ({ game, page }) => {
      const title = 'The long and winding way back to the boathouse';
      for (const theme of ['ice', 'paper']) {
        await game.open({ id: theme, theme, levels: [level('S.G'), { ...level('S*=G', '..#.'), title }] });
        expect(await isWhole(page.locator('.news li'))).toBe(true);
        await game.keys('d', 'Enter');
        await expect(page.locator('.news li')).toHaveCount(2);
        expect(await isWhole(page.locator('.banner h1, .news li'))).toBe(true);
        await game.open({ id: theme, theme, levels: [{ ...level('*S>.G'), title }] });
        await game.keys('d');
        await expect(game.status).toContainText('Trapped The goal is still within reach');
        expect(await isWhole(page.locator('[role=status] > *, #gems, .banner h1'))).toBe(true);
      }
      await game.open({ ...level('S~O/*', '%x$.G'), message: 'Mind the step.' });
      await expect(page.locator('.briefing li')).toHaveCount(9);
      expect(await isWhole(page.locator('.briefing :is(li, p)'))).toBe(true);
      await game.press('Got it');
      await game.press('Read all');
      await game.keys('d');
      await expect(page.locator('.briefing')).toBeHidden();
    });

    test('a long intro and a long message can be read from top to bottom', async ({ game, page }) => {
      const words = Array(30).fill('A line of the story.').join('\n');
      await page.goto(
        game.addressOf({ title: 'Saga', intro: words, levels: [{ ...level('S', 'G'), message: words }] }),
      );
      await expect(page.getByRole('heading', { name: 'Saga' })).toBeInViewport({ ratio: 1 });
      await game.press('Sound');
      await game.keys('Enter', ...Array(9).fill('ArrowDown'));
      expect(await isWhole(page.locator('.briefing li').last())).toBe(true);
      await expect(game.status).toContainText('0 rolls');
    });

    test('an extra tap after a win does not skip the result', async ({ game, page }) => {
      await game.open(packOf(2));
      await game.keys('d');
      const down = await page.getByRole('button', { name: 'Down' }).boundingBox();
      await page.touchscreen.tap(down.x + 9, down.y + 9);
      const button = page.getByRole('button', { name: 'Next level', includeHidden: true });
      // Freeze the button's animations 400 ms in, so that the test does not depend on the machine's speed.
      await button.evaluate((element) => {
        for (const animation of element.getAnimations())
          Object.assign(animation, { currentTime: 400, playbackRate: 0 });
      });
      const next = await button.evaluate((element) => element.getBoundingClientRect().toJSON());
      for (const { x, y } of [down, next]) await page.touchscreen.tap(x + 9, y + 9);
      await game.draw([0, 0]);
      await expect(game.status).toContainText('You win');
    });
  });
}
