// These tests cover an exported game's page, opened from disk and in a frame.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseLevel, parsePack } from 'slidemaze';
import { toHtml } from 'slidemaze/html';
import { serve } from '../../scripts/lib/serve.js';
import { BALL_INK, DEVICES, expect, fixture, HARD, test as inEditor, underEyes } from './editor.js';
import { test } from './game.js';

const level = (title, rows, more) => ({
  ...parseLevel(`slidemaze: 2\nmetric: moves\n${rows.replaceAll(' ', '\n')}`),
  title,
  ...more,
});
const SNAKE = {
  ...parseLevel('grid = [[0,0],[0,0]]'),
  goal: [
    [0, 0],
    [1, 0],
  ],
  title: 'Coil',
};
const THAW = {
  title: 'Thaw',
  levels: [level('First', 'S.. ..G'), level('Glint', 'S*. #.G'), level('Friend', 'S.G.. ...B.'), SNAKE],
};
const WINS = [['d', 's'], ['ArrowRight', 'ArrowDown'], ['n', 'w', 'b', 'd'], ['Space']];

test('it is won by keys, with each rule said once, to a real ending', async ({ game, page }) => {
  await game.open(THAW);
  await expect(page).toHaveTitle('Thaw');
  const rules = [[/^The ball rolls/, /to rest on the ring/], [/every gem/], [/numbered blocker/], [/^Bring the snake/]];
  for (const [index, keys] of WINS.entries()) {
    // Press Enter twice, to check that the second press does not skip a level that has not been won.
    await game.keys('Enter', 'Enter');
    await expect(game.name).toHaveText(THAW.levels[index].title);
    await expect(page.locator('.news li')).toHaveText(rules[index]);
    await game.keys(...keys);
    await expect(game.status).toContainText('that cannot be beaten');
    await game.audit();
  }
  await game.keys('Enter');
  await expect(page.getByRole('heading', { name: 'The end' })).toBeFocused();
  await expect(game.marks).toHaveText(Array(4).fill(/^at par/));
  await game.audit();
  await page.getByRole('button', { name: 'Glint' }).click();
  await game.keys('?');
  await expect(page.locator('.rules li')).toHaveText([...rules[0], ...rules[1]]);
  await page.getByText('Licences').click();
  await expect(page.locator('pre')).toContainText('Permission is hereby granted');
  await game.audit();
});

test.describe('on a phone', () => {
  test.use(DEVICES.phone);

  test('it is won by touch, with its name in view and a board that keeps its size', async ({ game, page }) => {
    await game.open(THAW);
    const [right, down, up] = [
      [
        [0, 0],
        [0, 1],
      ],
      [
        [0, 1],
        [1, 1],
      ],
      [
        [1, 3],
        [0, 3],
      ],
    ];
    for (const swipes of [[right, down], [right, down], [up, right], [[[1, 1]]]]) {
      await expect(game.name).toBeInViewport({ ratio: 1 });
      const box = await game.board.boundingBox();
      await game.press('Hint');
      await expect(game.status).toContainText('Hint:');
      // Wait before the snake's tap, so that it does not form a double tap with the one that ended the last level.
      if (swipes.length === 1) await page.waitForTimeout(450);
      for (const swipe of swipes) await game.draw(...swipe);
      await expect(game.status).toContainText('with hints');
      expect(await game.board.boundingBox()).toEqual(box);
      await page.getByRole('button', { name: /^(Next level|Finish)$/ }).tap();
    }
    await expect(game.marks).toHaveText(Array(4).fill('won'));
  });

  test('a hinted piece does not look like the chosen one', async ({ game, page }) => {
    await game.open(THAW.levels[2]);
    await game.press('Hint');
    await expect(game.status).toContainText('Hint: Blocker 1, up');
    const fillOf = (name) =>
      page.getByRole('button', { name }).evaluate((button) => getComputedStyle(button).backgroundColor);
    expect(await fillOf('Blocker 1')).toBe(await fillOf('Restart'));
    expect(await fillOf('Ball')).not.toBe(await fillOf('Restart'));
    await expect.poll(() => game.colour('#pieces', 0.3, 2.82)).toBe('180,83,9,255');
  });
});

