// This module formats numbers and counts for the messages of the editor and the player.

const plain = new Intl.NumberFormat('en', { maximumFractionDigits: 1 });
const scientific = new Intl.NumberFormat('en', { notation: 'scientific', maximumFractionDigits: 1 });

/** Numbers from this one up are written in scientific notation, to keep them short. */
const MIN_SCIENTIFIC = 1e8;

/** Formats a number with at most one decimal, such as "1,234.5" or "2.5E8". Infinity stands for an overflow. */
export function number(value: number): string {
  if (value === Infinity) return '> 10³⁰⁸';
  return (value >= MIN_SCIENTIFIC ? scientific : plain).format(value);
}

/** Returns a function that formats a count of an English noun, such as "1 move" or "2 moves". */
export const countOf = (noun: string) => (count: number) => `${number(count)} ${noun}${count === 1 ? '' : 's'}`;
/** Returns a function that formats a count of a Chinese noun, which has no plural. */
export const countOfZh = (noun: string) => (count: number) => `${number(count)} ${noun}`;

/** This table formats a cost in each of its units, in each language. */
export const UNITS = {
  en: { move: countOf('move'), roll: countOf('roll'), cell: countOf('cell') },
  zh: { move: countOfZh('步'), roll: countOfZh('次滚动'), cell: countOfZh('格') },
};
