// This file defines `Board`, the public wrapper of a grid that is kept in wasm memory, and the `Grid` type.

import * as wasm from '#wasm';
import { BRAND, HANDLE, handleOf } from './boundary/grid.js';
import { ensureStarted } from './engine.js';

declare global {
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
}

/**
 * A `Grid` holds the walls of a level: `0` or `false` is floor, and `1` or `true` is a wall. It is an array of rows, a
 * flat `{ rows, cols, cells }` with the cells row by row, or a `Board`.
 */
export type Grid =
  | ReadonlyArray<ArrayLike<number | boolean>>
  | { readonly rows: number; readonly cols: number; readonly cells: ArrayLike<number> }
  | Board;

/** `Pixels` is `ImageData` where the runtime has that class, and otherwise an object with the same three fields. */
export type Pixels = typeof globalThis extends { ImageData: { prototype: infer Image } }
  ? Image
  : { width: number; height: number; data: Uint8ClampedArray };

/** A Board keeps the function that frees its wasm memory under this key. */
const FREE = Symbol();

/** Returns the wasm object behind a Board. Throws if the Board has been freed. */
const wasmBoardOf = (board: Board) => handleOf(board) as wasm.Board;

/**
 * A `Board` is an editable grid that is kept in wasm memory. A grid of nested rows or flat cells is converted on every
 * call, so a Board is faster when you query one grid many times. Passing it to a function never consumes or changes it.
 */
export class Board {
  /** Creates a Board from a copy of `grid`. */
  constructor(grid: Grid) {
    ensureStarted();
    let handle: wasm.Board | undefined = new wasm.Board(handleOf(grid));
    const free = () => {
      handle?.free();
      handle = undefined;
    };
    // These are symbol-keyed properties because private fields are not reachable through a Proxy. The handle is held in
    // a closure, so that `free` still works on a Board that has been deep-frozen.
    Object.defineProperties(this, {
      [HANDLE]: { value: () => handle },
      [FREE]: { value: free },
      [BRAND]: { value: true },
    });
  }

  /**
   * Creates a Board with one cell for each pixel. A pixel is a wall if it is opaque and dark: its alpha is at least
   * 128, and the mean of its red, green and blue is below 128.
   */
  static fromImageData(image: { width: number; height: number; data: Uint8ClampedArray | Uint8Array }): Board {
    ensureStarted();
    const handle = wasm.Board.fromImageData(image);
    try {
      return new Board(handle as unknown as Grid);
    } finally {
      handle.free();
    }
  }

  /** The number of rows. */
  get rows(): number {
    return wasmBoardOf(this).rows;
  }

  /** The number of columns. */
  get cols(): number {
    return wasmBoardOf(this).cols;
  }

  /** Returns `true` if the cell is a wall. Throws if it is outside the grid. */
  isWall(row: number, col: number): boolean {
    return wasmBoardOf(this).isWall(row, col);
  }

  /** Makes a cell a wall, or floor if `wall` is `false`. This takes constant time. */
  setWall(row: number, col: number, wall: boolean): void {
    wasmBoardOf(this).setWall(row, col, wall);
  }

  /**
   * Draws the grid as an image, with white floor and black walls. With a `cellsPerPixel` of 4, for example, each pixel
   * covers 4×4 cells, and the more of those cells are walls, the darker its grey.
   */
  toImageData(cellsPerPixel = 1): Pixels {
    return wasmBoardOf(this).toImageData(cellsPerPixel);
  }

  /** Returns a copy of the grid as rows of 0 (floor) and 1 (wall). */
  toArray(): number[][] {
    return wasmBoardOf(this).toArray();
  }

  /** Returns the same as `toArray`, so that `JSON.stringify` writes a Board as rows. */
  toJSON(): number[][] {
    return this.toArray();
  }

  /**
   * Frees the Board's wasm memory at once, without waiting for garbage collection. Calling it again does nothing, but
   * any other use of a freed Board throws.
   */
  free(): void {
    (this as { [FREE]?: () => void })[FREE]?.();
  }

  /** Calls `free`, so that a Board can be declared with `using`. */
  [Symbol.dispose](): void {
    this.free();
  }
}
