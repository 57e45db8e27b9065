/**
 * Returns the options with which the tests and the benchmarks launch Chromium, with its background network traffic
 * turned off. `ensureBrowser` in setup.js stores the browser's path in `CHROME_PATH`.
 */
export const launchOptions = () => ({
  executablePath: process.env.CHROME_PATH,
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
});
