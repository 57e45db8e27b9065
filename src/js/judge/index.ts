// This is the entry point of the judge, which tests a user's LeetCode solution for `slidemaze judge`. It is a separate
// bundle in dist/judge, beside its runners, so that no other subcommand loads it.
//
// A run has these steps:
//
// 1. Find the compiler or the interpreter for the file's language (languages.ts, toolchains.ts).
// 2. Copy the solution to a scratch folder, and compile it if the language needs that (prepare.ts).
// 3. Start a runner, the child process that calls the solution (solution.ts, process.ts, runners/protocol.ts).
// 4. Send it test cases until one fails, and shrink that one (cases.ts, trial.ts, shrink.ts).
// 5. Describe the result (report.ts).

import { stagesOf } from './cases.js';
import { givenCase } from './given-case.js';
import { LANGUAGES, languageOf } from './languages.js';
import { prepare, type Submission, soleFunctionName } from './prepare.js';
import { PROBLEMS } from './problems.js';
import { CodeRefusal, joinWithOr, Refusal, refusal, syntaxError } from './refusal.js';
import { caveatsFor, describeReply, describeToolchain, outputLines, reportOf } from './report.js';
import { Scratch } from './scratch.js';
import { UserSolution } from './solution.js';
import { runTrial } from './trial.js';

/** A `JudgeRequest` holds the solution to test and the values of the command's flags. */
export interface JudgeRequest {
  /** The path of the solution's file, as the user typed it. */
  file: string;
  source: string;
  seed: string;
  /** The text of `--case`, which replaces the generated cases, or `undefined` without that flag. */
  given: string | undefined;
  /** True if the user passed `--seed` or `--cases`. */
  isSeeded: boolean;
  /** The number of seeded cases. */
  cases: number;
  /** The time limit for each case. */
  seconds: number;
  onProgress(text: string): void;
}

/** A `JudgeVerdict` holds the lines to print and the exit status, as a key of `EXIT` in cli/terminal.ts. */
export interface JudgeVerdict {
  status: 'ok' | 'failed' | 'badInput';
  lines: string[];
}

/** Compiles and loads the solution, runs the cases, and returns the report. Throws a `Refusal` for bad input. */
async function verdictOn(
  solution: UserSolution,
  { given, seed, cases, onProgress }: JudgeRequest,
): Promise<JudgeVerdict> {
  const { submission } = solution;
  const compiled = prepare(submission);
  const loading = await solution.load();
  if (loading.kind === 'syntax') throw syntaxError(submission.file, loading.message, loading.line);
  if (loading.kind === 'unstarted') throw refusal(submission.file, `its program could not be started: ${loading.how}`);
  if (loading.kind !== 'ready') {
    const lines = [
      describeToolchain(submission.toolchain),
      'The file failed while it was loaded, before any board.',
      `Got: ${describeReply(loading)}`,
    ];
    return { status: 'failed', lines: [...lines, ...outputLines(solution.output), ...caveatsFor(submission, true)] };
  }
  const problem = PROBLEMS[compiled ?? soleFunctionName(loading.found, submission)];
  const stages =
    given === undefined
      ? stagesOf(problem, seed, cases)
      : [{ name: 'the given input', cases: [givenCase(given, problem)] }];
  const result = await runTrial(problem, solution, stages, onProgress);
  return { status: result.failure ? 'failed' : 'ok', lines: reportOf(problem, result, solution) };
}

/** `--timeout` may be at most an hour, which is far more than any board needs. */
const MAX_TIMEOUT_SECONDS = 3600;

function checkFlags({ given, isSeeded, seconds }: JudgeRequest): void {
  if (seconds <= 0 || seconds > MAX_TIMEOUT_SECONDS)
    throw new Refusal([`--timeout is ${seconds}; it must be over 0, up to ${MAX_TIMEOUT_SECONDS}`]);
  if (given !== undefined && isSeeded)
    throw new Refusal(['--case tries one input, so it does not go with --seed or --cases']);
}

/** Picks the language by the file's extension and finds its toolchain. Throws a `Refusal` if either is missing. */
function submissionOf({ file, source }: JudgeRequest, folder: string): Submission {
  const [language, extensions] = [languageOf(file), LANGUAGES.flatMap((each) => each.extensions)];
  if (!language) throw refusal(file, `the name must end in ${joinWithOr(extensions)}, which tells the language`);
  const toolchain = language.find(folder);
  if (!toolchain) throw refusal(file, `this needs ${language.needs}`);
  return { file, source, language, toolchain, folder };
}

/** Judges a solution, and then stops its process and removes the scratch folder. Bad input is returned as a verdict. */
export async function judge(request: JudgeRequest): Promise<JudgeVerdict> {
  const scratch = new Scratch();
  let solution: UserSolution | undefined;
  try {
    checkFlags(request);
    request.onProgress('Getting the solution ready');
    solution = new UserSolution(submissionOf(request, scratch.folder), scratch, request.seconds);
    return await verdictOn(solution, request);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const submission = error instanceof CodeRefusal && solution?.submission;
    const notes = submission ? [describeToolchain(submission.toolchain), ...caveatsFor(submission, true)] : [];
    return { status: 'badInput', lines: [...error.lines, ...notes] };
  } finally {
    await solution?.stop();
    await scratch.close();
  }
}
