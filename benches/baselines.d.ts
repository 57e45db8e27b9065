// This file declares the types of baselines.js, which is not type-checked itself.

import type { Analysis, Cell, Level, Puzzle } from 'slidemaze';

interface Solvers {
  snake(grid: number[][]): number;
  ball(maze: number[][], start: number[], goal: number[]): number;
}

export const plain: Solvers;
export const tuned: Solvers;
export const tunedAnalysis: Record<Puzzle, (level: Level & { grid: number[][] }) => Analysis>;
export function readOnce(grid: number[][]): number;
export function staircases(side: number, options?: { shaft?: boolean }): number[][];
export function lattice(side: number): number[][];
export function winding(side: number): { grid: number[][]; start: Cell; goal: Cell };
