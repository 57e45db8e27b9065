import type { Grid } from './board.js';
import type { About } from './pack-types.js';
import type { Cell, CellInput, Pose, PoseInput } from './position-types.js';
import type { PlainTileName, PlainTiles, TileName, Tiles } from './tile-types.js';

export type { Grid } from './board.js';
export type * from './error-types.js';
export type { Chapter, Theme, ThemeName } from './pack-types.js';
export type * from './position-types.js';
export type { Color, Edge, PlainTiles, Slant, TileKey, TileName, Tiles } from './tile-types.js';

export type Puzzle = 'ball' | 'snake';
/** `stop`: the ball must rest on the goal. `pass`: the goal catches a passing ball. */
export type Finish = 'stop' | 'pass';
/** What costs: the cells travelled, or the rolls. */
export type Metric = 'distance' | 'moves';

export type BallMove = 'down' | 'left' | 'right' | 'up';
export type SnakeMove = 'ccw' | 'cw' | 'down' | 'right';
export type Move = BallMove | SnakeMove;

export interface BallLevel extends Tiles {
  puzzle: 'ball';
  grid: Grid;
  start: CellInput;
  goal: CellInput;
  /** `stop` if left out. */
  finish?: Finish | undefined;
  /** `distance` if left out. */
  metric?: Metric | undefined;
  title?: string | undefined;
  /** A few lines that a game shows with the level. */
  message?: string | undefined;
  /** The game's own data: never looked at, and kept by the json and text formats. */
  meta?: unknown;
  /** The version key of the json format. */
  slidemaze?: 1 | 2 | 3 | undefined;
}

export interface SnakeLevel {
  puzzle: 'snake';
  grid: Grid;
  /** The first two cells of the first row, if left out. */
  start?: PoseInput | undefined;
  /** The last two cells of the last row, if left out. */
  goal?: PoseInput | undefined;
  title?: string | undefined;
  /** A few lines that a game shows with the level. */
  message?: string | undefined;
  /** The game's own data: never looked at, and kept by the json and text formats. */
  meta?: unknown;
  /** The version key of the json format. */
  slidemaze?: 1 | 2 | 3 | undefined;
}

export type Level = BallLevel | SnakeLevel;

export interface PlainBallLevel extends PlainTiles {
  puzzle: 'ball';
  grid: number[][];
  start: Cell;
  goal: Cell;
  finish: Finish;
  metric: Metric;
  title?: string;
  message?: string;
  meta?: unknown;
}

export interface PlainSnakeLevel {
  puzzle: 'snake';
  grid: number[][];
  start: Pose;
  goal: Pose;
  title?: string;
  message?: string;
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

export interface SearchOptions {
  /**
   * Past this many states among gems, pieces or goals, or positions of `difficulty`'s player, the error is
   * `TOO_LARGE`. The default keeps a call within 1 GiB.
   */
  maxStates?: number | undefined;
  /** Told, at least four times a second, the cost that is proven so far, or 0. To stop the call, throw. */
  onProgress?: ((atLeast: number) => void) | undefined;
}

export interface Solution<P extends Puzzle = Puzzle> {
  cost: number;
  moves: MoveOf<P>[];
  /** The start, then the position of that piece after each move. */
  path: PositionOf<P>[];
  /** With several pieces and no tilt, the piece that makes each move. */
  pieces?: number[];
}

export interface LegalMove<P extends Puzzle = Puzzle> {
  move: MoveOf<P>;
  /** With several pieces and no tilt, the piece that moves and ends on `to`. Otherwise `to` is that of piece 0. */
  piece?: number;
  to: PositionOf<P>;
  cost: number;
  outcome: 'moved' | 'won';
}

/** The piece entered a pit, went over the edge, would roll for ever, or entered the hole of another colour. */
type Cause = 'pit' | 'fall' | 'loop' | 'goal';

/** One thing that happened in a ball's turn. Each piece that rolled ends with a `stop` or a `lose`. */
export type Event =
  /** A piece went one cell, to a neighbour. */
  | { type: 'roll'; piece: number; from: Cell; to: Cell; heading: BallMove }
  | { type: 'jump'; piece: number; from: Cell; to: Cell; by: 'portal' | 'wrap' }
  /** A crate went one cell, or over the edge if `to` is `null`. The roll of the piece that pushed it comes next. */
  | { type: 'push'; from: Cell; to: Cell | null }
  /** The tile on a cell became another, or went. A gate that shuts is still a `gate`, and a door that opens is `null`. */
  | { type: 'change'; at: Cell; was: TileName; now: TileName | null }
  | { type: 'stop'; piece: number; at: Cell; by: 'wall' | 'edge' | 'piece' | TileName }
  /** `at` is the last cell that the piece was on. */
  | { type: 'lose'; piece: number; at: Cell; cause: Cause };

export type Turn<P extends Puzzle = Puzzle> = {
  cost: number;
  /** Each cell that the piece entered and each portal's `to`, or the snake's new pose. In a tilt it follows piece 0. */
  trail: PositionOf<P>[];
} & { ball: { events: Event[] }; snake: { events?: undefined } }[P] &
  (
    | {
        outcome: 'moved' | 'won';
        cause?: undefined;
        /** What is left to solve. It shares the grid of the level that was played. */
        level: { ball: BallLevel; snake: SnakeLevel }[P];
      }
    | { outcome: 'lost'; cause: Cause; level: null }
  );

/** A turn on a plain level, which leaves a plain level. */
export type PlainTurn<P extends Puzzle = Puzzle> = Turn<P> & { level: PlainLevel<P> | null };

export interface Pack<P extends Puzzle = Puzzle> extends About {
  levels: PlainLevel<P>[];
}

/** A pack to write. Its levels may have any form, and any other key may be `undefined`. */
export type PackInput = { [Key in keyof About]?: About[Key] | undefined } & { levels: readonly Level[] };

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

/** The characters of each kind in a picture. */
export type Legend = { [Name in 'wall' | 'floor' | 'start' | 'goal' | PlainTileName]?: string | undefined };

/** Supplies or overrides what a text says. */
export interface LevelFields<P extends Puzzle = Puzzle> {
  puzzle?: P | undefined;
  start?: CellInput | PoseInput | undefined;
  goal?: CellInput | PoseInput | undefined;
  finish?: Finish | undefined;
  metric?: Metric | undefined;
}

export type Format = 'json' | 'text' | 'code' | 'csv' | 'leetcode';
