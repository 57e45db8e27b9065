// This module describes each programming language that the judge supports. To add one, add an entry to `LANGUAGES`, and
// write a runner that follows runners/protocol.ts.

import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { transform } from 'sucrase';
import { PROBLEMS } from './problems.js';
import { findCpp, findGo, findJava, findNode, findPython, findRust, type Toolchain } from './toolchains.js';

/** A `ProgrammingLanguage` says how to recognise, prepare and run a solution in one language. */
export interface ProgrammingLanguage {
  /** The language's file extensions, with the dot. */
  extensions: string[];
  /** Finds the installed compiler or interpreter, or returns `undefined`. `folder` is the scratch folder. */
  find(folder: string): Toolchain | undefined;
  /** The description of what to install, which is shown if `find` finds nothing. */
  needs: string;
  /** The description of how a solution must declare its function, for the message "it needs … named hasPath". */
  declaration: string;
  /** The pattern of the language's comments. It is left out if they are written as in C. */
  comments?: RegExp;
  /** The file name of the solution's copy in the scratch folder. */
  copy: string;
  /**
   * Rewrites the source so that it runs as on LeetCode, for example by adding the imports that LeetCode provides. Every
   * line must keep its number, so that errors point to the right line of the user's file.
   */
  adapt?(source: string): string;
  /** The settings for compiling. They are left out for an interpreted language. */
  compiled?: CompilerSettings;
  /** Returns the command that starts the runner. `folder` is the scratch folder, and `path` is the user's own file. */
  run(toolchain: Toolchain, folder: string, path: string): string[];
  /**
   * The patterns of code that fails here although LeetCode may accept it, such as Python 2. Each comes with a function
   * that turns the matched text into an explanation.
   */
  hints?: [pattern: RegExp, explain: (found: string) => string][];
}

/** `CompilerSettings` say how to build a solution and its runner into one program. */
export interface CompilerSettings {
  /** The folder in `runners` whose files are copied beside the solution. */
  runner: string;
  /** Converts the name of a problem's function from camel case. It is left out if the language uses camel case. */
  spell?(name: string): string;
  /** The pattern of the declaration that must enclose the function, such as `class Solution`. */
  enclosingType?: RegExp;
  /** The text before the function's name in the runner's call, such as `new Solution().`. */
  receiver: string;
  /** Returns the compiler's command. `errors` is '' at first, and for a retry it is the first attempt's output. */
  compile(toolchain: Toolchain, errors: string): string[];
  /** Returns the source to compile, given the same `errors`. It can add missing imports for the retry, for example. */
  fixSource?(source: string, errors: string): string;
  /**
   * The judge's headline for a crash, such as `A panic`, and the pattern of the start of the crash report that the
   * program writes to standard error. The pattern's groups capture the cause.
   */
  crash: [name: string, report: RegExp];
}

/** This is the file name of a compiled solution. Windows needs the extension, and other systems ignore it. */
const PROGRAM = 'solution.exe';

/** Returns the path of a file beside this bundle in dist/judge, where the build puts the runners and the janitor. */
export const runnerPath = (name: string) => fileURLToPath(new URL(name, import.meta.url));
const runProgram = (_: Toolchain, folder: string) => [join(folder, PROGRAM)];
/**
 * Returns the `run` function of an interpreted language. `args` go to the interpreter, and end with the runner's path.
 * They are followed by the arguments that runners/protocol.ts describes.
 */
const runScript =
  (copy: string, ...args: string[]): ProgrammingLanguage['run'] =>
  ({ command }, folder, path) => [...command, ...args, join(folder, copy), path, ...Object.keys(PROBLEMS)];
const missingLibraryHint = (library: string) =>
  `LeetCode has the library ${library}, but the judge has only the standard library.`;

