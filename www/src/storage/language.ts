// This file sets and remembers the page's language. The browser's language is used until the user chooses one.

import { chosenLanguage, type Language, preferred, setDocumentLanguage } from '#ui/text/languages.js';
import { setLanguage } from '../text/index.js';

async function apply(language: Language): Promise<void> {
  await setLanguage(language);
  setDocumentLanguage(language);
}

export const restoreLanguage = () => apply(preferred());

export function chooseLanguage(language: Language): Promise<void> {
  chosenLanguage.write(language);
  return apply(language);
}
