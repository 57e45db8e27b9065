// A map, opened as far as knowing its level's layers and where its grid lies.

import { readMap } from './document.js';
import { checkFiles, embedFiles } from './files.js';
import { type Frame, frameOf } from './frame.js';
import { type Choice, chooseLayers } from './layers.js';
import { hasTiles, layersOf, type Node } from './map.js';
import { readTilesets, type Tilesets } from './tilesets.js';

export interface Scene extends Choice {
  map: Node;
  tilesets: Tilesets;
  frame: Frame;
}

export function openScene(text: unknown, options: { layers?: unknown; files?: unknown }): Scene {
  const map = readMap(text);
  embedFiles(map, checkFiles(options.files));
  const [layers, tilesets] = [layersOf(map), readTilesets(map)];
  const choice = chooseLayers(map, layers, tilesets, options.layers);
  const anchors = choice.walls.some(hasTiles) ? choice.walls : choice.layers;
  return { map, tilesets, frame: frameOf(map, layers.filter(hasTiles), anchors.filter(hasTiles)), ...choice };
}
