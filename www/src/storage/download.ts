/** The browser replaces whatever a file's name cannot hold. */
export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address only once the user has allowed the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