const JAVASCRIPT: ProgrammingLanguage = {
  extensions: ['.js', '.mjs', '.cjs'],
  find: findNode,
  needs: 'Node.js',
  declaration: 'a function, exported if the file is a module,',
  copy: 'solution.js',
  // The stack size, in KB, leaves room for a depth-first search through every state of the largest board.
  run: runScript('solution.js', '--stack-size=6000', runnerPath('javascript.js')),
  hints: [
    [
      /PriorityQueue(<.*>)?\(\s*\{\s*priority|new PriorityQueue(<.*>)?\(\s*\{|new M..PriorityQueue[\s\S]*(\.|\{\s*)element\b/,
      () =>
        'This seems written for version 5 of the priority queue, with { priority } or .element. LeetCode and the judge now have version 6: pass the function itself, and dequeue() gives the element.',
    ],
  ],
};

const TYPESCRIPT: ProgrammingLanguage = {
  ...JAVASCRIPT,
  extensions: ['.ts'],
  declaration: 'a function',
  adapt: (source) => transform(source, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code,
};

const PYTHON: ProgrammingLanguage = {
  extensions: ['.py'],
  find: findPython,
  needs: 'Python 3.8 or later on the PATH, as python3, python or py; see https://www.python.org/downloads/',
  declaration: 'a class Solution with a method',
  comments: /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''/g,
  copy: 'solution.py',
  run: runScript('solution.py', '-B', '-u', '-X', 'utf8', runnerPath('python.py')),
  hints: [
    [
      /\b(xrange|iter(items|keys|values)|has_key|maxint|__cmp__|(import|from) Queue)\b|\bprint(?= +[\w"'])|\blambda(?= *\()/,
      (found) => `This seems to be Python 2, since it has "${found}". The judge runs Python 3.`,
    ],
    [
      /\bSorted(List|Dict|Set)\b/,
      () => 'LeetCode has sortedcontainers. Here you must install it with pip, and import it.',
    ],
    [
      /class Solution\(object\)(?=[\s\S]*[^/]\/[^/])/,
      () => 'This may be Python 2, where / rounds down. The judge runs Python 3, where // does that.',
    ],
  ],
};

const JAVA_IMPORTS = [
  'judge',
  'java.io',
  'java.math',
  'java.util',
  'java.util.concurrent',
  'java.util.function',
  'java.util.stream',
];

const JAVA: ProgrammingLanguage = {
  extensions: ['.java'],
  find: findJava,
  needs: 'a JDK, with javac on the PATH; see https://adoptium.net/',
  declaration: 'a class Solution with a method',
  copy: 'Solution.java',
  adapt: (source) =>
    JAVA_IMPORTS.map((name) => `import ${name}.*; `).join('') +
    source.replace(/^[ \t]*package [\w.]+;/m, '').replaceAll('javafx.util.', 'judge.'),
  compiled: {
    runner: 'java',
    enclosingType: /\bclass\s+Solution\b/,
    receiver: 'new Solution().',
    compile: () => [
      'javac',
      '-encoding',
      'UTF-8',
      '-nowarn',
      '-cp',
      '.',
      '-d',
      '.',
      'Solution.java',
      'JudgeRunner.java',
    ],
    crash: ['An exception', /Exception in thread "main" (.*)/],
  },
  // Without `-Xmx`, the heap would fill with garbage until the process exceeded the judge's memory limit. `-Xss` leaves
  // room for deep recursion.
  run: ({ command }, folder) => [...command, '-Xss64m', '-Xmx768m', '-XX:+UseSerialGC', '-cp', folder, 'JudgeRunner'],
};

const CPP: ProgrammingLanguage = {
  extensions: ['.cpp', '.cc'],
  find: findCpp,
  needs:
    'g++ or clang++ on the PATH; install build-essential on Debian, run xcode-select --install on a Mac, or see https://www.msys2.org/ for Windows',
  declaration: 'a class Solution with a method',
  copy: 'solution.cpp',
  compiled: {
    runner: 'cpp',
    enclosingType: /\b(class|struct)\s+Solution\b/,
    receiver: 'Solution().',
    compile: ({ command }) => [
      ...command,
      '-O1',
      '-g1',
      '-w',
      '-pthread',
      '-idirafter',
      '.',
      'runner.cpp',
      '-o',
      PROGRAM,
    ],
    // The pattern's alternatives are, in order: undefined behaviour, an uncaught exception as libstdc++ and as libc++
    // report it, a failed assertion, and a report from AddressSanitizer.
    crash: [
      'A crash',
      /(?<!\S)\S*: runtime error: (.*)|terminate called .* of '(.*)'\s+what\(\)(:.*)|libc\+\+abi: .* of type (.*)|^.*(Assertion .* failed)|(?:AddressSanitizer:DEADLYSIGNAL\s+)?(?<!=)=+\s+==\d+==ERROR: (AddressSanitizer: .*?)(?: on .*| 0x.*)?$/m,
    ],
  },
  run: runProgram,
};

/** A Go solution may use these standard packages without importing them, as on LeetCode. */
const GO_PACKAGES =
  'bufio bytes cmp container/heap container/list container/ring errors fmt io log maps math math/big math/bits math/rand os reflect regexp runtime runtime/debug slices sort strconv strings sync time unicode unicode/utf8';

const GO: ProgrammingLanguage = {
  extensions: ['.go'],
  find: findGo,
  needs: 'go on the PATH; see https://go.dev/dl/',
  declaration: 'a function',
  copy: 'solution.go',
  adapt: (source) => `package main; ${source.replace(/^[ \t]*package \w+;?/m, '').replace(/^func main\(/m, 'func _(')}`,
  compiled: {
    runner: 'go',
    receiver: '',
    compile: ({ command }) => [...command, 'build', '-gcflags=-e', '-o', PROGRAM, 'solution.go', 'runner.go'],
    // Go rejects unused imports, so import only the packages that the first attempt reported as undefined.
    fixSource(source, errors) {
      const isUndefined = (path: string) => new RegExp(`undefined: ${path.split('/').at(-1)}$`, 'm').test(errors);
      const imports = GO_PACKAGES.split(' ').flatMap((path) => (isUndefined(path) ? `import "${path}"; ` : []));
      return source.replace('package main; ', `$&${imports.join('')}`);
    },
    crash: ['A panic', /(?:runtime: goroutine stack[\s\S]*?)?(?:panic|fatal error): (.*)/],
  },
  run: runProgram,
  hints: [
    [
      /emirpasic\/gods|\b(priorityqueue|binaryheap|redblacktree|treemap|arrayqueue)\.New/,
      () => missingLibraryHint('gods'),
    ],
  ],
};

const RUST: ProgrammingLanguage = {
  extensions: ['.rs'],
  find: findRust,
  needs: 'rustc on the PATH; see https://rustup.rs/',
  declaration: 'an impl Solution with a function',
  copy: 'solution.rs',
  adapt: (source) =>
    [
      source.replace(/^(pub )?fn main\(/m, 'fn main_of_the_solution('),
      // `Solution` comes from a glob import, so a struct of that name in the user's file shadows it without a clash.
      'mod provided { pub struct Solution; } use provided::*;',
      'include!("runner.rs");',
    ].join('\n'),
  compiled: {
    runner: 'rust',
    spell: (name) => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
    enclosingType: /\bimpl\s+Solution\b/,
    receiver: 'Solution::',
    // As on LeetCode, the build is optimised, so integer overflow wraps around. Accepted solutions rely on that.
    compile: ({ command }, errors) => [
      ...command,
      /Rust 2024|edition 2024/.test(errors) ? '--edition=2024' : '--edition=2021',
      '-Copt-level=2',
      '--cap-lints=allow',
      'solution.rs',
      '-o',
      PROGRAM,
    ],
    crash: ['A panic', /\n?thread .* (?:panicked at \S+\s+(.*)|has (overflowed its stack))/],
  },
  run: runProgram,
  hints: [[/\b(rand|regex|itertools)(?=::)/, missingLibraryHint]],
};

export const LANGUAGES = [JAVASCRIPT, TYPESCRIPT, PYTHON, JAVA, CPP, GO, RUST];

export const languageOf = (file: string) =>
  LANGUAGES.find(({ extensions }) => extensions.includes(extname(file).toLowerCase()));
