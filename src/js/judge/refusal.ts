// This module defines the errors that the judge throws for bad input. `judge` in index.ts turns them into a verdict.

/** A `Refusal` says why a file cannot be judged, in lines that are ready to be printed. */
export class Refusal extends Error {
  constructor(readonly lines: string[]) {
    super(lines[0]);
  }
}

/** A `CodeRefusal` reports a compile error or a syntax error, which another version of the toolchain might not give. */
export class CodeRefusal extends Refusal {}

export const refusal = (place: string, why: string) => new Refusal([`${place}: ${why}`]);

export const syntaxError = (file: string, message: string, line?: number) =>
  new CodeRefusal([`${file}${line ? `:${line}` : ''}: ${message}`]);

/** Joins words as in `a, b or c`. */
export const joinWithOr = (words: string[]) => new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words);
