import { setting } from '../model/setting.js';

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The editor and every game on one origin share the choice. */
export const chosenLanguage = setting('slidemaze.language');

/** Gives the language that the user chose, or else `usual`, or else the first of the browser's that the page has. */
export function preferred(usual?: string): Language {
  // Intl.Locale would throw for the tag 'C', which WebKitGTK gives where no locale is set.
  const wanted = [chosenLanguage.read(), usual, ...navigator.languages.map((tag) => tag.split('-')[0].toLowerCase())];
  return (wanted.find((name) => LANGUAGES.includes(name as Language)) ?? 'en') as Language;
}

export function declare(language: Language): void {
  document.documentElement.lang = language === 'zh' ? 'zh-Hans' : language;
}
