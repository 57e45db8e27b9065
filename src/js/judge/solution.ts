// This module keeps the user's solution loaded in a runner process, and starts a new process whenever a case has
// crashed the old one or exceeded a limit.

import { realpathSync } from 'node:fs';
import type { Submission } from './prepare.js';
import type { Case } from './problems.js';
import { RunnerProcess, type RunnerReply } from './process.js';
import type { Scratch } from './scratch.js';

/** This time is added to one case's time limit when a solution is loaded, because the language's runtime must start. */
const START_UP_SECONDS = 10;

/** This pattern matches the message of each runtime for a failed memory allocation. */
const OUT_OF_MEMORY =
  /^(java\.lang\.OutOf)?MemoryError|std::bad_alloc|out[- ]of[- ]memory|memory allocation of \d+ bytes failed|Array buffer allocation failed|allocation size .* exceeds/m;

/** A `UserSolution` runs cases on the user's code. It reuses one process for as long as that stays usable. */
export class UserSolution {
  #process: RunnerProcess | undefined;
  /** The text that the most recently stopped process printed for its last case. */
  output = '';
  /** True if the solution has printed anything for any case. */
  hasPrinted = false;

  constructor(
    readonly submission: Submission,
    private scratch: Scratch,
    private seconds: number,
  ) {}

  /** Loads the solution in a new process, so that no state is left from earlier cases. */
  async load(): Promise<RunnerReply> {
    await this.stop();
    const { language, toolchain, folder, file } = this.submission;
    this.#process = new RunnerProcess(language.run(toolchain, folder, realpathSync(file)), this.scratch);
    const reply = await this.#withCause(await this.#process.reply(this.seconds + START_UP_SECONDS));
    if (reply.kind !== 'ready') await this.stop();
    return reply;
  }

  /** Runs one case. If no process is running it loads the solution first, and returns the error if that fails. */
  async ask(each: Case): Promise<RunnerReply> {
    const loading = this.#process ? undefined : await this.load();
    if (loading && loading.kind !== 'ready') return loading;
    const process = this.#process as RunnerProcess;
    const reply = await process.ask(each, this.seconds);
    this.hasPrinted ||= Boolean(process.printed.stdout || process.printed.stderr);
    return this.#withCause(reply);
  }

  /** Runs one case in a process of its own. Afterwards `output` holds what the solution printed. */
  async askAlone(each: Case): Promise<RunnerReply> {
    await this.stop();
    const reply = await this.ask(each);
    await this.stop();
    return reply;
  }

  async stop(): Promise<void> {
    if (!this.#process) return;
    await this.#process.stop();
    this.output = this.#process.printed.stdout + this.#process.printed.stderr;
    this.#process = undefined;
  }

  /**
   * Replaces a reply with a more specific one, if the runtime has printed the cause. A compiled program's crash becomes
   * `thrown`, and a failed allocation becomes `outOfMemory`. It also stops a process that is not usable.
   */
  async #withCause(reply: RunnerReply): Promise<RunnerReply> {
    const { printed, isUsable } = this.#process as RunnerProcess;
    const { compiled, copy } = this.submission.language;
    const crash = reply.kind === 'ended' && compiled?.crash[1].exec(printed.stderr);
    let explained = reply;
    if (crash) {
      const line = Number.parseInt(printed.stderr.slice(crash.index).split(`${copy}:`)[1] ?? '0', 10);
      explained = { kind: 'thrown', message: crash.slice(1).join('').replace(/\s+/g, ' '), line };
      // Remove the runtime's crash report, so that it is not shown as the solution's own output.
      printed.stderr = printed.stderr.slice(0, crash.index);
    }
    const cause = explained.kind === 'thrown' ? explained.message : explained.kind === 'ended' ? printed.stderr : '';
    if (!isUsable) await this.stop();
    return OUT_OF_MEMORY.test(cause) ? { kind: 'outOfMemory' } : explained;
  }
}
