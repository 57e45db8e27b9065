// This file keeps the library in step with other tabs, and saves it before the page is hidden or closed.

import type { Library } from './library.js';

/** Storage events are debounced by this long, since a pack that another tab adds fires one for each level. */
const DEBOUNCE_MS = 10;

/** Adds the listeners that sync the library. Closing the tab asks for confirmation if something is still unsaved. */
export function keepLibraryInSync(library: Library): void {
  const sync = () => library.sync();
  let timer: ReturnType<typeof setTimeout> | undefined;
  addEventListener('storage', () => {
    clearTimeout(timer);
    timer = setTimeout(sync, DEBOUNCE_MS);
  });
  for (const type of ['pageshow', 'pagehide', 'visibilitychange']) addEventListener(type, sync);
  addEventListener('beforeunload', (event) => {
    sync();
    if (library.unsaved.length > 0) event.preventDefault();
  });
}
