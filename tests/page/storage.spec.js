// These tests cover saving levels in the browser: reloads, links, several tabs, full storage and older stored formats.

import { formatLevel, parseLevel } from 'slidemaze';
import { Editor, expect, fixture, OPEN_BALL, test } from './editor.js';

const CODE = formatLevel(parseLevel('S.G'), 'code');
const SAVED = 'Saved in this browser';
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const storedLevels = async (page) => Object.values(await stored(page)).map((text) => parseLevel(JSON.parse(text).code));

test('paint, shrink, undo, win a play-test, reload, and the draft is whole', async ({ editor }) => {
  await editor.load(OPEN_BALL);
  await editor.stroke([
    [3, 2],
    [3, 4],
  ]);
  const draft = await editor.level();
  await editor.resize(2, 2);
  expect(await editor.picture()).toBe('S.\n.G');
  await editor.press('Undo');
  await editor.press('Play');
  await editor.keys('ArrowDown', 'ArrowRight');
  await expect(editor.status).toContainText('You win');
  await editor.reload();
  expect(await editor.level()).toEqual(draft);
});

test('a large draft survives a reload straight after an edit', async ({ editor }) => {
  await editor.resize(300, 300);
  await editor.reload();
  expect((await editor.level()).grid).toHaveLength(300);
});

test('Share copies links that open to edit, or straight into play', async ({ editor, page, context }) => {
  await editor.load(OPEN_BALL);
  await editor.press('Share');
  for (const [mode, status] of [
    ['edit', /^9 cells/],
    ['play', /^0 cells/],
  ]) {
    await page.bringToFront();
    await editor.press(`Copy link to ${mode}`);
    await expect(page.getByText('Copied.')).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await expect((await new Editor(await context.newPage()).visit(link)).status).toHaveText(status);
  }
});

test('a link, good or bad, edited or not, leaves the draft', async ({ editor, page, site }) => {
  await editor.stroke([[0, 4]]);
  const draft = await editor.level();
  await editor.visit(`${site}#${CODE.slice(0, -2)}`);
  await expect(page.getByText('cut off or mistyped')).toBeVisible();
  expect(await editor.level()).toEqual(draft);
  await editor.visit(`${site}#${CODE}`);
  await editor.reload();
  expect(await editor.picture()).toBe('S.G');
  await editor.stroke([[0, 1]]);
  await editor.reload();
  expect(await editor.picture()).toBe('S#G');

  await editor.press('My levels');
  await page.getByRole('button', { name: '1210, first example' }).click();
  expect(await editor.level()).toEqual(draft);
});

test('examples do not pile up', async ({ editor, page }) => {
  await editor.stroke([[0, 4]]);
  const draft = await editor.level();
  for (const name of ['505, the maze', 'Thin ice']) await editor.example(name);
  await editor.reload();
  await expect(editor.status).toContainText('rolls');
  await expect(page.locator('#saved')).toHaveText('Not in My levels');
  expect(await storedLevels(page)).toEqual([draft]);
});

test('every file that is opened stays', async ({ editor, page }) => {
  const texts = { one: 'S.G', two: 'S..G', three: 'S...G' };
  for (const [name, text] of Object.entries(texts)) {
    await editor.openFile(`${name}.txt`, text);
    await expect(page).toHaveTitle(`${name} · slidemaze`);
    await expect(page.locator('#saved')).toHaveText(SAVED);
  }
  await editor.reload();
  expect(await editor.names()).toEqual(['three', 'two', 'one']);
  await expect(page.locator('.levels small')).toHaveText(['4 cells · open now', '3 cells', '2 cells']);
});

test('undo stays within the open level, and each level keeps its history', async ({ editor, page }) => {
  for (const text of ['S..G', 'S...G']) {
    await editor.load(text);
    await editor.stroke([[0, 1]]);
  }
  await editor.keys(...Array(4).fill('ControlOrMeta+z'));
  expect((await storedLevels(page)).map(({ grid }) => grid[0].join('')).sort()).toEqual(['00000', '0100']);
  const reopen = async (name) => {
    await editor.press('My levels');
    await page.getByRole('button', { name }).click();
  };
  await reopen('1×4');
  await editor.press('Undo');
  expect(await editor.picture()).toBe('S..G');
  await reopen('1×5');
  await editor.press('Redo');
  expect(await editor.picture()).toBe('S#..G');
});

