// This module has the `Editor` class, which drives the page as a user would, and the Playwright fixtures that open it.
// Any test that uses the `editor` fixture also fails on a console error, an uncaught exception or a request to another
// site.

import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { formatLevel, parseLevel } from 'slidemaze';
import { serve } from '../../scripts/lib/serve.js';
import { Camera } from '../../src/js/ui/view/camera.ts';
import { shaky } from './hand.js';

export { expect };
/** This is a 5×6 ball level with no walls. */
export const OPEN_BALL = 'S.....\n......\n......\n......\n.....G';

/** This level's search outlasts any test, because it has twelve blockers and a goal far from any wall. */
export const HARD = {
  puzzle: 'ball',
  grid: Array.from({ length: 60 }, () => Array(60).fill(0)),
  start: [0, 0],
  goal: [31, 29],
  metric: 'moves',
  blockers: Array.from({ length: 12 }, (_, index) => [59 - (index % 2), index >> 1]),
};

/** Returns the text of a level with `metric: moves`, from its lines. */
export const textOf = (...lines) => ['slidemaze: 3', 'metric: moves', ...lines].join('\n');

/** This is the ball's RGBA colour in a game's default theme. */
export const BALL_INK = '22,89,199,255';
/** Returns the position at which `Editor.colour` samples a ball's body, just below its eyes. */
export const underEyes = (row, col) => [row, col - 0.18];

export const fixture = (path) => readFileSync(new URL(`../fixtures/${path}`, import.meta.url), 'utf8');
export const BUILT = new URL('../../www/dist/', import.meta.url);

export const DEVICES = {
  desktop: {},
  phone: { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true },
};

/** Declares the same tests twice: for a desktop with a mouse, and for a phone with touch. */
export function onEachDevice(describe) {
  for (const [device, options] of Object.entries(DEVICES)) {
    test.describe(device, () => {
      test.use(options);
      describe(device);
    });
  }
}

/** An `Editor` drives one tab that shows the editor or an exported game. */
export class Editor {
  constructor(page) {
    this.page = page;
    this.status = page.getByRole('status');
    this.board = page.getByRole('application');
  }

  async visit(url) {
    await this.page.goto(url);
    await this.arrive();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.arrive();
  }

  /** Waits until the level is solved. If a game's title card comes first, it dismisses that. */
  async arrive() {
    const card = this.page.locator('.title-screen');
    // Wait for a status that is not busy, because the page also shows one while it loads, before any card appears.
    await this.page.locator('[role=status][aria-busy=false]').or(card).first().waitFor();
    if (await card.isVisible()) await this.keys('Enter');
    await expect(this.status).toHaveAttribute('aria-busy', 'false');
  }

  /** Opens Export or Share for the current level. If a pack is open, it chooses "Only this level". */
  async forLevel(command) {
    await this.press(command);
    await this.page.getByRole('dialog').waitFor();
    if (await this.page.getByRole('button', { name: 'Only this level' }).isVisible())
      await this.press('Only this level');
  }

  /** Clicks the button with this name, looking only in the open dialog if there is one. */
  press(name) {
    const scope = this.page.locator('dialog[open]').or(this.page.locator('body:not(:has(dialog[open]))'));
    return scope.getByRole('button', { name, exact: true }).click();
  }

  /** Returns the number field with this name. */
  field(name) {
    return this.page.getByRole('spinbutton', { name, exact: true });
  }

  /** Opens or closes a collapsible section, by clicking its title. */
  unfold(title) {
    return this.page.getByText(title, { exact: true }).click();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.board.focus();
    await this.keys('ControlOrMeta+v');
  }

  /** Pastes a level, and waits until it is open and solved. */
  async load(text) {
    await this.paste(text);
    await expect.poll(() => this.level()).toEqual(parseLevel(text));
    await expect(this.status).toHaveAttribute('aria-busy', 'false');
  }

  /** Fills in the seed in the open Generate dialog. Without a seed, each run would test a different level. */
  seed() {
    return this.page.getByRole('textbox', { name: 'Seed', exact: true }).fill('1');
  }

