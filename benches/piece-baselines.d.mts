import type { PlainBallLevel } from 'slidemaze';

/** -1 if there is no way. It leaves in `stats` the states that it stored. */
export function fewestMoves(level: PlainBallLevel, stats?: { states?: number }): number;
