import * as wasm from '#wasm';
import type { GenerateOptions, PackOptions, Repair, RepairOptions, TransformOptions } from './design-types.js';
import { ensureStarted } from './engine.js';
import type { Level, Pack, PlainLevel, Puzzle, SearchOptions } from './types.js';

/**
 * A level that meets every constraint given, or a `NOT_FOUND` error. The same options and seed give
 * the same level on every platform, within one version of the package.
 */
export function generate<P extends Puzzle>(options: GenerateOptions<P>): PlainLevel<P> {
  ensureStarted();
  return wasm.generate(options);
}

/** Square levels whose `difficulty` never falls within a chapter, none of which is another turned or mirrored. */
export function generatePack<P extends Puzzle>(options: PackOptions<P>): Pack<P> {
  ensureStarted();
  return wasm.generatePack(options);
}

/**
 * The level with as few cells flipped between wall and floor as the search can find, so that it is
 * solvable and meets the options; or a `NOT_FOUND` error.
 */
export function repair<P extends Puzzle>(level: Level & { puzzle: P }, options?: RepairOptions): Repair<P> {
  ensureStarted();
  return wasm.repair(level, options);
}

/** Pads or crops, then swaps left and right, then turns clockwise. A snake can only be padded. */
export function transform<P extends Puzzle>(level: Level & { puzzle: P }, options: TransformOptions): PlainLevel<P> {
  ensureStarted();
  return wasm.transform(level, options);
}

// The second signature lets `levels.map(difficulty)` compile.

/** The mean number of moves that a simulated player takes to win, or -1 if there is no way. */
export function difficulty(level: Level, options: SearchOptions | undefined): number;
export function difficulty(level: Level): number;
export function difficulty(level: Level, options?: SearchOptions): number {
  ensureStarted();
  return wasm.difficulty(level, options);
}
