// A small game loop: move, undo, hint, win and stuck. It works for either puzzle.

import { generate, type Level, legalMoves, type Move, type Position, solve } from 'slidemaze';

export class Game {
  readonly #level: Level;
  readonly #trail: { at: Position; cost: number; hasWon: boolean }[] = [];

  constructor(level: Level) {
    this.#level = level;
  }

  /** Before the first move, `from` is absent and the level's own start counts. */
  get #here() {
    return { from: this.#trail.at(-1)?.at };
  }

  get cost(): number {
    return this.#trail.reduce((sum, step) => sum + step.cost, 0);
  }

  get state(): 'playing' | 'won' | 'stuck' {
    if (this.#trail.at(-1)?.hasWon) return 'won';
    return solve(this.#level, this.#here) ? 'playing' : 'stuck';
  }

  /** Whether the move was legal. */
  move(name: Move): boolean {
    const step = legalMoves(this.#level, this.#here).find(({ move }) => move === name);
    if (step) this.#trail.push({ at: step.to, cost: step.cost, hasWon: step.outcome === 'won' });
    return step !== undefined;
  }

  undo(): void {
    this.#trail.pop();
  }

  hint(): Move | undefined {
    return solve(this.#level, this.#here)?.moves[0];
  }
}

/** Plays a new level by following its hints. */
export function demo(seed: string): Game {
  const game = new Game(generate({ puzzle: 'ball', rows: 8, cols: 8, seed, minMoves: 12 }));
  for (let move = game.hint(); move; move = game.hint()) game.move(move);
  return game;
}
