// These tests cover Improve, which repairs a level to meet constraints, and the validation of the editor's forms.

import { analyze, generate, parseLevel, repair, solve } from 'slidemaze';
import { expect, OPEN_BALL, onEachDevice, test } from './editor.js';

const GENERATED = generate({ puzzle: 'ball', rows: 12, cols: 12, seed: '1', minMoves: 15, unique: true });

async function ask(editor, from, to, ...checks) {
  await editor.field('Moves from').fill(from);
  await editor.field('Moves to').fill(to);
  for (const name of ['One solution', 'No traps']) await editor.page.getByLabel(name).setChecked(checks.includes(name));
  await editor.press('Propose a change');
}

async function lock(editor, from, to) {
  await editor.press('More tools');
  await editor.press('Select');
  await editor.scrawl([from, to], 0.2);
  await editor.page.locator('.tools').getByRole('button', { name: 'Lock cells', exact: true }).click();
}

/** Returns the locator of the error message beside a number field. */
const complaintAt = (editor, name) => editor.page.locator('.field', { has: editor.field(name) }).getByRole('alert');

onEachDevice(() => {
  test('a locked drawing becomes what is asked, in one step', async ({ editor, page }) => {
    await editor.load(JSON.stringify(GENERATED));
    await lock(editor, [0, 0], [4, 11]);
    await editor.unfold('Improve');
    await ask(editor, '20', '20', 'One solution', 'No traps');
    const proposal = page.getByText(/^Flip \d+ cells?: 20 moves, 1 solution, 0 traps\.$/);
    const flips = Number.parseInt((await proposal.textContent()).slice('Flip'.length), 10);
    await editor.audit();
    expect(await editor.level()).toEqual(GENERATED);
    await editor.press('Accept');
    const level = await editor.level();
    expect([solve(level).moves.length, analyze(level).solutions, analyze(level).traps]).toEqual([20, 1, 0]);
    expect(level.grid.slice(0, 5)).toEqual(GENERATED.grid.slice(0, 5));
    expect(level.grid.flat().filter((cell, index) => cell !== GENERATED.grid.flat()[index])).toHaveLength(flips);
    await editor.press('Propose a change');
    await expect(page.getByRole('alert')).toHaveText('It is already as you ask: 20 moves, 1 solution, 0 traps.');
    await editor.press('Undo');
    expect(await editor.level()).toEqual(GENERATED);
  });

  test('Fix it for me is shown before it is accepted, and spares locked cells', async ({ editor, page }) => {
    const text = 'S.G..\n.....';
    const { level: mended, flips } = repair(parseLevel(text), { seed: 1 });
    await editor.load(text);
    await editor.press('Fix it for me');
    await expect(page.getByRole('alert')).toContainText(
      `Flip 1 cell: 4 moves, ${solve(mended).cost} cells, 1 solution`,
    );
    expect(await editor.picture()).toBe(text);
    await editor.press('Accept');
    expect(await editor.level()).toEqual(mended);
    await editor.press('Undo');
    await editor.press('More tools');
    await editor.press('Lock cells');
    await editor.draw(flips[0]);
    await editor.press('Fix it for me');
    await editor.press('Accept');
    const repaired = await editor.level();
    expect([repaired.grid[flips[0][0]][flips[0][1]], solve(repaired) !== null]).toEqual([0, true]);
  });

  test('a wrong value is named beside its field, even under a fold, until it is corrected', async ({
    editor,
    page,
  }) => {
    await editor.press('Generate');
    await editor.unfold('Tiles');
    await editor.field('Pits').fill('-1');
    await editor.unfold('Tiles');
    await editor.press('Generate');
    await expect(complaintAt(editor, 'Pits')).toHaveText('A whole number from 0 to 4,096.');
    await expect(complaintAt(editor, 'Pits')).toBeInViewport();
    await expect(editor.field('Pits')).toBeFocused();
    await editor.audit();
    await editor.field('Pits').fill('200');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await editor.unfold('Tiles');
    await editor.press('Generate');
    await expect(page.locator('details').getByRole('alert')).toContainText('These tiles do not fit on the board.');
    await expect(page.getByRole('alert')).toBeInViewport();
    await editor.field('Pits').fill('');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
});

test('each try is another change, until there is no other', async ({ editor, page }) => {
  await editor.load('S.G..\n.....');
  const seen = [];
  for (let isLast = false; !isLast; ) {
    await editor.press('Fix it for me');
    for (const _ of seen) await editor.press('Try another');
    isLast = (await page.getByText(/^Flip/).textContent()).includes('No other change was found.');
    await editor.press('Accept');
    expect(solve(await editor.level())).not.toBeNull();
    if (!isLast) seen.push(await editor.rows());
    await editor.press('Undo');
  }
  expect(seen.length).toBeGreaterThan(1);
  expect(new Set(seen).size).toBe(seen.length);
});

test('a proposal that was turned down does not come back over new locks', async ({ editor, page }) => {
  await editor.load('S.G..\n.....');
  await editor.press('Fix it for me');
  await editor.press('Try another');
  await lock(editor, [0, 0], [1, 4]);
  await expect(page.getByRole('alert')).toContainText('The locked cells stand in the way');
});

test('a failure names the wish that stood in the way, or the locks', async ({ editor, page }) => {
  const alert = page.getByRole('alert');
  await editor.load(OPEN_BALL);
  await editor.unfold('Improve');
  await ask(editor, '90', '', 'One solution');
  await expect(alert).toHaveText(
    /^No change of walls was found that gives at least 90 moves\. The nearest had \d+ moves/,
  );
  await lock(editor, [0, 0], [4, 5]);
  await ask(editor, '', '', 'One solution');
  await expect(alert).toHaveText('The locked cells stand in the way of one solution. Unlock some, or ask for less.');
  await editor.press('More tools');

  for (const [text, words] of [
    ['S.G..\n.....', 'The locked cells stand in the way of any route.'],
    ['slidemaze: 2\nSOG..\n.OOOO', 'No change of walls was found that gives it a way through.'],
  ]) {
    await editor.load(text);
    await lock(editor, [0, 0], [1, 4]);
    await editor.press('Fix it for me');
    await expect(alert).toContainText(words);
    await editor.press('More tools');
  }
});

test('every form says what is allowed, in its own terms', async ({ editor, page }) => {
  const refuses = async (values, button, name, words) => {
    for (const [field, value] of Object.entries(values)) await editor.field(field).fill(value);
    await editor.press(button);
    await expect(complaintAt(editor, name)).toContainText(words);
  };
  await editor.unfold('Rules and size');
  for (const Rows of ['', '0', '2.5', '9000']) await refuses({ Rows }, 'Resize', 'Rows', 'from 1 to 8,192.');
  await editor.unfold('Rules and size');
  await editor.unfold('Improve');
  await refuses({ 'Moves from': '15', 'Moves to': '9' }, 'Propose a change', 'Moves to', 'from 15 to');
  await editor.field('Moves from').fill('');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await editor.field('Moves from').pressSequentially('-');
  await refuses({}, 'Propose a change', 'Moves from', 'from 0 to');
  await editor.field('Moves from').press('Backspace');
  await expect(page.getByRole('alert')).toHaveCount(0);

  await editor.press('Generate');
  await editor.seed();
  await refuses({ Rows: '3', Columns: '3', 'Fewest moves': '30' }, 'Generate', 'Fewest moves', 'at least 30 moves');
  await page.getByRole('combobox', { name: 'Puzzle' }).selectOption('snake');
  await refuses({ 'Fewest moves': '', 'Most moves': '2' }, 'Generate', 'Most moves', 'from 3 to');
  await page.getByRole('combobox', { name: 'Puzzle' }).selectOption('ball');
  await editor.press('A pack');
  await refuses({ 'First size': '2', 'Last size': '2' }, 'Generate', 'Levels', 'Ask for fewer levels');
  await refuses({ 'Moves in the last': '40' }, 'Generate', 'Moves in the last', 'these numbers of moves');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveCount(1);
});

test('a proposal is on the board with its own route, under any overlay and at any step', async ({ editor, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await editor.load('S.#.G');
  await editor.press('Fix it for me');
  await expect(page.getByRole('alert')).toContainText('Flip 1 cell');
  const routeOpacity = async () => Number((await editor.colour('#pieces', -0.18, 1)).split(',')[3]);
  for (const overlay of ['none', 'search', 'traps', 'none']) {
    await page.getByLabel('Overlay').selectOption(overlay);
    await expect(page.getByRole('button', { name: 'Accept' })).toBeVisible();
    await expect.poll(routeOpacity).toBeGreaterThan(180);
  }
  await expect(editor.status).toHaveText('No way through That is without the proposal on the board.');
  for (const [command, place] of [
    ['Share', 'dialog'],
    ['Play', 'alert'],
  ]) {
    await editor.press(command);
    await expect(page.getByRole(place)).toContainText(/accepted.* level .*without it/);
    await editor.press(command === 'Play' ? 'Edit' : 'Close');
  }

  const level = parseLevel(OPEN_BALL);
  await editor.load(OPEN_BALL);
  await editor.unfold('Improve');
  await ask(editor, '4', '4');
  await expect(page.getByRole('alert')).toContainText('4 moves');
  await page.getByRole('slider').press('End');
  await expect(page.getByRole('slider')).toHaveValue('4');
  const played = await page.locator('#moves [title]').evaluateAll((moves) => moves.map(({ title }) => title));
  expect(await editor.level()).toEqual(level);
  await editor.press('Accept');
  expect(solve(await editor.level()).moves).toEqual(played);
});
