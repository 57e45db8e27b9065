// This module turns a solution's source into a runnable program in the scratch folder. It throws a `Refusal` if the
// source does not compile or has no solution in it.

import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type CompilerSettings, type ProgrammingLanguage, runnerPath } from './languages.js';
import { PROBLEMS } from './problems.js';
import { CodeRefusal, joinWithOr, refusal, syntaxError } from './refusal.js';
import { execute, type Toolchain } from './toolchains.js';

/** A compiler's output is cut to this many lines. One mistake can cause thousands, and only the first are useful. */
const MAX_ERROR_LINES = 30;

/** A `Submission` holds the user's source, and the language and the toolchain that will run it. */
export interface Submission {
  /** The file's name, as the user gave it. */
  file: string;
  source: string;
  language: ProgrammingLanguage;
  toolchain: Toolchain;
  /** The path of the scratch folder. */
  folder: string;
}

/** Returns the name of a problem's function as a language spells it, such as `has_path` in Rust. */
const spellName = ({ compiled }: ProgrammingLanguage, name: string) => compiled?.spell?.(name) ?? name;
const parametersOf = (name: string) => (PROBLEMS[name].puzzle === 'snake' ? ['grid'] : ['grid', 'start', 'goal']);

/**
 * Returns the source without its comments, which often hold an earlier attempt. The result is only searched for
 * patterns, so it need not be exact.
 */
export const withoutComments = ({ source, language }: Submission) =>
  source.replace(language.comments ?? /\/\/.*|\/\*[\s\S]*?\*\//g, ' ');

/** Returns the only function name in `found`, which identifies the problem. Throws if there are none or several. */
export function soleFunctionName(found: string[], { file, language }: Submission): string {
  const [name, other] = found.map((each) => spellName(language, each));
  const names = joinWithOr(Object.keys(PROBLEMS).map((each) => spellName(language, each)));
  if (!name) throw refusal(file, `no solution here; it needs ${language.declaration} named ${names}`);
  if (other)
    throw refusal(
      file,
      `it has both ${name} and ${other}; the function's name selects the problem, so rename or move one`,
    );
  return found[0];
}

/**
 * Returns the names of the problems' functions that appear in the source of a compiled language. It prefers those with
 * the right number of parameters, because a helper function may share its name with another problem.
 */
function functionsIn(submission: Submission): string[] {
  const code = withoutComments(submission);
  if (submission.language.compiled?.enclosingType?.test(code) === false) return [];
  const has = (name: string, rest = '') =>
    new RegExp(`\\b${spellName(submission.language, name)}\\s*\\(${rest}`).test(code);
  const named = Object.keys(PROBLEMS).filter((name) => has(name));
  const exact = named.filter((name) => has(name, `${parametersOf(name).map(() => '[^,()]+')},?\\s*\\)`));
  return exact.length > 0 ? exact : named;
}

/** Turns a compiler's output into a refusal that names the user's own file instead of the scratch copy. */
function compileError(text: string, name: string, { file, language }: Submission): CodeRefusal {
  const copy = new RegExp(`(\\.[\\\\/])?\\b${language.copy.replace('.', '\\.')}(?=:)`, 'g');
  const lines = text
    .replace(/^(# command-line-arguments|In file included from runner\.cpp.*|Note: .*)\r?\n/gm, '')
    .replace(copy, () => file)
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.replaceAll('\t', ' '));
  // If the first error is in the runner, the solution compiles but its function has the wrong signature.
  const isInRunner = /runner\.\w+:/i.test(lines.find((line) => /\.\w+:\d/.test(line)) ?? '');
  const why = isInRunner
    ? `it needs ${language.declaration} named ${spellName(language, name)}, declared as in LeetCode's editor`
    : 'it does not compile';
  return new CodeRefusal([
    `${file}: ${why}`,
    ...lines.slice(0, MAX_ERROR_LINES),
    ...(lines[MAX_ERROR_LINES] ? ['…'] : []),
  ]);
}

/** Compiles the solution together with its language's runner, and returns the name of the solution's function. */
function compile(compiled: CompilerSettings, source: string, submission: Submission): string {
  const { language, toolchain, folder } = submission;
  const name = soleFunctionName(functionsIn(submission), submission);
  const call = `${compiled.receiver}${spellName(language, name)}(${parametersOf(name).join(', ')})`;
  cpSync(runnerPath(compiled.runner), folder, { recursive: true });
  for (const runner of readdirSync(folder).filter((each) => /runner\./i.test(each))) {
    writeFileSync(join(folder, runner), readFileSync(join(folder, runner), 'utf8').replace('CALL', call));
  }
  const planAfter = (errors: string) => ({
    text: compiled.fixSource?.(source, errors) ?? source,
    command: compiled.compile(toolchain, errors),
  });
  const attempt = ({ text, command }: ReturnType<typeof planAfter>) => {
    writeFileSync(join(folder, language.copy), text);
    return execute(command, { cwd: folder });
  };
  // Retry only if the first attempt's errors lead to a different source or a different command.
  const firstPlan = planAfter('');
  const first = attempt(firstPlan);
  const secondPlan = planAfter(first.text);
  const { succeeded, text } = first.succeeded || isDeepStrictEqual(secondPlan, firstPlan) ? first : attempt(secondPlan);
  if (!succeeded) throw compileError(text, name, submission);
  return name;
}

/** Returns the source after the language's `adapt` step, if it has one. */
function adaptedSource({ file, source, language }: Submission): string {
  try {
    return language.adapt?.(source) ?? source;
  } catch (error) {
    // Only TypeScript's `adapt` throws: it must parse the source to strip the types, and so finds syntax errors.
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    throw syntaxError(file, `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`, loc?.line);
  }
}

/**
 * Writes the solution to the scratch folder. For a compiled language it also compiles it, and returns the name of the
 * solution's function. Otherwise it returns `undefined`, and the runner finds the function when it loads the file.
 */
export function prepare(submission: Submission): string | undefined {
  const [{ language, folder }, source] = [submission, adaptedSource(submission)];
  if (language.compiled) return compile(language.compiled, source, submission);
  writeFileSync(join(folder, language.copy), source);
  return undefined;
}
