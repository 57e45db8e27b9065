// These tests cover choosing among generated levels, and the panel that says which tiles a level needs.

import { difficulty, generate, parsePack, solve } from 'slidemaze';
import { expect, fixture, onEachDevice, test, textOf } from './editor.js';

onEachDevice(() => {
  test('Generate offers candidates with their figures, and more like one of them', async ({ editor, page }) => {
    const candidates = page.locator('.candidate');
    await editor.press('Generate');
    await page.getByRole('textbox', { name: 'Seed' }).fill(' 7 ');
    await editor.unfold('Tiles');
    for (const [name, value] of Object.entries({ Rows: '6', Columns: '6', Mirrors: '1' }))
      await editor.field(name).fill(value);
    await page.getByLabel('Must need the mirrors').check();
    await editor.press('Generate');
    await expect(candidates).toHaveText(Array(6).fill(/^\d+ moves · difficulty \d+ · \d+ traps? · needs mirrors$/));
    await expect(candidates.first()).toBeInViewport();
    await editor.audit();
    const first = generate({ puzzle: 'ball', rows: 6, cols: 6, seed: 7, unique: true, needs: ['mirrors'] });
    await expect(candidates.first()).toContainText(
      `${solve(first).cost} moves · difficulty ${Math.round(difficulty(first))}`,
    );

    await page.getByRole('button', { name: 'More like this' }).first().click();
    await expect(editor.field('Fewest moves')).toHaveValue(String(solve(first).cost));
    await candidates.nth(1).dblclick();
    const like = await editor.level();
    expect(Math.abs(Math.log(difficulty(like) / difficulty(first)))).toBeLessThan(Math.log(1.5));
    await expect(page.locator('#uses')).toHaveText('It needs the mirrors.');
    await editor.press('Settings');
    await editor.press('Generate');
    await editor.pick();
    expect(await editor.level()).toEqual(like);
    expect(await editor.names()).toHaveLength(2);
  });
});

test('a level that is edited no longer says that it comes from its seed, until that is undone', async ({
  editor,
  page,
}) => {
  await editor.press('Generate');
  await editor.seed();
  await editor.press('Generate');
  await editor.pick();
  const wall = (await editor.level()).grid.flat().indexOf(1);
  await editor.draw([Math.floor(wall / 12), wall % 12]);
  await expect(page).toHaveTitle('Seed 1, edited · slidemaze');
  await editor.keys('ControlOrMeta+z');
  await expect(page.getByText('Generated from seed 1.')).toBeVisible();
  await editor.keys('ControlOrMeta+Shift+z');
  await editor.reload();
  await expect(page.getByText('Edited since it was generated.')).toBeVisible();
});

test('a generated level that 0.6.0 stored keeps its seed and its settings', async ({ editor, page }) => {
  await page.evaluate((text) => localStorage.setItem('slidemaze.draft.a', text), fixture('v3/generated-draft.json'));
  await editor.reload();
  await expect(page.getByText('Generated from seed 1.')).toBeVisible();
  await editor.press('Settings');
  await expect(editor.field('Rocks')).toHaveValue('1');
  await expect(page.getByLabel('Must need the rocks')).toBeChecked();
});

test('a pack teaches its tiles, and only its last moves leave the first level short', async ({ editor, page }) => {
  await editor.press('Generate');
  await editor.seed();
  await editor.press('A pack');
  await editor.unfold('Tiles');
  for (const [name, value] of Object.entries({ Levels: '5', 'Moves in the last': '12', Land: '1', Crates: '1' }))
    await editor.field(name).fill(value);
  await page.getByLabel('Teach these tiles').check();
  await editor.press('Generate');
  await expect(page.getByRole('alert')).toHaveText('Teaching takes three levels or more for each kind of tile.');
  await editor.field('Levels').fill('7');
  await editor.press('Generate');
  await expect(page.locator('.chart')).toBeVisible();
  await editor.press('Export');
  const { levels, chapters } = parsePack(String((await editor.exported('json')).bytes));
  expect(chapters.map(({ title }) => title)).toEqual(['First steps', 'Land', 'Crates']);
  expect([solve(levels[0]).cost, solve(levels.at(-1)).cost >= 12]).toEqual([3, true]);
});

test('the panel says which kinds are needed, and the board marks the tiles that do nothing', async ({
  editor,
  page,
}) => {
  const isMarked = async (row, col) => (await editor.colour('#pieces', row - 0.48, col - 0.48)).endsWith(',255');
  await editor.load(textOf('S.~..O', '#.....', '~.G../'));
  await expect(page.locator('#uses')).toHaveText(
    'It needs the land. It does not need the mirrors. Removing any one of the 2 tiles marked z would not change the cost.',
  );
  // The pit is not marked as idle, because one wrong move from the route falls into it.
  expect([await isMarked(2, 0), await isMarked(2, 5), await isMarked(0, 5)]).toEqual([true, true, false]);
});

test('Improve can make a level need its tiles, also among several pieces', async ({ editor, page }) => {
  await editor.load(textOf('S....', '.....', '..B..', '....G'));
  await expect(page.locator('#uses')).toContainText('It does not need the blockers.');
  await editor.unfold('Improve');
  for (const name of ['Needs its tiles', 'One solution']) await page.getByLabel(name).check();
  await editor.press('Propose a change');
  await expect(page.getByRole('alert')).toContainText('1 solution');
  await editor.press('Accept');
  await expect(page.locator('#uses')).toHaveText('It needs the blockers.');
  expect((await editor.level()).blockers).toEqual([[2, 2]]);
});
