import { readFileSync } from 'node:fs';
import { formatLevel, parseLevel } from 'slidemaze';
import { Editor, expect, OPEN_BALL, test } from './editor.js';

const CODE = formatLevel(parseLevel('S.G'), 'code');
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const storedLevels = async (page) => Object.values(await stored(page)).map((text) => parseLevel(JSON.parse(text).code));

async function reload(editor) {
  await editor.page.reload();
  await expect(editor.status).toHaveAttribute('aria-busy', 'false');
}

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
  await reload(editor);
  expect(await editor.level()).toEqual(draft);
});

test('a large draft survives a reload straight after an edit', async ({ editor }) => {
  await editor.resize(300, 300);
  await reload(editor);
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
  await reload(editor);
  expect(await editor.picture()).toBe('S.G');
  await editor.stroke([[0, 1]]);
  await reload(editor);
  expect(await editor.picture()).toBe('S#G');

  await editor.press('Drafts');
  await page.getByRole('listitem').filter({ hasText: 'Snake, 6×6' }).getByRole('button', { name: 'Open' }).click();
  expect(await editor.level()).toEqual(draft);
});

test('an import starts a new draft, and examples do not pile up', async ({ editor, page }) => {
  await editor.stroke([[0, 4]]);
  const draft = await editor.level();
  for (const index of [2, 3, 4]) await page.getByLabel('Examples').selectOption({ index });
  expect(await storedLevels(page)).toHaveLength(2);
  expect(await storedLevels(page)).toContainEqual(draft);
});

test('a second tab, even a duplicate, never writes over the first', async ({ editor, page, context, site }) => {
  await editor.stroke([[0, 4]]);
  const first = await editor.level();
  const [duplicate] = await Promise.all([
    context.waitForEvent('page'),
    page.evaluate(() => void window.open(location.href)),
  ]);
  for (const [col, tab] of [duplicate, await context.newPage()].entries()) {
    const other = await new Editor(tab).visit(site);
    await reload(other);
    await other.stroke([[2, col]]);
    const second = await other.level();
    await Promise.all([reload(editor), reload(other)]);
    expect([await editor.level(), await other.level()]).toEqual([first, second]);
  }
});

test('full storage is announced, and what was stored stays', async ({ editor, page }) => {
  await editor.stroke([[0, 4]]);
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(`filler${count}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  const draft = await editor.level();
  await editor.resize(100, 100);
  await expect(page.getByText('This draft is not being saved')).toBeVisible();
  page.on('dialog', (dialog) => dialog.accept());
  await reload(editor);
  expect(await editor.level()).toEqual(draft);
});

test('a draft that cannot be read is left as it is', async ({ editor, page }) => {
  const unreadable = { 'slidemaze.draft.a': '{"cut', 'slidemaze.draft.b': '{"version":2}' };
  await page.evaluate((entries) => void Object.assign(localStorage, entries), unreadable);
  await reload(editor);
  await expect(page.getByText('A saved draft cannot be read')).toBeVisible();
  await editor.press('Dismiss');
  await editor.stroke([[0, 4]]);
  expect(await stored(page)).toMatchObject(unreadable);
});

test('without storage the editor still works', async ({ editor, page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get: () => decodeURI('%') });
  });
  await reload(editor);
  await editor.stroke([[0, 2]]);
  await expect(editor.status).toContainText('No way through');
  await expect(page.getByText('Not saved')).toBeVisible();
});

test('a draft of version 1 opens whole', async ({ editor, page }) => {
  const sample = (name) => readFileSync(new URL(`../fixtures/v1/${name}`, import.meta.url), 'utf8');
  await page.evaluate((text) => localStorage.setItem('slidemaze.draft.sample', text), sample('draft.json'));
  await reload(editor);
  await editor.press('Export');
  await expect(page.getByRole('textbox', { name: 'Preview' })).toHaveValue(sample('ball.json'));
});
