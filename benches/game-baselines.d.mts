import type { Analysis, PlainBallLevel, Solution } from 'slidemaze';

export const tunedGame: {
  solve(level: PlainBallLevel): Solution<'ball'> | null;
  analyze(level: PlainBallLevel): Analysis;
  whatIf(level: PlainBallLevel): Int32Array;
};
