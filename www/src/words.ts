import type { Move } from 'slidemaze/slim';
import type { Draft } from './model/draft.js';

export const ARROWS: Record<Move, string> = { ccw: '↺', cw: '↻', down: '↓', left: '←', right: '→', up: '↑' };

export function number(value: number): string {
  if (value === Infinity) return '> 10³⁰⁸';
  return value.toLocaleString('en', value >= 1e8 ? { notation: 'scientific', maximumFractionDigits: 1 } : {});
}

const counted = (count: number, noun: string) => `${number(count)} ${noun}${count === 1 ? '' : 's'}`;

export function costInWords(cost: number, { puzzle, metric }: Draft): string {
  return counted(cost, puzzle === 'snake' ? 'move' : metric === 'moves' ? 'roll' : 'cell');
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
