// These tests cover what the editor shows about a level: its statistics, its route, the overlays and the stepped
// search.

import { analyze, formatLevel, parseLevel, solve } from 'slidemaze';
import { expect, OPEN_BALL, test } from './editor.js';

const CLEAR = '0,0,0,0';
const PIECE = '28,100,209,255';

/** Steps a search to its end, and returns the text of `sentence` after each step. */
async function sentencesToEnd(sentence, slider) {
  const sentences = [];
  for (let step = Number(await slider.getAttribute('max')); step > 0; step--) {
    await slider.press('ArrowRight');
    sentences.push(await sentence.textContent());
  }
  return sentences;
}

test('the counts and the figures of a cell are shown', async ({ editor, page }) => {
  await editor.load(OPEN_BALL);
  await expect(page.locator('#counts dd')).toHaveText(['2', '2', '0']);
  await expect(page.locator('#moves')).toHaveText('↓ →');
  await page.mouse.move(...(await editor.at(4, 0)));
  await expect(page.locator('#figures')).toHaveText('[4, 0] floor · from start: 4 · to goal: 5');
});

test('the route steps, plays and pauses', async ({ editor, page }) => {
  const slider = page.getByRole('slider');
  await editor.press('Step forward');
  await expect.poll(() => editor.colour('#pieces', 0, 2)).toBe(PIECE);
  await editor.press('Step back');
  await expect.poll(() => editor.colour('#pieces', 0, 0)).toBe(PIECE);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await editor.press('Play route');
  await page.clock.runFor(1200);
  await editor.press('Pause route');
  await page.clock.runFor(2000);
  await expect(slider).toHaveValue('3');
  await editor.press('Play route');
  await page.clock.runFor(9000);
  await expect(slider).toHaveValue('11');
});

test('with reduced motion, the piece does not slide', async ({ editor, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await editor.load(OPEN_BALL);
  await page.evaluate(() => {
    performance.now = () => 0;
  });
  await editor.press('Step forward');
  expect([await editor.colour('#pieces', 0, 0), await editor.colour('#pieces', 4, 0)]).toEqual([CLEAR, PIECE]);
});

test('with no way through it shows what can be reached, why, and the rule that would do', async ({ editor, page }) => {
  await editor.load('S.G..\n.....');
  await expect(editor.status).toContainText('never rests on it. The other finish rule solves it.');
  await expect(page.getByLabel('Legend')).toContainText('Can be reached');
  expect(await editor.colour('#board', 1, 4)).not.toBe(await editor.colour('#board', 1, 3));
  await page.getByLabel('Overlay').selectOption('whatIf');
  await expect(page.getByLabel('Legend')).toContainText('Makes it solvable');
  await editor.press('Let the goal catch the ball');
  await expect(editor.status).toContainText('2 cells');
});

test('each overlay marks the board and has a legend', async ({ editor, page }) => {
  const legends = { fromStart: '11 from the start', toGoal: '11 to the goal', traps: 'A trap', whatIf: 'impossible' };
  const plain = await editor.colour('#board', 0, 2);
  for (const [overlay, legend] of Object.entries(legends)) {
    await page.getByLabel('Overlay').selectOption(overlay);
    await expect(page.getByLabel('Legend')).toContainText(legend);
    expect(await editor.colour('#board', 0, 2)).not.toBe(plain);
  }
});

test('a board past the limit of an overlay says so, and still solves', async ({ editor, page }) => {
  await editor.load(OPEN_BALL);
  await page.getByLabel('Overlay').selectOption('whatIf');
  await editor.resize(300, 300);
  await editor.press('Snake');
  await expect(editor.status).toContainText('597 moves');
  await expect(page.getByLabel('Legend')).toContainText('too large for what-if');
  await page.getByLabel('Overlay').selectOption('traps');
  await editor.resize(4100, 4100);
  await expect(editor.status).toContainText('597 moves');
  await expect(page.getByLabel('Legend')).toContainText('too large for overlays');
});

test('an answer to an earlier board is never shown', async ({ editor, page }) => {
  const codes = ['S.G', 'S...G'].map((text) => formatLevel(parseLevel(text), 'code'));
  const shown = await page.evaluateHandle(async (codes) => {
    const texts = [];
    const headline = document.getElementById('headline');
    for (const code of codes) {
      location.hash = code;
      await Promise.resolve();
      texts.push(headline.textContent);
    }
    new MutationObserver(() => texts.push(headline.textContent)).observe(headline, {
      characterData: true,
      subtree: true,
    });
    return texts;
  }, codes);
  await expect(editor.status).toContainText('4 cells');
  expect(await shown.jsonValue()).toEqual(['Solving…', 'Solving…', '4 cells']);
});

/**
 * Starts to record the texts that are drawn on a canvas, and returns a handle to the list. Clearing the board empties
 * the list.
 */
const watchGlyphs = (page) =>
  page.evaluateHandle(() => {
    const glyphs = [];
    const { clearRect, fillText } = CanvasRenderingContext2D.prototype;
    Object.assign(CanvasRenderingContext2D.prototype, {
      clearRect(...box) {
        if (this.canvas.id === 'board') glyphs.length = 0;
        clearRect.apply(this, box);
      },
      fillText(text, ...at) {
        glyphs.push(text);
        fillText.call(this, text, ...at);
      },
    });
    return glyphs;
  });

test('each of the snake’s poses has its own mark, and the goal hides none', async ({ editor, page }) => {
  const { traps, reachable } = analyze(await editor.level());
  const glyphs = await watchGlyphs(page);
  await page.getByLabel('Overlay').selectOption('traps');
  await expect.poll(async () => (await glyphs.jsonValue()).filter((glyph) => glyph === '×').length).toBe(traps);
  await page.getByLabel('Overlay').selectOption('fromStart');
  await expect.poll(async () => (await glyphs.jsonValue()).filter((glyph) => /\d/.test(glyph)).length).toBe(reachable);
  await editor.load(OPEN_BALL);
  await expect.poll(() => editor.colour('#pieces', 3.9, 4.9)).not.toBe('180,95,6,255');
});

test('a thin stroke shows on a huge board', async ({ editor, page }) => {
  const rows = Array.from({ length: 2000 }, (_, row) =>
    (row % 100 === 51 ? '.#'.padEnd(1999, '#') : '').padEnd(2000, '.'),
  );
  await editor.openFile('huge.txt', `S${rows.join('\n').slice(1, -1)}G`);
  await expect(editor.status).toContainText('3,998 cells');
  const strokesShown = () =>
    page.locator('#board').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(canvas.width / 2, 0, 1, canvas.height);
      const isDark = (at) => data[at + 3] === 255 && data[at] < 170;
      return data.filter((_, at) => at % 4 === 0 && isDark(at) && !isDark(at - 4)).length;
    });
  await expect.poll(strokesShown).toBe(20);
});

