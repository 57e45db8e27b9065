// This is the Playwright configuration for the tests of the editor and of exported games.

import { defineConfig } from '@playwright/test';
import { launchOptions } from '../../scripts/lib/browser.js';

export default defineConfig({
  outputDir: '../../test-results',
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    launchOptions: launchOptions(),
    // Block the service worker, which would fetch every file of the page. The offline tests allow it themselves.
    serviceWorkers: 'block',
    viewport: { width: 1200, height: 800 },
    permissions: ['clipboard-read', 'clipboard-write'],
  },
});
