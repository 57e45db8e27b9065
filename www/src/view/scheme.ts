import { signal } from '@preact/signals';
import { DARK, LIGHT } from './palette.js';

const darkScheme = matchMedia('(prefers-color-scheme: dark)');

/** The colours of the board, which follow the system's. */
export const palette = signal(darkScheme.matches ? DARK : LIGHT);
darkScheme.addEventListener('change', ({ matches }) => {
  palette.value = matches ? DARK : LIGHT;
});
