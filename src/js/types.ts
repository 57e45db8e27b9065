// The public types of levels, moves, and the results of solving and playing. docs/rules.md explains the rules.

import type { Grid } from './board.js';
import type { PackInfo } from './pack-types.js';
import type { Cell, CellInput, Pose, PoseInput } from './position-types.js';
import type { FormatVersion, PlainTileName, PlainTiles, TileName, Tiles } from './tile-types.js';

export type { Grid } from './board.js';
export type * from './error-types.js';
export type { Chapter, Theme, ThemeName } from './pack-types.js';
export type * from './position-types.js';
export type { Color, Edge, PlainTiles, Slant, TileKey, TileName, Tiles } from './tile-types.js';

/** A `Puzzle` names one of the two games: a ball that rolls until it is stopped, or a two-cell snake that rotates. */
export type Puzzle = 'ball' | 'snake';
/**
 * A `Finish` says how the ball wins. With `'stop'` it must come to rest on the goal. With `'pass'` the goal is a hole,
 * which catches a ball that rolls over it.
 */
export type Finish = 'stop' | 'pass';
/** A `Metric` says what a cost counts: the cells travelled (`'distance'`) or the rolls (`'moves'`). */
export type Metric = 'distance' | 'moves';

/** A `BallMove` is the direction of a roll. */
export type BallMove = 'down' | 'left' | 'right' | 'up';
/** A `SnakeMove` shifts the snake by a cell, or rotates it about its tail: clockwise (`cw`) or back (`ccw`). */
export type SnakeMove = 'ccw' | 'cw' | 'down' | 'right';
export type Move = BallMove | SnakeMove;

/** A `BallLevel` is a level of the ball puzzle, as you pass it in. The ball rolls until something stops it. */
export interface BallLevel extends Tiles {
  puzzle: 'ball';
  grid: Grid;
  /** The cell of the ball, which is piece 0. */
  start: CellInput;
  goal: CellInput;
  /** The rule for reaching the goal. The default is `'stop'`. */
  finish?: Finish | undefined;
  /** The measure of a solution's cost. The default is `'distance'`. */
  metric?: Metric | undefined;
  title?: string | undefined;
  /** A few lines of text that a game shows with the level. */
  message?: string | undefined;
  /** Your own data. The package never interprets it, and the `json` and `text` formats keep it. */
  meta?: unknown;
  /** The version of the `json` format. It is accepted so that a saved level can be passed in as it is. */
  slidemaze?: FormatVersion | undefined;
}

/** A `SnakeLevel` is a level of the snake puzzle, as you pass it in. */
export interface SnakeLevel {
  puzzle: 'snake';
  grid: Grid;
  /** The snake's first pose. The default is the first two cells of the first row. */
  start?: PoseInput | undefined;
  /** The pose that wins. The default is the last two cells of the last row. */
  goal?: PoseInput | undefined;
  title?: string | undefined;
  /** A few lines of text that a game shows with the level. */
  message?: string | undefined;
  /** Your own data. The package never interprets it, and the `json` and `text` formats keep it. */
  meta?: unknown;
  /** The version of the `json` format. It is accepted so that a saved level can be passed in as it is. */
  slidemaze?: FormatVersion | undefined;
}

/**
 * A `Level` is a level of either puzzle, as you pass it in. Its grid may be nested rows, a flat grid or a `Board`, and
 * fields that have a default may be omitted.
 */
export type Level = BallLevel | SnakeLevel;

/** A `PlainBallLevel` is a ball level as the package returns it. See `PlainLevel`. */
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

/** A `PlainSnakeLevel` is a snake level as the package returns it. See `PlainLevel`. */
export interface PlainSnakeLevel {
  puzzle: 'snake';
  grid: number[][];
  start: Pose;
  goal: Pose;
  title?: string;
  message?: string;
  meta?: unknown;
}

/**
 * A `PlainLevel` is a level as the package returns it: plain arrays and objects, with a grid of 0s and 1s. Its start
 * and goal, and a ball's `finish` and `metric`, are always present. It is also a valid `Level`.
 */
