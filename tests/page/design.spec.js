// These tests cover designing a whole game, from drawing tiles to exporting a pack, with a mouse and with touch.

import { generate, parseLevel, parsePack } from 'slidemaze';
import { BALL_INK, Editor, expect, HARD, OPEN_BALL, onEachDevice, test, underEyes } from './editor.js';

const level = (picture, more) => JSON.stringify({ ...parseLevel(picture), metric: 'moves', ...more });

onEachDevice(() => {
  test('each tile is drawn, and taken away again', async ({ editor, page }) => {
    await editor.load(OPEN_BALL);
    const strokes = {
      Land: [
        [1, 0],
        [1, 1],
      ],
      Pit: [[1, 3]],
      Mirror: [[2, 0]],
      Portal: [
        [2, 2],
        [3, 4],
      ],
      Fence: [
        [3.5, 0],
        [3.5, 1],
      ],
      Gem: [[0, 3]],
      Blocker: [[0, 5]],
    };
    for (const [brush, cells] of Object.entries(strokes)) {
      await editor.press(brush);
      await editor.draw(...cells);
    }
    await editor.draw([0, 5], [2, 5]);
    await editor.press('Mirror');
    await editor.draw([2, 0]);
    await page.getByText('Rules and size').click();
    await page.getByLabel('Edge').selectOption('wrap');
    await editor.audit();
    await editor.reload();
    expect(await editor.level()).toEqual({
      ...parseLevel(OPEN_BALL),
      land: [
        [1, 0],
        [1, 1],
      ],
      pits: [[1, 3]],
      mirrors: [{ at: [2, 0], slant: '\\' }],
      portals: [
        { at: [2, 2], to: [3, 4] },
        { at: [3, 4], to: [2, 2] },
      ],
      fences: [
        [
          [3, 0],
          [4, 0],
        ],
        [
          [3, 1],
          [4, 1],
        ],
      ],
      gems: [[0, 3]],
      blockers: [[2, 5]],
      edge: 'wrap',
    });
    await editor.press('Erase');
    await editor.draw([0, 3], [1, 3], [1, 0], [3, 0], [3, 5], [2, 5]);
    await editor.draw([3.5, 0], [3.5, 1]);
    expect(await editor.level()).toEqual({ ...parseLevel(OPEN_BALL), edge: 'wrap' });
  });

  test('play picks a piece, takes gems, and undoes a loss', async ({ editor, page }) => {
    await editor.load(level('S.G..\n.....\n.....', { blockers: [[2, 3]], gems: [[0, 1]], pits: [[2, 0]] }));
    await editor.press('Play');
    await editor.press('Down');
    await expect(editor.status).toContainText('Lost');
    await editor.audit();
    await editor.press('Undo move');
    await editor.press('Hint');
    await expect(editor.status).toContainText('Hint: Blocker 1, up');
    await editor.draw([2, 3]);
    await editor.press('Up');
    await expect(page.locator('#gems')).toHaveText('Gems: 0 of 1');
    await editor.keys('n', 'ArrowRight');
    await expect(page.locator('#gems')).toHaveText('Gems: 1 of 1');
    await expect(editor.status).toHaveText('You win 2 rolls, with hints.');
  });

  test('a long search shows its bound, can be stopped, and gives way to an edit', async ({ editor }) => {
    await editor.paste(JSON.stringify(HARD));
    await expect(editor.status).toHaveText(/^At least \d+ rolls Still searching/);
    await editor.press('Stop searching');
    await expect(editor.status).toHaveText(/^At least \d+ rolls The search was stopped/);
    await editor.press('Try again');
    await editor.board.focus();
    await editor.page.mouse.move(...(await editor.at(0, 59)));
    await editor.keys('g');
    await expect(editor.status).toHaveText(/^1 roll This level is too large to count/);
  });

  test('shapes and regions are each one step of undo', async ({ editor, page }) => {
    await editor.load(OPEN_BALL);
    await editor.press('More tools');
    await page.getByText('Arrange').click();
    const pictures = [OPEN_BALL];
    const step = async (picture, ...actions) => {
      for (const action of actions) await (typeof action === 'string' ? editor.press(action) : editor.draw(...action));
      expect(await editor.picture()).toBe(picture.replaceAll(' ', '\n'));
      pictures.push(picture.replaceAll(' ', '\n'));
    };
    await step('S..... ...... ...... ...... ###..G', 'Line', [
      [4, 0],
      [2, 2],
      [4, 2],
    ]);
    await step('S..... ###... #.#... ###... ###..G', 'Rectangle', [[1, 0]], [[3, 2]]);
    await step('S..... ###... ###... ###... ###..G', 'Fill', [[2, 1]]);
    await step(
      'S..... #..##. ###... ###... ###..G',
      'Select',
      [
        [1, 1],
        [1, 2],
      ],
      [
        [1, 1],
        [1, 3],
      ],
      'Put down',
      [
        [1, 3],
        [1, 4],
      ],
    );
    await step('S..... #..... ###... ###... ###..G', 'Cut');
    await step('S..... #..... ###... ###.## ###..G', [[3, 4]], 'Paste');
    await step('.....S .....# ...### ##.### G..###', 'Draw', 'Mirror board');
    await step('G#... .#... ..... ###.. ###.. ####S', 'Turn board');
    await step('.G#... ..#... ...... .###.. .###.. .####S', 'Add a column on the left');
    await step('G#.... .#.... ...... ###... ###... ####S.', 'Shift left');
    await step('G#... .#... ..... ###.. ###.. ####S', 'Remove the right column');
    await editor.audit();
    for (const picture of pictures.reverse().slice(1)) {
      await editor.press('Undo');
      expect(await editor.picture()).toBe(picture);
    }
  });

  test('Generate takes tiles', async ({ editor, page }) => {
    await editor.press('Generate');
    await page.getByText('Tiles', { exact: true }).click();
    for (const [label, value] of Object.entries({ Seed: 'a', Mirrors: '2', 'Portal pairs': '1' }))
      await page.getByLabel(label).fill(value);
    await editor.press('Generate');
    await editor.pick();
    await expect(page.getByText('Generated from seed a')).toBeVisible();
    const asked = { puzzle: 'ball', rows: 12, cols: 12, seed: 'a', unique: true, tiles: { mirrors: 2, portals: 1 } };
    expect(await editor.level()).toEqual(generate(asked));
  });

  test('a pack is grouped, ordered, checked, exported, and played through from its link', async ({
    editor,
    page,
    context,
  }) => {
    for (const [title, picture] of Object.entries({ Stuck: 'S#G', Two: 'S.\n.G', One: 'S.G' }))
      await editor.load(level(picture, { title }));
    await editor.press('My levels');
    await editor.press('New pack');
    await page.getByLabel('Name of the pack').fill('Ice & fire');
    for (const title of ['Two', 'One', 'Stuck']) await editor.press(`+ ${title}`);
    await page.getByLabel('Place in the pack').first().fill('2');
    await editor.keys('Enter');
    await expect(page.locator('.chart button .moves')).toHaveText(['1', '2', '–']);
    await page.getByLabel('Require one solution').check();
    await expect(page.locator('.levels .error')).toHaveText(['✕ 2 solutions', '✕ Cannot be won']);
    await editor.audit();
    await page.getByRole('button', { name: 'Take out' }).last().click();
    await editor.press('Export');
    const { name, bytes } = await editor.exported('text');
    expect(name).toBe('Ice & fire.txt');
    expect(parsePack(String(bytes))).toMatchObject({
      title: 'Ice & fire',
      levels: [{ title: 'One' }, { title: 'Two' }],
    });
    await editor.press('Close');

    await editor.openFile(name, bytes);
    await expect(page.locator('.levels strong')).toHaveText(['One', 'Two']);
    await editor.press('Share');
    await editor.press('Copy link to play');
    await expect(page.getByText('Copied.')).toBeVisible();
    const link = await page.getByLabel('Link', { exact: true }).inputValue();
    const player = await new Editor(await context.newPage()).visit(link);
    await expect(player.page.getByText('Ice & fire · Level 1 of 2')).toBeVisible();
    await player.press('Right');
    await player.press('Next level');
    await player.reload();
    await expect(player.status).toHaveText(/^0 rolls/);
    await player.keys('ArrowRight', 'ArrowDown');
    await player.press('Finish');
    await expect(player.page.getByText('The end')).toBeVisible();
  });

  test('a pack is generated', async ({ editor, page }) => {
    await editor.press('Generate');
    await editor.seed();
    await editor.press('A pack');
    await page.getByRole('spinbutton', { name: 'Levels' }).fill('3');
    await page.getByLabel('Last size').fill('8');
    await editor.press('Generate');
    await expect(page.locator('.levels strong')).toHaveText([/seed 1, level 1$/, /level 2$/, /level 3$/]);
    await expect(page.locator('.chart button .difficulty')).toHaveText([/^\d/, /^\d/, /^\d/]);
    await editor.reload();
    const first = await editor.level();
    await editor.press('Settings');
    await expect(page.getByLabel('Last size')).toHaveValue('8');
    await editor.press('Generate');
    await expect(page.locator('.levels strong')).toHaveCount(3);
    await editor.press('Close');
    expect(await editor.level()).toEqual(first);
  });
});

