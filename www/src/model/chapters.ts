import type { Chapter } from 'slidemaze/slim';

/**
 * Gives a pack's chapters once only some of its `levels` are left. A chapter begins with its first level that stays,
 * and goes if it has none.
 */
export function chaptersAmong(chapters: Chapter[] = [], levels: readonly string[], stays: (id: string) => boolean) {
  const countBefore = (end: number | undefined) => levels.slice(0, end).filter(stays).length;
  return chapters.flatMap(({ title, from }, index): Chapter | Chapter[] =>
    countBefore(from) < countBefore(chapters[index + 1]?.from) ? { title, from: countBefore(from) } : [],
  );
}

/** Lets a chapter with this title begin at `from`. With an empty title, none begins there. */
export function withChapter(chapters: Chapter[] = [], from: number, title: string): Chapter[] {
  const others = chapters.filter((chapter) => chapter.from !== from);
  return (title ? [...others, { title, from }] : others).sort((a, b) => a.from - b.from);
}
