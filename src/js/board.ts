import * as wasm from '#wasm';
import { BRAND, HANDLE, handleOf } from './boundary/grid.js';
import { ensureStarted } from './engine.js';

declare global {
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
}

/** `0` and `false` are floor, `1` and `true` are wall. */
export type Grid =
  | ReadonlyArray<ArrayLike<number | boolean>>
  | { readonly rows: number; readonly cols: number; readonly cells: ArrayLike<number> }
  | Board;

/** An `ImageData`, or its three fields where there is none. */
export type Pixels = typeof globalThis extends { ImageData: { prototype: infer Image } }
  ? Image
  : { width: number; height: number; data: Uint8ClampedArray };

const FREE = Symbol();

const live = (board: Board) => handleOf(board) as wasm.Board;

/** A grid kept in wasm memory: prepare once, edit, ask often. Passing it never consumes it. */
export class Board {
  constructor(grid: Grid) {
    ensureStarted();
    let handle: wasm.Board | undefined = new wasm.Board(handleOf(grid));
    const free = () => {
      handle?.free();
      handle = undefined;
    };
    // Unlike private fields, these survive proxies and deep freezing.
    Object.defineProperties(this, {
      [HANDLE]: { value: () => handle },
      [FREE]: { value: free },
      [BRAND]: { value: true },
    });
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

  /** White floor and black walls. A pixel for a square of several cells is grey by its share of walls. */
  toImageData(cellsPerPixel = 1): Pixels {
    return live(this).toImageData(cellsPerPixel);
  }

  toArray(): number[][] {
    return live(this).toArray();
  }

  toJSON(): number[][] {
    return this.toArray();
  }

  /** Gives the memory back now, and not at some later garbage collection. It may be repeated. */
  free(): void {
    (this as { [FREE]?: () => void })[FREE]?.();
  }

  [Symbol.dispose](): void {
    this.free();
  }
}
