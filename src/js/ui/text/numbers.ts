const plain = new Intl.NumberFormat('en', { maximumFractionDigits: 1 });
const scientific = new Intl.NumberFormat('en', { notation: 'scientific', maximumFractionDigits: 1 });

export function number(value: number): string {
  if (value === Infinity) return '> 10³⁰⁸';
  return (value >= 1e8 ? scientific : plain).format(value);
}
