// This is the judge's runner for JavaScript, and for TypeScript once its types are stripped. It follows protocol.ts.

import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { compileFunction } from 'node:vm';
import { Deque } from '@datastructures-js/deque';
import { Heap, MaxHeap, MinHeap } from '@datastructures-js/heap';
import { MaxPriorityQueue, MinPriorityQueue, PriorityQueue } from '@datastructures-js/priority-queue';
import { Queue } from '@datastructures-js/queue';
import { Stack } from '@datastructures-js/stack';
import lodash from 'lodash';
import { REPLY_MARKER } from './protocol.js';

type SolutionFunction = (...args: unknown[]) => unknown;
type Functions = Record<string, unknown>;

const STRUCTURES = {
  '@datastructures-js/deque': { Deque },
  '@datastructures-js/heap': { Heap, MinHeap, MaxHeap },
  '@datastructures-js/priority-queue': { PriorityQueue, MinPriorityQueue, MaxPriorityQueue },
  '@datastructures-js/queue': { Queue },
  '@datastructures-js/stack': { Stack },
};
/** A solution can `require` these libraries without installing them. As on LeetCode, they are also globals. */
const PROVIDED = new Map<string, unknown>(Object.entries({ ...STRUCTURES, lodash }));
Object.assign(globalThis, { _: lodash }, ...Object.values(STRUCTURES));

// Make stdout and stderr synchronous. Node queues output that a pipe cannot take at once, and a solution in an endless
// loop would never let that queue drain.
for (const [descriptor, name] of [
  [1, 'stdout'],
  [2, 'stderr'],
] as const) {
  const write = (bytes: Buffer, _: unknown, done: () => void) => {
    writeFileSync(descriptor, bytes);
    done();
  };
  Object.defineProperty(process, name, { value: new Writable({ write }) });
}

const [copy, path, ...names] = process.argv.slice(2);
const [source, url] = [readFileSync(copy, 'utf8'), pathToFileURL(path).href];

const reply = (...words: unknown[]) => writeFileSync(1, `${REPLY_MARKER}${words.join(' ')}\n`);

/** Returns the line of the user's file that an error came from, or 0 if its stack trace does not say. */
const lineOf = (error: unknown) =>
  (error instanceof Error && Number.parseInt(error.stack?.split(`${url}:`)[1] ?? '', 10)) || 0;

function fail(kind: 'thrown' | 'syntax', error: unknown): undefined {
  reply(kind, lineOf(error), JSON.stringify(error instanceof Error ? String(error) : inspect(error)));
}

const compile = (body: string) => compileFunction(body, ['require', 'module', 'exports'], { filename: url });

/** Returns a module's exports by name. It accepts both a single exported function and an object of functions. */
const exportsByName = (exported: { name?: string } | undefined): Functions => ({
  [exported?.name ?? '']: exported,
  ...exported,
});

/** Imports the solution as an ES module. Only the functions that it exports can be found. */
async function runModule(): Promise<Functions> {
  const exports = await import(url);
  return { ...exportsByName(exports.default), ...exports };
}

/** Runs the solution as a CommonJS script, and returns the problems' functions that it declares, and its exports. */
function runScript(): Functions {
  const declared = names.map((name) => `...(typeof ${name} === 'function' && { ${name} })`);
  const require = (name: string) => PROVIDED.get(name) ?? createRequire(url)(name);
  const module = { exports: {} };
  const functions = compile(`${source}\n;return { ${declared} }`)(require, module, module.exports);
  return { ...exportsByName(module.exports), ...functions };
}

/** Loads the solution, sends the `ready` reply and returns its function. On failure it reports the error instead. */
async function load(): Promise<SolutionFunction | undefined> {
  let isScript = true;
  try {
    compile(source);
  } catch (error) {
    if (!/^\s*(import|export)\b/m.test(source)) return fail('syntax', error);
    isScript = false;
  }
  try {
    const functions = isScript ? runScript() : await runModule();
    const found = names.filter((name) => typeof functions[name] === 'function');
    reply('ready', ...found);
    return functions[found[0]] as SolutionFunction;
  } catch (error) {
    // A SyntaxError with no line of the solution in its stack trace means that the module could not be parsed.
    return fail(error instanceof SyntaxError && !lineOf(error) ? 'syntax' : 'thrown', error);
  }
}

/** Parses a request into the solution's arguments. Four zeros at the end mean a snake, which takes only the grid. */
function argumentsIn(request: string): unknown[] {
  const [rows, cols, ...rest] = request.split(' ').map(Number);
  const [grid, ends] = [lodash.chunk(rest.slice(0, rows * cols), cols), lodash.chunk(rest.slice(-4), 2)];
  return rest.slice(-4).some(Boolean) ? [grid, ...ends] : [grid];
}

function ask(request: string, solution: SolutionFunction): void {
  const args = argumentsIn(request);
  try {
    const answer = solution(...args);
    if (!lodash.isEqual(args, argumentsIn(request))) reply('changed');
    const isPlain = typeof answer === 'string' || Number.isFinite(answer);
    reply('answer', isPlain ? JSON.stringify(answer) : inspect(answer, { breakLength: Infinity }));
  } catch (error) {
    fail('thrown', error);
  }
}

const solution = await load();
if (solution) for await (const request of createInterface(process.stdin)) ask(request, solution);
// Exit explicitly, because the solution may have left timers running.
process.exit();
