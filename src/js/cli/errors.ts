// This module turns errors from the package, from the file system and from bad flags into messages on standard error,
// and sets the exit status to match.

import { getSystemErrorMap } from 'node:util';
import { isSlidemazeError, type SlidemazeError } from 'slidemaze';
import { EXIT, setExitStatus, warn } from './terminal.js';

/** A `UsageError` reports a mistake in the command line, or in a file that the command line names. */
export class UsageError extends Error {}

/** This table maps a package option to its flag, where the flag is not just the option's name in kebab case. */
const FLAG_OF = new Map([
  ['layers', 'layer'],
  ['format', 'to'],
]);

/**
 * Returns a hint such as `see --puzzle: ball, snake`, which names the flags that could fix the error, as a list of at
 * most one line. It names only flags that are in `flags`, the ones that the subcommand accepts.
 */
function flagHint({ option, choices, reason, values }: SlidemazeError, flags: string[]): string[] {
  const flag = FLAG_OF.get(option ?? '') ?? option?.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  const named = [reason === 'would-lose' && values?.key, flag].filter((each) => flags.includes(String(each)));
  // If the error advises putting `slidemaze: 2` above the grid, give no hint. It would point to `--legend`, which
  // cannot name mirrors or portals.
  if (named.length === 0 || values?.advice === 'version') return [];
  return [`  see --${named.join(' or --')}${choices ? `: ${choices.join(', ')}` : ''}`];
}

/**
 * Returns the message for an error that bad input caused, without its position. It rethrows any other error, since that
 * is a bug.
 */
export function causeOf(error: unknown): string {
  if (isSlidemazeError(error)) return error.message.replace(/^line \d+, column \d+: /, '');
  if (error instanceof UsageError) return error.message;
  const system = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0);
  if (!system) throw error;
  return system[1];
}

/**
 * Prints an error as `place:line:column: message`, and sets the exit status. `place` names a file or a level, and
 * `flags` lists the flags that a hint may suggest. The status is `EXIT.failed` for `NOT_FOUND`, as when the generator
 * finds no level, and `EXIT.badInput` for every other error.
 */
export function reportError(place: string, error: unknown, flags: string[] = []): void {
  if (isSlidemazeError(error)) {
    const position = error.line ? `:${error.line}:${error.column}` : '';
    warn(`${place}${position}: ${causeOf(error)}`, ...flagHint(error, flags));
  } else warn(`${(error as NodeJS.ErrnoException).path ?? place}: ${causeOf(error)}`);
  setExitStatus(isSlidemazeError(error) && error.code === 'NOT_FOUND' ? EXIT.failed : EXIT.badInput);
}
