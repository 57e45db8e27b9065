// Makes moves by the package's rules. A move gives a new scene, and never changes the maze.

import { type Event, type Move, type Turn as Played, play } from 'slidemaze/play';
import { cellOf, levelOf, type Maze, type Piece, pieceAt } from './maze.js';
import {
  colorOf,
  fixedAndItems,
  isSameCell,
  ofKind,
  pieceColors,
  piecesAmong,
  type Tile,
  tilesAfter,
} from './tiles.js';

/** What moves change: the pieces, with the ball or the snake first, and the items, such as gems and crates. */
export interface Scene {
  readonly pieces: readonly Piece[];
  readonly items: readonly Tile[];
}

/** All that drawing needs of a move: the scene after it, and how it came about. */
export interface Motion extends Scene {
  /** The piece that was moved. In a tilt, which moves them all, it is 0. */
  readonly piece: number;
  readonly from: Piece;
  /** Without events, the piece goes straight to its new place. */
  readonly events?: readonly Event[] | undefined;
  readonly outcome?: Played['outcome'];
}

export interface Turn extends Motion {
  readonly move: Move;
  readonly cost: number;
  readonly outcome: Played['outcome'];
  readonly cause: Played['cause'];
}

/** Whether a move is for a piece that the player chooses. */
export const hasChoiceOfPiece = ({ tiles, tilt }: Maze) => !tilt && piecesAmong(tiles).length > 0;

/** Lists every goal as a tile, beginning with the level's own `goal`, which is blue. */
export const goalsOf = ({ goal, tiles }: Maze): Tile[] => [
  { kind: 'goal', at: cellOf(goal) },
  ...ofKind(tiles, 'goal'),
];

/** For each piece, whether it is a ball that a hole has caught. This is only for show: `play` has the rule. */
export function areHome(maze: Maze, { pieces, items }: Scene): boolean[] {
  const areOpen = maze.finish === 'pass' && ofKind(items, 'gem').length === 0;
  const holes = areOpen ? goalsOf(maze) : [];
  return pieceColors(maze.tiles).map((color, piece) =>
    holes.some((hole) => colorOf(hole) === color && isSameCell(hole.at, cellOf(pieces[piece]))),
  );
}

export function firstScene(maze: Maze): Scene {
  const [, items] = fixedAndItems(maze.tiles);
  return { pieces: [maze.start, ...piecesAmong(maze.tiles).map(({ at }) => pieceAt(at))], items };
}

/** Gives the maze with its pieces and items as they are in a scene, which is what is left to solve. */
export function mazeAt(maze: Maze, { pieces, items }: Scene): Maze {
  const moved = piecesAmong(maze.tiles).map((tile, index) => ({ ...tile, at: cellOf(pieces[index + 1]) }));
  return { ...maze, start: pieces[0], tiles: [...fixedAndItems(maze.tiles)[0], ...items, ...moved] };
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
