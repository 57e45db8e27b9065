// These tests check that the editor reports a failed worker or a failed download, and tries again.

import { expect, test } from './editor.js';

test('a solver that does not download says so, and is tried again', async ({ page, site }) => {
  await page.route('**/*.wasm', (route) => route.abort(), { times: 1 });
  await page.goto(site);
  await expect(page.getByRole('status')).toContainText('could not be downloaded');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('status')).toContainText('11 moves');
});

/** Reloads the page so that every worker task fails, until the page's global `isBroken` is set to false. */
async function breakWorkers(editor) {
  await editor.page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    globalThis.isBroken = true;
    Worker.prototype.postMessage = function (message) {
      if (globalThis.isBroken) setTimeout(() => this.dispatchEvent(new Event('error')));
      else postMessage.call(this, message);
    };
  });
  await editor.reload();
}

test('a result that failed in My levels is tried again', async ({ editor, page }) => {
  await editor.press('Save');
  await breakWorkers(editor);
  await editor.press('My levels');
  await expect(page.locator('.levels small')).toHaveText('No answer · open now');
  await editor.press('Close');
  await page.evaluate('isBroken = false');
  await editor.press('My levels');
  await expect(page.locator('.levels small')).toHaveText('11 moves · open now');
});

test('a worker that fails is no answer, and is tried again', async ({ editor, page }) => {
  await breakWorkers(editor);
  await expect(editor.status).toHaveText(/^Not solved The solver stopped/);
  await editor.press('Play');
  await expect(editor.status).toContainText('There are no hints');
  await page.evaluate('isBroken = false');
  await editor.press('Hint');
  await expect(editor.status).toContainText('Hint: right');
});

test('play says that the answer is awaited, and no more', async ({ editor, page }) => {
  await editor.press('Play');
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await editor.example('Land');
  await expect(editor.status).toHaveText('0 rolls Looking for the best possible…');
});