test('the keyboard lays tiles, and copies a region', async ({ editor }) => {
  await editor.load(OPEN_BALL);
  await editor.board.focus();
  await editor.keys('ArrowDown', '6', 'Space', 'ArrowRight', 'Space', '2', 'Space');
  await editor.keys('m', 'Space', 'ArrowLeft', 'Space', 'ControlOrMeta+c', 'ArrowDown', 'ControlOrMeta+v', 'k');
  await editor.keys('5', 'Space', 'ArrowRight', 'Space');
  expect(await editor.level()).toMatchObject({
    land: [
      [1, 1],
      [3, 1],
    ],
    fences: [
      [
        [1, 0],
        [1, 1],
      ],
      [
        [3, 0],
        [3, 1],
      ],
    ],
    portals: [
      { at: [2, 0], to: [2, 1] },
      { at: [2, 1], to: [2, 0] },
    ],
  });
});

test('the ball slides along its trail, round a mirror', async ({ editor, page }) => {
  await editor.load(level('S....\n.....\n.....\n.....\n....G', { mirrors: [{ at: [0, 4], slant: '\\' }] }));
  await editor.press('Play');
  await page.evaluate('performance.now = () => 0');
  await editor.keys('ArrowRight');
  // A roll of eight cells takes 319 ms and accelerates, so the first four cells take 207 ms.
  await page.evaluate('performance.now = () => 207');
  await expect.poll(() => editor.colour('#pieces', ...underEyes(0, 4))).toBe(BALL_INK);
});
