// All that reaches the terminal. Titles and file names are the user's text, and must not steer it.

export const EXIT = { well: 0, failed: 1, badInput: 2 };

const visible = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

export const oneLine = (text: string) => text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, visible);

/** A file or a pipe gets the text as it is. */
export function print(text: string): void {
  showProgress('');
  process.stdout.write(process.stdout.isTTY ? text.split('\n').map(oneLine).join('\n') : text);
}

export function warn(...lines: string[]): void {
  showProgress('');
  process.stderr.write(lines.map((line) => `${oneLine(line)}\n`).join(''));
}

let shown = '';

/** One line that rewrites itself, on a terminal only. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY || text === shown) return;
  shown = text;
  process.stderr.write(`\r\x1b[K${oneLine(text).slice(0, (process.stderr.columns || 80) - 1)}`);
}

/** Bad input outranks a failed check, whichever came first. */
export function exitWith(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? EXIT.well), status);
}

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;
