// This module expands the wildcards in a file name. Its library is as large as the rest of the command, and most
// shells expand wildcards themselves, so it is a separate bundle that is loaded only when it is needed.

import { sep } from 'node:path';
import { globSync } from 'tinyglobby';

/** Returns the files that match a name such as `*.txt`, sorted. As on Windows, only `*` and `?` are wildcards. */
export function filesMatching(name: string): string[] {
  const pattern = name.replaceAll(sep, '/').replace(/[()[\]{}!|+@]/g, '\\$&');
  return globSync(pattern, { expandDirectories: false, caseSensitiveMatch: process.platform !== 'win32' }).sort();
}
