// This module chooses the light or the dark palette to match the system's colour scheme.

import { signal } from '@preact/signals';
import { DARK, LIGHT } from '../look/palette.js';

/** This signal holds the board's current palette. It is the light one until `followScheme` is called. */
export const palette = signal(LIGHT);

/**
 * Keeps `palette` in step with the system's colour scheme. The page must call this. It cannot run on import, because a
 * worker may load the same script, and workers have no `matchMedia`.
 */
export function followScheme(): void {
  const darkScheme = matchMedia('(prefers-color-scheme: dark)');
  const follow = () => {
    palette.value = darkScheme.matches ? DARK : LIGHT;
  };
  darkScheme.addEventListener('change', follow);
  follow();
}
