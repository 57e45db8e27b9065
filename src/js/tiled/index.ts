// The entry point `slidemaze/tiled`, which reads and writes maps of the Tiled editor (see docs/tiled.md). It is a
// separate entry so that other users do not download its XML parser and decompressors. It needs no wasm.
//
// Reading a map takes these steps:
//
// 1. `document.ts` parses the text, and `tmx.ts` converts XML to the shape of Tiled's JSON.
// 2. `files.ts` inlines the external templates and tilesets.
// 3. `layers.ts` chooses the layers that hold the level and its walls, and `frame.ts` finds the grid's bounds.
//    `open.ts` runs the steps so far.
// 4. `missing.ts` rejects the map if it depends on a file that was not given.
// 5. `read.ts` builds the level, with the walls from `walls.ts` and the tiles from `features.ts`.
//
// `write.ts` goes the other way.

import { flag, optional, record } from '../boundary/checks.js';
import { RULES } from '../boundary/level.js';
import { plainLevel } from '../plain/level.js';
import type { Level, LevelFields, PlainLevel, Puzzle } from '../types.js';
import { checkComplete } from './missing.js';
import { openMap } from './open.js';
import { levelOf } from './read.js';
import { wallGrid } from './walls.js';
import { writeMap } from './write.js';

/** `TiledOptions` are the options that `parseTiled` and `parseTiledGrid` share. */
export interface TiledOptions {
  /**
   * The layers in which every tile or shape is a wall, by name or by a path such as `'level 2/walls'`. The name of a
   * single group reads that group as if it were the whole map. By default the walls are found from the layers' names
   * and the tilesets.
   */
  layers?: readonly string[] | undefined;
  /** The contents of the external templates and tilesets that the map uses, keyed by their paths in the map. */
  files?: Readonly<Record<string, string>> | undefined;
  /**
   * Reads the map even if a template or tileset is missing from `files`, and leaves out whatever that file would add.
   * By default a missing file is an error if it could change the result.
   */
  partial?: boolean | undefined;
}

// `layers` and `files` pass through here, and are validated by `chooseLayers` and `checkFiles`.
const MAP_OPTIONS = { layers: (names: unknown) => names, files: (files: unknown) => files, partial: optional(flag) };
const gridOptions = record(MAP_OPTIONS);
const levelOptions = record({ ...RULES, ...MAP_OPTIONS });

/** Parses only the walls of an orthogonal Tiled map (`.tmx` or `.tmj`). Returns rows of 0 (floor) and 1 (wall). */
export function parseTiledGrid(text: string, options: TiledOptions = {}): number[][] {
  const given = gridOptions(options, 'options');
  const opened = openMap(text, given);
  if (!given.partial) checkComplete(opened);
  return wallGrid(opened);
}

/**
 * Parses a level from an orthogonal Tiled map (`.tmx` or `.tmj`). The objects with the name or class `start` and `goal`
 * mark the start and the goal. The options fill in what the map leaves out, and override what it says.
 *
 * Throws a `PARSE` error if the map cannot be read, or if it is unclear where its walls are.
 */
export function parseTiled<P extends Puzzle = Puzzle>(
  text: string,
  options: LevelFields<P> & TiledOptions = {},
): PlainLevel<P> {
  const given = levelOptions(options, 'options');
  const opened = openMap(text, given);
  if (!given.partial) checkComplete(opened, given);
  return levelOf(opened, given) as PlainLevel<P>;
}

/**
 * Writes a level as a self-contained Tiled map in JSON (`.tmj`). Tiled and Phaser can load it, and `parseTiled` reads
 * the whole level back.
 */
export function formatTiled(level: Level): string {
  return writeMap(plainLevel(level));
}
