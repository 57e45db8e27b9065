export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The language that was chosen, or else the first of the browser's that the page has. */
export function preferred(chosen: string | null | undefined): Language {
  // Intl.Locale would throw for the tag 'C', which WebKitGTK gives where no locale is set.
  const wanted = [chosen, ...navigator.languages.map((tag) => tag.split('-')[0].toLowerCase())];
  return (wanted.find((name) => LANGUAGES.includes(name as Language)) ?? 'en') as Language;
}

export function declare(language: Language): void {
  document.documentElement.lang = language === 'zh' ? 'zh-Hans' : language;
}
