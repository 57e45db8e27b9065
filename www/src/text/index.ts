// All that the page says comes from one table for each language.

import { signal } from '@preact/signals';
import type { Draft } from '../model/draft.js';
import type { Problem } from '../tasks/job.js';
import { en, type Words } from './en.js';

const LANGUAGES = { en: async () => en, zh: async () => (await import('./zh.js')).zh };
export type Language = keyof typeof LANGUAGES;

const words = signal(en);
/** The table of the language that is spoken now. Whatever reads it follows a change of language. */
export const t = new Proxy(en, { get: (_, key: keyof Words) => words.value[key] });

export const isLanguage = (name: string): name is Language => Object.hasOwn(LANGUAGES, name);

export async function speak(language: Language): Promise<void> {
  words.value = await LANGUAGES[language]();
}

/** An error in the page's own words: by its reason or, for one that the table lacks, by its code. */
export function explain(error: unknown): string {
  const { reason = '', values = {}, code } = error as Problem;
  const byReason = (t.reasons as Record<string, Words['reasons'][keyof Words['reasons']] | undefined>)[reason];
  if (typeof byReason === 'function') return byReason(values as Record<string, string>);
  return byReason ?? t.codes[code ?? 'OTHER'];
}

export const nameOf = ({ title, label, puzzle, rows, cols }: Draft) =>
  title?.trim() || label || t.levels.untitled(t.commands[puzzle], rows, cols);

export const nameOfPack = ({ title }: { title: string | undefined }) => title?.trim() || t.packs.untitled;

export const costIn = ({ puzzle, metric }: Draft, cost: number) =>
  t.units[puzzle === 'snake' ? 'move' : metric === 'moves' ? 'roll' : 'cell'](cost);
