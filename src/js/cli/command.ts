// A command is a table of flags, which gives both its parser and its help.

import { parseArgs } from 'node:util';
import { UsageError } from './errors.js';
import { expand } from './files.js';

export interface Flag {
  help: string;
  /** What follows the flag, as the help shows it. A flag without one is a switch. */
  value?: string;
  short?: string;
  multiple?: boolean;
  /** Whether the value is numbers with commas between, which PowerShell turns into spaces or into several words. */
  hasCommas?: boolean;
}

export type Flags = Record<string, Flag>;

/** What may follow the flags: as the usage shows it, and what the help says of it. */
const OPERANDS = {
  levels: [' [file...]', '\nWith no file, or with -, it reads standard input.'],
  file: [' file', ''],
};

export interface Command {
  summary: string;
  example: string;
  operands?: keyof typeof OPERANDS;
  flags: Flags;
  run(args: Arguments): Promise<void> | void;
}

const HELP: Flags = { help: { short: 'h', help: 'show this help' } };

function withNumbersJoined(words: string[], flags: Flags): string[] {
  const joined: string[] = [];
  for (const word of words) {
    const [flag = '', value = ''] = joined.slice(-2);
    const goesOn = /^\d+$/.test(word) && /^[\d ]+$/.test(value) && flags[flag.replace(/^--/, '')]?.hasCommas;
    joined.push(goesOn ? `${joined.pop()} ${word}` : word);
  }
  return joined;
}

export class Arguments {
  readonly files: string[];
  /** The names of all the flags of the command. */
  readonly flags: string[];
  readonly #values: Record<string, unknown>;

  constructor(command: Command, words: string[]) {
    const args = withNumbersJoined(words, command.flags);
    const options = Object.entries({ ...command.flags, ...HELP }).map(([name, { value, short, multiple }]) => [
      name,
      { type: value ? 'string' : 'boolean', ...(short && { short }), ...(multiple && { multiple }) },
    ]);
    try {
      const parsed = parseArgs({ args, options: Object.fromEntries(options), allowPositionals: !!command.operands });
      [this.files, this.#values] = [parsed.positionals.flatMap(expand), parsed.values];
    } catch (error) {
      throw new UsageError((error as Error).message.replaceAll('\n', ' '));
    }
    this.flags = Object.keys(command.flags);
  }

  has(name: string): boolean {
    return this.#values[name] !== undefined;
  }

  /** The package checks the words that it is given, so `Word` is taken on trust. */
  text<Word extends string = string>(name: string): Word | undefined {
    return this.#values[name] as Word | undefined;
  }

  list(name: string): string[] | undefined {
    return this.#values[name] as string[] | undefined;
  }

  /** The numbers of a value such as `3,4` or `6-13`, which must match `pattern` as a whole. */
  numbers(name: string, pattern: RegExp, wanted: string): number[] | undefined {
    const value = this.text(name);
    if (value === undefined) return undefined;
    if (!pattern.test(value)) throw new UsageError(`--${name} is ${JSON.stringify(value)}; it must be ${wanted}`);
    return value.match(/[\d.]+/g)?.map(Number);
  }

  /** The words of a value such as `land,mirrors`. PowerShell turns its commas into spaces. */
  words<Word extends string>(name: string): Word[] | undefined {
    return this.text(name)
      ?.trim()
      .split(/[,\s]+/) as Word[] | undefined;
  }

  number(name: string): number | undefined {
    return this.numbers(name, /^(\d+|\d*\.\d+)$/, 'a number')?.[0];
  }
}

export function columns(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}\n`).join('');
}

export function helpOf(name: string, { summary, example, operands, flags }: Command): string {
  const rows = Object.entries({ ...flags, ...HELP }).map(([flag, { short, value, help }]): [string, string] => [
    `${short ? `-${short},` : '   '} --${flag}${value ? ` ${value}` : ''}`,
    help,
  ]);
  const [files, input] = operands ? OPERANDS[operands] : ['', ''];
  const usage = `Usage: slidemaze ${name} [options]${files}`;
  return `${usage}\n\n${summary}${input}\n\nOptions:\n${columns(rows)}\nExample:\n  ${example}\n`;
}
