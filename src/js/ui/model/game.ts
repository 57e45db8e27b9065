// This module plays moves on a `Maze`, using the package's `play` for the rules. The maze stays as the level was
// designed. Whatever play changes is held in a `Scene`, and each move returns a new one.

import { type Event, type Move, type Turn as Played, play } from 'slidemaze/play';
import { cellOf, levelOf, type Maze, type Piece, pieceAt } from './maze.js';
import {
  colorOf,
  isSameCell,
  ofKind,
  pieceColors,
  piecesAmong,
  splitFixedAndItems,
  type Tile,
  tilesAfter,
} from './tiles.js';

/** A `Scene` is the state of play: all the parts of a level that moves can change. */
export interface Scene {
  /** The position of each piece, by its number. Piece 0 is the snake, or the ball that began on `start`. */
  readonly pieces: readonly Piece[];
  /** The tiles that play can change, such as gems and crates, as they are in this scene. */
  readonly items: readonly Tile[];
}

/** A `Motion` holds what is needed to draw a move: the scene after it, and how the pieces got there. */
export interface Motion extends Scene {
  /** The number of the piece that was moved. It is 0 for a tilt, which moves every piece. */
  readonly piece: number;
  /** The position of that piece before the move. */
  readonly from: Piece;
  /** The move's events, in order. If there are none, as for the snake, the piece goes straight to its new position. */
  readonly events?: readonly Event[] | undefined;
  readonly outcome?: Played['outcome'];
}

/** A `Turn` is a move that has been played, with its cost, its outcome and the scene after it. */
export interface Turn extends Motion {
  readonly move: Move;
  readonly cost: number;
  readonly outcome: Played['outcome'];
  /** The reason that the move lost the level, or `undefined` if it did not. */
  readonly cause: Played['cause'];
}

/** Returns true if the player chooses which piece to move: the level has several pieces and does not tilt. */
export const hasChoiceOfPiece = ({ tiles, tilt }: Maze) => !tilt && piecesAmong(tiles).length > 0;

/** Lists every goal as a tile, beginning with the level's own `goal`, which is blue. */
export const goalsOf = ({ goal, tiles }: Maze): Tile[] => [
  { kind: 'goal', at: cellOf(goal) },
  ...ofKind(tiles, 'goal'),
];

/**
 * Returns a flag for each piece, which is true if it is a ball that a hole has caught. The result serves only the
 * display and the choice of piece, since `play` applies the rule itself.
 */
export function areHome(maze: Maze, { pieces, items }: Scene): boolean[] {
  const areOpen = maze.finish === 'pass' && ofKind(items, 'gem').length === 0;
  const holes = areOpen ? goalsOf(maze) : [];
  return pieceColors(maze.tiles).map((color, piece) =>
    holes.some((hole) => colorOf(hole) === color && isSameCell(hole.at, cellOf(pieces[piece]))),
  );
}

/** Returns the scene before any move has been made. */
export function firstScene(maze: Maze): Scene {
  const [, items] = splitFixedAndItems(maze.tiles);
  return { pieces: [maze.start, ...piecesAmong(maze.tiles).map(({ at }) => pieceAt(at))], items };
}

/** Returns a maze that starts with its pieces and items as they are in a scene. That is the level left to solve. */
export function mazeAt(maze: Maze, { pieces, items }: Scene): Maze {
  const moved = piecesAmong(maze.tiles).map((tile, index) => ({ ...tile, at: cellOf(pieces[index + 1]) }));
  return { ...maze, start: pieces[0], tiles: [...splitFixedAndItems(maze.tiles)[0], ...items, ...moved] };
}

/** Makes a move, or returns `undefined` if the move is not legal. */
export function turnFrom(maze: Maze, scene: Scene, move: Move, piece: number): Turn | undefined {
  const played = play(levelOf(mazeAt(maze, scene)), move, piece > 0 ? { piece } : {});
  if (!played) return undefined;
  const [{ outcome, cause, cost, trail, events }, from] = [played, scene.pieces[piece]];
  const pieces = scene.pieces.with(piece, trail.length > 0 ? pieceAt(trail[trail.length - 1]) : from);
  for (const event of events ?? []) if ('piece' in event && 'at' in event) pieces[event.piece] = pieceAt(event.at);
  return { move, piece, outcome, cause, cost, from, events, pieces, items: tilesAfter(scene.items, events ?? []) };
}
