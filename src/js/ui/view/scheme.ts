import { signal } from '@preact/signals';
import { DARK, LIGHT } from '../look/palette.js';

/** The colours of the board, which follow the system's. */
export const palette = signal(LIGHT);

/** It is called by the page, since a worker that shares its script has no media to match. */
export function followScheme(): void {
  const darkScheme = matchMedia('(prefers-color-scheme: dark)');
  const follow = () => {
    palette.value = darkScheme.matches ? DARK : LIGHT;
  };
  darkScheme.addEventListener('change', follow);
  follow();
}
