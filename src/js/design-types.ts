import type { Cell, CellInput, Edge, Finish, Metric, PlainLevel, Puzzle, TileKey } from './types.js';

/** What a level must be besides solvable, and how to search for one. */
export interface Constraints {
  /** Random if left out. A number means its decimal string. */
  seed?: number | string | undefined;
  /** The fewest moves that the solution may have. For `generate`, the default suits the size. */
  minMoves?: number | undefined;
  /** The most moves that the solution may have. */
  maxMoves?: number | undefined;
  /** Exactly one cheapest solution. */
  unique?: boolean | undefined;
  /** The player can never get stuck. */
  noTraps?: boolean | undefined;
  /** Kinds of tile that the level cannot be won without. For `generate`, one that `tiles` leaves out gets one tile. */
  needs?: readonly TileKey[] | undefined;
  /** Multiplies the budget of candidates. 1 if left out. */
  effort?: number | undefined;
  /** Told, at least four times a second, the share of the search that is done. To stop the call, throw. */
  onProgress?: ((fraction: number) => void) | undefined;
}

/** Exact counts. `portals` counts two-way pairs. Each of `goals` takes one of `balls`, and both get a colour. */
export type TileCounts = { [Key in TileKey]?: number | undefined };

export interface GenerateOptions<P extends Puzzle = Puzzle> extends Constraints {
  puzzle: P;
  /** At most 64. */
  rows: number;
  /** At most 64. */
  cols: number;
  /** The largest share of cells that are walls, from 0 to 1. */
  maxWalls?: number | undefined;
  /** Ball only. */
  finish?: Finish | undefined;
  /** Ball only. Here the default is `moves`, so that par cannot be beaten. */
  metric?: Metric | undefined;
  /** Ball only. */
  edge?: Edge | undefined;
  /** Ball only. */
  tilt?: boolean | undefined;
  /** Ball only. Taking away all of a kind changes the cost, and as a rule each single tile matters too. */
  tiles?: TileCounts | undefined;
  /** Ball only. The cell that the ball must start on. */
  start?: CellInput | undefined;
  /** Ball only. The cell that the goal must be on. */
  goal?: CellInput | undefined;
  /** The least and the most `difficulty`. */
  difficulty?: readonly number[] | undefined;
}

export interface PackOptions<P extends Puzzle = Puzzle> extends Omit<GenerateOptions<P>, 'rows' | 'cols'> {
  count: number;
  /** The side of the first level, and of the last. */
  size: readonly number[];
  /** The fewest moves of the first level, and of the last. */
  moves?: readonly number[] | undefined;
  /** Ball only. Kinds of tile that each get a chapter, in this order. */
  teach?: readonly TileKey[] | undefined;
}

export interface RepairOptions extends Constraints {
  /** Cells that must stay as they are. */
  locked?: readonly CellInput[] | undefined;
}

export interface Repair<P extends Puzzle = Puzzle> {
  level: PlainLevel<P>;
  /** The cells that were flipped, row by row. */
  flips: Cell[];
}

export interface TransformOptions {
  /** The floor to add at the top, right, bottom and left. A negative number crops. */
  pad?: readonly number[] | undefined;
  /** Swaps left and right. */
  mirror?: boolean | undefined;
  /** Quarter turns clockwise. */
  turn?: 0 | 1 | 2 | 3 | undefined;
}
