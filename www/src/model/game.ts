// Play. It has turns of its own, and never touches the draft.

import { legalMoves, type Move } from 'slidemaze/slim';
import { isFree, pieceAt, positionOf, toLevel } from './draft.js';
import { state, type Turn, update } from './state.js';

export type Control = 'left' | 'up' | 'down' | 'right' | 'rotate';

function setTurns(turns: readonly Turn[] | undefined): void {
  update({ turns, advice: undefined, wantsHint: false, step: 0, cursor: undefined });
}

export function restart(): void {
  const { start, goal } = state.draft;
  const hasWon = start.row === goal.row && start.col === goal.col && start.upright === goal.upright;
  setTurns([{ piece: start, cost: 0, hasWon }]);
}

export const stopPlaying = () => setTurns(undefined);

export function takeBack(): void {
  if (state.turns && state.turns.length > 1) setTurns(state.turns.slice(0, -1));
}

export function controlFor(move: Move): Control {
  return move === 'cw' || move === 'ccw' ? 'rotate' : move;
}

export function optionsNow() {
  const { draft, turns } = state;
  const piece = turns?.at(-1)?.piece;
  if (!piece || !isFree(draft, draft.puzzle, piece)) return [];
  return legalMoves(toLevel(draft), { from: positionOf(draft.puzzle, piece) });
}

export function press(control: Control): void {
  // The snake has no use for left and up, so they rotate it.
  const isSpare = state.draft.puzzle === 'snake' && (control === 'left' || control === 'up');
  const chosen = optionsNow().find(({ move }) => controlFor(move) === (isSpare ? 'rotate' : control));
  if (!chosen || !state.turns) return;
  const cost = state.turns[state.turns.length - 1].cost + chosen.cost;
  setTurns([...state.turns, { piece: pieceAt(chosen.to), cost, hasWon: chosen.outcome === 'won' }]);
}
