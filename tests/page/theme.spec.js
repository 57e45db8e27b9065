// These tests cover a game's themes, sounds, animations and story screens.

import { readFileSync } from 'node:fs';
import { parseLevel, parsePack } from 'slidemaze';
import { contrast } from '../../src/js/ui/look/colours.ts';
import { withNames } from '../../src/js/ui/player/naming.ts';
import { WORDS } from '../../src/js/ui/player/words.ts';
import { skinFor } from '../../src/js/ui/theme/skin.ts';
import { BALL_INK, expect, fixture, textOf, underEyes } from './editor.js';
import { keysFor, test } from './game.js';

const LANTERN = parsePack(readFileSync(new URL('../../examples/last-lantern.txt', import.meta.url), 'utf8'));
const THEMES = ['ice', 'night', 'paper'];
const level = (...lines) => parseLevel(textOf(...lines));

/** This level has one of each tile, and a ball and a goal of a second colour. */
const EVERY_TILE = level('S.#~O/\\*B>', '%x=HkD$rRG', '1.1.......');

test('the example is won from its title card to its ending', async ({ game, page }) => {
  await page.goto(game.addressOf(LANTERN));
  await expect(page.locator('.title-screen')).toContainText('by the slidemaze project');
  await expect(page.locator('.story')).toHaveText(LANTERN.intro);
  await game.audit();
  await game.keys('Enter');
  await expect(page.locator('.news li')).toHaveText([/^The spark rolls/, '🏮Bring the spark to rest on the lantern.']);
  for (const [index, each] of LANTERN.levels.entries()) {
    const chapter = LANTERN.chapters.findLast(({ from }) => from <= index).title;
    await expect(page.locator('.banner')).toHaveText(`${each.title} ${chapter} · Level ${index + 1} of 10`);
    await expect(page.locator('.news .story')).toHaveText(each.message);
    await game.keys(...keysFor(each));
    await expect(game.status).toContainText('that cannot be beaten');
    await game.keys('Enter');
  }
  await expect(page.locator('.story')).toHaveText(LANTERN.ending);
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(['The shore', 'Thin ice', 'The harbour']);
  await game.press('Story');
  await page.locator('.story').click();
  await expect(game.status).toBeVisible();
});

test('a single level, and a game that has been begun, go straight to the board', async ({ game, page }) => {
  await page.goto(game.addressOf({ title: 'One', author: 'Us', levels: [level('S.G')] }));
  await expect(game.status).toBeVisible();
  await game.open(LANTERN);
  await game.keys('d');
  await page.reload();
  await expect(game.status).toContainText('1 roll');
});

test('in each theme every figure stands out from the floor, and the text from any background', () => {
  for (const base of THEMES) {
    const { palette, figures, piece, goal } = skinFor({ base });
    for (const [name, shown] of Object.entries({ ...figures, piece: piece(0), lone: goal(0, 6) })) {
      const inks = shown.flatMap(({ fill, stroke }) => [fill, stroke]).filter((ink) => ink?.length === 7);
      expect(Math.max(...inks.map((ink) => contrast(ink, palette.floor))), `${base} ${name}`).toBeGreaterThan(3);
    }
    for (const background of [undefined, '#fff', '#000', '#777', '#f00', '#0a0', '#ff0', '#36f']) {
      const { variables } = skinFor({ base, colors: background && { background } });
      for (const ink of ['--text', '--muted', '--accent'])
        for (const ground of ['--page', '--panel', '--hover'])
          expect(contrast(variables[ink], variables[ground]), `${base} ${background} ${ink}`).toBeGreaterThan(4.5);
      expect(contrast(variables['--accent'], variables['--on-accent'])).toBeGreaterThan(4.5);
    }
  }
});

for (const theme of THEMES) {
  test(`in greyscale, ${theme} shows each tile unlike any other and unlike the floor`, async ({ game, page }) => {
    await game.open({ theme, levels: [EVERY_TILE] });
    await game.keys('Escape');
    await game.audit();
    const cells = [...Array(20).keys()].map((cell) => [Math.floor(cell / 10), cell % 10]).concat([[2, 0]]);
    const corners = await Promise.all(cells.map(([row, col]) => game.at(row - 0.5, col - 0.5)));
    const greys = await page.evaluate((corners) => {
      const side = corners[1][0] - corners[0][0];
      const context = new OffscreenCanvas(32, 32).getContext('2d', { willReadFrequently: true });
      return corners.map(([x, y]) => {
        for (const canvas of document.querySelectorAll('canvas')) {
          const { left, top } = canvas.getBoundingClientRect();
          context.drawImage(canvas, x - left, y - top, side, side, 0, 0, 32, 32);
        }
        const { data } = context.getImageData(0, 0, 32, 32);
        return Array.from(
          { length: 1024 },
          (_, at) => 0.3 * data[4 * at] + 0.59 * data[4 * at + 1] + 0.11 * data[4 * at + 2],
        );
      });
    }, corners);
    // The most similar pair is the two goals, which differ only in the small mark of their colour.
    for (const [index, grey] of greys.entries()) {
      for (const [other, otherGrey] of greys.slice(0, index).entries()) {
        const differing = grey.filter((value, at) => Math.abs(value - otherGrey[at]) > 40).length;
        expect(differing, `${cells[index]} and ${cells[other]}`).toBeGreaterThan(25);
      }
    }
  });
}

