import type { Board } from './board.js';

/** A place on a grid. `[0, 0]` is top left. */
export type Cell = [row: number, col: number];
/** Where the snake lies. The head is right of the tail, or below it. */
export type Pose = [tail: Cell, head: Cell];
export type Position = Cell | Pose;

/** A cell as an argument: any array of two whole numbers. */
export type CellInput = ArrayLike<number>;
/** A pose as an argument: any array of two cells. */
export type PoseInput = ArrayLike<CellInput>;

/** `0` and `false` are floor, `1` and `true` are wall. The edge of the grid is a wall. */
export type Grid =
  | ReadonlyArray<ArrayLike<number | boolean>>
  | { readonly rows: number; readonly cols: number; readonly cells: ArrayLike<number> }
  | Board;

export type Puzzle = 'ball' | 'snake';
/** `stop`: the ball must rest on the goal. `pass`: the goal catches a passing ball. */
export type Finish = 'stop' | 'pass';
/** What costs: the cells travelled, or the rolls. */
export type Metric = 'distance' | 'moves';

export type BallMove = 'down' | 'left' | 'right' | 'up';
export type SnakeMove = 'ccw' | 'cw' | 'down' | 'right';
export type Move = BallMove | SnakeMove;

export interface BallLevel {
  puzzle: 'ball';
  grid: Grid;
  start: CellInput;
  goal: CellInput;
  /** `stop` if left out. */
  finish?: Finish | undefined;
  /** `distance` if left out. */
  metric?: Metric | undefined;
  /** The game's own data: never looked at, and kept by the json format. */
  meta?: unknown;
  /** The version key of the json format. */
  slidemaze?: 1 | undefined;
}

export interface SnakeLevel {
  puzzle: 'snake';
  grid: Grid;
  /** The first two cells of the first row, if left out. */
  start?: PoseInput | undefined;
  /** The last two cells of the last row, if left out. */
  goal?: PoseInput | undefined;
  /** The game's own data: never looked at, and kept by the json format. */
  meta?: unknown;
  /** The version key of the json format. */
  slidemaze?: 1 | undefined;
}

export type Level = BallLevel | SnakeLevel;

export interface PlainBallLevel {
  puzzle: 'ball';
  grid: number[][];
  start: Cell;
  goal: Cell;
  finish: Finish;
  metric: Metric;
  meta?: unknown;
}

export interface PlainSnakeLevel {
  puzzle: 'snake';
  grid: number[][];
  start: Pose;
  goal: Pose;
  meta?: unknown;
}

/** A level as plain data, with every rule spelt out. */
export type PlainLevel<P extends Puzzle = Puzzle> = { ball: PlainBallLevel; snake: PlainSnakeLevel }[P];
export type PositionOf<P extends Puzzle> = { ball: Cell; snake: Pose }[P];
export type MoveOf<P extends Puzzle> = { ball: BallMove; snake: SnakeMove }[P];

export interface PlayOptions<P extends Puzzle = Puzzle> {
  /** Stands in for the start. */
  from?: { ball: CellInput; snake: PoseInput }[P] | undefined;
}

export interface Solution<P extends Puzzle = Puzzle> {
  cost: number;
  moves: MoveOf<P>[];
  /** The start, then the position after each move. */
  path: PositionOf<P>[];
}

export interface LegalMove<P extends Puzzle = Puzzle> {
  move: MoveOf<P>;
  to: PositionOf<P>;
  cost: number;
  outcome: 'moved' | 'won';
}

/**
 * A ball position is at index `row * cols + col` of the two fields. A snake's is at twice its
 * tail's, plus 1 if the head is below.
 */
export interface Analysis {
  /** -1 if there is no way. */
  cost: number;
  /** The cheapest move sequences: exact to 2^53, then rounded, at last `Infinity`. */
  solutions: number;
  /** The entries of `fromStart` that are not -1. */
  reachable: number;
  /** Those of them whose `toGoal` is -1. */
  traps: number;
  /** The cheapest cost to each position, or -1. */
  fromStart: Int32Array;
  /** The cheapest cost from each position that fits, reachable or not, or -1. */
  toGoal: Int32Array;
}

export interface GenerateOptions<P extends Puzzle = Puzzle> {
  puzzle: P;
  /** At most 64. */
  rows: number;
  /** At most 64. */
  cols: number;
  /** Random if left out. A number means its decimal string. */
  seed?: number | string | undefined;
  /** The fewest moves that the solution may have. The default suits the size. */
  minMoves?: number | undefined;
  /** The most moves that the solution may have. */
  maxMoves?: number | undefined;
  /** Exactly one cheapest solution. */
  unique?: boolean | undefined;
  /** The player can never get stuck. */
  noTraps?: boolean | undefined;
  /** The largest share of cells that are walls, from 0 to 1. */
  maxWalls?: number | undefined;
  /** Ball only. */
  finish?: Finish | undefined;
  /** Ball only. Here the default is `moves`, so that par cannot be beaten. */
  metric?: Metric | undefined;
  /** Multiplies the budget of candidates. 1 if left out. */
  effort?: number | undefined;
  /** Told the share of the search that is done. To stop the search, throw. */
  onProgress?: ((fraction: number) => void) | undefined;
}

/** The characters of each kind in a picture. */
export interface Legend {
  wall?: string | undefined;
  floor?: string | undefined;
  start?: string | undefined;
  goal?: string | undefined;
}

/** Supplies or overrides what a text says. */
export interface LevelFields<P extends Puzzle = Puzzle> {
  puzzle?: P | undefined;
  start?: CellInput | PoseInput | undefined;
  goal?: CellInput | PoseInput | undefined;
  finish?: Finish | undefined;
  metric?: Metric | undefined;
}

export type Format = 'json' | 'text' | 'code' | 'csv' | 'leetcode';

export type ErrorCode =
  | 'INVALID_GRID'
  | 'INVALID_POSITION'
  | 'START_BLOCKED'
  | 'INVALID_OPTION'
  | 'TOO_LARGE'
  | 'PARSE'
  | 'NOT_FOUND'
  | 'NOT_INITIALIZED';

export interface SlidemazeError extends Error {
  name: 'SlidemazeError';
  code: ErrorCode;
  /** Where in a text, from 1. */
  line?: number;
  /** Where in that line, from 1. */
  column?: number;
  /** The option that is at fault, or that would settle the matter. */
  option?: string;
  /** The values that the option could take. */
  choices?: string[];
}
