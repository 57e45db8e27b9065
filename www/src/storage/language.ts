// The page speaks the browser's language, until the user chooses one.

import { declare, type Language, preferred } from '#ui/text/languages.js';
import { speak } from '../text/index.js';

const KEY = 'slidemaze.language';

async function apply(language: Language): Promise<void> {
  await speak(language);
  declare(language);
}

export function restoreLanguage(): Promise<void> {
  try {
    return apply(preferred(localStorage.getItem(KEY)));
  } catch {
    // Storage is switched off, so nothing was chosen.
    return apply(preferred(undefined));
  }
}

export function chooseLanguage(language: Language): Promise<void> {
  try {
    localStorage.setItem(KEY, language);
  } catch {
    // The choice then lasts as long as the page.
  }
  return apply(language);
}