/** Grants the page's requests for persistent storage, and counts them in the page's global `asked`. */
const countRequests = (page) =>
  page.evaluate(() => {
    globalThis.asked = 0;
    navigator.storage.persist = async () => ++globalThis.asked > 0;
  });

test('the browser is asked to keep its storage by a backup, whose button says so, and by no edit', async ({
  editor,
  page,
}) => {
  await countRequests(page);
  for (const col of [3, 4]) await editor.stroke([[0, col]]);
  await editor.press('My levels');
  await expect(page.getByText('asks the browser to keep them')).toBeInViewport();
  expect(await page.evaluate('asked')).toBe(0);
  await editor.saved('Back up');
  expect(await page.evaluate('asked')).toBe(1);
});

test('with work worth keeping, the page says why and offers to ask, once', async ({ editor, page }) => {
  const offer = page.getByText('which may clear them');
  await countRequests(page);
  for (const level of ['S.G', 'S..G']) await editor.load(level);
  await expect(offer).toBeHidden();
  await editor.load('S...G');
  await expect(offer).toBeInViewport();
  expect(await page.evaluate('asked')).toBe(0);
  await editor.press('Ask it to keep them');
  await expect(page.getByRole('alert')).toContainText('has agreed');
  await editor.reload();
  await expect(offer).toBeHidden();
});

test('a level keeps one row over many visits, and is named, copied, deleted and brought back', async ({
  editor,
  page,
  context,
  site,
}) => {
  await page.getByLabel('Name of the level').pressSequentially('My <i>first');
  for (const col of [0, 1]) {
    const visit = await new Editor(await context.newPage()).visit(site);
    await visit.stroke([[2, col]]);
    await visit.page.close();
  }
  expect(await editor.names()).toEqual(['My <i>first']);
  await editor.press('Duplicate');
  const open = page.locator('.levels [aria-current=true]');
  await open.getByRole('button', { name: 'Delete' }).click();
  await expect(page.locator('.levels strong')).toHaveText(['My <i>first (copy)']);
  await expect(page.locator('#saved')).not.toHaveText(SAVED);
  await editor.press('Undo');
  await expect(open).toContainText('My <i>first');
  await expect(page.locator('#saved')).toHaveText(SAVED);
  await editor.press('New');
  expect(await editor.names()).toHaveLength(3);
});

test('tabs on one level build on each other’s work, and cannot undo it', async ({ editor, page, context, site }) => {
  await editor.load(OPEN_BALL);
  await editor.stroke([[1, 0]]);
  const [tab] = await Promise.all([context.waitForEvent('page'), page.evaluate(() => void window.open(location.href))]);
  const other = await new Editor(tab).visit(site);
  await other.stroke([[1, 2]]);
  await expect.poll(() => editor.picture()).toContain('#.#...');
  await editor.stroke([[1, 4]]);
  await editor.keys('ControlOrMeta+z', 'ControlOrMeta+z', 'ControlOrMeta+z');
  await other.reload();
  expect(await other.picture()).toContain('#.#...');
  expect(await storedLevels(page)).toEqual([await other.level()]);
});

test('Back follows links', async ({ editor, page, site }) => {
  await editor.stroke([[0, 4]]);
  const draft = await editor.level();
  await editor.visit(`${site}#${CODE}`);
  await editor.stroke([[0, 1]]);
  await page.goBack();
  await expect.poll(() => editor.level()).toEqual(draft);
  await page.goForward();
  await expect.poll(() => editor.picture()).toBe('S#G');
});

