// Tools and built binaries are kept outside the checkout, so that every clone on a machine shares them.

import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'slidemaze');

/** @param {(string | Buffer)[]} parts */
export function hashOf(parts) {
  return parts.reduce((sum, part) => sum.update(`${part.length}:`).update(part), createHash('sha256')).digest('hex');
}

/**
 * Fills `folder` with what `make` put there the last time that it had this `key`, or else by calling `make`.
 * Only the latest result of each `name` is kept.
 * @param {{ name: string, key: string, folder: string }} entry `key` is a hash of all that the result depends on
 * @param {() => Promise<void>} make
 */
export async function cached({ name, key, folder }, make) {
  const shelf = join(cache, 'built', name);
  rmSync(folder, { recursive: true, force: true });
  if (existsSync(join(shelf, key))) return cpSync(join(shelf, key), folder, { recursive: true });
  mkdirSync(folder, { recursive: true });
  await make();
  mkdirSync(shelf, { recursive: true });
  for (const older of readdirSync(shelf)) rmSync(join(shelf, older), { recursive: true, force: true });
  // The copy gets its name only once it is whole, in case the build is interrupted.
  const copy = mkdtempSync(join(shelf, 'partial-'));
  cpSync(folder, copy, { recursive: true });
  renameSync(copy, join(shelf, key));
}
