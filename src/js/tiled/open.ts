// This file runs the first steps of reading a map, which `parseTiled` and `parseTiledGrid` share.

import { readMap } from './document.js';
import { checkFiles, embedFiles } from './files.js';
import { type Frame, frameOf } from './frame.js';
import { chooseLayers, type LayerChoice } from './layers.js';
import { hasTiles, layersOf, type Node } from './map.js';
import { readTilesets, type Tilesets } from './tilesets.js';

/** An `OpenedMap` is a parsed map with its tilesets read, its layers chosen and its grid located. */
export interface OpenedMap extends LayerChoice {
  map: Node;
  tilesets: Tilesets;
  frame: Frame;
}

/** Parses a map, inlines its external files, and chooses its layers. No tile data is decoded yet. */
export function openMap(text: unknown, options: { layers?: unknown; files?: unknown }): OpenedMap {
  const map = readMap(text);
  embedFiles(map, checkFiles(options.files));
  const [layers, tilesets] = [layersOf(map), readTilesets(map)];
  const choice = chooseLayers(map, layers, tilesets, options.layers);
  const anchors = choice.walls.some(hasTiles) ? choice.walls : choice.layers;
  return { map, tilesets, frame: frameOf(map, layers.filter(hasTiles), anchors.filter(hasTiles)), ...choice };
}
