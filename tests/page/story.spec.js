// These tests cover editing a game's story and theme, and check that they survive reloads, backups, links and exports.

import { formatPack, LIMITS, parseLevel, parsePack } from 'slidemaze';
import { sourceOf } from '../../src/js/ui/player/source.ts';
import { Editor, expect, fixture, onEachDevice, test } from './editor.js';

const STORY = parsePack(fixture('v3/story.json'));
/** A link keeps all of the story except its picture, which is the gem's art. */
const STORY_IN_LINK = { ...STORY, theme: { ...STORY.theme, art: { ball: STORY.theme.art.ball } } };
const LEVELS = ['S.G', 'S..G', 'S...G'].map((text) => parseLevel(text));

async function openPack(editor, pack) {
  await editor.drop({ 'pack.json': formatPack(pack, 'json') });
  await expect(editor.page.locator('.chart')).toBeVisible();
}

/** Exports the pack whose dialog is open, closes the Export dialog, and returns the parsed pack. */
async function exportedPack(editor, format = 'json') {
  await editor.press('Export');
  const { bytes } = await editor.exported(format);
  await editor.press('Close');
  return parsePack(sourceOf(String(bytes)));
}

/** Makes a PNG of random noise. Noise does not compress, so the file is as large as its dimensions allow. */
async function noise(page, width, height) {
  const address = await page.evaluate(
    (size) => {
      const canvas = Object.assign(document.createElement('canvas'), size);
      const image = new ImageData(size.width, size.height);
      for (let at = 0, seed = 1; at < image.data.length; at++) {
        seed = (seed * 48271) % 2147483647;
        image.data[at] = seed % 256;
      }
      canvas.getContext('2d').putImageData(image, 0, 0);
      return canvas.toDataURL();
    },
    { width, height },
  );
  return { name: 'noise.png', mimeType: 'image/png', buffer: Buffer.from(address.split(',')[1], 'base64') };
}

onEachDevice(() => {
  test('what is typed shows in the preview at once, and is in the game', async ({ editor, page }) => {
    await openPack(editor, { id: 'a', levels: LEVELS });
    await editor.press('Story and look');
    const preview = page.locator('.preview');
    for (const [label, text] of Object.entries({
      Title: 'Thaw',
      Author: 'Us',
      Intro: 'Once\nupon',
      'Last words': 'Bye',
    })) {
      await page.getByRole('textbox', { name: label, exact: true }).pressSequentially(text);
      await expect(preview).toContainText(text);
      await expect(preview).toBeInViewport({ ratio: 1 });
    }
    await page.getByRole('combobox', { name: 'Level' }).selectOption('1');
    for (const [label, text] of Object.entries({
      Chapter: 'Deep ice',
      'A few lines': 'Mind it',
      'What the ball': 'Ice cube',
    })) {
      await page.getByRole('textbox', { name: label }).pressSequentially(text);
      await expect(preview).toContainText(text);
    }
    await page.getByRole('combobox', { name: 'Theme' }).selectOption('night');
    await page.getByLabel('Colour: background').fill('#102030');
    await expect(preview.locator('.game')).toHaveCSS('background-color', 'rgb(16, 32, 48)');
    await page.getByLabel('Emoji: ball').fill('ice');
    await expect(page.getByText('Type or paste one emoji.')).toBeVisible();
    await page.getByLabel('Emoji: ball').fill('🧊');
    await expect(page.locator('.things svg text')).toHaveText('🧊');
    await editor.audit();
    expect(await exportedPack(editor, 'game')).toEqual({
      ...{ id: 'a', title: 'Thaw', author: 'Us', intro: 'Once\nupon', ending: 'Bye' },
      chapters: [{ title: 'Deep ice', from: 1 }],
      theme: { base: 'night', colors: { background: '#102030' }, art: { ball: '🧊' }, names: { ball: 'Ice cube' } },
      levels: LEVELS.with(1, { ...LEVELS[1], message: 'Mind it' }),
    });
    expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => /game|progress/.test(key)))).toEqual([]);
  });
});

test('a picture is scaled down to within the limit, and another file is refused', async ({ editor, page }) => {
  await openPack(editor, { levels: LEVELS });
  await editor.press('Story and look');
  const add = async (thing, file) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), editor.press(`Picture: ${thing}`)]);
    await chooser.setFiles(file);
  };
  await add('gem', { name: 'a.png', mimeType: 'image/png', buffer: Buffer.from('no picture') });
  await expect(page.getByText('This file cannot be read as a picture.')).toBeVisible();
  await add('wall', await noise(page, 900, 450));
  await add('floor', await noise(page, 128, 128));
  const sizes = () =>
    page.locator('.things img').evaluateAll((all) => all.map((each) => `${each.naturalWidth}×${each.naturalHeight}`));
  await expect.poll(sizes).toEqual(['128×128', '128×64']);
  await page.getByLabel('Emoji: wall').press('Space');
  const { art } = (await exportedPack(editor)).theme;
  expect(Object.keys(art)).toEqual(['wall', 'floor']);
  expect(art.floor.length).toBeLessThan(LIMITS.pictureLength);
});

