// Tests of `slidemaze judge` with solutions in JavaScript and Python. judge-languages.test.js has the other languages.

import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { formatLevel, parseLevel } from 'slidemaze';
import { app, attempt } from '../environments/installed.js';
import { caseIn, command, gives, judge, OURS, read, write } from './judging.js';
import { SOLUTIONS } from './solutions.js';

/**
 * Lists the cases that are one step smaller: with one wall removed, or one row or column that has no piece on it. The
 * snake's grid is square, so it loses a row and a column together.
 */
function smallerThan([grid, ...ends]) {
  const without = (row, col) => [
    grid.filter((_, r) => r !== row).map((cells) => cells.filter((_, c) => c !== col)),
    ...ends.map(([r, c]) => [r - (r > row), c - (c > col)]),
  ];
  const [rows, cols] = [grid, grid[0]].map((line, axis) =>
    [...line.keys()].filter((at) => ends.every((end) => end[axis] !== at)),
  );
  const cropped =
    ends.length > 0
      ? [...rows.map((row) => without(row, Infinity)), ...cols.map((col) => without(Infinity, col))]
      : rows.flatMap((row) => cols.map((col) => without(row, col))).filter(([[top]]) => top[0] === 0 && top[1] === 0);
  const opened = grid.flatMap((cells, r) =>
    cells.flatMap((cell, c) => (cell ? [[grid.with(r, cells.with(c, 0)), ...ends]] : [])),
  );
  return [...cropped, ...opened];
}

for (const [file, { right, mistakes }] of Object.entries(SOLUTIONS)) {
  const [name, language] = file.split('.');
  describe(file, () => {
    test('a right solution passes', () => {
      gives(
        judge(file, right),
        0,
        /every board up to .*\n.*seeded .*\(2,000\)\.\n.*100×100.*\nNo difference was found\.\n$/,
      );
    });

    for (const [mistake, change] of Object.entries(mistakes)) {
      test(`one that ${mistake} fails on a small board`, async () => {
        const source = right.replace(...change);
        const result = judge(file, source);
        gives(result, 1, /^Wrong answer.*^No row, column or wall can be taken/ms);
        const args = caseIn(result.stdout);
        const level = parseLevel(result.stdout.trim().split('\n').at(-1));
        assert.deepEqual([level.grid, level.start, level.goal].slice(0, args.length), args);
        assert.deepEqual(parseLevel(/^(grid|maze) = .*/m.exec(result.stdout)[0]), level);
        assert.ok(result.stdout.includes(`\nExpected: ${JSON.stringify(OURS[name](...args))}\n`));
        // A mistake in a key, which joins the row and the column, shows only once one of them has two digits.
        assert.ok(level.grid.flat().length <= (mistake.includes('key') ? 200 : 20), result.stdout);
        if (language !== 'js') return;

        const globals = { _: (await import('lodash')).default };
        for (const library of ['queue', 'priority-queue'])
          Object.assign(globals, await import(`@datastructures-js/${library}`));
        const mine = new Function('globals', `with (globals) { ${source}; return ${name}; }`)(globals);
        const isRight = (each) => mine(...structuredClone(each)) === OURS[name](...each);
        assert.ok(result.stdout.includes(`\nGot:      ${JSON.stringify(mine(...structuredClone(args)))}\n`));
        assert.deepEqual(
          [args, ...smallerThan(args)].filter((each) => !isRight(each)),
          [args],
        );
      });
    }
  });
}

/** Returns a correct solution that runs `code` first. */
const js = (code) => SOLUTIONS['hasPath.js'].right.replace('\n', `\n  ${code}\n`);
const py = (code) => SOLUTIONS['hasPath.py'].right.replace('seen = set()', `${code}\n        $&`);

test('a whole report', () => {
  const { stdout } = judge('a.js', js('console.log(maze); console.error("\\x1b[2J"); return maze[0].length < 3 || 1;'));
  assert.equal(
    stdout,
    `LeetCode 490, The Maze
Judged with Node.js ${process.versions.node}${Number.parseInt(process.versions.node, 10) < 22 ? ", which is older than LeetCode's (22 or later)" : ''}.
Wrong answer, on this board of 1×3:

maze = [[0,0,0]], start = [0,0], destination = [0,1]

S G .
no way to the goal

Expected: false
Got:      1

It printed:
  [ [ 0, 0, 0 ] ]
  \\u001b[2J

No row, column or wall can be taken from this board without losing the fault.
To step through it, run \`npx slidemaze edit\` and paste this code. To try it alone, give the code to --case.
${formatLevel(parseLevel('SG.'), 'code')}
`,
  );
});

