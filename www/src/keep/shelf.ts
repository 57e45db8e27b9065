// The drafts in this browser's storage, each under a key of its own.

import { labelOf } from './entry.js';

const PREFIX = 'slidemaze.draft.';
/** In session storage, which a reload keeps and another tab does not share. */
const NOTE_KEY = 'slidemaze.tab';

export interface Item {
  key: string;
  text: string;
  title: string;
  savedAt: number;
}

/** Storage may be switched off, and then even looking at it throws. */
function orElse<T>(look: () => T, otherwise: T): T {
  try {
    return look();
  } catch {
    return otherwise;
  }
}

/** Newest first. */
export function items(): Item[] {
  const entries = orElse(() => Object.entries<string>(localStorage), []).filter(([key]) => key.startsWith(PREFIX));
  return entries.map(([key, text]) => ({ key, text, ...labelOf(text) })).sort((a, b) => b.savedAt - a.savedAt);
}

export const remove = (key: string) => localStorage.removeItem(key);

/**
 * Writes over `previous` only if nobody else has since, and otherwise under a new key.
 * If storage is full it throws, and what was there stays.
 */
export function put(text: string, previous?: Pick<Item, 'key' | 'text'>): Pick<Item, 'key' | 'text'> {
  const isOurs = previous && localStorage.getItem(previous.key) === previous.text;
  const key = isOurs ? previous.key : PREFIX + Date.now().toString(36) + Math.random().toString(36).slice(2);
  localStorage.setItem(key, text);
  return { key, text };
}

/** The draft that this tab shows, and whether the tab wrote it. */
interface TabNote {
  key: string;
  isOwn: boolean;
}

export function noteForReload(note: TabNote): void {
  orElse(() => sessionStorage.setItem(NOTE_KEY, JSON.stringify(note)), undefined);
}

export function tabNote(): TabNote | undefined {
  const note = orElse<TabNote | null>(() => JSON.parse(sessionStorage.getItem(NOTE_KEY) ?? ''), null);
  // A duplicated tab starts with a copy of the note, but not with a reload.
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return note ? { key: note.key, isOwn: note.isOwn && navigation?.type === 'reload' } : undefined;
}
