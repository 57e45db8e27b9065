// The public functions that generate, change and rate levels. Each one adds types to the wasm export of the same name.

import * as wasm from '#wasm';
import type { GenerateOptions, PackOptions, Repair, RepairOptions, TransformOptions } from './design-types.js';
import { ensureStarted } from './engine.js';
import type { Level, Pack, PlainLevel, Puzzle, SearchOptions } from './types.js';

/**
 * Generates a solvable level that meets every given constraint. Throws a `NOT_FOUND` error if it finds none.
 *
 * The same options and seed produce the same level on every platform, within one version of the package.
 */
export function generate<P extends Puzzle>(options: GenerateOptions<P>): PlainLevel<P> {
  ensureStarted();
  return wasm.generate(options);
}

/**
 * Generates a pack of square levels whose `difficulty` never decreases within a chapter. No level is a rotation or a
 * mirror image of another. Throws a `NOT_FOUND` error if it cannot find enough levels.
 */
export function generatePack<P extends Puzzle>(options: PackOptions<P>): Pack<P> {
  ensureStarted();
  return wasm.generatePack(options);
}

/**
 * Makes a level solvable, and makes it meet the constraints in `options`, by flipping cells between wall and floor. It
 * flips as few cells as its search can manage, and returns them with the new level. Throws a `NOT_FOUND` error if it
 * finds no repair.
 */
export function repair<P extends Puzzle>(level: Level & { puzzle: P }, options?: RepairOptions): Repair<P> {
  ensureStarted();
  return wasm.repair(level, options);
}

/**
 * Returns a copy of the level that is padded or cropped, then mirrored left to right, then rotated clockwise. Pieces
 * and tiles move with the grid. A snake level cannot be mirrored or rotated.
 */
export function transform<P extends Puzzle>(level: Level & { puzzle: P }, options: TransformOptions): PlainLevel<P> {
  ensureStarted();
  return wasm.transform(level, options);
}

// The overload without options lets `levels.map(difficulty)` compile.

/**
 * Rates a level by the mean number of moves that a simulated player, who explores at random, takes to win it. Returns
 * -1 if the level is unsolvable. The simulation is seeded, so a level always gets the same number.
 */
export function difficulty(level: Level, options: SearchOptions | undefined): number;
export function difficulty(level: Level): number;
export function difficulty(level: Level, options?: SearchOptions): number {
  ensureStarted();
  return wasm.difficulty(level, options);
}
