// Play, by the package's rules. It has turns of its own, and never touches the draft.

import { type Cell, type Move, type Turn as Played, play } from 'slidemaze/slim';
import { cellOf, type Draft, isFree, levelOf, type Piece, pieceAt } from './draft.js';
import { among, ofKind } from './tiles.js';

/** What moves change: the pieces, the ball or the snake first, and the gems that are left. */
export interface Scene {
  readonly pieces: readonly Piece[];
  readonly gems: readonly Cell[];
}

export interface Turn extends Scene {
  readonly move: Move;
  readonly piece: number;
  readonly cost: number;
  readonly outcome: 'moved' | 'won' | 'lost';
  readonly cause: Played['cause'];
  /** Where the piece began, and then each place that it passed. */
  readonly trail: readonly Piece[];
}

export interface Game {
  readonly turns: readonly Turn[];
  /** The piece that the next move is for. */
  readonly piece: number;
  readonly wantsHint: boolean;
}

export type Control = 'left' | 'up' | 'down' | 'right' | 'rotate';

export const NEW_GAME: Game = { turns: [], piece: 0, wantsHint: false };

export const controlFor = (move: Move): Control => (move === 'cw' || move === 'ccw' ? 'rotate' : move);

export function firstScene({ start, tiles }: Draft): Scene {
  const blockers = ofKind(tiles, 'blocker').map(({ at }) => pieceAt(at));
  return { pieces: [start, ...blockers], gems: ofKind(tiles, 'gem').map(({ at }) => at) };
}

const sceneOf = (draft: Draft, { turns }: Game): Scene => turns.at(-1) ?? firstScene(draft);

/** What is left to solve. */
export function draftAt(draft: Draft, { pieces: [start, ...blockers], gems }: Scene): Draft {
  const isLeft = among(gems);
  const still = draft.tiles.filter(({ kind, at }) => kind !== 'blocker' && (kind !== 'gem' || isLeft(at)));
  const moved = blockers.map((piece) => ({ kind: 'blocker' as const, at: cellOf(piece) }));
  return { ...draft, start, tiles: [...still, ...moved] };
}

/** Nothing, if that is not a move. */
export function turnFrom(draft: Draft, scene: Scene, move: Move, piece: number): Turn | undefined {
  const played = play(levelOf(draftAt(draft, scene)), move, piece > 0 ? { piece } : {});
  if (!played) return undefined;
  const { outcome, cause, cost, level } = played;
  const trail = [scene.pieces[piece], ...played.trail.map(pieceAt)];
  const gems = level?.puzzle === 'ball' ? ((level.gems ?? []) as Cell[]) : scene.gems;
  return { move, piece, outcome, cause, cost, trail, gems, pieces: scene.pieces.with(piece, trail[trail.length - 1]) };
}

/** The turn that a control would make now, if any. */
export function turnFor(draft: Draft, game: Game, control: Control): Turn | undefined {
  const scene = sceneOf(draft, game);
  const isOver = (game.turns.at(-1)?.outcome ?? 'moved') !== 'moved';
  if (isOver || !isFree(draft, draft.puzzle, scene.pieces[0])) return undefined;
  if (draft.puzzle === 'ball') return control === 'rotate' ? undefined : turnFrom(draft, scene, control, game.piece);
  // The snake has no use for left and up, so they rotate it.
  if (control === 'down' || control === 'right') return turnFrom(draft, scene, control, 0);
  return turnFrom(draft, scene, 'cw', 0) ?? turnFrom(draft, scene, 'ccw', 0);
}

export function pressed(draft: Draft, game: Game, control: Control): Game {
  const turn = turnFor(draft, game, control);
  return turn ? { ...game, turns: [...game.turns, turn], wantsHint: false } : game;
}

export function takenBack(game: Game): Game {
  return { turns: game.turns.slice(0, -1), piece: game.turns.at(-1)?.piece ?? game.piece, wantsHint: false };
}