export type PlainLevel<P extends Puzzle = Puzzle> = { ball: PlainBallLevel; snake: PlainSnakeLevel }[P];
/** `PositionOf` is the type of a position in puzzle `P`. */
export type PositionOf<P extends Puzzle> = { ball: Cell; snake: Pose }[P];
/** `MoveOf` is the type of a move in puzzle `P`. */
export type MoveOf<P extends Puzzle> = { ball: BallMove; snake: SnakeMove }[P];

/** `PlayOptions` lets `solve` and `legalMoves` begin somewhere other than the level's start. */
export interface PlayOptions<P extends Puzzle = Puzzle> {
  /** The position to use in place of the level's `start`. */
  from?: { ball: CellInput; snake: PoseInput }[P] | undefined;
}

/** `SearchOptions` limits a search, and lets you watch or cancel it. */
export interface SearchOptions {
  /**
   * The most states that the search may store before it throws `TOO_LARGE`. The default keeps a call within 1 GiB.
   *
   * The limit applies to levels with several pieces or goals, or with tiles that change, such as gems. For `difficulty`
   * it applies to every level.
   */
  maxStates?: number | undefined;
  /**
   * A callback that is called at least four times a second while the search runs. It gets the lower bound on the cost
   * that is proven so far, or 0 if the search proves none. Throw from it to cancel the call.
   */
  onProgress?: ((atLeast: number) => void) | undefined;
}

/** A `Solution` is a cheapest sequence of moves that wins a level. */
export interface Solution<P extends Puzzle = Puzzle> {
  /** The total cost: the cells travelled or the number of moves, according to the level's `metric`. */
  cost: number;
  moves: MoveOf<P>[];
  /** The position of the snake or of piece 0 at the start, and then after each move. */
  path: PositionOf<P>[];
  /** The piece that makes each move. It is present only if the level has several pieces and no `tilt`. */
  pieces?: number[];
}

/** A `LegalMove` is a move that can be made without losing, with its result. */
export interface LegalMove<P extends Puzzle = Puzzle> {
  move: MoveOf<P>;
  /** The piece that moves. It is present only if the level has several pieces and no `tilt`. */
  piece?: number;
  /** The position after the move: that of `piece` if it is present, and otherwise that of the snake or of piece 0. */
  to: PositionOf<P>;
  /** The cost of this one move. */
  cost: number;
  outcome: 'moved' | 'won';
}

/**
 * A `Cause` says why a piece was lost. It entered a pit (`'pit'`), went over the edge (`'fall'`), would roll for ever
 * (`'loop'`), or entered a hole of another colour (`'goal'`).
 */
type Cause = 'pit' | 'fall' | 'loop' | 'goal';

/**
 * An `Event` is one thing that happened during a ball's move. A game can animate a move from its events, without
 * knowing the rules. Each piece that rolled ends with a `stop` or a `lose`.
 */
export type Event =
  /** A piece rolled one cell, to a neighbouring cell. */
  | { type: 'roll'; piece: number; from: Cell; to: Cell; heading: BallMove }
  /** A piece went through a portal, or over an edge that wraps. */
  | { type: 'jump'; piece: number; from: Cell; to: Cell; by: 'portal' | 'wrap' }
  /**
   * A crate moved one cell, or fell over the edge if `to` is `null`. The `roll` of the piece that pushed it follows.
   */
  | { type: 'push'; from: Cell; to: Cell | null }
  /**
   * The tile on a cell changed from the kind `was` to the kind `now`, or disappeared if `now` is `null`. A gate that
   * shuts changes from `'gate'` to `'gate'`, and a door that opens changes to `null`.
   */
  | { type: 'change'; at: Cell; was: TileName; now: TileName | null }
  /** A piece came to rest. `by` is what stopped it. */
  | { type: 'stop'; piece: number; at: Cell; by: 'wall' | 'edge' | 'piece' | TileName }
  /** A piece was lost, which loses the level. `at` is the last cell that it was on. */
  | { type: 'lose'; piece: number; at: Cell; cause: Cause };

