// The page speaks the browser's language, until the user chooses one.

import { isLanguage, type Language, speak } from '../text/index.js';

const KEY = 'slidemaze.language';

async function apply(language: Language): Promise<void> {
  await speak(language);
  document.documentElement.lang = language === 'zh' ? 'zh-Hans' : language;
}

export function restoreLanguage(): Promise<void> {
  // Intl.Locale would throw for the tag 'C', which WebKitGTK gives where no locale is set.
  const wanted = navigator.languages.map((tag) => tag.split('-')[0].toLowerCase());
  try {
    wanted.unshift(localStorage.getItem(KEY) ?? '');
  } catch {
    // Storage is switched off, so nothing was chosen.
  }
  return apply(wanted.find(isLanguage) ?? 'en');
}

export function chooseLanguage(language: Language): Promise<void> {
  try {
    localStorage.setItem(KEY, language);
  } catch {
    // The choice then lasts as long as the page.
  }
  return apply(language);
}