test('the search is stepped, and a cost is lowered on the way to the answer', async ({ editor, page }) => {
  await editor.example('505: fewest rolls, not shortest');
  await editor.press('Dijkstra');
  const level = await editor.level();
  const [shortest, fewest] = [solve(level), solve({ ...level, metric: 'moves' })];
  expect(fewest.moves.length).toBeLessThan(shortest.moves.length);
  const [sentence, slider] = [page.locator('#search-step'), page.getByRole('slider')];
  await expect(sentence).toContainText('joins the frontier at cost 0');
  const sentences = await sentencesToEnd(sentence, slider);
  expect(sentences.join()).toContain('its cost falls from');
  expect(sentences.at(-1)).toContain(`the answer is ${shortest.cost}.`);
});

test('the example’s breadth-first walk comes to the sentence that names its mistake', async ({ editor, page }) => {
  await editor.example('505: fewest rolls, not shortest');
  const [sentence, slider] = [page.locator('#search-step p'), page.getByRole('slider')];
  await expect(sentence).toContainText('joins the queue');
  const sentences = await sentencesToEnd(sentence, slider);
  expect(sentences.filter((text) => text.includes('mistake'))).toEqual([
    'Going down reaches [4, 4] at 8, which beats its 10. But it has been seen, so this is ignored: that is the mistake.',
  ]);
});