test('a story survives a reload, a backup and each export', async ({ editor, page, browser, site }) => {
  await openPack(editor, STORY);
  await editor.reload();
  for (const format of ['json', 'text', 'game']) {
    await editor.press('My levels');
    expect(await exportedPack(editor, format)).toEqual(STORY);
  }
  await editor.press('My levels');
  await editor.press('All levels');
  const { bytes } = await editor.saved('Back up');
  // The fixture is the same backup in the format as it was first written, which must still open.
  for (const backup of [String(bytes), fixture('backup/story.json')]) {
    const other = await new Editor(await browser.newPage()).visit(site);
    await other.drop({ 'backup.json': backup });
    await other.press(STORY.title);
    expect(await exportedPack(other)).toEqual(STORY);
    await other.page.close();
  }
  await page.close();
});

test('a link carries all but the pictures, and says so', async ({ editor, page }) => {
  await openPack(editor, STORY);
  await editor.press('Share');
  await expect(page.getByRole('alert')).toContainText('A link cannot carry the pack’s pictures');
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  expect(parsePack(link)).toEqual(STORY_IN_LINK);
  await page.goto(link.replace('&edit', '&play'));
  await expect(page.locator('.title-screen .story')).toHaveText(STORY.intro);
  await editor.press('Export');
  await editor.press('The whole pack');
  expect(parsePack(String((await editor.exported('json')).bytes))).toEqual(STORY_IN_LINK);
});

test('a link with a story, as 0.6.0 wrote it, opens whole', async ({ editor, site }) => {
  const link = site + fixture('v3/story.link');
  expect(parsePack(link)).toEqual(STORY_IN_LINK);
  await editor.page.goto('about:blank');
  await editor.visit(link);
  await editor.press('Export');
  await editor.press('The whole pack');
  expect(parsePack(String((await editor.exported('json')).bytes))).toEqual(STORY_IN_LINK);
});

test('a chapter stays with its levels when one is taken out or deleted, and undo brings it back', async ({
  editor,
  page,
}) => {
  const chapters = ['One', 'Two', 'Three'].map((title, from) => ({ title, from }));
  const shown = () => page.locator('.levels li').evaluateAll((rows) => rows.map((row) => row.dataset.chapter));
  await openPack(editor, { title: 'Thaw', chapters, levels: LEVELS });
  await page.getByRole('button', { name: 'Take out of the pack' }).first().click();
  await expect.poll(shown).toEqual(['Two', 'Three']);
  await editor.press('Undo the last change to the list');
  await expect.poll(shown).toEqual(['One', 'Two', 'Three']);
  await editor.press('All levels');
  await page.locator('.levels li', { hasText: 'level 2' }).getByRole('button', { name: 'Delete' }).click();
  await editor.press('Thaw');
  await expect.poll(shown).toEqual(['One', 'Three']);
  await editor.press('Undo');
  await expect.poll(shown).toEqual(['One', 'Two', 'Three']);
});

test('with a pack open, Export and Share ask what is meant, and name a level with no way', async ({ editor, page }) => {
  await openPack(editor, { levels: [{ ...parseLevel('S#G'), title: 'Shut' }, ...LEVELS] });
  await editor.press('Close');
  for (const command of ['Export', 'Share']) {
    for (const [answer, count, warning] of [
      ['Only this level', 1, 'This level cannot be won.'],
      ['The whole pack', 4, 'players will have to skip them: Shut'],
    ]) {
      await editor.press(command);
      await editor.press(answer);
      await expect(page.getByRole('dialog')).toContainText(warning);
      const text = page.getByRole('dialog').getByRole('textbox');
      await expect(text).not.toHaveValue('');
      expect(parsePack(await text.inputValue()).levels).toHaveLength(count);
      await editor.press('Close');
    }
  }
});

test('a lone level’s message is kept, shown in play, and missed by a format with no place for it', async ({
  editor,
  page,
}) => {
  await editor.load('S.G');
  await editor.unfold('Message');
  await page.getByRole('textbox', { name: 'A few lines' }).fill('Go right.');
  await editor.reload();
  await editor.press('Play');
  await expect(page.locator('.news .story')).toHaveText('Go right.');
  await editor.press('Export');
  await page.getByLabel('Format').selectOption('csv');
  await expect(page.getByRole('alert')).toHaveText('This drops the level’s message.');
});
