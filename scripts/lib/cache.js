// This module caches build results, by default in ~/.cache/slidemaze, where setup.js also installs tools. The folder is
// outside the checkout, so that all clones on a machine share it.

import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'slidemaze');

/**
 * Returns the SHA-256 of a list, in hex. Each part's length is hashed too, so `['ab', 'c']` and `['a', 'bc']` differ.
 * @param {(string | Buffer)[]} parts
 */
export function hashOf(parts) {
  return parts.reduce((sum, part) => sum.update(`${part.length}:`).update(part), createHash('sha256')).digest('hex');
}

/**
 * Fills `folder` from the cache if that has a result for `key`. Otherwise it calls `make` to fill the folder, and
 * caches the result. Only the latest result of each `name` is kept.
 * @param {{ name: string, key: string, folder: string }} entry `key` is a hash of all that the result depends on
 * @param {() => Promise<void>} make
 */
export async function cached({ name, key, folder }, make) {
  const cachedResults = join(cache, 'built', name);
  rmSync(folder, { recursive: true, force: true });
  if (existsSync(join(cachedResults, key))) return cpSync(join(cachedResults, key), folder, { recursive: true });
  mkdirSync(folder, { recursive: true });
  await make();
  mkdirSync(cachedResults, { recursive: true });
  for (const older of readdirSync(cachedResults)) rmSync(join(cachedResults, older), { recursive: true, force: true });
  // Copy under a temporary name and then rename, so that an interrupted build never leaves a partial cache entry.
  const copy = mkdtempSync(join(cachedResults, 'partial-'));
  cpSync(folder, copy, { recursive: true });
  renameSync(copy, join(cachedResults, key));
}
