// This module chooses the language of the editor and the player.

import { setting } from '../model/setting.js';

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** This setting stores the language that the user chose. The editor and every game on one origin share it. */
export const chosenLanguage = setting('slidemaze.language');

/**
 * Returns the first supported language among the user's stored choice, `pageDefault` and the browser's languages. If
 * none is supported it returns English.
 */
export function preferred(pageDefault?: string): Language {
  // Split the tags by hand. Intl.Locale would throw for the tag 'C', which WebKitGTK reports if no locale is set.
  const wanted = [
    chosenLanguage.read(),
    pageDefault,
    ...navigator.languages.map((tag) => tag.split('-')[0].toLowerCase()),
  ];
  return (wanted.find((name) => LANGUAGES.includes(name as Language)) ?? 'en') as Language;
}

/** Sets the document's `lang` attribute, from which browsers and screen readers choose fonts and voices. */
export function setDocumentLanguage(language: Language): void {
  document.documentElement.lang = language === 'zh' ? 'zh-Hans' : language;
}
