/** Makes a choice of the user's that the browser remembers. Where storage is switched off, nothing is remembered. */
export const setting = (key: string) => ({
  read(): string | undefined {
    try {
      return localStorage.getItem(key) ?? undefined;
    } catch {
      return undefined;
    }
  },
  write(value: string): void {
    try {
      localStorage.setItem(key, value);
    } catch {
      // The choice then lasts as long as the page.
    }
  },
});