test('progress follows the game, not its address, and outlasts a change to one level', async ({ game }) => {
  await game.open(THAW);
  await game.keys('s', 'w', ...WINS[0], 'Enter', ...WINS[1], 'Enter', 'n', 'h');
  await expect(game.status).toContainText('Hint:');
  await game.keys('w');
  await game.reload();
  await expect(game.name).toHaveText('Friend');
  await expect(game.status).toContainText('1 roll');
  await game.keys('b', 'd');
  await expect(game.status).toHaveText('You win 2 rolls, with hints.');

  await game.open({ ...THAW, title: 'Frost' });
  await game.keys('l');
  await expect(game.marks).toHaveText(['not won yet', ...Array(3).fill('not reached')]);
  await expect(game.page.getByRole('button', { name: 'Glint' })).toBeDisabled();

  await game.open({
    ...THAW,
    levels: THAW.levels.with(1, level('Glint', 'S*.. #..G')).with(0, { ...THAW.levels[0], title: 'New name' }),
  });
  await expect(game.name).toHaveText('Glint');
  await game.keys('l');
  await expect(game.marks).toHaveText(['won · your best: 4 rolls', 'not won yet', 'won', 'not won yet']);
  await game.page.getByRole('button', { name: 'New name' }).click();
  await game.keys('d');
  await game.reload();
  await game.keys('s', 'r', 's', 'w', ...WINS[0], 'l');
  await expect(game.marks.first()).toHaveText('at par · your best: 2 rolls');
});

test('a level stays reached, and keeps its position, while another is played', async ({ game, page }) => {
  await game.open(THAW);
  await game.keys(...WINS[0], 'Enter', ...WINS[1], 'Enter', 'n', 'w');
  await game.open({ ...THAW, levels: THAW.levels.with(1, level('Glint', 'S*.. #..G')) });
  for (const name of ['Glint', 'Friend']) {
    await game.keys('l');
    await page.getByRole('button', { name }).click();
  }
  await expect(game.status).toContainText('1 roll');
});

test('a level that is left before its best is known still gets its star', async ({ game, page }) => {
  // No worker answers until the page is reloaded. The script detects the reload by the navigation type and not by
  // storage, because on a page from disk Chromium sometimes gives empty storage to a script that runs this early.
  await page.addInitScript(() => {
    const [{ type }] = performance.getEntriesByType('navigation');
    if (type !== 'reload') Worker.prototype.postMessage = () => {};
  });
  await page.goto(String(pathToFileURL(game.write(THAW))));
  await game.press('Play');
  await expect(game.name).toHaveText('First');
  await game.keys(...WINS[0], 'Enter', 'l');
  await expect(game.marks.first()).toHaveText('won · your best: 2 rolls');
  await game.reload();
  await game.keys('l');
  await expect(game.marks.first()).toHaveText('at par · your best: 2 rolls');
});

test('a double click goes on and makes no move, and a lone level’s name is its game’s title', async ({
  game,
  page,
}) => {
  await game.open({ levels: [THAW.levels[0], SNAKE] });
  await game.keys(...WINS[0]);
  await page.getByRole('button', { name: 'Next level' }).dblclick();
  await expect(game.status).toContainText('0 moves');
  for (const title of ['Alpha', 'Beta']) {
    await game.open({ ...SNAKE, title });
    await game.keys('Space');
    await expect(game.status).toContainText('You win');
  }
});

test('the first version of its progress is still read, and a damaged record does no harm', async ({ game, page }) => {
  await game.open(THAW);
  const stored = JSON.parse(fixture('game/progress-v1.json'));
  await page.evaluate((entries) => Object.assign(localStorage, entries), stored);
  await game.reload();
  await expect(game.name).toHaveText('Friend');
  await game.keys('b', 'd');
  await expect(game.status).toHaveText('You win 2 rolls, with hints.');
  await game.keys('l');
  await expect(game.marks).toHaveText([
    'at par · your best: 2 rolls',
    'won · your best: 4 rolls',
    'won',
    'not won yet',
  ]);
  for (const text of ['{', 'null', '{"version":1,"steps":[{"move":"up","piece":7}]}']) {
    await page.evaluate(
      ([keys, text]) => keys.map((key) => localStorage.setItem(key, text)),
      [Object.keys(stored), text],
    );
    await game.reload();
    await expect(game.status).toHaveText('0 rolls The best possible is 2 rolls.');
  }
});

test('it is won in a sandboxed frame, where storage throws', async ({ game, page }, { outputDir }) => {
  game.write(THAW);
  writeFileSync(
    join(outputDir, 'host.html'),
    '<body style="height:3000px"><iframe sandbox="allow-scripts" src="1.html" width="640" height="360"></iframe>',
  );
  const site = await serve(outputDir);
  await page.goto(`${site.url}host.html`);
  const frame = page.frameLocator('iframe');
  await frame.getByRole('heading', { name: 'Thaw' }).click();
  await expect(frame.getByRole('status')).toContainText('The best possible is 2 rolls');
  await game.keys(...WINS[0]);
  await expect(frame.getByRole('status')).toContainText('does not let the game save');
  await game.keys('Enter', ...WINS.slice(1).flatMap((keys) => [...keys, 'Enter']));
  await expect(frame.getByText('Won: 4 of 4.')).toBeVisible();
  await expect(frame.getByText('does not let the game save')).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  site.close();
});

