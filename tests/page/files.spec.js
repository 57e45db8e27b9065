// These tests cover opening several files at once, and files that lack something, such as a tileset or a start.

import { parseGrid, parseLevel } from 'slidemaze';
import { parseTiledGrid } from 'slidemaze/tiled';
import { corpusFile, corpusPaths, hasCorpus } from '../../benches/corpus.js';
import { Editor, expect, fixture, test } from './editor.js';
import { mapOf } from './map.js';

const CAVE = Object.fromEntries(
  ['cave.tmx', 'art/ice.tsx', 'things/hole.tx'].map((path) => [
    path.split('/').pop(),
    fixture(`tiled/outside/${path}`),
  ]),
);

test('files that are dropped or chosen together all arrive, or are named', async ({ editor, page }) => {
  await editor.drop({ 'a.txt': 'S.G', 'b.csv': '0,0\n0,0', 'c.txt': 'S...G' });
  await expect(page.getByRole('alert')).toContainText(
    'Opened 3 files: see My levels. b.csv: It gives no start or goal',
  );
  await expect(page).toHaveTitle('a · slidemaze');
  await editor.press('Open');
  const texts = { 'd.txt': 'S..G', 'bad.txt': 'S.\n...G', 'odd.txt': '@.#\n..X' };
  const files = Object.entries(texts).map(([name, text]) => ({
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(text),
  }));
  await editor.choose(files);
  await expect(page.getByRole('dialog')).toContainText(/bad\.txt, line 2.*Also not opened yet: odd\.txt/);
  await editor.press('Skip this one');
  await page.getByRole('textbox', { name: 'Start' }).fill('@');
  await page.getByRole('textbox', { name: 'Goal' }).fill('X');
  await page.getByRole('dialog').getByRole('button', { name: 'Open', exact: true }).dblclick();
  await expect(page).toHaveTitle('odd · slidemaze');
  expect(await editor.names()).toEqual(['odd', 'd', 'a', 'b', 'c']);
});

test('a mended file leaves the others waiting', async ({ editor, page }) => {
  await editor.drop({ 'a.txt': 'S.\n...G', 'b.txt': 'S.\n...G' });
  await expect(page.getByRole('alert')).toContainText('a.txt');
  await editor.drop({ 'a.txt': 'S.G' });
  await expect(page).toHaveTitle('a · slidemaze');
  await expect(page.getByRole('alert')).toContainText('b.txt');
});

test('a map that breaks the rules is refused, and the editor goes on', async ({ editor, page }) => {
  await editor.stroke([[0, 4]]);
  await editor.drop({ 'pit.tmj': mapOf(['start', 0], ['pit', 0], ['goal', 3]) });
  await expect(page.getByRole('alert')).toHaveText('pit.tmj: The start cannot share [0, 0] with the pit.');
  await editor.press('Cancel');
  await editor.press('Undo');
  await expect(editor.status).toContainText('11 moves');
  expect(await editor.names()).toHaveLength(1);
});

const pitsIn = (editor) => expect.poll(async () => (await editor.level()).pits?.join(' '));

test('a map is read with its tileset and template, and either alone is explained', async ({ editor, page }) => {
  await editor.drop(CAVE);
  await pitsIn(editor).toBe('0,1 1,2');
  await expect(page.getByRole('alert')).not.toContainText('needs');
  await editor.drop({ 'ice.tsx': CAVE['ice.tsx'] });
  await expect(page.getByRole('alert').filter({ hasText: 'ice.tsx: This is a part of a Tiled map' })).toBeVisible();
  await editor.press('Cancel');
  expect(await editor.names()).toEqual(['cave']);
});

test('a map opens as far as it can, and its missing files correct that level one by one', async ({ editor, page }) => {
  await editor.drop({ 'cave.tmx': CAVE['cave.tmx'].replace('ice.tsx', 'ice.xml') });
  await expect(page.getByRole('alert')).toContainText('also needs things/hole.tx, art/ice.xml');
  await editor.press('Add the missing files');
  await expect(page.getByRole('dialog')).toContainText('came without hole.tx and ice.xml');
  await editor.choose({ name: 'ice.xml', mimeType: 'text/xml', buffer: Buffer.from(CAVE['ice.tsx']) });
  await expect(page.getByRole('alert')).toContainText('also needs things/hole.tx, so');
  await pitsIn(editor).toBe('0,1');
  await editor.drop({ 'hole.tx': CAVE['hole.tx'].replace('ice.tsx', 'ice.xml') });
  await pitsIn(editor).toBe('0,1 1,2');
  await expect(page.getByRole('alert')).not.toContainText('needs');
  await editor.press('Undo');
  await pitsIn(editor).toBe('0,1');
  expect(await editor.names()).toEqual(['cave']);
});

