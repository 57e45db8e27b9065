// These tests cover importing and exporting levels in each format, and the messages for a bad import.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { formatLevel, parseLevel } from 'slidemaze';
import { noteIn, withNote } from '../../www/src/tasks/png.ts';
import { expect, fixture, OPEN_BALL, test } from './editor.js';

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

test('a dropped file and a UTF-16 spreadsheet open', async ({ editor }) => {
  await editor.drop({ 'level.txt': OPEN_BALL });
  await expect(editor.status).toContainText('9 cells');
  await editor.openFile('sheet.txt', Buffer.from('\uFEFFS\t1\r\n\tG\r\n', 'utf16le'));
  await expect(editor.status).toContainText('2 cells');
});

test('a Tiled map asks for its layer, whose name is only ever text', async ({ editor, page }) => {
  const name = '<img src=x onerror=alert(1)>';
  const layers = [
    ['Grass', [1, 1, 1, 1]],
    [name, [0, 0, 0, 5]],
  ].map(([name, data]) => ({ type: 'tilelayer', name, data }));
  await editor.openFile(`${name}.tmj`, Buffer.from(JSON.stringify({ width: 4, height: 1, layers })));
  await page.getByLabel(name).check();
  await expect(page.locator('dialog img')).toHaveCount(0);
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
    expect(parseLevel(String(await editor.download(format)))).toEqual(parseLevel(text));
  }
  const run = async () => {
    const input = await editor.download('javascript');
    return execFileSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8', env: {} });
  };
  expect(await run()).toBe('3\n');
  expect((await editor.download('picture')).readUInt32BE(16)).toBe(3 * 64);
  const pixels = await editor.download('pixels');

  await editor.load(`metric: moves\n${OPEN_BALL}`);
  expect(await run()).toContain('cost: 2');
  await editor.press('Export');
  await page.getByLabel('Format').selectOption('csv');
  await expect(page.getByRole('dialog')).toContainText('cannot hold');
  await page.getByLabel('Format').selectOption('text');
  await editor.press('Copy');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(`metric: moves\n${OPEN_BALL}\n`);
  await editor.press('Close');

  await editor.openFile('level.png', pixels);
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await editor.picture()).toBe(text);
});

test('every example has its answer', async ({ editor, page }) => {
  const answers = {
    '1210, first example': /^11 moves/,
    '1210, second example': /^9 moves/,
    '505, the maze': /^12 cells/,
    '499, the hole': /^6 cells/,
    'Thin ice': /^1\d rolls/,
    'The long way round': /^2\d rolls/,
    Glacier: /^8\d rolls/,
    Wriggle: /^17 moves/,
    'Six turns': /^27 moves/,
    ...Object.fromEntries(
      [
        'Land',
        'Pits',
        'Mirrors',
        'Portals',
        'Fences',
        'Gems',
        'Blockers',
        'Arrows',
        'Rocks',
        'Cracks',
        'Gates',
        'Keys',
        'Crates',
        'Over the edge',
        'Round and round',
      ].map((name) => [name, /^\d+ rolls There is one/]),
    ),
    'Two balls': /^6 rolls There is one/,
    'Coloured goals': /^7 rolls There is one/,
    Tilt: /^9 rolls There is one/,
    '505: fewest rolls, not shortest': /^\d+ cells/,
  };
  await editor.press('Examples');
  await expect(page.locator('.gallery button')).toHaveCount(Object.keys(answers).length);
  await editor.press('Close');
  for (const [name, answer] of Object.entries(answers)) {
    await editor.example(name);
    await expect(editor.status).toHaveText(answer);
  }
});

