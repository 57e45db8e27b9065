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
    // The offline copy fetches every file of the page. The tests that are about it allow it.
    serviceWorkers: 'block',
    viewport: { width: 1200, height: 800 },
    permissions: ['clipboard-read', 'clipboard-write'],
  },
});
