// This module has the Playwright fixture for testing an exported game's page.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { solve } from 'slidemaze';
import { toHtml } from 'slidemaze/html';
import { Editor } from './editor.js';

/** Returns the arrow keys that win a level with one piece. */
export const keysFor = (level) => solve(level).moves.map((move) => `Arrow${move[0].toUpperCase()}${move.slice(1)}`);

/**
 * This `test` has the fixture `game`, an `Editor` with three more methods that take the arguments of `toHtml`. `write`
 * saves the game to a new file and returns its path, `addressOf` returns the file's URL instead, and `open` also visits
 * it. A console error, or a request for anything but an HTML file or a blob, fails the test.
 */
export const test = base.extend({
  async game({ context, page }, use, { outputDir }) {
    const [problems, game] = [[], new Editor(page)];
    context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    context.on('weberror', (error) => problems.push(error.error()));
    context.on('request', (request) => /^blob:|\.html$/.test(request.url()) || problems.push(request.url()));
    mkdirSync(outputDir, { recursive: true });
    let count = 0;
    game.write = (...args) => {
      const path = join(outputDir, `${++count}.html`);
      writeFileSync(path, toHtml(...args));
      return path;
    };
    game.addressOf = (...args) => String(pathToFileURL(game.write(...args)));
    game.open = (...args) => game.visit(game.addressOf(...args));
    game.name = page.getByRole('heading', { level: 1 });
    game.marks = page.locator('.screen li small');
    await use(game);
    expect(problems).toEqual([]);
  },
});
