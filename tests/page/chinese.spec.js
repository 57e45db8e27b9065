// These tests check that the page in Chinese shows no English, except for the names of formats, keys and products.

import { formatLevel, parseLevel, parsePack, toLevel } from 'slidemaze';
import { TILES } from '../../src/js/ui/model/tiles.ts';
import { WORDS } from '../../src/js/ui/player/words.ts';
import { explain, setLanguage } from '../../www/src/text/index.ts';
import { zh } from '../../www/src/text/zh.ts';
import { expect, test } from './editor.js';
import { mapOf } from './map.js';

const NAMES =
  'slidemaze English JSON HTML KB MB CSV PNG SVG JavaScript Tiled Moving AI Dijkstra MiB Chrome Firefox Safari Mac';
const KEYS = 'Ctrl Cmd Shift Alt Esc';
/** These words are quoted from level files: some of their keys, and the letters that mark a goal. */
const CODE = 'meta start goal title message intro GFE';
const ALLOWED = new Set(`${NAMES} ${KEYS} ${CODE}`.split(' '));

const englishIn = (texts) => texts.filter((text) => text.match(/[a-z]{2,}/gi)?.some((word) => !ALLOWED.has(word)));

/**
 * Returns every text that the page shows or gives to a screen reader. It skips the contents of fields and `pre` blocks,
 * which are the user's text or a level's.
 */
const wordsOn = (page) =>
  page.evaluate(() => {
    const names = ['aria-label', 'title', 'placeholder', 'alt'];
    const texts = [...document.querySelectorAll('body :not(textarea, pre, pre *)')].flatMap((element) => [
      ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
      ...names.flatMap((name) => element.getAttribute(name) ?? []),
      // The browser would add its own text to a visible file input or a form that it validates, so those fail too.
      ...(element.matches('input[type=file]:not([hidden]), form:not([novalidate])') ? [element.outerHTML] : []),
    ]);
    return [document.title, ...texts];
  });

test('every entry of the table is Chinese', () => {
  // This proxy can stand in for any argument of a message: a number, a list or a record of values.
  const anything = new Proxy([1], { get: (list, key) => list[key] ?? (typeof key === 'string' ? 1 : undefined) });
  const textsOf = (entry) => {
    if (typeof entry === 'object') return Object.values(entry).flatMap(textsOf);
    return String(typeof entry === 'function' ? entry(anything, anything, anything, anything) : entry);
  };
  const texts = textsOf({ ...zh, language: '', otherLanguage: '', player: WORDS.zh });
  expect(texts.length).toBeGreaterThan(400);
  expect(englishIn(texts)).toEqual([]);
});

test('what an error quotes is Chinese too, but for the file’s own words', async () => {
  await setLanguage('zh');
  const ball = (more) => ({ puzzle: 'ball', grid: [Array(300).fill(0)], start: [0, 0], goal: [0, 1], ...more });
  const row = (length) => Array.from({ length }, (_, col) => [0, col + 2]);
  const pack = (more) => ({ slidemaze: 3, levels: [ball()], ...more });
  const large = { grid: Array(300).fill(Array(300).fill(0)) };
  const levels = [
    ...[{ gems: row(65) }, { crates: row(33) }, { rocks: row(129) }, { goals: row(33).map((at) => ({ at })) }],
    ...TILES.flatMap(({ key, shape, field }) => {
      const on = (at) => ({ [key]: [field ? { at, [field]: { slant: '/', heading: 'up' }[field] } : at] });
      return shape === 'cell'
        ? [on([0, 0]), on([0, 1]), on([5, 5]), { ...on([0, 2]), tilt: true }, { ...on([0, 2]), ...large }]
        : [];
    }),
    ...['0', [[0, 0]], {}, [0]].flatMap((odd) => [{ start: odd }, { grid: [[0, odd]] }]),
  ].map(ball);
  const packs = [{ chapters: [{ title: '甲' }] }, { theme: { colors: { 乙: '#fff' } } }, { theme: '丙' }].map(pack);
  const refusals = [...levels, ...packs].flatMap((value) =>
    [() => parsePack(JSON.stringify(value)), () => value.grid && toLevel(value)].flatMap((read) => {
      try {
        read();
        return [];
      } catch (error) {
        const own = new Set(JSON.stringify(value).match(/[a-z]+/gi));
        // An error may quote English from the file, such as a key or a value, but only for these reasons.
        const quotes = ['bad-value', 'bad-cell', 'unexpected'].includes(error.reason);
        return explain(error).replace(/[a-z]+/gi, (word) => (quotes && own.has(word) ? '' : word));
      }
    }),
  );
  await setLanguage('en');
  expect(refusals.length).toBeGreaterThan(100);
  expect(englishIn(refusals)).toEqual([]);
});

