// These tests check that each drawing tool does what a gesture intends, and that no tool or panel moves the board.

import { parseLevel } from 'slidemaze';
import { expect, OPEN_BALL, onEachDevice, test } from './editor.js';

/** Returns the position of a cell's top left corner, where the grid lines cross. */
const corner = (row, col) => [row - 0.5, col - 0.5];
/** Lists the level's fences as text. `‾20` is the fence above cell [2, 0], and `|34` the one left of cell [3, 4]. */
const fencesOf = async (editor) =>
  ((await editor.level()).fences ?? [])
    .map(([a, b]) => `${a[0] === b[0] ? '|' : '‾'}${b.join('')}`)
    .sort()
    .join(' ');

onEachDevice(() => {
  test('a loop inside the lines is a closed pen, and going on from a fence adds to it', async ({ editor }) => {
    await editor.load(OPEN_BALL);
    await editor.press('Fence');
    const [near, far] = [0.5 + 1 / 3, 2.5 - 1 / 3];
    await editor.scrawl(
      [
        [near, near],
        [near, far],
        [far, far],
        [far, near],
        [near, near],
      ],
      0.05,
    );
    expect(await fencesOf(editor)).toBe('|11 |13 |21 |23 ‾11 ‾12 ‾31 ‾32');
    await editor.draw(corner(3, 2), corner(3, 5));
    expect(await fencesOf(editor)).toBe('|11 |13 |21 |23 ‾11 ‾12 ‾31 ‾32 ‾33 ‾34');
    await editor.draw(corner(3, 3), corner(3, 5));
    expect(await fencesOf(editor)).toBe('|11 |13 |21 |23 ‾11 ‾12 ‾31 ‾32');
    await editor.press('Wall');
    await editor.press('More tools');
    await editor.press('Fill');
    await editor.draw([1, 1]);
    expect((await editor.level()).grid.map((row) => row.join(''))).toEqual([
      '000000',
      '011000',
      '011000',
      '000000',
      '000000',
    ]);
  });

  test('a fence follows the hand along the lines, shaking or fast', async ({ editor }) => {
    await editor.load(OPEN_BALL);
    await editor.press('Fence');
    const ell = [corner(1, 1), corner(1, 4), corner(4, 4)];
    for (const gesture of [() => editor.scrawl(ell, 0.33), () => editor.draw(...ell)]) {
      await gesture();
      expect(await fencesOf(editor)).toBe('|14 |24 |34 ‾11 ‾12 ‾13');
      await editor.press('Undo');
    }
    // This stroke begins just off the board, overshoots, and comes back.
    await editor.scrawl([[1.5, -0.7], corner(2, 3), corner(2, 2)], 0.05);
    expect(await fencesOf(editor)).toBe('‾20 ‾21');
    await editor.draw([1.5, 1]);
    await editor.draw([3, 3], [3, 4]);
    expect(await fencesOf(editor)).toBe('|34 ‾20');
  });

  test('Rectangle makes a pen that Fill stays in, and Line a run', async ({ editor, page }) => {
    await editor.load(OPEN_BALL);
    await editor.press('More tools');
    await editor.press('Fence');
    await editor.press('Rectangle');
    for (const ends of [
      [corner(1, 1), corner(3, 3)],
      [
        [2, 2],
        [1, 1],
      ],
    ]) {
      await editor.scrawl(ends, 0.15);
      expect(await fencesOf(editor)).toBe('|11 |13 |21 |23 ‾11 ‾12 ‾31 ‾32');
    }
    await editor.press('Line');
    await editor.scrawl([corner(4, 1), corner(4, 4)], 0.3);
    expect(await fencesOf(editor)).toBe('|11 |13 |21 |23 ‾11 ‾12 ‾31 ‾32 ‾41 ‾42 ‾43');
    const off = page.getByRole('group', { name: 'More tools' }).locator('[aria-disabled=true]');
    await expect(off).toHaveText(['Fill']);
    await editor.press('Portal');
    await expect(off).toHaveText(['Line', 'Rectangle', 'Fill']);
    await editor.press('Wall');
    await editor.press('Fill');
    await editor.draw([1, 1]);
    expect((await editor.level()).grid.map((row) => row.join('')).join(' ')).toBe('000000 011000 011000 000000 000000');
  });

  test('a line or a rectangle that begins on a wall draws', async ({ editor }) => {
    await editor.load('S....\n#....\n.....\n....G');
    await editor.press('More tools');
    await editor.press('Line');
    await editor.scrawl(
      [
        [1, 0],
        [1, 2],
      ],
      0.3,
    );
    await editor.press('Rectangle');
    await editor.draw([1, 2], [2, 3]);
    expect(await editor.rows()).toBe('S.... ####. ..##. ....G');
  });

  test('the snake and its goal stay on their cells as the board grows', async ({ editor, page }) => {
    const { start, goal } = await editor.level();
    await editor.unfold('Arrange');
    await editor.press('Add a wall round the board');
    await expect(editor.status).toContainText('11 moves');
    await expect(page.getByRole('alert')).toHaveCount(0);
    expect(await editor.rows()).toMatch(/^#{8} (#.{6}# ){6}#{8}$/);
    await editor.press('Undo');
    await editor.press('Add a row at the bottom');
    await editor.press('Add a column on the right');
    expect(await editor.level()).toMatchObject({ start, goal });
    await expect(editor.status).toContainText('11 moves');
    await editor.press('Remove the right column');
    await editor.press('Remove the right column');
    await expect(page.getByRole('alert')).toHaveText(
      'Dropped 2 walls over the board’s edge. The goal was moved, to stay on the board.',
    );
  });
});

for (const viewport of [
  { width: 1280, height: 800 },
  { width: 900, height: 700 },
  { width: 390, height: 720 },
  { width: 750, height: 342 },
]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    const isPhone = viewport.width < 800;
    test.use({ viewport, hasTouch: isPhone, isMobile: isPhone });

    test('no tool, panel or notice moves the board, or hides any of it', async ({ editor, page }) => {
      const box = await editor.board.boundingBox();
      const stays = async (...inSight) => {
        for (const part of inSight) await expect(part).toBeInViewport({ ratio: 0.98 });
        expect(await editor.board.boundingBox()).toEqual(box);
        const hidden = await editor.board.evaluate((board, { x, y, width, height }) => {
          const shares = [0.01, 0.25, 0.5, 0.75, 0.99];
          const points = shares.flatMap((right) => shares.map((down) => [x + right * width, y + down * height]));
          return points.filter((point) => document.elementFromPoint(...point) !== board);
        }, box);
        expect(hidden).toEqual([]);
        expect(await page.locator('.tools').evaluate((tools) => tools.scrollHeight - tools.clientHeight)).toBe(0);
      };
      await editor.board.press('r');
      await stays();
      await editor.paste('[[0,0,0],[0,1,0],[0,0,0]]');
      await stays(page.locator('.notice'));
      await editor.press('Dismiss');
      for (const name of ['Ball', 'Portal', 'Select', 'More tools', 'More tools']) {
        await editor.press(name);
        await stays();
      }
      await editor.unfold('Arrange');
      await editor.press('Shift left');
      await stays(page.locator('.notice'));
      await editor.press('Dismiss');
      await editor.unfold('Improve');
      await editor.field('Moves from').fill('3');
      await editor.press('Propose a change');
      await stays(page.getByText(/^Flip \d/), page.getByRole('button', { name: 'Accept' }));
      await editor.example('505: fewest rolls, not shortest');
      await stays(page.locator('#search-step'));
      await page.getByRole('slider').press('End');
      await stays(page.locator('#dispute'));
    });
  });
}

test('a double click with Fill fills', async ({ editor, page }) => {
  await editor.load('S.#..\n..###\n....G');
  await editor.board.press('f');
  await page.mouse.dblclick(...(await editor.at(0, 4)));
  expect(await editor.rows()).toBe('S.### ..### ....G');
});

test('the eraser takes what it was put down on, and nothing beside it', async ({ editor }) => {
  const fences = JSON.parse('[[[1,1],[1,2]],[[1,1],[2,1]],[[0,1],[1,1]],[[3,3],[3,4]]]');
  const land = JSON.parse('[[1,1],[1,2]]');
  await editor.load(JSON.stringify({ ...parseLevel(OPEN_BALL), land, fences }));
  await editor.stroke([[1.4, 1]], { button: 'right' });
  expect([await fencesOf(editor), (await editor.level()).land]).toEqual(['|12 |34 ‾11', land]);
  await editor.press('Erase');
  await editor.stroke(land);
  expect([await fencesOf(editor), (await editor.level()).land]).toEqual(['|12 |34 ‾11', undefined]);
  await editor.draw([3, 2], [3, 5]);
  expect(await fencesOf(editor)).toBe('|12 ‾11');
});
