// This module writes the command's results, warnings and progress, and sets its exit status. Titles and file names are
// untrusted text, so their control characters are escaped before they reach a terminal.

/**
 * These are the command's exit statuses. `failed` is for a failed check, a wrong solution, an unsolvable level, or a
 * generator that found no level.
 */
export const EXIT = { ok: 0, failed: 1, badInput: 2 };

const unicodeEscape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Replaces control characters, line breaks and bidirectional overrides with visible escapes such as `\u001b`. */
export const escapeControls = (text: string) =>
  text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, unicodeEscape);

/** Writes to standard output. Control characters are escaped for a terminal, but not for a file or a pipe. */
export function print(text: string): void {
  showProgress('');
  process.stdout.write(process.stdout.isTTY ? text.split('\n').map(escapeControls).join('\n') : text);
}

/** Writes lines to standard error. */
export function warn(...lines: string[]): void {
  showProgress('');
  process.stderr.write(lines.map((line) => `${escapeControls(line)}\n`).join(''));
}

let shownProgress = '';

/** This width is assumed for a terminal that does not report its own. */
const DEFAULT_COLUMNS = 80;

/**
 * Replaces the progress line on standard error, or erases it for ''. It does nothing if standard error is not a
 * terminal. The text is cut to the terminal's width, because a line that wraps cannot be erased.
 */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY || text === shownProgress) return;
  shownProgress = text;
  process.stderr.write(`\r\x1b[K${escapeControls(text).slice(0, (process.stderr.columns || DEFAULT_COLUMNS) - 1)}`);
}

/** Sets the exit status without exiting. The highest status wins, so bad input outranks a failed check. */
export function setExitStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? EXIT.ok), status);
}

/** Returns a count with its noun, as in `1 move` or `3 moves`. */
export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;
