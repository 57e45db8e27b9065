// This module defines what a subcommand such as `slidemaze solve` consists of. Each subcommand declares a table of
// flags, and both its argument parser and its `--help` text are derived from that table.

import { parseArgs } from 'node:util';
import { UsageError } from './errors.js';
import { expandWildcards } from './files.js';

/** A `Flag` describes one command-line option, such as `--output FILE`. */
export interface Flag {
  help: string;
  /** The placeholder for the flag's value in the help, such as `FILE`. A flag without one is a boolean switch. */
  value?: string;
  /** The flag's one-letter alias, without the dash. */
  short?: string;
  /** True if the flag may be repeated. */
  multiple?: boolean;
  /** True if the value is a list of numbers such as `3,4`, which PowerShell may split. See `withNumbersJoined`. */
  hasCommas?: boolean;
}

/** A `Flags` table maps each flag's long name, without the dashes, to its description. */
export type Flags = Record<string, Flag>;

/**
 * This table has two help texts for each kind of positional argument: the end of the usage line, and a note that
 * follows the subcommand's summary.
 */
const OPERANDS = {
  levels: [' [file...]', '\nWith no file, or with -, it reads standard input.'],
  file: [' file', ''],
};

/** A `Subcommand` holds the help texts, the flags and the implementation of one subcommand. */
export interface Subcommand {
  summary: string;
  example: string;
  /** The kind of positional arguments that the subcommand takes. It is left out if there are none. */
  operands?: keyof typeof OPERANDS;
  flags: Flags;
  run(args: Arguments): Promise<void> | void;
}

const HELP: Flags = { help: { short: 'h', help: 'show this help' } };

/**
 * Rejoins a list of numbers that the shell has split into several arguments. PowerShell can pass `--start 3,4` as
 * `['--start', '3', '4']`, which this turns into `['--start', '3 4']`.
 */
function withNumbersJoined(words: string[], flags: Flags): string[] {
  const joined: string[] = [];
  for (const word of words) {
    const [flag = '', value = ''] = joined.slice(-2);
    const continuesList = /^\d+$/.test(word) && /^[\d ]+$/.test(value) && flags[flag.replace(/^--/, '')]?.hasCommas;
    joined.push(continuesList ? `${joined.pop()} ${word}` : word);
  }
  return joined;
}

/**
 * An `Arguments` object holds the parsed command line of one subcommand. Its methods take a flag's long name, and those
 * that read a value return `undefined` if the flag was not given.
 */
export class Arguments {
  /** The names of all the flags that the subcommand accepts, given or not. */
  readonly flags: string[];
  readonly #positionals: string[];
  readonly #values: Record<string, unknown>;

  constructor(command: Subcommand, words: string[]) {
    const args = withNumbersJoined(words, command.flags);
    const options = Object.entries({ ...command.flags, ...HELP }).map(([name, { value, short, multiple }]) => [
      name,
      { type: value ? 'string' : 'boolean', ...(short && { short }), ...(multiple && { multiple }) },
    ]);
    try {
      const parsed = parseArgs({ args, options: Object.fromEntries(options), allowPositionals: !!command.operands });
      [this.#positionals, this.#values] = [parsed.positionals, parsed.values];
    } catch (error) {
      throw new UsageError((error as Error).message.replaceAll('\n', ' '));
    }
    this.flags = Object.keys(command.flags);
  }

  /** Returns the positional arguments, with their wildcards expanded. */
  async files(): Promise<string[]> {
    return (await Promise.all(this.#positionals.map(expandWildcards))).flat();
  }

  has(name: string): boolean {
    return this.#values[name] !== undefined;
  }

  /** Returns a flag's value. The type `Word` is not checked here, because the package validates its own options. */
  text<Word extends string = string>(name: string): Word | undefined {
    return this.#values[name] as Word | undefined;
  }

  /** Returns every value of a repeatable flag. */
  list(name: string): string[] | undefined {
    return this.#values[name] as string[] | undefined;
  }

  /**
   * Returns the numbers in a value such as `3,4` or `6-13`. If the value does not match `pattern`, it throws a
   * `UsageError`. `wanted` describes a valid value for that error's message, as in `a whole number`.
   */
  numbers(name: string, pattern: RegExp, wanted: string): number[] | undefined {
    const value = this.text(name);
    if (value === undefined) return undefined;
    if (!pattern.test(value)) throw new UsageError(`--${name} is ${JSON.stringify(value)}; it must be ${wanted}`);
    return value.match(/[\d.]+/g)?.map(Number);
  }

  /** Splits a value such as `land,mirrors` at commas, and also at spaces, which PowerShell turns commas into. */
  words<Word extends string>(name: string): Word[] | undefined {
    return this.text(name)
      ?.trim()
      .split(/[,\s]+/) as Word[] | undefined;
  }

  number(name: string): number | undefined {
    return this.numbers(name, /^(\d+|\d*\.\d+)$/, 'a number')?.[0];
  }
}

/** Formats pairs of texts as two aligned, indented columns. */
export function columns(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}\n`).join('');
}

/** Returns the text that `slidemaze <name> --help` prints. */
export function helpOf(name: string, { summary, example, operands, flags }: Subcommand): string {
  const rows = Object.entries({ ...flags, ...HELP }).map(([flag, { short, value, help }]): [string, string] => [
    `${short ? `-${short},` : '   '} --${flag}${value ? ` ${value}` : ''}`,
    help,
  ]);
  const [files, input] = operands ? OPERANDS[operands] : ['', ''];
  const usage = `Usage: slidemaze ${name} [options]${files}`;
  return `${usage}\n\n${summary}${input}\n\nOptions:\n${columns(rows)}\nExample:\n  ${example}\n`;
}
