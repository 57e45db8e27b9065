// This module writes the judge's report, as a list of lines. docs/judge.md shows an example.

import { formatLevel, solve, toLevel } from 'slidemaze';
import { pictureOf, summaryOf } from '../cli/picture.js';
import { type Submission, withoutComments } from './prepare.js';
import { type LeetCodeProblem, levelOf } from './problems.js';
import { MAX_MEGABYTES, type RunnerReply } from './process.js';
import type { UserSolution } from './solution.js';
import type { Toolchain } from './toolchains.js';
import { type Failure, isOverLimit, SHRINKING_SECONDS, type TrialResult } from './trial.js';

/** The widest board that gets a picture has this many columns. At two characters a cell, it fills an 80-column line. */
const MAX_PICTURE_COLS = 40;
/** A board with more cells than this would fill the screen, so only its share code is shown. */
const MAX_SHOWN_CELLS = 30 * 30;
/** The report shows at most this much of what the solution printed, so that the verdict stays in view. */
const MAX_OUTPUT = { lines: 20, characters: 2000 };
/** An answer or an error message is cut to this many characters. */
const MAX_VALUE_LENGTH = 300;

const HEADLINES: Partial<Record<RunnerReply['kind'], string>> = {
  answer: 'Wrong answer',
  timedOut: 'No answer in time',
  outOfMemory: 'Out of memory',
  tooMuchOutput: 'Too much printed',
  ended: 'The process ended',
};

/** This table has the sentence that the report adds for each result of shrinking. */
const SHRINKING_NOTES: Record<Failure['shrinking'], string[]> = {
  minimal: ['No row, column or wall can be taken from this board without losing the fault.'],
  unfinished: [`Shrinking stopped after ${SHRINKING_SECONDS} s, so a smaller board may fail too.`],
  reverted: ['Smaller boards failed too, but not every time.'],
  flaky: [
    'Asked again in a new process, it got this board right. It may keep something from one call to the next, such as a global or a cache.',
  ],
  none: [],
};

const shortened = (text: string) => (text.length > MAX_VALUE_LENGTH ? `${text.slice(0, MAX_VALUE_LENGTH)}…` : text);
const withCommas = (count: number) => count.toLocaleString('en');

const isOlder = ({ version, leetCode }: Toolchain) => version.localeCompare(leetCode, 'en', { numeric: true }) < 0;

/** Returns the sentence that names the compiler or the runtime, and says if it is older than LeetCode's. */
export function describeToolchain(toolchain: Toolchain): string {
  const { name, version, leetCode } = toolchain;
  return `Judged with ${name} ${version}${isOlder(toolchain) ? `, which is older than LeetCode's (${leetCode} or later)` : ''}.`;
}

/**
 * Returns a reason why a solution that fails here may still pass on LeetCode, as a list of at most one line. `isError`
 * is true for a failure that an old toolchain could have caused: a compile error, a failure to load, or an exception in
 * an interpreted language.
 */
export function caveatsFor(submission: Submission, isError: boolean): string[] {
  const [{ toolchain, language }, code] = [submission, withoutComments(submission)];
  const [hint] = (language.hints ?? []).flatMap(
    ([pattern, explain]) => pattern.exec(code)?.slice(0, 1).map(explain) ?? [],
  );
  const older = `If the error names something that ${toolchain.name} ${toolchain.version} lacks, the solution may be right: try a newer version.`;
  return hint ? [hint] : isError && isOlder(toolchain) ? [older] : [];
}

/** Returns the text that follows `Got:` in the report. */
export function describeReply(reply: RunnerReply): string {
  switch (reply.kind) {
    case 'answer':
      return shortened(reply.written);
    case 'thrown':
    case 'syntax':
      return `${shortened(reply.message)}${reply.line ? `, at line ${reply.line}` : ''}`;
    case 'timedOut':
      return `nothing in ${reply.seconds} s: it loops for ever, or is slow (see --timeout)`;
    case 'outOfMemory':
      return `nothing: it ran out of memory, of which it may have about ${withCommas(MAX_MEGABYTES.memory)} MB`;
    case 'tooMuchOutput':
      return `nothing: it was stopped after it had printed ${MAX_MEGABYTES.printed} MB`;
    case 'ready':
      return 'no answer';
    default:
      return `nothing: it ended with ${reply.how}`;
  }
}

/** Returns the report's section with the start of what the solution printed, or no lines if it printed nothing. */
export function outputLines(output: string): string[] {
  if (output.trim() === '') return [];
  const lines = output.slice(0, MAX_OUTPUT.characters).trimEnd().split(/\r?\n/);
  const isCut = output.length > MAX_OUTPUT.characters || lines.length > MAX_OUTPUT.lines;
  const shown = [...lines.slice(0, MAX_OUTPUT.lines), ...(isCut ? ['…'] : [])];
  return ['', 'It printed:', ...shown.map((line) => `  ${line.replaceAll('\t', '  ')}`)];
}

/** Returns the lines that show a board: first as LeetCode's input, and then as a picture with the correct route. */
function boardLines(level: ReturnType<typeof toLevel>): string[] {
  const route = solve(level);
  const picture = level.grid[0].length > MAX_PICTURE_COLS ? '' : pictureOf(level, route);
  return [formatLevel(level, 'leetcode'), '', ...`${picture}${summaryOf(level, route)}`.split('\n'), ''];
}

function failureLines(
  problem: LeetCodeProblem,
  { failing, reply, shrinking }: Failure,
  solution: UserSolution,
): string[] {
  const level = toLevel(levelOf(problem, failing));
  const [rows, cols] = [level.grid.length, level.grid[0].length];
  const headline = HEADLINES[reply.kind] ?? solution.submission.language.compiled?.crash[0] ?? 'An exception';
  return [
    `${headline}, on this board of ${rows}×${cols}:`,
    '',
    ...(rows * cols > MAX_SHOWN_CELLS ? [] : boardLines(level)),
    `Expected: ${shortened(JSON.stringify(problem.answer(...failing)))}`,
    `Got:      ${describeReply(reply)}`,
    // If the failure did not reproduce, the saved output is from the call that succeeded, so leave it out.
    ...(shrinking === 'flaky' ? [] : outputLines(solution.output)),
    '',
    ...caveatsFor(solution.submission, reply.kind === 'thrown' && !solution.submission.language.compiled),
    ...SHRINKING_NOTES[shrinking],
    'To step through it, run `npx slidemaze edit` and paste this code. To try it alone, give the code to --case.',
    formatLevel(level, 'code').trim(),
  ];
}

/** Returns the whole report: the problem, the toolchain, the stages that passed, and the failure if there is one. */
export function reportOf(problem: LeetCodeProblem, result: TrialResult, solution: UserSolution): string[] {
  const { passed, rightCount, hasChangedArguments, failure } = result;
  const head = [
    problem.title,
    describeToolchain(solution.submission.toolchain),
    ...passed.map(([name, count]) => `Right on ${name} (${withCommas(count)}).`),
  ];
  if (failure) {
    const isOnlyOverLimit = isOverLimit(failure.reply) && rightCount > 0;
    const credit = isOnlyOverLimit ? [`Every answer that it gave was right (${withCommas(rightCount)}).`] : [];
    return [...head, ...credit, ...failureLines(problem, failure, solution)];
  }
  return [
    ...head,
    ...(solution.hasPrinted ? ['It prints. Its output is shown only for a board that it fails.'] : []),
    ...(hasChangedArguments ? ['It changes its arguments. LeetCode allows that, and each call gets its own.'] : []),
    'No difference was found.',
  ];
}