test('titles stay text', async ({ game, page }) => {
  const title = `</title></script><script>throw 1</script><!--<img src=x> "a" &amp; $& \${1} 雪😀`;
  await game.open({ title, levels: [level(title, 'S.G', { meta: title }), level('x'.repeat(500), 'S..G')] });
  await expect(page).toHaveTitle(title);
  await expect(game.name).toHaveText(title);
  await game.keys('d', 'Enter', 'l');
  await expect(page.locator('.screen strong')).toHaveText([title, 'x'.repeat(500)]);
  await game.audit();
});

test('a loss says why, and a screen reader hears each move', async ({ game, page }) => {
  const heard = page.locator('#happening');
  await game.open({ levels: [level('a', 'S*~O G...', { edge: 'fall' })] });
  await expect(heard).toHaveText('Ball: row 1, column 1. Goal: row 2, column 1. Gems: 0 of 1');
  await game.keys('d');
  await expect(heard).toHaveText('Right. Ball: row 1, column 3. Gems: 1 of 1');
  await game.keys('d');
  await expect(game.status).toHaveText('Lost That roll ends in a pit. Undo or restart.');
  await game.keys('u', 'w');
  await expect(game.status).toHaveText('Lost That roll goes over the edge. Undo or restart.');
  await game.open(level('b', 'S.. #.G', { edge: 'wrap' }));
  await game.keys('s');
  await expect(heard).toHaveText('Down: no move');
  await game.keys('d');
  await expect(game.status).toHaveText('Lost That roll never comes to rest. Undo or restart.');
});

test('a level with no way can be skipped, and no other', async ({ game }) => {
  await game.open({ levels: [level('Shut', 'S#G'), level('Open', 'S.G')] });
  await expect(game.status).toContainText('This level cannot be won.');
  await expect(game.page.getByRole('button', { name: 'Skip this level' })).toBeVisible();
  await game.keys('Enter', 'Enter');
  await game.reload();
  await expect(game.name).toHaveText('Open');
  await game.keys('d', 'Enter');
  await expect(game.marks).toHaveText(['cannot be won', /^at par/]);
});

test('moves go on while a hint is slow', async ({ game, page }) => {
  await page.goto(String(pathToFileURL(game.write(HARD))));
  await expect(game.status).toHaveText('0 rolls Looking for the best possible…');
  await game.keys('h');
  await expect(game.status).toHaveText('0 rolls Looking for a hint…');
  await game.keys('d', 'h', 's');
  await expect(game.status).toContainText('2 rolls');
});

test.describe('in a Chinese browser, with reduced motion', () => {
  test.use({ locale: 'zh-CN', contextOptions: { reducedMotion: 'reduce' } });

  test('it follows both, unless it was given a language', async ({ game, page }) => {
    await game.open(THAW);
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
    await page.evaluate('performance.now = () => 0');
    await game.keys('d');
    await expect(game.status).toHaveText('1 次滚动 最优为 2 次滚动。');
    await expect.poll(() => game.colour('#pieces', ...underEyes(0, 2))).toBe(BALL_INK);
    await game.audit();
    await game.open(THAW, { language: 'en' });
    await expect(game.status).toContainText('1 roll');
  });
});

test('a page that the browser saved again still plays', async ({ game, page }) => {
  await game.open(THAW);
  const path = game.write(THAW);
  writeFileSync(path, await page.content());
  await game.visit(String(pathToFileURL(path)));
  await game.keys(...WINS[0]);
  await expect(game.status).toContainText('You win');
});

inEditor('the editor exports a level or a pack as a game, and opens it again', async ({ editor, page }) => {
  await editor.drop({ 'old.html': fixture('game/v1.html') });
  await expect(page.locator('.chart')).toBeVisible();
  await editor.press('Export');
  const expected = parsePack(fixture('v2/pack.json'));
  // The editor trims the titles of levels in every export.
  for (const each of expected.levels) each.title = each.title.trim();
  const { name, bytes } = await editor.exported('game');
  expect([name, String(bytes) === toHtml({ ...expected, id: /"id":"(Samples~\w+)"/.exec(bytes)[1] })]).toEqual([
    'Samples.html',
    true,
  ]);
  await expect(page.getByText(/^One file of \d+ KB/)).toBeVisible();
  await editor.press('Close');

  await editor.example('Gems');
  const drawn = await editor.level();
  await page.getByLabel('Name of the level').fill('Glint');
  await editor.drop({ 'one.html': String(await editor.download('game')) });
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(6);
  await expect(page.getByLabel('Name of the level')).toHaveValue('Glint');
  expect(await editor.level()).toEqual({ ...drawn, title: 'Glint' });
});
