import * as wasm from '#wasm';
import { isObject, slidemazeError } from './boundary/errors.js';
import { ensureStarted } from './engine.js';
import type { Grid } from './types.js';

declare global {
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
}

type Handle = wasm.Board & { __wbg_ptr?: number };

/** A function that gives the handle: unlike a private field, it survives proxies and deep freezing. */
const HANDLE = Symbol();
/** Shared by every copy of the package. */
const BRAND = Symbol.for('slidemaze.Board');

/** What wasm takes for `grid`: a Board's handle, the cells of another copy's Board, or `grid` itself. */
export function handleOf(grid: unknown): unknown {
  if (Array.isArray(grid) || !isObject(grid) || !grid[BRAND]) return grid;
  const handle = grid[HANDLE] as (() => Handle) | undefined;
  return handle ? handle() : (grid as unknown as Board).toArray();
}

function handleIn(board: Board): Handle | undefined {
  const handle = (board as unknown as { [HANDLE]?: () => Handle })[HANDLE]?.();
  return handle?.__wbg_ptr ? handle : undefined;
}

function live(board: Board): Handle {
  const handle = handleIn(board);
  if (!handle) throw slidemazeError('INVALID_GRID', 'the Board has been freed');
  return handle;
}

/** A grid kept in wasm memory: prepare once, edit, ask often. Passing it never consumes it. */
export class Board {
  constructor(grid: Grid) {
    ensureStarted();
    const handle = new wasm.Board(handleOf(grid));
    Object.defineProperties(this, { [HANDLE]: { value: () => handle }, [BRAND]: { value: true } });
  }

  /** A cell for each pixel: a wall where alpha is at least 128 and the mean colour is below 128. */
  static fromImageData(image: { width: number; height: number; data: Uint8ClampedArray | Uint8Array }): Board {
    ensureStarted();
    const handle = wasm.Board.fromImageData(image);
    try {
      return new Board(handle as unknown as Grid);
    } finally {
      handle.free();
    }
  }

  get rows(): number {
    return live(this).rows;
  }

  get cols(): number {
    return live(this).cols;
  }

  isWall(row: number, col: number): boolean {
    return live(this).isWall(row, col);
  }

  /** Takes constant time. */
  setWall(row: number, col: number, wall: boolean): void {
    live(this).setWall(row, col, wall);
  }

  toArray(): number[][] {
    return live(this).toArray();
  }

  toJSON(): number[][] {
    return this.toArray();
  }

  /** Gives the memory back now, and not at some later garbage collection. It may be repeated. */
  free(): void {
    handleIn(this)?.free();
  }

  [Symbol.dispose](): void {
    this.free();
  }
}
