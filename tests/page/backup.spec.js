// These tests cover backing up the library, restoring it in another browser, and what happens when storage is full.

import { formatLevel, parseLevel } from 'slidemaze';
import { DEVICES, Editor, expect, fixture, OPEN_BALL, test } from './editor.js';

const entries = (page) =>
  page.evaluate(() => Object.entries(localStorage).flatMap(([key, text]) => (key.includes('.draft.') ? text : [])));

test('a backup takes levels, locks, names and packs to another browser, and writes over nothing', async ({
  editor,
  page,
  browser,
  site,
}) => {
  await editor.load(OPEN_BALL);
  await page.getByLabel('Name of the level').fill('冰 <b>');
  await editor.board.press('x');
  await editor.stroke([[1, 1]]);
  await editor.drop({ 'Winter.json': JSON.stringify(['S.G', 'S..G'].map((text) => parseLevel(text))) });
  await editor.press('All levels');
  const { name, bytes } = await editor.saved('Back up');
  expect(name).toMatch(/^slidemaze-backup-\d{4}-\d\d-\d\d\.json$/);

  const other = await new Editor(await browser.newPage()).visit(site);
  await other.stroke([[0, 4]]);
  const own = await entries(other.page);
  await other.press('My levels');
  await other.press('Restore');
  await other.choose({ name, mimeType: 'application/json', buffer: bytes });
  const alert = other.page.getByRole('dialog').getByRole('alert');
  await expect(alert).toHaveText('Added 3 levels and 1 pack from the backup.');
  await other.drop({ [name]: String(bytes) });
  await expect(alert).toHaveText('Added 0 levels and 0 packs from the backup. Already here: 4.');
  expect((await entries(other.page)).sort()).toEqual([...own, ...(await entries(page))].sort());
  await other.press('Winter');
  await expect(other.page.locator('.levels strong')).toHaveText(['Winter, level 1', 'Winter, level 2']);
  await other.page.close();
});

test('a level that was deleted is restored into its pack, before a reload or after', async ({ editor, page }) => {
  await editor.drop({ 'P.json': JSON.stringify(['S.G', 'S..G'].map((text) => parseLevel(text))) });
  await editor.press('All levels');
  const backup = String((await editor.saved('Back up')).bytes);
  for (const reloads of [false, true]) {
    await editor.press('All levels');
    await page.getByRole('button', { name: 'Delete' }).last().click();
    if (reloads) await editor.reload();
    await editor.drop({ 'backup.json': backup });
    await expect(page.getByRole('dialog').getByRole('alert')).toHaveText([/^Added 1 level and 0 packs/]);
    await editor.press('P');
    await expect(page.locator('.levels strong')).toHaveText(['P, level 1', 'P, level 2']);
  }
});

test('a restore adds only what has changed, marks it with the backup’s date, and names it', async ({
  editor,
  page,
}) => {
  await page.clock.setFixedTime('2027-01-05T12:00:00');
  await editor.drop({ 'P.json': JSON.stringify([OPEN_BALL, 'S..G'].map((text) => parseLevel(text))) });
  await editor.press('New pack');
  await editor.press('+ P, level 1');
  await editor.press('All levels');
  const backup = String((await editor.saved('Back up')).bytes);
  await editor.press('Close');
  await editor.stroke([[2, 2]]);

  const [alert, tabs] = [page.getByRole('dialog').getByRole('alert'), page.locator('fieldset.tabs button')];
  const copy = 'P, level 1 (backup of 2027-01-05)';
  await editor.drop({ 'backup.json': backup });
  await expect(alert).toHaveText(
    `Added 1 level and 0 packs from the backup. Already here: 3. Changed since the backup, so added beside yours: “${copy}”.`,
  );
  await expect(tabs).toHaveText(['All levels', 'P', 'Pack 1', 'New pack']);
  expect((await page.locator('.levels strong').allTextContents()).sort()).toEqual(['P, level 1', copy, 'P, level 2']);

  await editor.press('P');
  await page.getByRole('button', { name: 'Take out of the pack' }).last().click();
  await editor.drop({ 'backup.json': backup });
  await expect(alert).toContainText('Added 0 levels and 1 pack');
  await expect(tabs).toHaveText(['All levels', 'P', 'Pack 1', 'P (backup of 2027-01-05)', 'New pack']);
  await editor.reload();
  await editor.drop({ 'backup.json': backup });
  await expect(alert).toHaveText('Added 0 levels and 0 packs from the backup. Already here: 4.');
});

test('a backup of version 1 opens whole, and says what it cannot read', async ({ editor, page }) => {
  const text = fixture('backup/v1.json');
  await editor.drop({ 'backup.json': text });
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(
    'Added 3 levels and 1 pack from the backup. Left out, as damaged or from a later release: 1.',
  );
  const { levels } = JSON.parse(text);
  expect((await entries(page)).map(JSON.parse)).toEqual(
    expect.arrayContaining(
      [levels.new, levels.made].map((entry) => ({
        ...JSON.parse(entry),
        version: 3,
        label: { shape: 'fromSeed', of: ['7'] },
        generatedHash: expect.any(String),
      })),
    ),
  );
  await editor.press('Winter');
  await expect(page.locator('.levels strong')).toHaveText(['Ball, 3×5', 'Deuxième']);
});

test('a backup that is cut off, or from a later release, adds nothing and says why', async ({ editor, page }) => {
  const text = fixture('backup/v1.json');
  for (const [bad, why] of [
    [text.slice(0, 300), 'damaged or cut off'],
    [text.replace('"version": 1', '"version": 2'), 'from a later release'],
  ]) {
    await editor.drop({ 'backup.json': bad });
    await expect(page.getByRole('alert')).toContainText(why);
  }
  expect(await entries(page)).toEqual([]);
});

for (const [device, options] of Object.entries(DEVICES)) {
  test.describe(device, () => {
    test.use(options);

    test('with storage full, the warning and the levels stay, and can be downloaded', async ({ editor, page }) => {
      await editor.fillStorage();
      const board = await editor.board.boundingBox();
      await editor.draw([0, 4]);
      expect(await editor.board.boundingBox()).toEqual(board);
      const drawn = formatLevel(await editor.level(), 'code');
      await editor.drop({ 'next.txt': 'S.G' });
      await expect(page).toHaveTitle('next · slidemaze');
      await editor.press('Play');
      await expect(page.getByText('not being saved')).toBeInViewport();
      await editor.audit();
      expect(String((await editor.saved('Download')).bytes)).toContain(drawn);
      expect(await editor.names()).toEqual(['next', '1210, first example']);
      await expect(page.locator('.levels small')).toHaveText([/Not saved$/, /Not saved$/]);

      await page.evaluate(() => localStorage.clear());
      await editor.press('Close');
      await editor.press('My levels');
      await expect(page.getByText('not being saved')).toHaveCount(0);
      expect(await entries(page)).toHaveLength(2);
    });
  });
}

test('a board too large to save says so, and offers its export', async ({ editor, page }) => {
  await editor.resize(2049, 8192);
  await expect(page.getByRole('alert')).toContainText('too large to be saved');
  await editor.press('Export it');
  expect((await editor.exported('pixels')).bytes.readUInt32BE(16)).toBe(8192);
});