test('names that the page gave in English follow the language, and the user’s own do not', async ({ editor, page }) => {
  await editor.press('Save');
  for (const isPack of [false, true]) {
    await editor.press('Generate');
    await page.getByLabel('Seed').fill('7');
    if (isPack) await editor.press('A pack');
    if (isPack) await editor.field('Levels').fill('1');
    await editor.press('Generate');
    if (!isPack) await editor.pick();
    await expect(page.locator('#name')).toHaveAttribute('placeholder', isPack ? /^Pack from/ : 'Seed 7');
  }
  await editor.press('New pack');
  await page.getByLabel('Name of the pack').fill('Gems');
  await editor.press('New pack');
  await editor.press('All levels');
  await page.getByRole('button', { name: 'Duplicate' }).first().click();
  await editor.press('New');
  await editor.load(formatLevel({ ...parseLevel('S.G'), title: 'Level 9' }, 'json'));
  const english = await editor.names();
  await editor.press('Close');
  await editor.press('中文');
  await editor.reload();
  await editor.press('我的关卡');
  await expect(page.locator('.levels strong')).toHaveText([
    'Level 9',
    '关卡 1',
    '种子 7 的关卡包，第 1 关（副本）',
    '种子 7 的关卡包，第 1 关',
    '种子 7',
    '1210，示例 1',
  ]);
  await expect(page.locator('.tabs button')).toHaveText([
    '全部关卡',
    '种子 7 的关卡包',
    'Gems',
    '关卡包 1',
    '新建关卡包',
  ]);
  await editor.press('关闭');
  await editor.press('English');
  expect(await editor.names()).toEqual(english);
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('the page and its errors are in Chinese, until English is chosen', async ({ editor, page }) => {
    await expect(editor.status).toContainText('11 步');
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
    await editor.paste('[[0,1],[0,}');
    await expect(page.getByRole('alert')).toHaveText('第 1 行，第 11 列：这里不应出现 "}"。');
    await editor.press('取消');
    await expect(page).toHaveTitle('1210，示例 1 · slidemaze');
    await editor.press('English');
    await expect(page).toHaveTitle('1210, first example · slidemaze');
    await editor.reload();
    await expect(editor.status).toContainText('11 moves');
  });

  test('no dialog, notice or accessible name has English in it', async ({ editor, page, site }) => {
    const { commands, groups, actions } = zh;
    /** Waits until `words` is visible, and then asserts that the page has no English. */
    const sees = async (words) => {
      await expect(page.getByText(words).filter({ visible: true }).first()).toBeVisible();
      expect(englishIn(await wordsOn(page))).toEqual([]);
    };
    const presses = async (name, words = name) => {
      await editor.press(name);
      await sees(words);
    };
    const brings = async (files, words) => {
      await editor.drop(files);
      await sees(words);
    };

    for (const name of ['levels', 'examples', 'generate', 'open', 'export', 'share', 'keys']) {
      await presses(commands[name]);
      await editor.keys('Escape');
    }
    for (const fold of [groups.rules, groups.arrange, groups.improve]) await editor.unfold(fold);
    await presses(commands.shiftLeft, zh.refusals.noRoomToShift);
    await presses(zh.sides.right.remove, zh.losses.pulled.goal);
    await editor.field(zh.fields.rows).fill('0');
    await presses(actions.resize, '之间的整数');
    await editor.unfold(groups.rules);
    await page.getByLabel(zh.fields.noTraps).check();
    await presses(zh.repair.propose, /总会有死局|没有找到|翻转 \d/);

    await editor.press(commands.examples);
    await presses('505：滚动最少不等于最短', zh.search.notes.breadthFirst);
    for (const name of Object.values(zh.search.names)) {
      await editor.press(name);
      await page.getByRole('slider').press('End');
      await sees('错误答案');
    }
    for (const overlay of Object.keys(zh.overlays)) {
      await page.getByLabel(groups.overlay).selectOption(overlay);
      await sees('8 格');
    }
    await editor.field(zh.repair.from).fill('90');
    await presses(zh.repair.propose, '至少 90 步');
    await editor.field(zh.repair.from).fill('7');
    await presses(zh.repair.propose, /^翻转 \d/);
    await editor.press(commands.discard);
    await editor.press(commands.moreTools);
    for (const name of ['land', 'pit', 'mirror', 'portal', 'fence', 'gem', 'blocker', 'lock', 'select'])
      await presses(commands[name] ?? commands[`${name}Brush`], zh.toolNotes[name]);
    await editor.draw([2, 1], [2, 2]);
    await editor.draw([2, 1], [2, 0]);
    await sees('在此放下');
    await presses(commands.putDown, '已丢弃');
    await presses(commands.play, '最优为');
    await presses(WORDS.zh.commands.hint, '提示：');
    await presses(WORDS.zh.commands.rules, WORDS.zh.touch);
    await editor.press(commands.edit);

    await editor.press(commands.export);
    for (const format of Object.keys(zh.export.formats)) {
      await page.getByLabel(zh.export.format).selectOption(format);
      await expect(page.getByRole('button', { name: zh.export.download })).toBeEnabled();
      await sees(commands.export);
    }
    await editor.keys('Escape');
    await editor.press(commands.generate);
    await editor.unfold(zh.generate.tiles);
    for (const [count, words] of Object.entries({ '-1': '之间的整数', 200: zh.generate.tooManyTiles })) {
      await editor.field(zh.generate.tileCounts.pit).fill(count);
      await presses(commands.generate, words);
    }
    await editor.field(zh.generate.tileCounts.pit).fill('');
    await presses(zh.generate.aPack, zh.generate.count);
    // Fix the seed, because not every seed's pack has a trap.
    await page.getByRole('textbox', { name: zh.generate.seed, exact: true }).fill('1');
    await presses(commands.generate, /^\d+ 次滚动 · 难度/);
    await page.getByLabel(zh.packs.asks.noTraps).check();
    await sees('个死局');
    await presses(commands.share, zh.share.packNote);
    await presses(zh.share.toPlay, zh.share.copied);
    await editor.press(actions.close);
    await presses(zh.packs.back);
    await presses(zh.packs.delete, '已删除');
    await editor.press(actions.close);

    await brings({ 甲: '[[0,0],[0,0]]' }, '没有起点和终点');
    await brings({ 乙: 'S..', 丙: mapOf(['start', 0]) }, '已打开 2 个文件');
    for (const [text, words] of Object.entries({
      'S.?G': '不是已知的格子',
      'S.\n..G': '这一行有',
      '{"grid":[[0,0]],"start":[0,0],"goal":[0,5]}': '棋盘之外',
      '{"slidemaze":"backup","version":1,"lev': '备份已损坏',
    })) {
      await brings({ 丁: text }, words);
      await editor.press(actions.cancel);
    }
    await page.goto(`${site}#sm1.A`);
    await sees('无法打开此链接');
    await editor.fillStorage();
    await editor.drop({ 戊: 'S.G' });
    await sees(zh.unsaved.full);
  });
});
