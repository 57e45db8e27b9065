import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { parseLevel } from 'slidemaze';
import { expect, OPEN_BALL, test } from './editor.js';

async function download(editor, format) {
  await editor.press('Export');
  await editor.page.getByLabel('Format').selectOption(format);
  const [file] = await Promise.all([editor.page.waitForEvent('download'), editor.press('Download')]);
  await editor.press('Close');
  return readFileSync(await file.path());
}

async function openFile(editor, name, buffer) {
  await editor.press('Open');
  await editor.page.getByLabel('File').setInputFiles({ name, mimeType: 'application/octet-stream', buffer });
}

test('a bare grid keeps the puzzle, and missing ends are put on free cells', async ({ editor }) => {
  await editor.paste('#...\n...#');
  await expect
    .poll(() => editor.level())
    .toMatchObject({
      puzzle: 'snake',
      start: [
        [0, 1],
        [0, 2],
      ],
      goal: [
        [1, 1],
        [1, 2],
      ],
    });
  await editor.paste('#.S.\n...#');
  await expect.poll(() => editor.picture()).toBe('#.S.\n..G#');
});

test('a dropped file and a UTF-16 spreadsheet open', async ({ editor, page }) => {
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], 'level.txt'));
    return data;
  }, OPEN_BALL);
  await editor.board.dispatchEvent('drop', { dataTransfer });
  await expect(editor.status).toContainText('9 cells');
  await openFile(editor, 'sheet.txt', Buffer.from('\uFEFFS\t1\r\n\tG\r\n', 'utf16le'));
  await expect(editor.status).toContainText('2 cells');
});

test('a Tiled map asks for its layer, whose name is only ever text', async ({ editor, page }) => {
  const name = '<img src=x onerror=alert(1)>';
  const layers = [
    ['Grass', [1, 1, 1, 1]],
    [name, [0, 0, 0, 5]],
  ].map(([name, data]) => ({ type: 'tilelayer', name, data }));
  await openFile(editor, `${name}.tmj`, Buffer.from(JSON.stringify({ width: 4, height: 1, layers })));
  await page.getByLabel(name).check();
  await expect(page.locator('#open-dialog img')).toHaveCount(0);
  await editor.press('Open');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await editor.level()).grid).toEqual([[0, 0, 0, 1]]);
});

test('a bad import changes nothing, and a legend can settle it', async ({ editor, page }) => {
  const before = await editor.level();
  await editor.paste('@.#\n..X');
  await expect(page.getByRole('dialog')).toContainText('line 1, column 3');
  await editor.press('Cancel');
  expect(await editor.level()).toEqual(before);
  await editor.paste('@.#\n..X');
  await page.getByRole('textbox', { name: 'Start' }).fill('@');
  await page.getByRole('textbox', { name: 'Goal' }).fill('X');
  await editor.press('Open');
  await expect(editor.status).toContainText('3 cells');
});

test('every export gives the level back', async ({ editor, page }) => {
  const text = 'S.#\n..G';
  await editor.load(text);
  for (const format of ['json', 'text', 'csv', 'leetcode']) {
    expect(parseLevel(String(await download(editor, format)))).toEqual(parseLevel(text));
  }
  const run = async () => {
    const input = await download(editor, 'javascript');
    return execFileSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8', env: {} });
  };
  expect(await run()).toBe('3\n');
  expect((await download(editor, 'picture')).readUInt32BE(16)).toBe(3 * 64);
  const pixels = await download(editor, 'pixels');

  await editor.load(`metric: moves\n${OPEN_BALL}`);
  expect(await run()).toContain('cost: 2');
  await editor.press('Export');
  await page.getByLabel('Format').selectOption('csv');
  await expect(page.getByRole('dialog')).toContainText('cannot hold');
  await page.getByLabel('Format').selectOption('text');
  await editor.press('Copy');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(`metric: moves\n${OPEN_BALL}\n`);
  await editor.press('Close');

  await openFile(editor, 'level.png', pixels);
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await editor.picture()).toBe(`metric: moves\n${text}`);
});

test('every example has its answer', async ({ editor, page }) => {
  const answers = [
    /^11 moves/,
    /^9 moves/,
    /^12 cells/,
    /^6 cells/,
    /^1\d rolls/,
    /^2\d rolls/,
    /^8\d rolls/,
    /^17 moves/,
    /^27 moves/,
  ];
  await expect(page.locator('#examples optgroup option')).toHaveCount(answers.length);
  for (const [index, answer] of answers.entries()) {
    await page.getByLabel('Examples').selectOption({ index: index + 1 });
    await expect(editor.status).toHaveText(answer);
  }
});
