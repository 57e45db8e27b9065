// This module stores small user preferences, such as the language and whether sound is muted.

/**
 * Returns the reader and writer of a user's setting, which is kept in `localStorage` under `key`. Neither throws: if
 * the browser blocks storage, `read` returns `undefined` and `write` does nothing.
 */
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
      // Storage is blocked or full, so the setting lasts only until the page is closed.
    }
  },
});