test('full storage is announced, and what was stored stays', async ({ editor, page }) => {
  await editor.stroke([[0, 4]]);
  await editor.fillStorage();
  const draft = await editor.level();
  await editor.resize(100, 100);
  await expect(page.getByText('Some work is not being saved')).toBeVisible();
  page.on('dialog', (dialog) => dialog.accept());
  await editor.reload();
  expect(await editor.level()).toEqual(draft);
});

test('the warning goes once Save has worked', async ({ editor, page }) => {
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      Storage.prototype.setItem = setItem;
      throw new Error('full');
    };
  });
  await editor.stroke([[0, 4]]);
  await expect(page.getByRole('alert')).toContainText('not being saved');
  await editor.press('Save');
  await expect(page.locator('#saved')).toHaveText(SAVED);
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a snake is saved on a board too large for the gems that its ball had', async ({ editor, page }) => {
  await editor.example('Gems');
  await editor.press('Snake');
  await editor.resize(300, 300);
  await expect(page.locator('#saved')).toHaveText(SAVED);
  await editor.reload();
  await editor.press('Ball');
  const { puzzle, grid, start, gems } = await editor.level();
  expect([puzzle, grid.length, start, gems]).toEqual(['ball', 300, [4, 4], undefined]);
});

test('a deleted level that was saved again is not said to be deleted', async ({ editor, page }) => {
  for (const text of ['S.G', OPEN_BALL]) await editor.load(text);
  await editor.press('My levels');
  for (const row of [1, 0]) await page.getByRole('button', { name: 'Delete' }).nth(row).press('Enter');
  await editor.press('Close');
  await editor.stroke([[1, 1]]);
  await editor.press('My levels');
  await expect(page.getByRole('alert')).toHaveText('Deleted “Ball, 1×3”.');
  await editor.press('Undo');
  await expect(page.locator('.levels strong')).toHaveText(['Ball, 5×6', 'Ball, 1×3']);
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a pack’s levels are listed in their order', async ({ editor, page }) => {
  const levels = Array.from({ length: 12 }, (_, index) => ({ ...parseLevel('S.G'), title: `No. ${index}` }));
  await editor.paste(JSON.stringify(levels));
  await editor.press('All levels');
  await expect(page.locator('.levels strong')).toHaveText(levels.map(({ title }) => title));
});

test('a draft that cannot be read is left as it is', async ({ editor, page }) => {
  const unreadable = { 'slidemaze.draft.a': '{"cut', 'slidemaze.draft.b': '{"version":4}' };
  await page.evaluate((entries) => void Object.assign(localStorage, entries), unreadable);
  await editor.reload();
  await expect(page.getByText('A saved level cannot be read')).toBeVisible();
  await editor.press('Dismiss');
  await editor.stroke([[0, 4]]);
  expect(await stored(page)).toMatchObject(unreadable);
});

test('without storage the editor still works', async ({ editor, page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get: () => decodeURI('%') });
  });
  await editor.reload();
  await editor.stroke([[0, 2]]);
  await expect(editor.status).toContainText('No way through');
  await expect(page.getByText('Not saved')).toBeVisible();
});

test('a draft of version 1 opens whole', async ({ editor, page }) => {
  await page.evaluate((text) => localStorage.setItem('slidemaze.draft.sample', text), fixture('v1/draft.json'));
  await editor.reload();
  await editor.press('Export');
  await expect(page.getByRole('textbox', { name: 'Preview' })).toHaveValue(fixture('v1/ball.json'));
});

test('a draft of version 2 opens whole', async ({ editor, page }) => {
  const text = fixture('v2/draft.json');
  await page.evaluate((text) => localStorage.setItem('slidemaze.draft.sample', text), text);
  await editor.reload();
  await editor.press('Ball');
  await editor.press('Snake');
  await editor.press('Ball');
  const [saved] = Object.values(await stored(page));
  const label = { shape: 'fromSeed', of: ['7'] };
  expect(JSON.parse(saved)).toEqual({
    ...JSON.parse(text),
    version: 3,
    label,
    generatedHash: '1pu1sk',
    savedAt: expect.any(Number),
  });
});

