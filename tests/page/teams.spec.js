// These tests cover several balls, coloured goals and tilt: drawing them in the editor, and playing the exported game.

import { analyze, formatLevel, parseLevel, solve } from 'slidemaze';
import { BALL_INK, expect, HARD, onEachDevice, test, textOf } from './editor.js';

const BARE = 'metric: moves\n...#.\n.....\n..#.G\n....S\n.....';
const tiltBox = (page) => page.getByRole('checkbox', { name: 'Tilt: all pieces roll' });

onEachDevice(() => {
  test('a level with coloured goals is drawn, exported and won', async ({ editor, page }, info) => {
    await editor.load(BARE);
    await editor.press('Blocker');
    await editor.press('Another ball');
    await editor.draw([3, 2]);
    await editor.press('Another goal');
    await editor.press('Green');
    await editor.draw([1, 2]);
    await expect(editor.status).toContainText('one colour has more goals than balls');
    await editor.press('Red');
    await editor.draw([1, 2]);
    await expect(editor.status).toContainText('7 rolls');
    await editor.audit();
    const level = await editor.level();
    expect(level).toEqual(parseLevel(textOf('...#.', '..R..', '..#.G', '..r.S', '.....')));

    await editor.openAsGame(info.outputPath('game.html'));
    await expect(page.locator('.news li')).toHaveText([
      /^The ball rolls/,
      /^Every ring/,
      /^Choose any ball/,
      /^Each ring/,
    ]);
    const { moves, pieces } = solve(level);
    for (const [index, move] of moves.entries()) {
      await editor.press(['Blue ball', 'Red ball 1'][pieces[index]]);
      await editor.swipe([2, 1], move);
    }
    await expect(editor.status).toContainText('7 rolls: that cannot be beaten');
    await editor.audit();
  });

  test('a tilt level is drawn, exported and won, with no piece to choose', async ({ editor, page }, info) => {
    await editor.load('metric: moves\n...#.\n#....\n..#..\n...#S\n...G.');
    await editor.keys('8', '9');
    await editor.draw([4, 4]);
    await editor.press('Another goal');
    await editor.draw([0, 4]);
    await editor.unfold('Rules and size');
    await tiltBox(page).check();
    await expect(editor.status).toContainText('9 rolls');
    const level = await editor.level();

    await editor.openAsGame(info.outputPath('game.html'));
    await expect(page.locator('.news li')).toHaveText([/^A move tilts/, /^Every ring/, /^Each ring/]);
    await expect(page.getByRole('group', { name: 'Pieces' })).toHaveCount(0);
    // A tilt moves every piece, so it makes no difference to press the key for the next piece, or to swipe from a
    // piece.
    await editor.keys('n');
    for (const move of solve(level).moves) await editor.swipe([3, 3], move);
    await expect(editor.status).toContainText('9 rolls: that cannot be beaten');
    await expect(page.locator('#happening')).toContainText('Red ball 1: row 1, column 5');
  });
});

test('in a tilt all the pieces are on their way at once', async ({ editor, page }) => {
  await editor.load(textOf('tilt: true', 'S........', 'r........', '....G....'));
  await editor.press('Play');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await editor.keys('ArrowRight');
  // A roll of eight cells takes 319 ms and accelerates, so the first four cells take 207 ms.
  await page.clock.runFor(208);
  const rows = await page.locator('#pieces').evaluate((canvas, blue) => {
    const { width, height } = canvas;
    const middle = canvas.getContext('2d').getImageData(0.48 * width, 0, 0.04 * width, height).data;
    const inks = Array.from({ length: middle.length / 4 }, (_, at) => String(middle.subarray(4 * at, 4 * at + 4)));
    return [blue, '209,43,43,255'].map((ink) => inks.includes(ink));
  }, BALL_INK);
  expect(rows).toEqual([true, true]);
});

test('what does not go with a tilt is refused by name, and the form shows what is so', async ({ editor, page }) => {
  await editor.load(textOf('S/.', '..G'));
  await editor.unfold('Rules and size');
  await tiltBox(page).click();
  await expect(page.getByText('Tilt does not go with mirrors.')).toBeVisible();
  await expect(tiltBox(page)).not.toBeChecked();
  await editor.load(textOf('tilt: true', 'S..', '..G'));
  await page.getByLabel('Edge').selectOption('wrap');
  await expect(page.getByText('Tilt does not go with an edge that wraps.')).toBeVisible();
  await expect(page.getByLabel('Edge')).toHaveValue('wall');
  await editor.reload();
  expect((await editor.level()).tilt).toBe(true);
});

test('a ball is recoloured or removed by a tap, a goal is dragged, and both turn with the board', async ({
  editor,
}) => {
  await editor.load(textOf('S.r', 'R.G'));
  await editor.press('Blocker');
  await editor.press('Another ball');
  await editor.press('Yellow');
  await editor.draw([0, 2]);
  await editor.draw([1, 0], [1, 1]);
  expect(await editor.rows()).toBe('S.y .RG');
  await editor.unfold('Arrange');
  await editor.press('Turn board');
  expect(await editor.rows()).toBe('.S R. Gy');
  await editor.draw([2, 1]);
  expect(await editor.rows()).toBe('.S R. G.');
});

test('the traps on the cells of the blue ball add up to those that are counted', async ({ editor, page }) => {
  const level = textOf('tilt: true', '..S#.', '..#..', 'r...G', '#R#..', '.#...');
  await editor.load(level);
  await page.getByLabel('Overlay').selectOption('traps');
  await expect(page.locator('#legend')).toContainText('other pieces');
  expect(await editor.trapsOnCells(5, 5)).toBe(analyze(parseLevel(level)).traps);
});

test('a long search for a hint says what it has proven, can be stopped, and holds up no play', async ({ editor }) => {
  await editor.paste(formatLevel(HARD, 'json'));
  await editor.press('Play');
  await editor.press('Hint');
  await expect(editor.status).toContainText(/Looking for a hint… It takes at least \d+ rolls\./);
  await editor.press('Stop');
  await expect(editor.status).toContainText(/The search was stopped.*at least \d+ rolls/);
  await editor.keys('ArrowRight');
  await expect(editor.status).toContainText(/^1 roll The search was stopped/);
  await editor.press('Hint');
  await expect(editor.status).toContainText(/Looking for a hint… It takes at least \d+ rolls from here/);
  await editor.keys('Escape');
  await expect(editor.status).toContainText('The search was stopped');
});
