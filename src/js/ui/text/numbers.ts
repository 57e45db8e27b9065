const plain = new Intl.NumberFormat('en', { maximumFractionDigits: 1 });
const scientific = new Intl.NumberFormat('en', { notation: 'scientific', maximumFractionDigits: 1 });

export function number(value: number): string {
  if (value === Infinity) return '> 10³⁰⁸';
  return (value >= 1e8 ? scientific : plain).format(value);
}

/** These put a number before a noun, in English and in Chinese. */
export const countOf = (noun: string) => (count: number) => `${number(count)} ${noun}${count === 1 ? '' : 's'}`;
export const countOfZh = (noun: string) => (count: number) => `${number(count)} ${noun}`;
