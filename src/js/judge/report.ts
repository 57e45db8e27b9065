// The verdict in words, as lines.

import { formatLevel, solve, toLevel } from 'slidemaze';
import { pictureOf, summaryOf } from '../cli/picture.js';
import { levelOf, type Problem } from './problems.js';
import { KEPT_OUTPUT, type Reply } from './process.js';
import { type Failure, type Outcome, SHRINKING_SECONDS } from './trial.js';

/** A wider picture would wrap. */
const MAX_PICTURE_COLS = 40;
const MAX_OUTPUT_LINES = 20;
const MAX_WORDS = 300;

const HEADLINES: Record<Reply['kind'], string> = {
  answered: 'Wrong answer',
  thrown: 'An exception',
  syntax: 'An exception',
  late: 'No answer in time',
  ended: 'The process ended',
};

const SHRINKING: Record<Failure['shrinking'], string> = {
  minimal: 'No row, column or wall can be taken from this board without losing the fault.',
  unfinished: `Shrinking stopped after ${SHRINKING_SECONDS} s, so a smaller board may fail too.`,
  undone: 'Smaller boards failed too, but not every time.',
  unsteady:
    'Asked again in a new process, it got this board right. It may keep something from one call to the next, such as a global or a cache.',
};

const shortened = (text: string) => (text.length > MAX_WORDS ? `${text.slice(0, MAX_WORDS)}…` : text);

export function replyInWords(reply: Reply): string {
  if (reply.kind === 'late') return `nothing in ${reply.seconds} s: it loops for ever, or is slow (see --timeout)`;
  if (reply.kind === 'ended') {
    return `nothing: it ended with ${reply.how}${reply.how.startsWith('SIG') ? ', perhaps out of memory' : ''}`;
  }
  if (reply.kind === 'answered') return shortened(JSON.stringify(reply.answer ?? undefined) ?? reply.written);
  return `${shortened(reply.message)}${reply.line ? `, at line ${reply.line}` : ''}`;
}

export function printed(output: string): string[] {
  if (output === '') return [];
  const lines = output.slice(0, KEPT_OUTPUT).trimEnd().split(/\r?\n/);
  const isCut = output.length > KEPT_OUTPUT || lines.length > MAX_OUTPUT_LINES;
  const shown = [...lines.slice(0, MAX_OUTPUT_LINES), ...(isCut ? ['…'] : [])];
  return ['', 'It printed:', ...shown.map((line) => `  ${line.replaceAll('\t', '  ')}`)];
}

function failureLines(problem: Problem, { failing, reply, shrinking }: Failure, output: string): string[] {
  const level = toLevel(levelOf(problem, failing));
  const route = solve(level);
  const picture = level.grid[0].length > MAX_PICTURE_COLS ? '' : pictureOf(level, route);
  return [
    `${HEADLINES[reply.kind]}, on this board of ${level.grid.length}×${level.grid[0].length}:`,
    '',
    formatLevel(level, 'leetcode'),
    '',
    ...`${picture}${summaryOf(level, route)}`.split('\n'),
    '',
    `Expected: ${JSON.stringify(problem.answer(...failing))}`,
    `Got:      ${replyInWords(reply)}`,
    // An unsteady solution's output is that of the call that went well.
    ...(shrinking === 'unsteady' ? [] : printed(output)),
    '',
    SHRINKING[shrinking],
    'To step through it, run `npx slidemaze edit` and paste this code:',
    formatLevel(level, 'code').trim(),
  ];
}

export function reportOf(problem: Problem, outcome: Outcome, output: string): string[] {
  const { passed, hasChangedArguments, failure } = outcome;
  const head = [problem.title, ...passed.map(([name, count]) => `Right on ${name} (${count.toLocaleString('en')}).`)];
  if (failure) return [...head, ...failureLines(problem, failure, output)];
  return [
    ...head,
    ...(output ? ['It prints. That is shown only for a board that it fails.'] : []),
    ...(hasChangedArguments ? ['It changes its arguments. LeetCode allows that, and each call gets its own.'] : []),
    'No difference was found.',
  ];
}