test('breadth-first search is stepped to its wrong answer, and both routes are drawn', async ({ editor, page }) => {
  await editor.example('505: fewest rolls, not shortest');
  // On this board the search never discards a shorter route. Its only mistake is to stop too soon.
  await editor.load('..S..\n..##.\n#....\n#....\nG....');
  const [sentence, slider] = [page.locator('#search-step p'), page.getByRole('slider')];
  await expect(sentence).toHaveText('The start, [0, 2], joins the queue at cost 0.');
  await expect(page.getByLabel('Legend')).not.toContainText('final');
  await slider.press('ArrowRight');
  await expect(sentence).toContainText('has been in the queue longest');
  const drawn = () => Promise.all([editor.colour('#pieces', 2, 4.06), editor.colour('#pieces', 2, 0.58)]);
  expect(await drawn()).toEqual([CLEAR, CLEAR]);
  for (const [algorithm, answer] of Object.entries({
    'Breadth-first': 'answers 10. That is the mistake',
    Dijkstra: 'the answer is 8.',
  })) {
    await editor.press(algorithm);
    await slider.press('End');
    await expect(sentence).toContainText(answer);
    await expect(page.locator('#dispute li')).toHaveText([/: 3 rolls and 10 cells/, /: 5 rolls and 8 cells/]);
    const [fewest, shortest] = (await drawn()).map((colour) => colour.split(',').map(Number));
    expect([fewest[0] > fewest[2], shortest[2] > shortest[0]]).toEqual([true, true]);
  }
  await editor.audit();
  await editor.load(OPEN_BALL);
  await slider.press('End');
  await expect(sentence).toContainText('the answer is 9.');
  await expect(page.locator('#dispute')).toHaveCount(0);
});

for (const [colorScheme, width] of [
  ['light', 1200],
  ['dark', 390],
]) {
  test(`axe finds nothing serious, and nothing overflows: ${colorScheme}, ${width} wide`, async ({ editor, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await page.getByText('Rules and size').click();
    await page.getByLabel('Overlay').selectOption('traps');
    await editor.stroke([[0, 4]]);
    await editor.audit();
    for (const name of ['Examples', 'Generate', 'Open', 'Export', 'Share', 'My levels', 'Keys']) {
      await editor.press(name);
      await editor.audit();
      await editor.keys('Escape');
    }
    await editor.press('Play');
    await editor.audit();
  });
}

test('what-if says nothing of a cell that cannot be a wall', async ({ editor, page }) => {
  await editor.load('slidemaze: 2\nS.G\n~O.');
  const plain = await editor.colour('#board', 0, 0);
  await page.getByLabel('Overlay').selectOption('whatIf');
  await page.mouse.move(...(await editor.at(0, 1)));
  await expect(page.locator('#figures')).toContainText('if flipped: no way');
  for (const [row, col] of [
    [0, 0],
    [0, 2],
    [1, 0],
    [1, 1],
  ]) {
    await page.mouse.move(...(await editor.at(row, col)));
    await expect(page.locator('#figures')).toContainText(`[${row}, ${col}]`);
    await expect(page.locator('#figures')).not.toContainText('flipped');
  }
  expect(await editor.colour('#board', 0, 0)).toBe(plain);
});

test('a trap that depends on the gems is marked', async ({ editor, page }) => {
  await editor.load('slidemaze: 2\nG....\n.....\n##..S\n.....\n..*#*');
  const level = await editor.level();
  const { traps, fromStart, toGoal } = analyze(level);
  expect([traps, fromStart.some((cost, cell) => cost >= 0 && toGoal[cell] < 0)]).toEqual([9, false]);
  await page.getByLabel('Overlay').selectOption('traps');
  await expect(page.locator('#legend')).toContainText('×?Sometimes a trap');
  let [marked, counted] = [0, 0];
  for (const cell of fromStart.keys()) {
    if (fromStart[cell] < 0) continue;
    const at = [Math.floor(cell / 5), cell % 5];
    await page.mouse.move(...(await editor.at(...at)));
    await expect(page.locator('#figures')).toContainText(`[${at.join(', ')}]`);
    const count = Number(/(\d+) trap/.exec(await page.locator('#figures').textContent())?.[1] ?? 0);
    expect((await editor.colour('#board', ...at)) === '255,231,163,255').toBe(count > 0);
    [marked, counted] = [marked + Math.sign(count), counted + count];
  }
  expect([marked > 0, counted]).toEqual([true, traps]);
});

test('a pack does not pass a level that is too large to count', async ({ editor, page }) => {
  const open = { ...parseLevel('S.G'), grid: Array(30).fill(Array(30).fill(0)), goal: [0, 29] };
  const blockers = [5, 10, 15, 20, 25].map((at) => [at, at]);
  await editor.paste(JSON.stringify([parseLevel('S.G'), { ...open, blockers }]));
  await expect(page.locator('.levels .aside').last()).toHaveText('29 cells');
  for (const name of ['Require one solution', 'Require no traps']) {
    await page.getByLabel(name).check();
    await expect(page.locator('.levels .error')).toHaveText(['? Not known: too large to count']);
    await expect(page.locator('.chart b')).toHaveText(['1', '?2']);
    await page.getByLabel(name).uncheck();
  }
});
