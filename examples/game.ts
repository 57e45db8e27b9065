// An example of a game loop on `slidemaze/play`. It makes and undoes moves, gives hints, animates events, and detects
// when the player has won, lost or got stuck. It works for any level of either puzzle.

import { type Event, type Level, type Move, type Position, play, solve, type Turn } from 'slidemaze/play';

/** A `Game` is one attempt at a level. It keeps every turn, so undo only has to drop the last one. */
export class Game {
  readonly #first: Level;
  readonly #turns: Turn[] = [];

  constructor(level: Level) {
    this.#first = level;
  }

  /** The level as it is after the moves so far, or `null` after a loss. */
  get level(): Level | null {
    const last = this.#turns.at(-1);
    return last ? last.level : this.#first;
  }

  /** The total cost of the moves so far. */
  get cost(): number {
    return this.#turns.reduce((sum, turn) => sum + turn.cost, 0);
  }

  /** The state of the game. `'stuck'` means that no piece is lost, but the level has become unsolvable. */
  get state(): 'playing' | 'won' | 'lost' | 'stuck' {
    if (!this.level) return 'lost';
    const rest = solve(this.level);
    if (!rest) return 'stuck';
    return rest.cost === 0 ? 'won' : 'playing';
  }

  /** The events of the last move, in order. A snake's move has none. */
  get events(): Event[] {
    return this.#turns.at(-1)?.events ?? [];
  }

  /**
   * The cells that the piece entered in the last move. With `tilt` they are those of piece 0, and a snake has just its
   * new pose.
   */
  get frames(): Position[] {
    return this.#turns.at(-1)?.trail ?? [];
  }

  /** Makes a move. Returns `false`, and changes nothing, if the move cannot be made. */
  move(name: Move, piece = 0): boolean {
    const turn = this.level && play(this.level, name, { piece });
    if (turn) this.#turns.push(turn);
    return turn !== null;
  }

  undo(): void {
    this.#turns.pop();
  }

  /** Returns the next move of a cheapest solution, or `undefined` if the game is won, lost or stuck. */
  hint(): Move | undefined {
    return this.#best?.moves[0];
  }

  /** Returns the piece that should make the hinted move. */
  hintedPiece(): number {
    return this.#best?.pieces?.[0] ?? 0;
  }

  get #best() {
    return this.level && solve(this.level);
  }
}

/** Plays a level by following its hints, and calls `draw` for each frame. */
export function demo(level: Level, draw = (_piece: number, _at: Position) => {}): Game {
  const game = new Game(level);
  for (let move = game.hint(); move; move = game.hint()) {
    const piece = game.hintedPiece();
    game.move(move, piece);
    for (const at of game.frames) draw(piece, at);
  }
  return game;
}

/** Describes the animation that a game would show for an event. This needs no knowledge of the rules. */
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