test('a map whose start has been moved is left alone when its files come', async ({ editor, page }) => {
  await editor.drop({ 'cave.tmx': CAVE['cave.tmx'] });
  await expect(page).toHaveTitle('cave · slidemaze');
  await editor.press('Dismiss');
  await editor.stroke([
    [0, 0],
    [1, 0],
  ]);
  await editor.drop({ 'ice.tsx': CAVE['ice.tsx'] });
  await pitsIn(editor).toBe('0,1');
  expect(await editor.names()).toEqual(['cave', 'cave']);
});

test('every map of the corpus opens, with the walls that the package reads', async ({ editor, page }) => {
  test.skip(!hasCorpus, 'no corpus beside the checkout');
  for (const path of ['tiled', 'tiled-cases'].flatMap(corpusPaths)) {
    const [name, text] = [path.split('/')[1], corpusFile(path)];
    const wallsOf = (layers) =>
      name.endsWith('.csv') ? parseGrid(text) : parseTiledGrid(text, { layers, partial: true });
    // The extension is doubled, so that the XML and JSON versions of one map get different level names.
    await editor.drop({ [name.replace(/\.\w+$/, '$&$&')]: text });
    let grid;
    try {
      grid = wallsOf();
    } catch ({ choices }) {
      await page.getByLabel(choices[0], { exact: true }).check();
      await editor.press('Open');
      grid = wallsOf([choices[0]]);
    }
    await expect(page.getByRole('dialog'), name).toBeHidden();
    await expect(page).toHaveTitle(`${name} · slidemaze`);
    await expect.poll(async () => String((await editor.level()).grid) === String(grid), { message: name }).toBe(true);
  }
});

test('a file with no ends keeps its tiles, its rules and its title', async ({ editor }) => {
  await editor.drop({ 'pits.tmj': mapOf(['pit', 0], ['pit', 3]) });
  await expect
    .poll(() => editor.level())
    .toMatchObject({
      start: [0, 1],
      goal: [0, 2],
      pits: [
        [0, 0],
        [0, 3],
      ],
    });
  await editor.paste('{"grid": [[0,0,0]], "metric": "moves"}');
  await expect.poll(() => editor.level()).toMatchObject({ goal: [0, 2], metric: 'moves', grid: [[0, 0, 0]] });
  await editor.paste('{"grid": [[0,0]], "title": "Hall"}');
  await expect.poll(() => editor.level()).toMatchObject({ title: 'Hall' });
  await editor.example('499, the hole');
  await editor.paste('{"grid": [[0,0,0,0,0]], "finish": "stop"}');
  await expect.poll(() => editor.level()).toMatchObject({ goal: [0, 4], finish: 'stop' });
});

test('a bare grid says which finish and cost it was given, and offers the others', async ({ editor, page }) => {
  await editor.load('finish: pass\nmetric: moves\nS.G');
  await editor.paste('[[0,0],[0,0]]');
  await expect(page.getByRole('alert')).toContainText('must pass over the goal, and the cost counts rolls');
  await editor.press('Rest on goal');
  await editor.press('Count cells');
  await expect(page.getByRole('alert')).toContainText('must rest on the goal, and the cost counts cells');
  expect(await editor.level()).toMatchObject({ finish: 'stop', metric: 'distance' });
});

test('a link keeps the name that is shown', async ({ editor, page, context }) => {
  await editor.drop({ 'Cave & 冰.txt': 'S........G' });
  await expect(page).toHaveTitle('Cave & 冰 · slidemaze');
  const link = await editor.link();
  expect(parseLevel(link)).toEqual(parseLevel('S........G'));
  const friend = await new Editor(await context.newPage()).visit(`${link}.`);
  await expect(friend.page).toHaveTitle('Cave & 冰 · slidemaze');
});

test('each refusal gives its real reason, in both languages', async ({ editor, page }) => {
  const snake = JSON.stringify({
    puzzle: 'snake',
    grid: [[0, 0, 0]],
    start: [
      [0, 0],
      [0, 2],
    ],
  });
  await editor.paste(snake);
  await expect(page.getByRole('alert')).toContainText('a tail, then a head that is right of or below it');
  await editor.press('Cancel');
  await editor.press('Generate');
  await page.getByLabel('Fewest moves').fill('9');
  await page.getByLabel('Most moves').fill('5');
  await editor.press('Generate');
  await expect(page.getByRole('alert')).toHaveText('A whole number from 9 to 99,999.');
  await editor.press('Cancel');
  await editor.press('中文');
  await editor.press('生成');
  await editor.press('生成');
  await expect(page.getByRole('alert')).toHaveText('请填 9 到 99,999 之间的整数。');
  await editor.press('取消');
  await editor.paste(snake);
  await expect(page.getByRole('alert')).toContainText('先蛇尾、后蛇头');
});

test('a line that may be a title, and a picture that lacks its version, are told what to write', async ({
  editor,
  page,
}) => {
  for (const [text, advice] of [
    ['TREE\nS..G\n....', 'write title: before it'],
    ['S./.\n...G', 'put slidemaze: 2 on a line above'],
    ['P1,0,G', 'Write each cell as one character'],
  ]) {
    await editor.paste(text);
    await expect(page.getByRole('alert')).toContainText(advice);
    await editor.press('Cancel');
  }
});
