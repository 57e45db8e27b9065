// Drivers for Firefox and WebKit, with one small interface. They use Debian's builds of the browsers, which Playwright
// cannot drive.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { attempt, which } from '../../scripts/lib/shell.js';

const VIEWPORT = { width: 1200, height: 800 };

/** These are WebDriver's codes for special keys. */
const KEYS = { Enter: '\uE007', ArrowRight: '\uE014', ArrowDown: '\uE015' };

/** Returns the path of one of `programs`. If none is found, it installs `packages` when it is root, or else throws. */
async function ensure(programs, packages) {
  const install = ['install', '-y', '--no-install-recommends', ...packages];
  if (!which(...programs) && process.getuid?.() === 0 && which('apt-get')) {
    await attempt('apt-get', ['update']);
    await attempt('apt-get', install);
  }
  const path = which(...programs);
  if (!path) throw new Error(`${programs[0]} is missing. On Debian, run this:\n  sudo apt-get ${install.join(' ')}`);
  return path;
}

/** Polls `get` until it returns a truthy value, and returns that. Throws after a minute. */
export async function eventually(get, what) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await setTimeout(100)) {
    const value = await get();
    if (value) return value;
  }
  throw new Error(`waited in vain for ${what}`);
}

async function firefox() {
  const executablePath = process.env.FIREFOX_PATH || (await ensure(['firefox-esr', 'firefox'], ['firefox-esr']));
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, defaultViewport: VIEWPORT });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    async touch([first, ...rest]) {
      const finger = await page.touchscreen.touchStart(...first);
      for (const point of rest) await finger.move(...point);
      await finger.end();
    },
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Launches WebKitGTK through plain WebDriver. It has no headless mode, so it runs under Xvfb. */
async function webkit() {
  const program = await ensure(['WebKitWebDriver'], ['webkit2gtk-driver']);
  const display = await ensure(['xvfb-run'], ['xvfb', 'xauth']);
  const port = await freePort();
  const driver = spawn(display, ['--auto-servernum', program, `--port=${port}`], { stdio: 'ignore', detached: true });
  // A negative id kills the whole process group: the display, the driver and the browser.
  const stop = () => driver.exitCode === null && driver.signalCode === null && process.kill(-driver.pid);
  process.on('exit', stop);
  driver.unref();

  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  await eventually(() => send('GET', '/status').catch(() => false), 'WebKitWebDriver');
  const { sessionId } = await send('POST', '/session', { capabilities: {} });
  const post = (path, body) => send('POST', `/session/${sessionId}/${path}`, body);
  const drag = (pointerType, points) => {
    const [first, ...rest] = points.map(([x, y]) => ({ type: 'pointerMove', x, y }));
    const actions = [first, { type: 'pointerDown', button: 0 }, ...rest, { type: 'pointerUp', button: 0 }];
    return post('actions', { actions: [{ type: 'pointer', id: pointerType, parameters: { pointerType }, actions }] });
  };
  await post('window/rect', VIEWPORT);
  return {
    goto: (url) => post('url', { url }),
    evaluate: (script, ...args) => post('execute/sync', { script: `return (${script})(...arguments)`, args }),
    click: (x, y) => drag('mouse', [[x, y]]),
    // This driver accepts touch actions, but the page receives them as mouse events.
    touch: (points) => drag('touch', points),
    press(key) {
      const value = KEYS[key] ?? key;
      const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value }));
      return post('actions', { actions: [{ type: 'key', id: 'keys', actions }] });
    },
    close: () => send('DELETE', `/session/${sessionId}`).finally(stop),
  };
}

export const ENGINES = { Firefox: firefox, WebKit: webkit };
