// These tests cover tiles that change, such as crates, keys and cracks: drawing them in the editor, stepping through a
// route, and playing them in an exported game.

import { analyze, parseLevel, solve } from 'slidemaze';
import { expect, onEachDevice, test, textOf } from './editor.js';

const CRATE_INK = [154, 91, 30];

/** Returns a function that checks, for each of `cols` in the first row, whether a crate's rim is drawn there. */
async function watchCrates(editor, cols) {
  const points = await Promise.all(cols.map((col) => editor.at(-0.3, col)));
  return async () => {
    const inks = await editor.page.locator('#pieces').evaluate((canvas, points) => {
      const { left, top } = canvas.getBoundingClientRect();
      return points.map(([x, y]) => [...canvas.getContext('2d').getImageData(x - left, y - top, 1, 1).data]);
    }, points);
    return inks.map((ink) => CRATE_INK.every((value, channel) => Math.abs(ink[channel] - value) < 8));
  };
}

onEachDevice((device) => {
  test('a level with a crate, a key and a crack is drawn, exported and won', async ({ editor, page }, info) => {
    await editor.load(textOf('##.S.', '.....', '.....', '...#.', '...#G'));
    await expect(page.getByRole('group', { name: 'Palette' }).getByRole('button')).toHaveCount(8);
    const strokes = [
      ['Pit', 'Crack', [2, 0]],
      ['Gem', 'Key', [4, 0]],
      ['Gem', 'Door', [3, 4]],
      ['Blocker', 'Crate', [3, 2]],
    ];
    for (const [group, brush, cell] of strokes) {
      await editor.press(group);
      await editor.press(brush);
      await editor.draw(cell);
    }
    await expect(editor.status).toContainText('7 rolls');
    await editor.audit();
    const level = await editor.level();
    expect(await editor.rows()).toBe('##.S. ..... x.... ..$#D k..#G');

    await editor.openAsGame(info.outputPath('game.html'));
    for (const rule of ['A crack becomes', 'A pit loses', 'takes the keys', 'A door is a wall', 'pushes one crate']) {
      await expect(page.locator('.news')).toContainText(rule);
    }
    // On a phone, this many new rules do not fit beside the board, so they cover it until they are dismissed.
    if (device === 'phone') await editor.press('Got it');
    for (const move of solve(level).moves) await editor.swipe([2, 2], move);
    await expect(editor.status).toContainText('7 rolls: that cannot be beaten');
    await editor.audit();
  });
});

test('a crate slides before its pusher, fills a pit, and comes back with undo', async ({ editor, page }) => {
  await editor.load(textOf('S$....O..', '########G'));
  await editor.press('Play');
  await expect(editor.status).toContainText('The best possible');
  const crates = await watchCrates(editor, [1, 4]);
  await expect.poll(crates).toEqual([true, false]);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await editor.keys('ArrowRight');
  // A roll of eight cells takes 319 ms and accelerates, so at the last frame before 180 ms the crate has moved about
  // three cells.
  await page.clock.runFor(180);
  expect(await crates()).toEqual([false, true]);
  await page.clock.resume();
  await expect(page.locator('#happening')).toContainText('Pit filled: row 1, column 7');
  await editor.press('Undo move');
  await expect.poll(crates).toEqual([true, false]);
});

test('stepping through a route shows the board as it is at that step', async ({ editor }) => {
  await editor.load(textOf('S$..', '##G#'));
  await expect(editor.status).toContainText('2 rolls');
  await editor.press('Step forward');
  await expect.poll(await watchCrates(editor, [1, 3])).toEqual([false, true]);
});

test('a trapped player is told what has been lost', async ({ editor }) => {
  const traps = [
    ['not with every gem', 'ArrowRight', '*S=..', '####G'],
    ['if the doors were open', 'ArrowRight', 'kS=..', '####D', '####G'],
    ['if no crack had given way', 'ArrowRight', 'GSx.'],
    ['if no gate had shut', 'ArrowRight', 'GS=.'],
    ['if no rock had broken', 'ArrowLeft ArrowRight', '..%.S', '###G#'],
    ['if no crate had moved', 'ArrowRight', 'S$.G', '..#.', '#...'],
  ];
  for (const [reason, keys, ...rows] of traps) {
    await editor.load(textOf(...rows));
    await editor.press('Play');
    await editor.keys(...keys.split(' '));
    await expect(editor.status).toContainText(new RegExp(`^Trapped.*${reason}`));
    await editor.press('Edit');
  }
});

test('taps turn an arrow, shut a gate, and then remove each', async ({ editor }) => {
  await editor.load(textOf('S..', '..G'));
  for (const [keys, characters] of [
    [['4', '9'], 'v<>^.'],
    [['6', '9', '9'], '=H.'],
  ]) {
    await editor.keys(...keys);
    for (const character of characters) {
      await editor.draw([0, 1]);
      expect(await editor.rows()).toBe(`S${character}. ..G`);
    }
  }
});

test('the traps on each cell add up to those that are counted, and shut doors are named', async ({ editor, page }) => {
  const level = textOf('S.$.O', '.x=..', '%..$.', '..#.G');
  await editor.load(level);
  await page.getByLabel('Overlay').selectOption('traps');
  await expect(page.locator('#legend')).toContainText('tiles that change');
  expect(await editor.trapsOnCells(4, 5)).toBe(analyze(parseLevel(level)).traps);
  await editor.load(textOf('S.DkG'));
  await expect(editor.status).toContainText('if the doors were open');
});