test('the maker’s colours and pictures are drawn, and the words stay text', async ({ game, page }) => {
  const { theme } = parsePack(fixture('v3/story.json'));
  const text = '<img src=x onerror=alert(1)> </script> $&';
  const words = { author: text, intro: text, ending: text, chapters: [{ title: text, from: 0 }] };
  const levels = [{ ...level('S#*', '..G'), message: text }];
  await game.open({ ...words, levels, theme: { ...theme, colors: { floor: '#123' }, names: { goal: text } } });
  // The fixture's picture of a gem is a magenta square.
  await expect.poll(() => game.colour('#pieces', 0, 2)).toBe('255,0,255,255');
  expect(await game.colour('#board', 0.62, 0.3)).toBe('17,34,51,255');
  await expect(page.locator('.news .story')).toHaveText(text);
  await expect(page.locator('.news li').nth(1)).toHaveText(`Bring the ball to rest on the ${text}.`);
  await expect(page.locator('img')).toHaveCount(0);
});

test('a picture that is damaged leaves the theme’s own figure', async ({ game }) => {
  await game.open({ theme: { art: { ball: 'data:image/png;base64,AAAA' } }, levels: [level('S.G')] });
  await expect.poll(() => game.colour('#pieces', ...underEyes(0, 0))).toBe(BALL_INK);
});

test('the maker’s names take the right article, and a goal with art is no ring', () => {
  const { rules, ballIn } = withNames(WORDS.en, { names: { ball: 'otter' }, art: { goal: '🏠' } });
  expect([rules.gem, rules.key, ballIn('Red', 2)]).toEqual([
    'Roll an otter over every gem: until then, no goal counts.',
    'An otter takes the keys that it rolls over.',
    'Red otter 2',
  ]);
  const rulesFor = (ball) => withNames(WORDS.en, { names: { ball } }).rules;
  expect([rulesFor('Pip').roll, rulesFor('unicorn').key]).toEqual([
    expect.stringMatching(/^Pip rolls/),
    expect.stringMatching(/^A unicorn/),
  ]);
  expect(withNames(WORDS.zh, { names: { ball: '企鹅', goal: '家' } }).rules.stop).toBe('让企鹅停在家上。');
});

/** Counts the audio contexts that the page opens and the audible sounds that it starts, in the global `heard`. */
const listen = (page) =>
  page.addInitScript(() => {
    const heard = { devices: 0, sounds: 0 };
    const [Device, { start }] = [AudioContext, AudioBufferSourceNode.prototype];
    AudioBufferSourceNode.prototype.start = function () {
      heard.sounds += Number(this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01));
      start.call(this);
    };
    const counting = { construct: () => ++heard.devices && new Device() };
    Object.assign(globalThis, { heard, AudioContext: new Proxy(Device, counting) });
  });

test('nothing sounds before the first input, or once it is muted, which is remembered', async ({ game, page }) => {
  const heard = () => page.evaluate('heard');
  await listen(page);
  await game.open(level('S*.', '#..', '.G#'));
  expect(await heard()).toEqual({ devices: 0, sounds: 0 });
  await expect(async () => {
    await game.keys('r', 'd');
    await page.waitForTimeout(400);
    expect((await heard()).sounds).toBeGreaterThan(2);
  }).toPass();
  await game.keys('m');
  await game.reload();
  await expect(page.getByRole('button', { name: 'Sound' })).toHaveAttribute('aria-pressed', 'false');
  await game.keys('s', 'a', 'u');
  await page.waitForTimeout(400);
  expect(await heard()).toEqual({ devices: 0, sounds: 0 });
});

/** Stops the page's clock, presses a key, and returns a snapshot of the animated canvas at each of `times`, in ms. */
async function framesAfter(page, key, times) {
  await page.evaluate('performance.now = () => 0');
  await page.keyboard.press(key);
  const frames = [];
  for (const ms of times) {
    await page.evaluate(`performance.now = () => ${ms}`);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    frames.push(await page.locator('#pieces').evaluate((canvas) => canvas.toDataURL()));
  }
  return frames;
}

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`with motion set to ${reducedMotion}, moves have their moments or none`, async ({ game, page }) => {
    await page.emulateMedia({ reducedMotion });
    // Each case has a time, in ms, at which its roll has ended but its effect is still playing.
    const cases = { nudge: ['S#G', 50], bump: ['S.#G', 200], fall: ['SO.G', 350], win: ['S.G', 700] };
    for (const [name, [row, ms]] of Object.entries(cases)) {
      await game.open(level(row));
      const [during, after] = await framesAfter(page, 'd', [ms, 5000]);
      expect(during === after, name).toBe(reducedMotion === 'reduce');
    }
  });
}

test('no animation holds up a move', async ({ game, page }) => {
  await game.open(LANTERN.levels[1]);
  await page.evaluate('performance.now = () => 0');
  await game.keys(...keysFor(LANTERN.levels[1]));
  await expect(game.status).toContainText('You win');
});
