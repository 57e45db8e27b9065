// These tests check that a player's saved progress stays with its game, even if the game or its levels are renamed.

import { formatPack, parseLevel, parsePack } from 'slidemaze';
import { toHtml } from 'slidemaze/html';
import { sourceOf } from '../../src/js/ui/player/source.ts';
import { Editor, expect, fixture, test } from './editor.js';

/** Each of these levels is won by one roll to the right. */
const LEVELS = ['S.G', 'S..G', 'S...G'].map((text) => parseLevel(text));
const OTHER = parseLevel('S....G');

/** Opens a game's page on the editor's origin, wins `wins` levels, and returns the number of the level then shown. */
async function placeAfter({ page }, html, wins = 0) {
  const game = new Editor(await page.context().newPage());
  const address = new URL('game.html', page.url()).href;
  await game.page.route(address, (route) => route.fulfill({ contentType: 'text/html', body: html }));
  await game.visit(address);
  for (let count = 0; count < wins; count++) await game.keys('d', 'Enter');
  const [, place] = /(\d+)\D+\d+/.exec(await game.page.locator('.banner > div').textContent());
  await game.page.close();
  return Number(place);
}

/**
 * Exports the pack that My levels shows as a game, and closes the dialog. The list holds the labels of the controls.
 */
async function exportPack(editor, [open, format, download, close] = ['Export', 'Format', 'Download', 'Close']) {
  await expect(editor.page.locator('.chart')).toBeVisible();
  await editor.press(open);
  await editor.page.getByLabel(format).selectOption('game');
  const { bytes } = await editor.saved(download);
  await editor.press(close);
  return String(bytes);
}

test('progress goes by the id, or else by the title, or else by the levels', async ({ editor }) => {
  const levels = [LEVELS[0], OTHER];
  for (const [played, same, different] of [
    [
      { id: 'a', title: 'Pack' },
      { id: 'a', title: 'New name', levels },
      { id: 'b', title: 'Pack' },
    ],
    [{ title: 'Thaw' }, { title: 'Thaw', levels }, { title: 'Frost' }],
    [{}, { levels: LEVELS.map((level) => ({ ...level, title: 'Renamed' })) }, { levels }],
  ]) {
    expect(await placeAfter(editor, toHtml({ levels: LEVELS, ...played }), 1)).toBe(2);
    expect(await placeAfter(editor, toHtml({ levels: LEVELS, ...same }))).toBe(2);
    expect(await placeAfter(editor, toHtml({ levels: LEVELS, ...different }))).toBe(1);
  }
});

for (const title of [undefined, 'Thaw']) {
  test(`a game ${title ? 'with' : 'without'} a title keeps its progress through the editor`, async ({
    editor,
    page,
  }) => {
    const first = toHtml({ title, levels: LEVELS });
    expect(await placeAfter(editor, first, 2)).toBe(3);
    await editor.drop({ 'index.html': first });
    await page.getByLabel('Name of the pack').fill('Renamed');
    const second = await exportPack(editor);
    expect(await placeAfter(editor, second)).toBe(3);
    await editor.drop({ 'again.html': second });
    await expect(page.getByLabel('Name of the pack')).toHaveValue('Renamed');
    expect(await exportPack(editor)).toBe(second);
  });
}

test('no name that the page or a file gave becomes the title of a game, in any language', async ({ editor, page }) => {
  await editor.drop({ 'index.html': toHtml({ levels: LEVELS }) });
  await expect(page.getByLabel('Name of the pack')).toHaveAttribute('placeholder', 'index');
  const english = await exportPack(editor);
  expect(parsePack(sourceOf(english))).toEqual({ id: expect.any(String), levels: LEVELS });
  await editor.press('中文');
  await editor.press('我的关卡');
  expect(await exportPack(editor, ['导出', '格式', '下载', '关闭'])).toBe(english);
});

