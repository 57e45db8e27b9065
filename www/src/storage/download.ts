// This file saves a file to the user's disk, for exports and backups.

/** The object URL is kept this long, because Safari reads it only once the user has allowed the download. */
const URL_LIFETIME_MS = 60_000;

/** Makes the browser download `file`. The browser replaces any characters of `name` that a file name cannot have. */
export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME_MS);
}
