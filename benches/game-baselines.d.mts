// This file declares the types of game-baselines.mjs, which is not type-checked itself.

import type { Analysis, PlainBallLevel, Solution } from 'slidemaze';

export const tunedGame: {
  solve(level: PlainBallLevel): Solution<'ball'> | null;
  analyze(level: PlainBallLevel): Analysis;
  whatIf(level: PlainBallLevel): Int32Array;
};
