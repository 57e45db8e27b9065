// `slidemaze/tiled`: apart, so that its parsers cost other users nothing. It needs no wasm.

import { record, withKeys } from '../boundary/checks.js';
import { RULES } from '../boundary/level.js';
import { plainLevel } from '../plain/level.js';
import type { Level, LevelFields, PlainLevel, Puzzle } from '../types.js';
import { levelOf } from './read.js';
import { openScene } from './scene.js';
import { wallGrid } from './walls.js';
import { writeMap } from './write.js';

export interface TiledOptions {
  /** The layers whose filled cells are walls, by name or by path. Or one group, to read as a map of its own. */
  layers?: readonly string[] | undefined;
  /** The texts of templates and of tilesets that are not embedded, by the path that the map gives. */
  files?: Readonly<Record<string, string>> | undefined;
}

const levelOptions = record({ ...RULES, layers: (names) => names, files: (files) => files });

/** The walls of an orthogonal `.tmx` or `.tmj` map. */
export function parseTiledGrid(text: string, options: TiledOptions = {}): number[][] {
  return wallGrid(openScene(text, withKeys(options, 'options', ['layers', 'files'])));
}

/** A level from a Tiled map. Objects with the name or class `start` and `goal` give the ball's cells. */
export function parseTiled<P extends Puzzle = Puzzle>(
  text: string,
  options: LevelFields<P> & TiledOptions = {},
): PlainLevel<P> {
  const given = levelOptions(options, 'options');
  return levelOf(openScene(text, given), given) as PlainLevel<P>;
}

/** A `.tmj` map that needs no other file. Tiled and Phaser load it, and `parseTiled` reads the whole level back. */
export function formatTiled(level: Level): string {
  return writeMap(plainLevel(level));
}
