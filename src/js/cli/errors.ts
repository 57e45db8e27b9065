import { getSystemErrorMap } from 'node:util';
import { isSlidemazeError, type SlidemazeError } from 'slidemaze';
import { EXIT, exitWith, warn } from './terminal.js';

/** A fault in what the user typed, or in the files that it names. */
export class UsageError extends Error {}

/** The flag for each option of the package whose name is not simply its own. */
const FLAG_OF = new Map([
  ['layers', 'layer'],
  ['format', 'to'],
]);

function hint({ option, choices, reason, values }: SlidemazeError, flags: string[]): string[] {
  const flag = FLAG_OF.get(option ?? '') ?? option?.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  const named = [reason === 'would-lose' && values?.key, flag].filter((each) => flags.includes(String(each)));
  // The advice to state the version is the one way to have mirrors and portals, so no flag should draw the eye from it.
  if (named.length === 0 || values?.advice === 'version') return [];
  return [`  see --${named.join(' or --')}${choices ? `: ${choices.join(', ')}` : ''}`];
}

/** What is wrong with the input, in words. Anything else is a bug, and is thrown on. */
export function causeOf(error: unknown): string {
  if (isSlidemazeError(error)) return error.message.replace(/^line \d+, column \d+: /, '');
  if (error instanceof UsageError) return error.message;
  const system = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0);
  if (!system) throw error;
  return system[1];
}

/** Says what went wrong at `place`, a file or a level. */
export function report(place: string, error: unknown, flags: string[] = []): void {
  if (isSlidemazeError(error)) {
    const position = error.line ? `:${error.line}:${error.column}` : '';
    warn(`${place}${position}: ${causeOf(error)}`, ...hint(error, flags));
  } else warn(`${(error as NodeJS.ErrnoException).path ?? place}: ${causeOf(error)}`);
  exitWith(isSlidemazeError(error) && error.code === 'NOT_FOUND' ? EXIT.failed : EXIT.badInput);
}