test('every case keeps to its problem’s constraints, comes by the seed, and goes to one process', () => {
  const casesOf = (name, ...flags) => {
    const source = `import { openSync, writeSync } from 'node:fs';
      import { ${name} as right } from 'slidemaze';
      const log = openSync('cases.jsonl', 'w');
      export const ${name} = (...args) => (writeSync(log, JSON.stringify(args) + '\\n'), right(...args));`;
    gives(judge('log.mjs', source, ...flags), 0, /No difference/);
    return read('cases.jsonl').trim().split('\n');
  };
  for (const [name, tiny, largest] of [
    ['minimumMoves', 2 ** 2 + 2 ** 7 + 2 ** 14, 4],
    // Each term is for one size: the pairs of start and goal, times the ways to fill the other cells.
    ['findShortestWay', 2 * 2 + 2 * 6 * 2 + 12 * 4 + 2 * 30 * 16 + 72 * 128, 5],
  ]) {
    const lines = casesOf(name, '--cases', '600');
    assert.deepEqual([lines.length, new Set(lines.slice(0, tiny)).size], [tiny + 600 + largest, tiny]);
    const cases = lines.map((line) => JSON.parse(line));
    for (const [grid, start = [0, 0], goal = [0, 1]] of cases) {
      const cols = name === 'minimumMoves' ? grid.length : grid[0].length;
      assert.ok(grid.length <= 100 && cols <= 100 && grid.every((cells) => cells.length === cols));
      assert.ok(`${start}` !== `${goal}` && [start, goal].every(([row, col]) => grid[row][col] === 0));
    }
    assert.ok(cases.slice(-largest).every(([grid]) => grid.flat().length === 10_000));
    assert.ok(cases.slice(-largest).some((args) => [-1, 'impossible'].includes(OURS[name](...args))));
    if (name === 'minimumMoves') continue;
    assert.deepEqual(casesOf(name, '--cases', '600', '--seed', '1'), lines);
    assert.notEqual(casesOf(name, '--cases', '600', '--seed', 'ice').at(-9), lines.at(-9));
  }
});

test('a right solution may print, and change its arguments', () => {
  const notes = /It prints\..*\nIt changes its arguments\..*\nNo difference/;
  gives(judge('a.js', js('console.log("{}"); start = start.splice(0);'), '--cases', '9'), 0, notes);
  gives(judge('a.py', py('print("雪"); start = [start.pop(0), start.pop()]'), '--cases', '9'), 0, notes);
});

