interface Solvers {
  snake(grid: number[][]): number;
  ball(maze: number[][], start: number[], goal: number[]): number;
}

export const plain: Solvers;
export const tuned: Solvers;
export function readOnce(grid: number[][]): number;
export function staircases(side: number, options?: { shaft?: boolean }): number[][];
export function lattice(side: number): number[][];