test('a pack of version 1 opens whole', async ({ editor, page }) => {
  await page.evaluate((entries) => void Object.assign(localStorage, entries), {
    'slidemaze.draft.old': fixture('v1/draft.json'),
    'slidemaze.draft.new': fixture('v2/draft.json'),
    'slidemaze.pack.sample': fixture('v2/stored-pack.json'),
  });
  await editor.press('My levels');
  await editor.press('Winter');
  await expect(page.locator('.levels strong')).toHaveText(['Ball, 3×5', 'Deuxième']);
});

test('a pack from a link outlasts an edit and a reload, and is kept from play', async ({ editor, page, site }) => {
  const link = `${site}#${CODE},${formatLevel(parseLevel('S..G'), 'code')}&pack=Ice`;
  await editor.visit(link);
  await editor.press('Next level');
  await editor.stroke([[0, 1]]);
  await editor.reload();
  expect(page.url()).toContain(link);
  await expect(page.locator('.pack-bar p')).toHaveText('Ice Level 2 of 2');
  await editor.press('My levels');
  await page.getByRole('button', { name: 'Ice, level 2' }).click();
  await expect(page.locator('.pack-bar')).toBeVisible();
  await editor.example('Land');
  await page.goBack();
  await expect(page.locator('.pack-bar p')).toHaveText('Ice Level 2 of 2');
  expect(await editor.picture()).toBe('S#.G');
  await editor.press('Play');
  await editor.press('Add this pack to My levels');
  await expect(page).toHaveURL(site);
  await editor.reload();
  await expect(page.locator('.banner > div')).toHaveText('Level 2 of 2 Ice');
  expect(await editor.names()).toHaveLength(2);
  await expect(page.locator('.levels .level')).toHaveText([/^Ice, level 1 2 cells/, /^Ice, level 2 No way/]);
  await editor.press('All levels');
  await expect(page.locator('.levels .level')).toHaveCount(2);
});

test('a level of version 3 and a pack of version 2 open whole', async ({ editor, page }) => {
  const entries = { 'slidemaze.draft.a': fixture('v3/draft.json'), 'slidemaze.pack.p': fixture('v3/stored-pack.json') };
  await page.evaluate((entries) => void Object.assign(localStorage, entries), entries);
  await editor.reload();
  await expect(page).toHaveTitle('Seed 7 (copy) (backup of 2026-12-30) · slidemaze');
  expect(await editor.rows()).toBe('S... ...G');
  await editor.press('Undo');
  expect(await editor.rows()).toBe('S#.. ...G');
  await editor.press('My levels');
  await editor.press('Pack 1');
  expect(await editor.link()).toContain('&id=winter-1');
});

test('undoing an order never takes back what another tab did to the pack', async ({ editor, page, context, site }) => {
  const levels = ['a', 'b', 'c'].map((title) => ({ ...parseLevel('S.G'), title }));
  await editor.drop({ 'P.json': JSON.stringify(levels) });
  await page.getByLabel('Place in the pack').last().fill('1');
  await editor.keys('Enter');
  const [names, undo] = [page.locator('.levels strong'), page.getByRole('button', { name: 'Undo the last change' })];
  const other = await new Editor(await context.newPage()).visit(site);
  await other.press('My levels');
  await other.press('P');
  await other.page.getByLabel('Name of the pack').fill('Q');
  await expect(page.getByLabel('Name of the pack')).toHaveValue('Q');
  await undo.click();
  await expect(names).toHaveText(['a', 'b', 'c']);
  await expect(page.getByLabel('Name of the pack')).toHaveValue('Q');

  await page.getByLabel('Place in the pack').last().fill('1');
  await editor.keys('Enter');
  await expect(other.page.locator('.levels strong')).toHaveText(['c', 'a', 'b']);
  await other.page.getByRole('button', { name: 'Take out of the pack' }).last().click();
  await expect(names).toHaveText(['c', 'a']);
  await expect(undo).toBeDisabled();
});
