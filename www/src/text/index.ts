// This file gives access to the page's messages, which come from one table for each language. It also builds the texts
// that take some logic: errors, lists of losses, and the names of levels and packs.

import { signal } from '@preact/signals';
import { unitOf } from '#ui/model/maze.js';
import type { Language } from '#ui/text/languages.js';
import type { PlainError } from '#ui/work/job.js';
import { type Draft, isEditedSinceGenerated, type Label } from '../model/draft.js';
import type { Loss } from '../model/losses.js';
import { en, type Words } from './en.js';

const TABLES = { en: async () => en, zh: async () => (await import('./zh.js')).zh };

const words = signal(en);
/** `t` is the message table of the current language. It reads a signal, so its users update if the language changes. */
export const t = new Proxy(en, { get: (_, key: keyof Words) => words.value[key] });

/** Switches `t` to a language, after fetching its table if necessary. */
export async function setLanguage(language: Language): Promise<void> {
  words.value = await TABLES[language]();
}

/** Returns the message for an error in the current language. It is looked up by `reason`, or else by `code`. */
export function explain(error: unknown): string {
  const { reason = '', values = {}, code, option } = error as PlainError;
  const byReason = (t.reasons as Record<string, Words['reasons'][keyof Words['reasons']] | undefined>)[reason];
  const sentence =
    typeof byReason === 'function' ? byReason({ option, ...values } as Record<string, string>) : byReason;
  return (sentence ?? t.codes[code ?? 'OTHER']) + (t.advice[values.advice as keyof Words['advice']] ?? '');
}

/** Lists the constraints that the generator or a repair could not meet together. */
export const unmetIn = ({ values }: PlainError) =>
  String(values?.wishes).split(' ') as (keyof Words['wishes'] | 'locked')[];

/** Returns a sentence on the nearest number of moves found, if the error is about moves, and otherwise `''`. */
export const nearestIn = ({ option, values }: PlainError) =>
  option === 'minMoves' || option === 'maxMoves' ? t.result.nearest(t.units.move(Number(values?.moves))) : '';

/** Describes the walls and tiles that an edit dropped, grouped by cause. */
export function listLosses(losses: readonly Loss[]): string {
  const listFor = (cause: Loss['cause']) =>
    losses.flatMap((loss) => (loss.cause === cause ? t.losses.kinds[loss.kind](loss.count) : []));
  const causes = [...new Set(losses.map(({ cause }) => cause))];
  return t.losses.all(causes.map((cause) => t.losses.causes[cause](t.list(listFor(cause)))));
}

/** Creates a label from a template in `t.names`. It becomes text only when shown, so it follows the language. */
export const named = (shape: keyof Words['names'], ...of: Label[]): Label => ({ shape, of });

/** Converts a label into text in the current language. */
export function labelText(label: Label): string {
  if (typeof label === 'string') return label;
  // A later release may have stored a template that this one lacks. Its key is shown instead.
  const [words, parts] = [t.names[label.shape as keyof Words['names']] ?? label.shape, [...label.of]];
  return words.replaceAll('{}', () => labelText(parts.shift() ?? ''));
}

type Named = Pick<Draft, 'title' | 'label' | 'backupDate'>;

const labelOr = (fallback: Label, { title, label = fallback }: Named) => title?.trim() || label;
const marked = (name: string, { backupDate }: Named) => (backupDate ? t.backup.copy(name, backupDate) : name);

const labelOfPack = (pack: Named) => labelOr(named('untitledPack'), pack);
/** Returns a level's title, or else its label, or else a default such as "Ball, 8×8". */
export function labelOf(draft: Draft): Label {
  const label = labelOr(named(draft.puzzle, `${draft.rows}×${draft.cols}`), draft);
  return typeof label === 'object' && label.shape === 'fromSeed' && isEditedSinceGenerated(draft)
    ? named('edited', label)
    : label;
}

export const labelInPack = (pack: Named, index: number) => named('inPack', labelOfPack(pack), String(index + 1));

export const nameOfPack = (pack: Named) => marked(labelText(labelOfPack(pack)), pack);
export const nameOf = (draft: Draft) => marked(labelText(labelOf(draft)), draft);

export const keyName = (key: string) => (t.keys.names as Record<string, string | undefined>)[key] ?? key;

/** Formats a cost in the level's unit, such as "5 cells" or "3 rolls". */
export const costIn = (draft: Draft, cost: number) => t.units[unitOf(draft)](cost);
