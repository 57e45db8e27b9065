import { optional, record, text } from '../boundary/checks.js';

const DEFAULTS = {
  floor: '#eef6fb',
  grid: '#d3e3ee',
  wall: '#334155',
  start: '#dc2626',
  goal: '#16a34a',
  route: '#f59e0b',
  land: '#e3cfa3',
  pit: '#0b1120',
  mirror: '#0891b2',
  portal: '#9333ea',
  fence: '#7c2d12',
  gem: '#db2777',
  blocker: '#2563eb',
};

export type Colors = typeof DEFAULTS;

const color = optional(text);
const someColors = record(Object.fromEntries(Object.keys(DEFAULTS).map((name) => [name, color])));

export const readColors = (value: unknown): Colors => ({ ...DEFAULTS, ...someColors(value, 'colors') });
