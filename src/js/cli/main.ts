// This is the entry point of the `slidemaze` command, which dispatches to the subcommands in ./commands. The command
// imports the package by its public name, as any other program would.

import { createRequire } from 'node:module';
import { Arguments, columns, helpOf, type Subcommand } from './command.js';
import { checkCommand } from './commands/check.js';
import { convertCommand } from './commands/convert.js';
import { editCommand } from './commands/edit.js';
import { generateCommand } from './commands/generate.js';
import { judgeCommand } from './commands/judge.js';
import { renderCommand } from './commands/render.js';
import { solveCommand } from './commands/solve.js';
import { reportError, UsageError } from './errors.js';
import { EXIT, print, setExitStatus, showProgress } from './terminal.js';

const COMMANDS = new Map<string, Subcommand>([
  ['solve', solveCommand],
  ['check', checkCommand],
  ['generate', generateCommand],
  ['convert', convertCommand],
  ['render', renderCommand],
  ['edit', editCommand],
  ['judge', judgeCommand],
]);

const OVERVIEW = `Usage: slidemaze <command> [options] [file...]

Commands:
${columns([...COMMANDS].map(([name, { summary }]) => [name, summary]))}
Each command has --help. The exit status is 0 on success, 1 if a check or a solution fails or
a level is unsolvable, and 2 for bad input.

Example:
  slidemaze generate --seed 1 | slidemaze solve
`;

async function main([name, ...rest]: string[]): Promise<void> {
  const command = COMMANDS.get(name);
  if (command) {
    const args = new Arguments(command, rest);
    if (args.has('help')) print(helpOf(name, command));
    else await command.run(args);
  } else if (name === 'help' && rest.length > 0) {
    await main([rest[0], '--help']);
  } else if (['help', '--help', '-h'].includes(name)) {
    print(OVERVIEW);
  } else if (['--version', '-v'].includes(name)) {
    print(`${createRequire(import.meta.url)('slidemaze/package.json').version}\n`);
  } else if (name === undefined) {
    process.stderr.write(OVERVIEW);
    setExitStatus(EXIT.badInput);
  } else {
    throw new UsageError(`${JSON.stringify(name)} is not a command; they are ${[...COMMANDS.keys()].join(', ')}`);
  }
}

// Ignore EPIPE, which only means that a reader such as `head` has stopped early.
process.stdout.on('error', (error) => error.code === 'EPIPE' || reportError('stdout', error));

const words = process.argv.slice(2);
await main(words).catch((error) => reportError('slidemaze', error, Object.keys(COMMANDS.get(words[0])?.flags ?? {})));
showProgress('');
