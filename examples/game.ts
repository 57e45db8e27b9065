// A small game loop: move, animate, undo, hint, win, lose and stuck. It works for any level.

import { type Event, type Level, type Move, type Position, play, solve, type Turn } from 'slidemaze/play';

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

  /** All that happened in the ball's last move, in order. A snake's move has no events. */
  get events(): Event[] {
    return this.#turns.at(-1)?.events ?? [];
  }

  /** The places that the last move went through. For a snake, that is its new pose. */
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

/** What a game would show for an event. It needs to know none of the rules. */
export function animation(event: Event): string {
  switch (event.type) {
    case 'roll':
      return `slide piece ${event.piece} ${event.heading} to ${event.to}`;
    case 'jump':
      return `fade piece ${event.piece} out at ${event.from}, and in at ${event.to}`;
    case 'push':
      return event.to ? `slide the crate at ${event.from} to ${event.to}` : `drop the crate at ${event.from}`;
    case 'change':
      return event.now
        ? `turn the ${event.was} at ${event.at} into a ${event.now}`
        : `pop the ${event.was} at ${event.at}`;
    case 'stop':
      return `play the sound of piece ${event.piece} meeting the ${event.by}`;
    case 'lose':
      return `shrink piece ${event.piece} at ${event.at}, for a ${event.cause}`;
  }
}