test('an exception, an odd answer, an endless loop and an exit each get their words', () => {
  for (const [file, source, pattern] of [
    ['a.js', js('maze[1][0];'), /^An exception, on this board of 1×2.*^Got: +TypeError: .*, at line 2$/ms],
    ['a.js', js('throw { no: 1 };'), /^Got: +{ no: 1 }$/m],
    ['a.js', js('(function again() { again(); })();'), /^Got: +RangeError: Maximum call stack.*line 2$/m],
    ['a.js', js('return;'), /^Got: +undefined$/m],
    ['a.js', js('return Infinity;'), /^Got: +Infinity$/m],
    ['a.js', js('return "true";'), /^Got: +"true"$/m],
    ['a.js', js('process.exit(3);'), /^The process ended.*^Got: +nothing: it ended with exit status 3$/ms],
    ['a.js', js('for (;;) console.log(1);'), /^No answer in time.*nothing in 0.5 s.*It printed:\n( {2}1\n){20} {2}…/ms],
    [
      'a.js',
      `console.log('hi');\nnull.x;\n${js('')}`,
      /while it was loaded.*TypeError.*line 2\n\nIt printed:\n {2}hi/s,
    ],
    ['a.js', `JSON.parse('');\n${js('')}`, /while it was loaded.*SyntaxError.*line 1/s],
    ['a.py', py('maze[1]'), /^An exception.*^Got: +IndexError: list index out of range, at line 3$/ms],
    ['a.py', py('raise ValueError("a\\nb")'), /^Got: +ValueError: a\\u000ab, at line 3$/m],
    ['a.py', py('cache(lambda: self.hasPath(maze, start, destination))()'), /^Got: +RecursionError/m],
    ['a.py', py('return'), /^Got: +None$/m],
    ['a.py', py('return inf'), /^Got: +inf$/m],
    ['a.py', py('return 1'), /^Expected: true\nGot: +1$/m],
    ['a.py', py('input()'), /^Got: +EOFError/m],
    ['a.py', py('sys.exit(3)'), /^Got: +SystemExit: 3/m],
    ['a.py', py('print("here")\n        while True: pass'), /^No answer in time.*It printed:\n {2}here/ms],
    ['a.py', `import no_such_thing\n${py('')}`, /while it was loaded.*ModuleNotFoundError.*line 1/s],
  ]) {
    gives(judge(file, source, ...(/for \(;;|while True/.test(source) ? ['--timeout', '0.5'] : [])), 1, pattern);
  }
});

test('a solution that keeps something between calls is told so', () => {
  const kept = /in a new process, it got this board right/;
  gives(judge('a.js', `const seen = new Set();\n${js('').replace('const seen = new Set();', '')}`), 1, kept);
  gives(judge('a.py', `seen = set()\n${py('').replace('seen = set()', '')}`), 1, kept);
});

test('a fault that takes a large board is shrunk too', () => {
  const result = judge('a.js', js('if (maze.length > 50) throw new Error("too tall");'), '--cases', '0');
  gives(result, 1, /^An exception, on this board of 51×[12]:.*^No row/ms);
});

test('a file is read as people save it', () => {
  const wrong = 'function hasPath() { return 7; }';
  const method = 'class Solution:\n\tdef hasPath(self, *args): return 7 # 雪\n';
  write('seven.cjs', 'module.exports = 7;');
  for (const [file, source] of [
    ['a.js', `\uFEFF${wrong}\r\n// no end of line`],
    ['a b.JS', Buffer.from(`\uFEFF${wrong}`, 'utf16le')],
    ['a.js', '#!/usr/bin/env node\n"use strict"; const hasPath = () => 7; class Queue {}'],
    ['a.js', 'hasPath = function () { return 7; }'],
    ['a.js', `const { Queue } = require('@datastructures-js/queue'); const _ = require('lodash'); ${wrong}`],
    ['a.js', `${wrong} if (require.main === module) throw 1; setInterval(() => {}, 9);`],
    ['a.js', `export ${wrong}`],
    ['a.mjs', wrong],
    ['a.mjs', `export default ${wrong}`],
    ['a.cjs', "exports.hasPath = () => require('./seven.cjs');"],
    ['a.cjs', `module.exports = ${wrong}`],
    ['a.py', `\uFEFF${method.replaceAll('\n', '\r\n')}`],
    ['a.py', `# -*- coding: utf-8 -*-\nfrom __future__ import annotations\n${method}if __name__ == '__main__': 1 / 0`],
    [
      'json.py',
      `from dataclasses import dataclass\n@dataclass\nclass P:\n  x: 'int'\nassert pow(2, 3, 5) == 3\n${method}`,
    ],
  ]) {
    gives(judge(file, source), 1, /^Got: +7$/m);
  }
  assert.equal(existsSync(join(app, '__pycache__')), false);
});

test('what cannot be judged is refused, with the cause', () => {
  for (const [file, source, pattern, ...flags] of [
    ['a.js', '', /^a\.js: no solution here; .* minimumMoves, shortestDistance, hasPath or findShortestWay\n$/],
    ['a.mjs', `import 'node:fs';\n${js('')}`, /exported if the file is a module/],
    ['a.js', `${js('')}\nfunction minimumMoves() {}`, /both minimumMoves and hasPath/],
    ['a.js', js('let x: number;'), /^a\.js:2: SyntaxError: /],
    ['a.js', 'var hasPath = function () {\n', /^a\.js:2: SyntaxError: Unexpected end/],
    ['a.mjs', 'export const hasPath = (', /^a\.mjs: SyntaxError: /],
    ['a.py', 'def hasPath(maze, start, destination): pass', /it needs a class Solution with a method/],
    ['a.py', 'class Solution:\n    def hasPath(self):\n', /^a\.py:2: IndentationError: /],
    ['a.py', py('x =\u00a01'), /^a\.py:3: SyntaxError: invalid .*character/],
    ['a.py', Buffer.from([0x23, 0xe9]), /^a\.py: this is not UTF-8/],
    ['a.kt', '', /must end in \.js, \.mjs, \.cjs, \.ts, \.py, \.java, \.cpp, \.cc, \.go or \.rs/],
    ['a.js', '', /takes one file/, 'b.js'],
    ['a.js', '', /--cases is "1.5"/, '--cases', '1.5'],
    ['a.js', '', /--timeout is 0/, '--timeout', '0'],
  ]) {
    gives(judge(file, source, ...flags), 2, pattern);
  }
  gives(attempt(command()), 2, /takes one file/);
  gives(attempt(command('missing.js')), 2, /^missing\.js: no such file/);
  write('a.py', py(''));
  gives(attempt(command('a.py'), { PATH: app }), 2, /needs Python 3\.8/);
});

test('a slow board is not shrunk, is shown by its code alone, and leaves the right answers their credit', () => {
  const result = judge('a.js', js('while (maze.length > 50);'), '--cases', '0', '--timeout', '0.5');
  gives(
    result,
    1,
    /^Every answer that it gave was right \(10,252\)\.\nNo answer in time, on this board of 100×100:\n\nExp/m,
  );
  assert.ok(result.stdout.length < 2500);
  gives(judge('a.js', js(''), '--case', result.stdout.trim().split('\n').at(-1)), 0, /Right on the given input/);
});

test('a board that is late only once is not held against the solution', () => {
  rmSync(join(app, 'stalled'), { force: true });
  const stall =
    "const fs = require('node:fs'); if (!fs.existsSync('stalled')) for (fs.writeFileSync('stalled', ''); ; );";
  gives(judge('a.js', js(stall), '--cases', '0', '--timeout', '1'), 0, /No difference/);
});

test('memory and printing are capped, and each is called by its name', () => {
  const outOfMemory = /^Out of memory, on this board of 1×2.*it ran out of memory/ms;
  for (const [file, source, pattern] of [
    ['a.js', js('for (const all = []; ; ) all.push(new Uint8Array(1e6).fill(1));'), outOfMemory],
    ['a.py', py('all = []\n        while True: all.append([0] * 10**6)'), outOfMemory],
    ['a.py', py('[0] * 10**15'), outOfMemory],
    ['a.js', js('for (;;) process.stdout.write("x".repeat(999));'), /^Too much printed.*after it had printed 8 MB/ms],
    ['a.py', py('while True: print("x" * 999, file=sys.stderr)'), /^Too much printed/m],
  ]) {
    const result = judge(file, source, '--timeout', '60');
    gives(result, 1, pattern);
    assert.ok(result.stdout.length < 3000);
  }
});

test('code for another version is told so', () => {
  const older = Number.parseInt(process.versions.node, 10) < 22;
  const lacking = judge('a.js', js('new Map().keys().some(Boolean);'), '--cases', '0');
  gives(
    lacking,
    Number(older),
    older ? /older than LeetCode's.*Node\.js \S+ lacks, the solution may be right/s : /No diff/,
  );
  for (const [file, source, status, pattern] of [
    ['a.py', py('{}.iteritems()'), 1, /^Judged with Python 3.*seems to be Python 2, since it has "iteritems"/ms],
    ['a.py', py('print maze'), 2, /^a\.py:3: SyntaxError.*Judged with Python 3.*seems to be Python 2/s],
    ['a.py', py('maze[len(maze) / 2]'), 1, /may be Python 2, where \/ rounds down/],
    ['a.js', js('new MinPriorityQueue({ priority: (x) => x }).enqueue(1); return 7;'), 1, /version 5 of the priority/],
    ['a.js', js('const q = new MinPriorityQueue(); q.enqueue([], 1); q.dequeue().element[0];'), 1, /version 5 of/],
  ]) {
    gives(judge(file, source), status, pattern);
  }
  assert.doesNotMatch(judge('a.py', py("return 7 # not xrange\n        '''print it'''")).stdout, /Python 2/);
  assert.doesNotMatch(
    judge('a.js', js('return new MinPriorityQueue((x) => x.priority).enqueue({ priority: 1 }).size();')).stdout,
    /version 5/,
  );
  gives(judge('a.py', py('SortedList()')), 1, /LeetCode has sortedcontainers/);
});

test('a wall in the snake’s goal is drawn as a wall', () => {
  const result = judge('a.js', 'const minimumMoves = () => 1;', '--case', '[[0,0],[0,1]]');
  gives(result, 1, /^S S\nG #\nno way/m);
});

test('--case takes one input as LeetCode writes it, and shrinks it', () => {
  const { right, mistakes } = SOLUTIONS['shortestDistance.js'];
  const wrong = right.replace(...mistakes['stops on the goal in mid-roll']);
  const maze = '[[0,0,1,0,0],[0,0,0,0,0],[0,0,0,1,0],[1,1,0,1,1],[0,0,0,0,0]]';
  for (const input of [
    `maze = ${maze}, start = [0,4], destination = [3,2]`,
    `Input: maze = ${maze}, start = [0,4], destination = [3,2]\r\nOutput: -1`,
    `${maze}\n[0,4]\n[3,2]`,
    `${maze} [0,4] [3,2]`,
    `maze =\n${maze}\nstart =\n[0,4]\ndestination =\n[3,2]`,
  ]) {
    gives(judge('a.js', wrong, '--case', input), 1, /^Wrong answer, on this board of [1-4]×[1-4]:.*^No row/ms);
  }
  const input = `${maze}\n[0,4]\n[3,2]\n`;
  write('a.js', right);
  gives(attempt(command('a.js', '--case', '-'), { input }), 0, /^Right on the given input \(1\)\.\nNo difference/m);

  for (const [source, text, pattern, ...flags] of [
    [right, maze, /^--case: it has no start; this problem takes an input like maze = /],
    [right, '', /^--case: .*no grid/],
    [right, `${maze}\n[0,2]\n[3,2]`, /\[0,2\] is a wall/],
    [right, `${maze}\n[0,0]\n[0,0]`, /the start is the goal/],
    [right, `${maze}\n[0,0]\n[9,9]`, /outside/],
    [right, `[[${Array(101).fill(0)}]]\n[0,0]\n[0,1]`, /the limit is 100 a side/],
    [right, 'slidemaze: 2\nS*G', /no other tile/],
    [right, input, /does not go with --seed/, '--seed', '2'],
    [SOLUTIONS['minimumMoves.js'].right, '[[0,0,0],[0,0,0]]', /is square/],
    [SOLUTIONS['minimumMoves.js'].right, input, /^--case: .*an input like grid = /],
  ]) {
    gives(judge('a.js', source, '--case', text, ...flags), 2, pattern);
  }
});

test('where the platform is Windows, a runner’s tree is ended with taskkill', {
  skip: process.platform === 'win32',
}, () => {
  mkdirSync(join(app, 'bin'), { recursive: true });
  write('bin/taskkill', '#!/bin/sh\necho "$@" >> taskkill.log\nkill -9 "$4"\n');
  chmodSync(join(app, 'bin/taskkill'), 0o755);
  write('windows.cjs', "Object.defineProperty(process, 'platform', { value: 'win32' });");
  write('a.js', js('for (;;);'));
  const [node, ...args] = command('a.js', '--timeout', '0.2');
  const PATH = `${join(app, 'bin')}:${process.env.PATH}`;
  gives(
    attempt([node, '--require', './windows.cjs', ...args], { PATH, variables: { TEMP: app } }),
    1,
    /No answer in time/,
  );
  assert.match(read('taskkill.log'), /^\/T \/F \/PID \d+$/m);
});

describe('no process and no file is left behind', { skip: process.platform === 'win32' }, () => {
  // Each solution starts a child process, writes its own id and the child's to a file, and loops for ever.
  const LOOPS = {
    'loop.js': js(`const { pid } = require('node:child_process').spawn('sleep', ['60']);
      require('node:fs').appendFileSync('ids', process.pid + ' ' + pid + ' '); for (;;);`),
    'loop.py': py(`import os, subprocess
        with open('ids', 'a') as ids: ids.write(f"{os.getpid()} {subprocess.Popen(['sleep', '60']).pid} ")
        while True: pass`),
  };
  const ids = () => (existsSync(join(app, 'ids')) ? (read('ids').match(/\d+/g) ?? []) : []);
  const isRunning = (id) => /^[^Z]/.test(spawnSync('ps', ['-o', 'state=', '-p', id], { encoding: 'utf8' }).stdout);
  async function until(isSo) {
    for (let tries = 0; tries < 400 && !isSo(); tries++) await pause(50);
    assert.ok(isSo());
  }

  for (const [file, source] of Object.entries(LOOPS)) {
    for (const signal of [undefined, 'SIGINT', 'SIGKILL']) {
      test(`by ${file}, after ${signal ?? 'a timeout'}`, async () => {
        rmSync(join(app, 'ids'), { force: true });
        write(file, source);
        const [program, ...args] = command(file, '--timeout', signal ? '60' : '1');
        const TMPDIR = join(app, `tmp-${file}-${signal}`);
        mkdirSync(TMPDIR);
        const child = spawn(program, args, { cwd: app, stdio: 'ignore', env: { ...process.env, TMPDIR } });
        const exit = once(child, 'exit');
        await until(() => ids().length > 0);
        if (signal) assert.ok(ids().every(isRunning) && child.kill(signal));
        assert.deepEqual(await exit, signal ? [null, signal] : [1, null]);
        await until(() => !ids().some(isRunning) && readdirSync(TMPDIR).length === 0);
      });
    }
  }
});