/**
 * A `Turn` is the result of `play`. A ball's turn has `events`, and a snake's has none. If `outcome` is `'lost'`,
 * `cause` says why and `level` is `null`.
 */
export type Turn<P extends Puzzle = Puzzle> = {
  /** The cost of this one move. */
  cost: number;
  /**
   * The cells that the piece entered, in order and including portal exits. With `tilt` they are those of piece 0. A
   * snake's trail is just its new pose.
   */
  trail: PositionOf<P>[];
} & { ball: { events: Event[] }; snake: { events?: undefined } }[P] &
  (
    | {
        outcome: 'moved' | 'won';
        cause?: undefined;
        /**
         * The level after the move, to pass to `play` or `solve`. It shares its grid with the level that was played.
         */
        level: { ball: BallLevel; snake: SnakeLevel }[P];
      }
    | { outcome: 'lost'; cause: Cause; level: null }
  );

/**
 * A `PlainTurn` is the result of `play` on a `PlainLevel`. The level after the move is a `PlainLevel` too, though its
 * lists of tiles may be empty or unsorted.
 */
export type PlainTurn<P extends Puzzle = Puzzle> = Turn<P> & { level: PlainLevel<P> | null };

/** A `Pack` is a list of levels, with an optional title, story, chapters and theme. */
export interface Pack<P extends Puzzle = Puzzle> extends PackInfo {
  levels: PlainLevel<P>[];
}

/** A `PackInput` is a pack as you pass it in. It holds any `Level`s, and its other keys may be `undefined`. */
export type PackInput = { [Key in keyof PackInfo]?: PackInfo[Key] | undefined } & { levels: readonly Level[] };

/**
 * An `Analysis` is the result of `analyze`.
 *
 * `fromStart` and `toGoal` have an entry for each position. A ball's is at index `row * cols + col`. A snake's is at
 * twice the index of its tail, plus 1 if its head is below the tail.
 *
 * In a level with several pieces or goals, or with tiles that change, `reachable` and `traps` count whole states of the
 * board. A cell's entry in `fromStart` or `toGoal` is then the lowest cost among the reachable states with a blue ball
 * on that cell, or -1 if there is no such cost.
 */
export interface Analysis {
  /** The cost of a cheapest solution, or -1 if the level is unsolvable. */
  cost: number;
  /** The number of cheapest solutions. It is exact up to 2^53, rounded above that, and `Infinity` if it overflows. */
  solutions: number;
  /** The number of positions that can be reached from the start. */
  reachable: number;
  /** The number of reachable positions from which the level cannot be won. */
  traps: number;
  /** The lowest cost from the start to each position, or -1 if the position is unreachable. */
  fromStart: Int32Array;
  /**
   * The lowest cost of winning from each position, reachable or not. It is -1 if the level cannot be won from there, or
   * if the piece does not fit there.
   */
  toGoal: Int32Array;
}

/**
 * A `Legend` says which characters stand for each kind of cell in an ASCII picture, as in `{ wall: '#X', land: '~' }`.
 * An entry replaces the default characters of its kind, and is case-sensitive.
 */
export type Legend = { [Name in 'wall' | 'floor' | 'start' | 'goal' | PlainTileName]?: string | undefined };

/** `LevelFields` are the options of the parsers. Each fills in that field of the level, or overrides the text. */
export interface LevelFields<P extends Puzzle = Puzzle> {
  puzzle?: P | undefined;
  start?: CellInput | PoseInput | undefined;
  goal?: CellInput | PoseInput | undefined;
  finish?: Finish | undefined;
  metric?: Metric | undefined;
}

/** A `Format` names a format that `formatLevel` writes. `'text'` is an ASCII picture, and `'code'` is a share code. */
export type Format = 'json' | 'text' | 'code' | 'csv' | 'leetcode';
