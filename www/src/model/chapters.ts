// This file edits the chapters of a pack. A chapter is a title and `from`, the index of its first level.

import type { Chapter } from 'slidemaze/slim';

/**
 * Returns a pack's chapters, renumbered for the levels whose ids pass `stays`. A chapter then begins at its first
 * remaining level, and is dropped if it has none.
 */
export function chaptersAmong(chapters: Chapter[] = [], levels: readonly string[], stays: (id: string) => boolean) {
  const countBefore = (end: number | undefined) => levels.slice(0, end).filter(stays).length;
  return chapters.flatMap(({ title, from }, index): Chapter | Chapter[] =>
    countBefore(from) < countBefore(chapters[index + 1]?.from) ? { title, from: countBefore(from) } : [],
  );
}

/** Returns `chapters` with one called `title` beginning at index `from`. An empty title removes the chapter there. */
export function withChapter(chapters: Chapter[] = [], from: number, title: string): Chapter[] {
  const others = chapters.filter((chapter) => chapter.from !== from);
  return (title ? [...others, { title, from }] : others).sort((a, b) => a.from - b.from);
}
