// This module finds the installed compiler or interpreter for each language. Each `find` function returns `undefined`
// if there is none.

import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { join } from 'node:path';

/** A `Toolchain` is an installed compiler or interpreter. */
export interface Toolchain {
  name: string;
  version: string;
  /** The version that LeetCode had in 2025. Today it may have a later one. */
  leetCode: string;
  /** The program, with any arguments that it always takes. */
  command: string[];
}

/** A compiler or other tool that runs for longer than this is assumed to be stuck, and is killed. */
const COMMAND_TIMEOUT_MS = 120_000;

/** Runs a program and waits for it. The result's `text` is all that it printed, or why it could not be run. */
export function execute([program, ...args]: string[], options: SpawnSyncOptions = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, args, { timeout: COMMAND_TIMEOUT_MS, ...options });
  return { succeeded: status === 0, text: `${stdout ?? ''}${stderr ?? ''}${error?.message ?? ''}` };
}

/** Runs a program, and returns the groups that `pattern` captures in its output. The list is empty on any failure. */
function probe(command: string[], pattern: RegExp, options?: SpawnSyncOptions): string[] {
  const { succeeded, text } = execute(command, options);
  return (succeeded && pattern.exec(text)?.slice(1)) || [];
}

export const findNode = (): Toolchain => ({
  name: 'Node.js',
  version: process.versions.node,
  leetCode: '22',
  command: [process.execPath],
});

export function findPython(): Toolchain | undefined {
  // A name on the PATH may be a launcher, a stub or Python 2, so each one runs a script that prints the real
  // interpreter's path. A shell is needed to find a launcher that is a batch file, as pyenv's is on Windows. The script
  // goes to standard input, where it needs no quoting.
  const input = `import json, platform, sys
assert sys.version_info >= (3, 8)
print(platform.python_version(), json.dumps(sys.executable))`;
  for (const name of ['python3', 'python', 'py']) {
    const [version, path] = probe([`${name} -I -`], /^(\S+) (".*")/m, { shell: true, input });
    if (version) return { name: 'Python', version, leetCode: '3.11', command: [JSON.parse(path)] };
  }
  return undefined;
}

/**
 * Finds the JDK that `javac` belongs to. The toolchain uses that JDK's own `java`, because the one on the PATH may be
 * too old for the compiled classes.
 */
export function findJava(): Toolchain | undefined {
  const pattern = /java\.home = (.*)[\s\S]*java\.version = (.*)/;
  const [home, version] = probe(['javac', '-J-XshowSettings:properties', '-version'], pattern);
  return home ? { name: 'Java', version, leetCode: '21', command: [join(home, 'bin', 'java')] } : undefined;
}

/**
 * These flags turn on the two sanitizers that LeetCode runs C++ with. Without `-no-pie`, older versions of them crash
 * at random on newer Linux kernels.
 */
const SANITIZERS = ['-fsanitize=address,undefined', '-fno-sanitize-recover=all', '-no-pie'];

/**
 * Finds a C++ compiler. It builds and runs an empty program to choose C++23 or C++20, or else C++17, and to see if the
 * sanitizers work.
 */
export function findCpp(folder: string): Toolchain | undefined {
  const [options, empty] = [{ cwd: folder, input: 'int main() {}' }, join(folder, 'empty.exe')];
  for (const program of ['g++', 'clang++', 'c++']) {
    const macros = execute([program, '-x', 'c++', '-dM', '-E', '-'], options).text;
    const [clang, gcc] = ['clang_major', 'GNUC'].map((macro) => new RegExp(`__${macro}__ (\\d+)`).exec(macros)?.[1]);
    if (!gcc && !clang) continue;
    const works = (flags: string[]) =>
      execute([program, ...flags, '-x', 'c++', '-', '-o', empty], options).succeeded && execute([empty]).succeeded;
    const standard = ['-std=gnu++2b', '-std=gnu++2a'].find((flag) => works([flag])) ?? '-std=gnu++17';
    const command = [program, standard, ...(works(SANITIZERS) ? SANITIZERS : [])];
    return clang
      ? { name: 'Clang', version: clang, leetCode: '19', command }
      : { name: 'GCC', version: gcc as string, leetCode: '14', command };
  }
  return undefined;
}

// Go and rustup may choose a version by the working directory, so both are run in the folder used for compiling.

export function findGo(folder: string): Toolchain | undefined {
  const [version] = probe(['go', 'version'], /go(\d[\d.]*)/, { cwd: folder });
  return version ? { name: 'Go', version, leetCode: '1.23', command: ['go'] } : undefined;
}

export function findRust(folder: string): Toolchain | undefined {
  const [version] = probe(['rustc', '--version'], /rustc (\d[\d.]*)/, { cwd: folder });
  return version ? { name: 'Rust', version, leetCode: '1.79', command: ['rustc'] } : undefined;
}
