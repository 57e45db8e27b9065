// This module starts a runner as a child process, sends it cases, and parses its replies as runners/protocol.ts
// describes. It kills a runner that exceeds the limit on time, memory or output.

import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import pidusage from 'pidusage';
import { killTree } from './kill.js';
import type { Case } from './problems.js';
import { REPLY_MARKER } from './runners/protocol.js';
import type { Scratch } from './scratch.js';

/**
 * A `RunnerReply` is the result of loading a solution or of running one case. The runner sends `ready`, `answer`,
 * `thrown` and `syntax`, as runners/protocol.ts describes. The judge makes the other kinds when the runner cannot
 * reply:
 *
 * - `ended`: the process exited, with the status or the signal in `how`.
 * - `unstarted`: the process could not be started, for the reason in `how`.
 * - `timedOut`, `outOfMemory` and `tooMuchOutput`: the process exceeded a limit, and was killed.
 */
export type RunnerReply =
  | { kind: 'ready'; found: string[] }
  | { kind: 'answer'; written: string; hasChangedArguments: boolean }
  | { kind: 'thrown' | 'syntax'; message: string; line: number }
  | { kind: 'ended' | 'unstarted'; how: string }
  | { kind: 'timedOut'; seconds: number }
  | { kind: 'outOfMemory' | 'tooMuchOutput' };

/** These are the limits, in MB, on a solution's memory and on what it prints for one case. */
export const MAX_MEGABYTES = { memory: 1000, printed: 8 };

/** This pattern splits a line into what the solution printed before a reply, the reply's keyword, and its payload. */
const REPLY = new RegExp(`^(.*)${REPLY_MARKER}(ready|answer|thrown|syntax|changed) ?(.*)`, 's');

/** This is the pause between memory checks. A shorter one stops a runaway solution sooner, but costs more CPU time. */
const MEMORY_CHECK_MS = 50;
/**
 * A runner's output is read for at most this long after it exits. A process that it left behind could otherwise hold
 * the pipes open for ever.
 */
const DRAIN_MS = 1000;

/** A `RunnerProcess` is one child process that runs a solution, one case at a time. */
export class RunnerProcess {
  /** The text that the solution has printed since it was sent the latest case. */
  printed = { stdout: '', stderr: '' };
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #ended: Promise<RunnerReply>;
  #onReply: (reply: RunnerReply) => void = () => {};
  /** The reply that says why the runner can take no more cases. It is `undefined` while the runner is usable. */
  #finalReply: RunnerReply | undefined;
  #isAlive = true;
  #printedBytes = 0;
  #hasChangedArguments = false;

  constructor([program, ...args]: string[], scratch: Scratch) {
    // A detached runner leads its own process group, so it can be killed together with whatever it has started.
    const child = spawn(program, args, { detached: true, windowsHide: true });
    this.#child = child;
    scratch.watch(child.pid);
    // Ignore write errors. They mean that the runner has just exited, which the `close` handler reports.
    child.stdin.on('error', () => {});
    createInterface(child.stdout).on('line', (line) => this.#parseLine(line));
    child.stderr.setEncoding('utf8').on('data', (text) => {
      this.printed.stderr += text;
    });
    for (const stream of [child.stdout, child.stderr]) stream.on('data', ({ length }) => this.#countOutput(length));
    child.on('exit', async () => {
      this.#kill();
      scratch.watch();
      await pause(DRAIN_MS, undefined, { ref: false });
      for (const stream of [child.stdout, child.stderr]) stream.destroy();
    });
    this.#ended = new Promise<RunnerReply>((resolve) => {
      child.on('error', ({ message }) => resolve({ kind: 'unstarted', how: message }));
      child.on('close', (status, signal) => resolve({ kind: 'ended', how: signal ?? `exit status ${status}` }));
    });
    this.#ended.then((reply) => this.#giveUp(reply));
    this.#watchMemory();
  }

  get isUsable(): boolean {
    return !this.#finalReply;
  }

  /** Waits for the runner's next reply. After `seconds` it kills the runner and returns a `timedOut` reply. */
  async reply(seconds: number): Promise<RunnerReply> {
    if (this.#finalReply) return this.#finalReply;
    const timer = setTimeout(() => this.#giveUp({ kind: 'timedOut', seconds }), seconds * 1000);
    return new Promise<RunnerReply>((resolve) => {
      this.#onReply = resolve;
    }).finally(() => clearTimeout(timer));
  }

  /** Sends one case to the runner, and waits up to `seconds` for the reply. */
  ask([grid, start = [0, 0], goal = [0, 0]]: Case, seconds: number): Promise<RunnerReply> {
    [this.printed, this.#printedBytes] = [{ stdout: '', stderr: '' }, 0];
    this.#child.stdin.write(`${[grid.length, grid[0].length, ...grid.flat(), ...start, ...goal].join(' ')}\n`);
    return this.reply(seconds);
  }

  /** Kills the process and waits for its output to close, after which `printed` is complete. */
  async stop(): Promise<void> {
    this.#kill();
    await this.#ended;
  }

  #parseLine(line: string): void {
    const [, before = line, word, rest = ''] = REPLY.exec(line) ?? [];
    this.printed.stdout += word ? before : `${line}\n`;
    if (word === 'changed') this.#hasChangedArguments = true;
    if (word === 'ready') this.#onReply({ kind: word, found: rest.match(/\w+/g) ?? [] });
    if (word === 'answer') this.#onReply({ kind: word, written: rest, hasChangedArguments: this.#hasChangedArguments });
    if (word === 'thrown' || word === 'syntax') {
      this.#onReply({ kind: word, line: Number.parseInt(rest, 10), message: JSON.parse(rest.replace(/^\d+/, '')) });
    }
  }

  #countOutput(bytes: number): void {
    this.#printedBytes += bytes;
    if (this.#printedBytes > MAX_MEGABYTES.printed * 1e6) this.#giveUp({ kind: 'tooMuchOutput' });
  }

  /**
   * Polls the runner's memory use, and kills the runner if it exceeds the limit. Polling is needed because no limit
   * that can be set when a process starts works in every language and on every system.
   */
  async #watchMemory(): Promise<void> {
    while (this.#isAlive) {
      await pause(MEMORY_CHECK_MS, undefined, { ref: false });
      const usage = await pidusage(Number(this.#child.pid)).catch(() => undefined);
      if (usage && usage.memory > MAX_MEGABYTES.memory * 1e6) this.#giveUp({ kind: 'outOfMemory' });
    }
    pidusage.clear();
  }

  /** Kills the runner, and answers the current wait and all later ones with `reply`. The first such reply wins. */
  #giveUp(reply: RunnerReply): void {
    this.#finalReply ??= reply;
    this.#kill();
    this.#onReply(this.#finalReply);
  }

  #kill(): void {
    if (this.#isAlive && this.#child.pid) killTree(this.#child.pid);
    this.#isAlive = false;
  }
}
