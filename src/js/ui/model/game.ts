// Makes moves by the package's rules. A move gives a new scene, and never changes the maze.

import { type Event, type Move, type Turn as Played, play } from 'slidemaze/play';
import { cellOf, levelOf, type Maze, type Piece, pieceAt } from './maze.js';
import { isSameCell, isStateful, KINDS, type Tile } from './tiles.js';

/** What moves change: the pieces, with the ball or the snake first, and the items that are left, such as gems. */
export interface Scene {
  readonly pieces: readonly Piece[];
  readonly items: readonly Tile[];
}

/** All that drawing needs of a move: the scene after it, and how it came about. */
export interface Motion extends Scene {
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

/** The pieces other than the ball, in the order of their numbers. */
export const otherPieces = ({ tiles }: Maze) => tiles.filter(({ kind }) => KINDS[kind].role === 'piece');

export function firstScene(maze: Maze): Scene {
  const items = maze.tiles.filter(({ kind }) => KINDS[kind].role === 'item');
  return { pieces: [maze.start, ...otherPieces(maze).map(({ at }) => pieceAt(at))], items };
}

/** Gives the maze with its pieces and items as they are in a scene, which is what is left to solve. */
export function mazeAt(maze: Maze, { pieces, items }: Scene): Maze {
  const moved = otherPieces(maze).map((tile, index) => ({ ...tile, at: cellOf(pieces[index + 1]) }));
  return { ...maze, start: pieces[0], tiles: [...maze.tiles.filter((tile) => !isStateful(tile)), ...items, ...moved] };
}

export function itemsAfter(before: readonly Tile[], events: readonly Event[] = []): readonly Tile[] {
  return events.reduce((items, event) => {
    if (event.type !== 'change') return items;
    const others = items.filter(({ at }) => !isSameCell(at, event.at));
    return event.now ? [...others, { kind: event.now, at: event.at }] : others;
  }, before);
}

/** Makes a move, or returns `undefined` if the move is not legal. */
export function turnFrom(maze: Maze, scene: Scene, move: Move, piece: number): Turn | undefined {
  const played = play(levelOf(mazeAt(maze, scene)), move, piece > 0 ? { piece } : {});
  if (!played) return undefined;
  const [{ outcome, cause, cost, trail, events }, from] = [played, scene.pieces[piece]];
  const pieces = scene.pieces.with(piece, trail.length > 0 ? pieceAt(trail[trail.length - 1]) : from);
  return { move, piece, outcome, cause, cost, from, events, pieces, items: itemsAfter(scene.items, events) };
}
