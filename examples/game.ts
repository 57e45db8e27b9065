// A small game loop: move, animate, undo, hint, win, lose and stuck. It works for any level.

import { type Level, type Move, type Position, play, solve, type Turn } from 'slidemaze/play';

export class Game {
  readonly #first: Level;
  readonly #turns: Turn[] = [];

  constructor(level: Level) {
    this.#first = level;
  }

  /** What is left to solve, or `null` after a loss. */
  get level(): Level | null {
    const last = this.#turns.at(-1);
    return last ? last.level : this.#first;
  }

  get cost(): number {
    return this.#turns.reduce((sum, turn) => sum + turn.cost, 0);
  }

  get state(): 'playing' | 'won' | 'lost' | 'stuck' {
    if (!this.level) return 'lost';
    const rest = solve(this.level);
    if (!rest) return 'stuck';
    return rest.cost === 0 ? 'won' : 'playing';
  }

  /** The frames of the last move: draw the piece at each in turn. */
  get frames(): Position[] {
    return this.#turns.at(-1)?.trail ?? [];
  }

  /** Whether that was a move. */
  move(name: Move, piece = 0): boolean {
    const turn = this.level && play(this.level, name, { piece });
    if (turn) this.#turns.push(turn);
    return turn !== null;
  }

  undo(): void {
    this.#turns.pop();
  }

  hint(): Move | undefined {
    return this.#best?.moves[0];
  }

  /** The piece that the hint is for. */
  hintedPiece(): number {
    return this.#best?.pieces?.[0] ?? 0;
  }

  get #best() {
    return this.level && solve(this.level);
  }
}

/** Plays a level by following its hints, and shows `draw` each frame. */
export function demo(level: Level, draw = (_piece: number, _at: Position) => {}): Game {
  const game = new Game(level);
  for (let move = game.hint(); move; move = game.hint()) {
    const piece = game.hintedPiece();
    game.move(move, piece);
    for (const at of game.frames) draw(piece, at);
  }
  return game;
}