  /** Picks the first level that Generate offers, which is the one made from the seed itself. */
  pick() {
    return this.page.locator('.candidate').first().click();
  }

  async example(name) {
    await this.press('Examples');
    await this.press(name);
  }

  async openFile(name, buffer, mimeType = name.endsWith('.png') ? 'image/png' : 'application/octet-stream') {
    await this.press('Open');
    await this.choose({ name, mimeType, buffer: Buffer.from(buffer) });
  }

  /** Chooses files in the Open dialog, which must already be showing. */
  async choose(files) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.press('Or choose files')]);
    await chooser.setFiles(files);
  }

  /** Drops files on the board. `texts` maps each file's name to its content. */
  async drop(texts) {
    const dataTransfer = await this.page.evaluateHandle((files) => {
      const data = new DataTransfer();
      for (const [name, text] of files) data.items.add(new File([text], name));
      return data;
    }, Object.entries(texts));
    await this.board.dispatchEvent('drop', { dataTransfer });
  }

  /** Clicks a button, and returns the name and the bytes of the file that it downloads. */
  async saved(button) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.press(button)]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }

  /** Fills `localStorage` until nothing more fits. */
  fillStorage() {
    return this.page.evaluate(() => {
      for (let size = 2 ** 22, count = 0; size >= 1; count++) {
        try {
          localStorage.setItem(`filler${count}`, 'x'.repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
  }

  /** Downloads a format from the open Export dialog, and returns the file's name and bytes. */
  async exported(format) {
    await this.page.getByLabel('Format').selectOption(format);
    return this.saved('Download');
  }

  /** Exports the current level as a game, saves that at `path`, and opens it in the same tab. */
  async openAsGame(path) {
    writeFileSync(path, await this.download('Game (HTML)'));
    // The fixture allows requests only to the editor's own site, so the file is served from there.
    const address = new URL('game.html', this.page.url()).href;
    await this.page.route(address, (route) => route.fulfill({ path }));
    await this.visit(address);
  }

  /** Hovers over each cell, and returns the sum of the trap counts that the page shows for them. */
  async trapsOnCells(rows, cols) {
    let sum = 0;
    for (let cell = 0; cell < rows * cols; cell++) {
      await this.page.mouse.move(...(await this.at(Math.floor(cell / cols), cell % cols)));
      sum += Number(/(\d+) trap/.exec(await this.page.locator('#figures').textContent())?.[1] ?? 0);
    }
    return sum;
  }

  /** Opens Export, downloads the current level in a format, closes the dialog, and returns the bytes. */
  async download(format) {
    await this.forLevel('Export');
    const { bytes } = await this.exported(format);
    await this.press('Close');
    return bytes;
  }

  /** Opens My levels and returns the names in it. The dialog stays open. */
  async names() {
    await this.press('My levels');
    return this.page.locator('.levels strong').allTextContents();
  }

  /** Asserts that axe finds no serious accessibility problem, and that the page does not overflow sideways. */
  async audit() {
    await this.page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core/axe.min.js') });
    const { violations } = await this.page.evaluate(() => globalThis.axe.run());
    expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
    expect(await this.page.evaluate(() => document.documentElement.scrollWidth)).toBe(this.page.viewportSize().width);
  }

  /** Returns the current level's link, from the Share dialog. */
  async link() {
    await this.forLevel('Share');
    const link = await this.page.getByLabel('Link', { exact: true }).inputValue();
    await this.press('Close');
    return link;
  }

  /** Returns the current level, by parsing its link. */
  async level() {
    return parseLevel(await this.link());
  }

  async picture() {
    return formatLevel(await this.level(), 'text').trim();
  }

  /** Returns the level's picture on one line, with spaces between its rows, as in `S.. ..G`. */
  async rows() {
    return (await this.picture())
      .split('\n')
      .filter((line) => !line.includes(':'))
      .join(' ');
  }

  /** Returns the page coordinates `[x, y]` of a cell's centre. It assumes that the view is not zoomed or panned. */
  async at(row, col) {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    const { x, y, width, height } = await this.board.boundingBox();
    const camera = new Camera(width, height, 1);
    camera.fit(
      await this.board.evaluate(({ dataset }) => ({ rows: Number(dataset.rows), cols: Number(dataset.cols) })),
    );
    const [right, down] = camera.toScreen(row + 0.5, col + 0.5);
    return [x + right, y + down];
  }

  /** Drags the mouse through cells, with exactly one move event for each. */
  async stroke(cells, options) {
    const { mouse } = this.page;
    await mouse.move(...(await this.at(...cells[0])));
    await mouse.down(options);
    for (const cell of cells.slice(1)) await mouse.move(...(await this.at(...cell)));
    await mouse.up(options);
  }

  /** Drags through cells, with a finger if the page has touch and otherwise with the mouse. One cell is a tap. */
  async draw(...cells) {
    const points = [];
    for (const cell of cells) points.push(await this.at(...cell));
    await this.trace(points);
  }

  /** Makes a move in the player, by a stroke from a cell to its neighbour. */
  async swipe([row, col], move) {
    const [down, right] = { down: [1, 0], left: [0, -1], right: [0, 1], up: [-1, 0] }[move];
    await this.draw([row, col], [row + down, col + right]);
  }

  /** Drags through cells along a shaky path, whose points are off by up to `wobble` cells. */
  async scrawl(cells, wobble) {
    const [origin, next] = [await this.at(0, 0), await this.at(1, 1)];
    const points = shaky(cells, wobble).map((cell) =>
      origin.map((at, axis) => at + cell[1 - axis] * (next[0] - origin[0])),
    );
    await this.trace(points);
  }

  /** Drags through points in page coordinates, with a finger or the mouse. It awaits `hold` before it lets go. */
  async trace([first, ...rest], hold) {
    const { mouse } = this.page;
    if (await this.page.evaluate(() => navigator.maxTouchPoints)) {
      const session = await this.page.context().newCDPSession(this.page);
      const send = (type, ...points) =>
        session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
      await send('touchStart', first);
      for (const point of rest) await send('touchMove', point);
      await hold?.();
      return send('touchEnd');
    }
    await mouse.move(...first);
    await mouse.down();
    for (const point of rest) await mouse.move(...point);
    await hold?.();
    return mouse.up();
  }

  /** Performs a multi-touch gesture. Each frame lists the `[x, y]` of every finger. */
  async touch(...frames) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, points] of [...frames, []].entries()) {
      const type = index === 0 ? 'touchStart' : points.length ? 'touchMove' : 'touchEnd';
      await session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    }
  }

  async resize(rows, cols) {
    await this.page.getByText('Rules and size').click();
    await this.field('Rows').fill(String(rows));
    await this.field('Columns').fill(String(cols));
    await this.press('Resize');
    await this.page.getByText('Rules and size').click();
  }

  /**
   * Returns a pixel's colour as `r,g,b,a`, from a little below and to the right of a cell's centre. `canvas` is
   * `#board` or `#pieces`.
   */
  async colour(canvas, row, col) {
    return this.page.locator(canvas).evaluate(
      async (canvas, [x, y]) => {
        await new Promise(requestAnimationFrame);
        const { left, top } = canvas.getBoundingClientRect();
        const point = [x - left, y - top].map((at) => at * devicePixelRatio);
        const copy = new OffscreenCanvas(1, 1).getContext('2d');
        copy.drawImage(canvas, -point[0], -point[1]);
        return copy.getImageData(0, 0, 1, 1).data.join();
      },
      await this.at(row + 0.18, col + 0.18),
    );
  }
}

/** This `test` has two more fixtures: `site` is the URL of the built page, and `editor` is an `Editor` open on it. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serve(fileURLToPath(BUILT));
      await use(site.url);
      site.close();
    },
    { scope: 'worker' },
  ],
  async editor({ context, page, site }, use) {
    const problems = [];
    context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    context.on('weberror', (error) => problems.push(error.error()));
    context.on('request', (request) => request.url().includes(new URL(site).host) || problems.push(request.url()));
    await use(await new Editor(page).visit(site));
    expect(problems).toEqual([]);
  },
});
