// This module creates the judge's temporary folder, and starts the process that cleans it up (see janitor.ts).

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runnerPath } from './languages.js';

/**
 * A `Scratch` is the temporary folder for one run of the judge. Its janitor process removes the folder afterwards, and
 * kills any runner that is still alive.
 */
export class Scratch {
  readonly folder = mkdtempSync(join(tmpdir(), 'slidemaze-judge-'));
  readonly #janitor = spawn(process.execPath, [runnerPath('janitor.js'), this.folder], {
    stdio: ['pipe', 'ignore', 'ignore'],
    // The janitor is detached so that it survives a Ctrl+C, and can clean up after that too.
    detached: true,
    windowsHide: true,
  });
  readonly #cleaned = once(this.#janitor, 'exit');

  /** Tells the janitor the process id of the current runner. The default, 0, means that there is none. */
  watch(pid = 0): void {
    this.#janitor.stdin.write(`${pid}\n`);
  }

  /** Tells the janitor to clean up, and waits until it has. */
  async close(): Promise<void> {
    this.#janitor.stdin.end();
    await this.#cleaned;
  }
}