test('what was assumed is said, and the other choice is offered', async ({ editor, page }) => {
  await editor.load(OPEN_BALL);
  await editor.paste('[[0,0,0],[0,0,0],[1,0,0]]');
  await expect(page.getByRole('alert')).toContainText('read as a ball level');
  await editor.press('Read as snake');
  await expect(editor.status).toContainText('3 moves');
  await expect(page.getByRole('alert')).toBeHidden();

  await editor.paste('..#\n..G');
  await expect(page.getByRole('alert')).toContainText('gives no start');
  await editor.paste('S.S\n..G');
  await expect(page.getByRole('dialog')).toContainText('line 1, column 3');
  await editor.press('Cancel');

  const layers = Object.entries({ Walls: [0, 1, 0, 0], Trees: [0, 0, 1, 0] }).map(([name, data]) => ({
    type: 'tilelayer',
    name,
    data,
  }));
  await editor.openFile('map.tmj', JSON.stringify({ width: 4, height: 1, layers }));
  await expect(page.getByRole('alert').filter({ hasText: '2 layers, the walls are from “Walls”' })).toBeVisible();
  await editor.press('Choose layers');
  await page.getByLabel('Trees').check();
  await editor.press('Open');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await editor.level()).grid).toEqual([[0, 1, 1, 0]]);
  await editor.press('Choose layers');
  await page.getByLabel('Walls', { exact: true }).uncheck();
  await editor.press('Open');
  await expect(page.getByRole('alert').filter({ hasText: 'the walls are from “Trees”' })).toBeVisible();
  expect((await editor.level()).grid).toEqual([[0, 0, 1, 0]]);
  expect((await editor.names()).filter((name) => name === 'map')).toHaveLength(1);
  await editor.press('Close');

  const objects = [0, 16].map((x) => ({ name: 'start', x, y: 0, width: 16, height: 16 }));
  const twice = {
    width: 4,
    height: 1,
    tilewidth: 16,
    tileheight: 16,
    layers: [layers[1], { type: 'objectgroup', objects }],
  };
  await editor.openFile('twice.tmj', JSON.stringify(twice));
  await expect(page.getByRole('dialog')).toContainText('more than one');
});

test('each export opens as the same level, or says what it drops', async ({ editor, page }) => {
  const tiled = {
    puzzle: 'ball',
    grid: [
      [0, 0, 0],
      [0, 0, 1],
    ],
    start: [0, 0],
    goal: [1, 1],
    metric: 'moves',
    land: [[0, 1]],
    gems: [[0, 2]],
  };
  const levels = [
    { ...tiled, title: '冰 <b>' },
    {
      puzzle: 'snake',
      grid: [
        [0, 0, 1],
        [0, 0, 0],
      ],
    },
  ];
  for (const level of levels) {
    await editor.load(JSON.stringify(level));
    const wanted = await editor.level();
    for (const format of ['json', 'text', 'javascript', 'tiled', 'picture', 'pixels']) {
      await editor.press('Export');
      const { name, bytes } = await editor.exported(format);
      expect(name).toMatch(level.title ? /^冰 .b.\.\w+$/ : /^Snake, 2×3\.\w+$/);
      await expect(page.locator('dialog [role=alert]')).toBeEmpty();
      await editor.press('Close');
      await editor.example('505, the maze');
      await editor.openFile(name, bytes);
      await expect(page.getByRole('dialog')).toBeHidden();
      expect(await editor.level(), format).toEqual(wanted);
    }
  }
  await editor.press('Export');
  for (const [format, words] of Object.entries({ csv: 'keeps only the walls', svg: 'cannot be opened' })) {
    await page.getByLabel('Format').selectOption(format);
    await expect(page.getByRole('dialog')).toContainText(words);
  }
});

test('a picture comes with or without the route and the overlay', async ({ editor, page }) => {
  await page.getByLabel('Overlay').selectOption('traps');
  await editor.press('Export');
  const pixels = async () => {
    const { bytes } = await editor.exported('picture');
    return bytes.subarray(bytes.indexOf('IDAT')).toString('base64');
  };
  const pictures = new Set([await pixels()]);
  for (const extra of ['With the route', 'With the overlay']) {
    await page.getByLabel(extra).check();
    pictures.add(await pixels());
  }
  expect(pictures.size).toBe(3);
  const routed = String((await editor.exported('svg')).bytes);
  await page.getByLabel('With the route').uncheck();
  expect(String((await editor.exported('svg')).bytes).length).toBeLessThan(routed.length);
});

test('problems are told in the page’s words, with their place', async ({ editor, page }) => {
  await editor.paste('S..\n.?.\n..G');
  await expect(page.getByRole('alert')).toContainText('line 2, column 2');
  await expect(page.getByRole('alert')).not.toContainText('legend');
  await expect(page.locator('#excerpt mark')).toHaveText('?');
  await page.getByRole('textbox', { name: 'Text' }).fill(OPEN_BALL);
  await expect(page.getByRole('alert')).toBeHidden();
  await editor.press('Cancel');
  await editor.openFile('photo.jpg', [0xff, 0xd8, 0xff, 0xe0], 'image/jpeg');
  await expect(page.getByRole('alert')).toHaveText('photo.jpg: Of pictures, only a PNG can be opened.');
});

