// This module is the command's access to the file system. It expands wildcards, reads and decodes text, and writes
// files atomically.

import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { UsageError } from './errors.js';

/** This table maps a byte-order mark, in hex, to its encoding. Windows PowerShell's `>` writes UTF-16LE. */
const ENCODINGS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

/**
 * Returns the files that match a name such as `*.txt`, sorted, because shells on Windows do not expand wildcards. A
 * pattern that matches nothing is returned unchanged, and is later reported as a missing file.
 */
export async function expandWildcards(name: string): Promise<string[]> {
  if (!/[*?]/.test(name) || fs.existsSync(name)) return [name];
  const found = (await import('./glob.js')).filesMatching(name);
  return found.length > 0 ? found : [name];
}

/** Decodes bytes as UTF-16 if they start with its byte-order mark, and otherwise as UTF-8. Invalid text throws. */
export function decode(bytes: Buffer): string {
  try {
    return new TextDecoder(ENCODINGS[bytes.toString('hex', 0, 2)], { fatal: true }).decode(bytes);
  } catch {
    throw new UsageError('this is not UTF-8 or UTF-16 text; save it as UTF-8');
  }
}

/**
 * Returns the file descriptor that a path such as `/dev/stdout` or `/dev/fd/3` refers to, following symbolic links.
 * Returns `undefined` for an ordinary path.
 */
function descriptorOf(path: string): number | undefined {
  const folder = fs.realpathSync(dirname(path));
  if (/^\/(dev|proc\/.+)\/fd$/.test(folder)) return Number(basename(path));
  return fs.lstatSync(path).isSymbolicLink() ? descriptorOf(resolve(folder, fs.readlinkSync(path))) : undefined;
}

/**
 * Writes a temporary file in the same folder and then renames it, so that a failed write, as on a full disk, leaves the
 * old file intact. It keeps the old file's permissions, follows symbolic links and creates missing folders.
 */
export function writeAtomically(path: string, text: string): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  // A device or a pipe must be written to directly, never replaced. So must a file that the shell has opened for this
  // process, perhaps for appending.
  const stream = old && (old.isFile() ? descriptorOf(path) : path);
  if (stream !== undefined) {
    fs.writeFileSync(stream, text);
    return;
  }
  if (old) fs.accessSync(path, fs.constants.W_OK);
  const target = old ? fs.realpathSync(path) : path;
  fs.mkdirSync(dirname(target), { recursive: true });
  const temporary = join(dirname(target), `.slidemaze-${randomUUID()}`);
  try {
    fs.writeFileSync(temporary, text, { flag: 'wx', mode: old?.mode, flush: true });
    if (old) fs.chmodSync(temporary, old.mode);
    fs.renameSync(temporary, target);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw Object.assign(error as Error, { path });
  }
}

/** Reads a file or, for `-`, standard input. */
export const bytesOf = (file: string) => (file === '-' ? buffer(process.stdin) : readFile(file));
