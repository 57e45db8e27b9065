import { getSystemErrorMap } from 'node:util';
import { isSlidemazeError, type SlidemazeError } from 'slidemaze';
import { EXIT, exitWith, warn } from './terminal.js';

/** A fault in what the user typed, or in the files that it names. */
export class UsageError extends Error {}

/** The flag for each option of the package whose name is not simply its own. */
const FLAG_OF = new Map([['layers', 'layer']]);

function hint({ option, choices }: SlidemazeError, flags: string[]): string[] {
  const flag = FLAG_OF.get(option ?? '') ?? option?.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  if (!flag || !flags.includes(flag)) return [];
  return [`  see --${flag}${choices ? `: ${choices.join(', ')}` : ''}`];
}

/** Says what went wrong at `place`, a file or a level. Anything but bad input is a bug, and is thrown on. */
export function report(place: string, error: unknown, flags: string[] = []): void {
  const system = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0);
  if (isSlidemazeError(error)) {
    const position = error.line ? `:${error.line}:${error.column}` : '';
    warn(`${place}${position}: ${error.message}`, ...hint(error, flags));
  } else if (error instanceof UsageError) warn(`${place}: ${error.message}`);
  else if (system) warn(`${(error as NodeJS.ErrnoException).path ?? place}: ${system[1]}`);
  else throw error;
  exitWith(isSlidemazeError(error) && error.code === 'NOT_FOUND' ? EXIT.failed : EXIT.badInput);
}
