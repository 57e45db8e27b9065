// The public types of the options and results of `generate`, `generatePack`, `repair` and `transform`.

import type { Cell, CellInput, Edge, Finish, Metric, PlainLevel, Puzzle, TileKey } from './types.js';

/**
 * `Constraints` are the options that `generate` and `repair` share: what the level must satisfy besides being solvable,
 * and how to search for it.
 */
export interface Constraints {
  /** The seed of the search, which is random by default. The number `7` and the string `'7'` are the same seed. */
  seed?: number | string | undefined;
  /** The fewest moves that the solution may have. For `generate`, the default depends on the size of the grid. */
  minMoves?: number | undefined;
  /** The most moves that the solution may have. */
  maxMoves?: number | undefined;
  /** Requires the level to have exactly one cheapest solution. */
  unique?: boolean | undefined;
  /** Requires the level to be solvable from every reachable position, so that the player never gets stuck. */
  noTraps?: boolean | undefined;
  /**
   * The kinds of tile that the level must be unsolvable without, such as `['mirrors']`. If `tiles` has no count for a
   * kind in this list, `generate` uses a count of 1.
   */
  needs?: readonly TileKey[] | undefined;
  /** A multiplier for the number of candidate levels that the search may try. The default is 1. */
  effort?: number | undefined;
  /**
   * A callback that gets the fraction of the search that is done, at least four times a second. Throw from it to cancel
   * the call.
   */
  onProgress?: ((fraction: number) => void) | undefined;
}

/**
 * `TileCounts` says exactly how many tiles of each kind to place, as in `{ land: 2, crates: 1 }`. `portals` counts
 * two-way pairs. Each of the `goals` is matched in colour with one of the `balls`, so there cannot be more goals than
 * balls.
 */
export type TileCounts = { [Key in TileKey]?: number | undefined };

/** `GenerateOptions` describes the level that `generate` should make. */
export interface GenerateOptions<P extends Puzzle = Puzzle> extends Constraints {
  puzzle: P;
  /** The number of rows, at most 64. */
  rows: number;
  /** The number of columns, at most 64. */
  cols: number;
  /** The largest fraction of the cells that may be walls, from 0 to 1. The default is 1. */
  maxWalls?: number | undefined;
  /** The level's `finish` rule (ball only). The default is `'stop'`. */
  finish?: Finish | undefined;
  /**
   * The level's `metric` (ball only). Unlike in a level, the default is `'moves'`, so that no player can win in fewer
   * moves than the cheapest solution.
   */
  metric?: Metric | undefined;
  /** The level's `edge` rule (ball only). The default is `'wall'`. */
  edge?: Edge | undefined;
  /** Makes a level in which each move rolls every piece (ball only). The default is `false`. */
  tilt?: boolean | undefined;
  /**
   * The number of tiles of each kind (ball only). They are placed so that removing all the tiles of a kind changes the
   * level's cost, except for keys without doors. Usually removing any single tile changes the cost too.
   */
  tiles?: TileCounts | undefined;
  /** The cell that the ball must start on (ball only). By default the generator chooses it. */
  start?: CellInput | undefined;
  /** The cell that the goal must be on (ball only). By default the generator chooses it. */
  goal?: CellInput | undefined;
  /** The range `[min, max]` that the level's `difficulty` must be in. */
  difficulty?: readonly number[] | undefined;
}

/** `PackOptions` describes the levels that `generatePack` should make. `size` replaces `rows` and `cols`. */
export interface PackOptions<P extends Puzzle = Puzzle> extends Omit<GenerateOptions<P>, 'rows' | 'cols'> {
  /** The number of levels, at most 1,000. */
  count: number;
  /** The side of the square grid in the first level and in the last, as `[first, last]`. */
  size: readonly number[];
  /** The minimum number of moves in the first level and in the last, as `[first, last]`. */
  moves?: readonly number[] | undefined;
  /**
   * The kinds of tile to introduce, in order (ball only). Each gets a chapter, so `count` must be at least three for
   * each kind.
   */
  teach?: readonly TileKey[] | undefined;
}

/** `RepairOptions` says what the repaired level must satisfy, and what `repair` may not change. */
export interface RepairOptions extends Constraints {
  /** The cells that `repair` must not flip between wall and floor. */
  locked?: readonly CellInput[] | undefined;
}

/** A `Repair` is the result of `repair`. */
export interface Repair<P extends Puzzle = Puzzle> {
  /** The repaired level. */
  level: PlainLevel<P>;
  /** The cells that were flipped between wall and floor, sorted row by row. It is empty if no repair was needed. */
  flips: Cell[];
}

/** `TransformOptions` lists the steps of `transform`, in the order in which they are applied. */
export interface TransformOptions {
  /** The rows or columns of floor to add, as `[top, right, bottom, left]`. A negative number crops that side. */
  pad?: readonly number[] | undefined;
  /** Swaps left and right. */
  mirror?: boolean | undefined;
  /** The number of quarter turns clockwise. */
  turn?: 0 | 1 | 2 | 3 | undefined;
}