test('two packs of one name are two games, and a pack’s link has its id', async ({ editor }) => {
  const ids = [];
  for (const levels of [LEVELS, [LEVELS[0], OTHER]]) {
    await editor.drop({ 'pack.json': formatPack({ title: 'Pack', levels }, 'json') });
    const html = await exportPack(editor);
    expect(await placeAfter(editor, html)).toBe(1);
    expect(await placeAfter(editor, html, 1)).toBe(2);
    await editor.press('My levels');
    ids.push(parsePack(await editor.link()).id);
    expect(ids.at(-1)).toBe(parsePack(sourceOf(html)).id);
  }
  expect(ids[0]).not.toBe(ids[1]);
});

test('a new pack takes over nothing from a game of the same name', async ({ editor, page }) => {
  expect(await placeAfter(editor, toHtml({ title: 'Pack', levels: LEVELS }), 1)).toBe(2);
  await editor.drop({ 'a.txt': 'S.G', 'b.txt': 'S....G' });
  await expect(page).toHaveTitle('a · slidemaze');
  await editor.press('My levels');
  await editor.press('New pack');
  await page.getByLabel('Name of the pack').fill('Pack');
  for (const name of ['+ a', '+ b']) await editor.press(name);
  expect(await placeAfter(editor, await exportPack(editor))).toBe(1);
});

test('what 0.5.0 stored is found: under a title, under none, and for a pack of the editor', async ({
  editor,
  page,
}) => {
  const stored = JSON.parse(fixture('game/progress-v1-won.json'));
  await page.evaluate((entries) => void Object.assign(localStorage, entries), stored);
  for (const names of [{}, { title: 'Pack 1' }, { id: 'new', title: 'Pack 1' }]) {
    expect(await placeAfter(editor, toHtml({ ...names, levels: LEVELS }))).toBe(names.title ? 3 : 2);
  }
  await editor.reload();
  await editor.press('My levels');
  await editor.press('Pack 1');
  const before = await page.evaluate(() => localStorage.length);
  await page.getByLabel('Name of the pack').fill('Thaw');
  // These levels were stored with the names "Pack 1, level 1" and so on.
  await expect(page.locator('.levels strong')).toHaveText([1, 2, 3].map((place) => `Thaw, level ${place}`));
  const html = await exportPack(editor);
  expect(parsePack(sourceOf(html)).levels).toEqual(LEVELS);
  // The editor has copied no progress in this storage, so the exported game must find what is stored under the old
  // title by itself, as it would in any player's browser.
  expect(await page.evaluate(() => localStorage.length)).toBe(before);
  expect(await placeAfter(editor, html)).toBe(3);
});

test('the progress of a game with an id is still read', async ({ editor, page }) => {
  await page.evaluate(
    (entries) => void Object.assign(localStorage, entries),
    JSON.parse(fixture('game/progress-id.json')),
  );
  expect(await placeAfter(editor, toHtml({ id: 'winter-1', levels: LEVELS }))).toBe(2);
});

test('a generated level is named after its pack and its place as they are now', async ({ editor, page }) => {
  await editor.press('Generate');
  await page.getByLabel('Seed').fill('7');
  await editor.press('A pack');
  await editor.field('Levels').fill('2');
  await editor.press('Generate');
  await page.getByLabel('Name of the pack').fill('Thaw');
  await page.getByLabel('Place in the pack').last().fill('1');
  await editor.keys('Enter');
  await expect(page.locator('.levels strong')).toHaveText(['Thaw, level 1', 'Thaw, level 2']);
  await editor.press('Play pack');
  await editor.arrive();
  await expect(page.locator('.banner > div')).toHaveText('Level 1 of 2 Thaw');
  await expect(page).toHaveTitle('Thaw, level 1 · slidemaze');
});

test('a file that is called like a name of the page is not translated', async ({ editor, page }) => {
  await editor.drop({ 'Level 1.txt': 'S.G' });
  await expect(page).toHaveTitle('Level 1 · slidemaze');
  await editor.press('中文');
  await expect(page.getByRole('button', { name: '我的关卡' })).toBeVisible();
  await expect(page).toHaveTitle('Level 1 · slidemaze');
});
