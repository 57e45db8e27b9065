// This file declares the types of piece-baselines.mjs, which is not type-checked itself.

import type { PlainBallLevel } from 'slidemaze';

/**
 * Returns the fewest moves that win, or -1 if the level is unsolvable. It sets `stats.states` to the number of states
 * that it stored.
 */
export function fewestMoves(level: PlainBallLevel, stats?: { states?: number }): number;