test('a missing end is not put on the other', async ({ editor }) => {
  for (const [text, picture] of [
    ['G..\n...', 'GS.\n...'],
    ['...\n.#S', '...\nG#S'],
  ]) {
    await editor.paste(text);
    await expect.poll(() => editor.picture()).toBe(picture);
  }
});

test('taking the other choice keeps a name that was typed meanwhile', async ({ editor, page }) => {
  await editor.paste('[[0,0,0],[0,0,0],[1,0,0]]');
  await expect(page.getByRole('alert')).toContainText('read as a snake level');
  await page.getByLabel('Name of the level').fill('Mine');
  await editor.press('Read as ball');
  expect(await editor.level()).toMatchObject({ puzzle: 'ball', title: 'Mine' });
});

test('an exported program opens with lines added, and a mistake in it is shown where it is', async ({
  editor,
  page,
}) => {
  await editor.example('Gems');
  const wanted = await editor.level();
  const program = String(await editor.download('javascript'));
  for (const line of ['// My level', '#!/usr/bin/env node', "import fs from 'node:fs';"]) {
    await editor.example('Land');
    await editor.paste(`${line}\n${program}`);
    await expect.poll(() => editor.level()).toEqual(wanted);
  }
  await editor.paste(program.replace('[0,0,0,1,0,0]', '[0,0,0,7,0,0]'));
  await expect(page.locator('#excerpt mark')).toHaveText('7');
});

test('the picture of a board too large for more than a pixel a cell opens as the same level', async ({
  editor,
  page,
}) => {
  await editor.load(OPEN_BALL);
  await editor.resize(20, 1100);
  const wanted = await editor.level();
  await editor.openFile('wide.png', await editor.download('picture'));
  await expect(page).toHaveTitle('wide · slidemaze');
  expect(formatLevel(await editor.level(), 'code')).toBe(formatLevel(wanted, 'code'));
});

test('Share says that a link leaves out the level’s own data', async ({ editor, page }) => {
  await editor.paste(JSON.stringify({ ...parseLevel('S.G'), meta: { par: 1 } }));
  await expect(editor.status).toContainText('2 cells');
  await editor.press('Share');
  await expect(page.getByRole('alert')).toHaveText('This drops the level’s own data (meta).');
});

test('the help leads to the licences of what the page is made of', async ({ editor, page }) => {
  await editor.press('Keys');
  const [notices] = await Promise.all([
    page.waitForEvent('popup'),
    page.getByRole('link', { name: /^Licences/ }).click(),
  ]);
  await expect(notices.locator('body')).toContainText(/preact \d.*wasm-bindgen \d/s);
});

test('a picture carries only the level that it shows, and an old one still opens whole', async ({ editor, page }) => {
  const entry = fixture('v2/draft.json');
  await page.evaluate((text) => localStorage.setItem('slidemaze.draft.sample', text), entry);
  await editor.reload();
  await editor.press('Export');
  const pictures = [];
  for (const [format, more] of Object.entries({ picture: { isDrawing: true }, pixels: {} })) {
    const { bytes } = await editor.exported(format);
    expect(JSON.parse(await noteIn(new Blob([bytes])))).toEqual({ version: 2, code: JSON.parse(entry).code, ...more });
    await expect(page.locator('dialog [role=alert]')).toContainText('drops the level’s own data');
    pictures.push(bytes);
  }
  await editor.press('Close');

  // `withNote` adds a second note to this picture, and the one that comes first in the file is read.
  const old = await withNote(new Blob([pictures[1]]), entry);
  await editor.example('Land');
  await editor.openFile('old.png', await old.arrayBuffer());
  await expect(page.getByText('Generated from seed 7.')).toBeVisible();
  expect(JSON.parse(await editor.download('json')).meta).toEqual({ par: 3 });
});

test('a picture of a level of version 3, as 0.6.0 wrote it, opens whole', async ({ editor }) => {
  await editor.openFile('changing.png', readFileSync(new URL('../fixtures/v3/changing.png', import.meta.url)));
  await expect.poll(() => editor.level()).toMatchObject(parseLevel(fixture('v3/changing.json')));
});
