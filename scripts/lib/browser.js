/** How the tests and the benchmarks start Chromium. Set-up leaves its path in `CHROME_PATH`. */
export const launchOptions = () => ({
  executablePath: process.env.CHROME_PATH,
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
});
