// `slidemaze/tiled`: apart, so that its parsers cost other users nothing. It needs no wasm.

import { flag, optional, record } from '../boundary/checks.js';
import { RULES } from '../boundary/level.js';
import { plainLevel } from '../plain/level.js';
import type { Level, LevelFields, PlainLevel, Puzzle } from '../types.js';
import { checkComplete } from './missing.js';
import { levelOf } from './read.js';
import { openScene } from './scene.js';
import { wallGrid } from './walls.js';
import { writeMap } from './write.js';

export interface TiledOptions {
  /** The layers whose filled cells are walls, by name or by path. Or one group, to read as a map of its own. */
  layers?: readonly string[] | undefined;
  /** The texts of templates and of tilesets that are not embedded, by the path that the map gives. */
  files?: Readonly<Record<string, string>> | undefined;
  /** Reads the map although a missing template or tileset could change it. Whatever they would add is left out. */
  partial?: boolean | undefined;
}

const MAP_OPTIONS = { layers: (names: unknown) => names, files: (files: unknown) => files, partial: optional(flag) };
const gridOptions = record(MAP_OPTIONS);
const levelOptions = record({ ...RULES, ...MAP_OPTIONS });

/** The walls of an orthogonal `.tmx` or `.tmj` map. */
export function parseTiledGrid(text: string, options: TiledOptions = {}): number[][] {
  const given = gridOptions(options, 'options');
  const scene = openScene(text, given);
  if (!given.partial) checkComplete(scene);
  return wallGrid(scene);
}

/** A level from a Tiled map. Objects with the name or class `start` and `goal` give the ball's cells. */
export function parseTiled<P extends Puzzle = Puzzle>(
  text: string,
  options: LevelFields<P> & TiledOptions = {},
): PlainLevel<P> {
  const given = levelOptions(options, 'options');
  const scene = openScene(text, given);
  if (!given.partial) checkComplete(scene, given);
  return levelOf(scene, given) as PlainLevel<P>;
}

/** A `.tmj` map that needs no other file. Tiled and Phaser load it, and `parseTiled` reads the whole level back. */
export function formatTiled(level: Level): string {
  return writeMap(plainLevel(level));
}
