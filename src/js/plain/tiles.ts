// This file validates a level's tiles and pieces without wasm, and sorts them as `toLevel` does. It does not check
// which of them may share a cell. Rust checks that when the level is used.

import { type Check, listOf } from '../boundary/checks.js';
import { itemCheck, type Kind, listsOf, placementOf, TILES } from '../boundary/tiles.js';
import type { BoardRules, Placement, PlainTiles } from '../tile-types.js';
import { GroundMask } from './ground.js';
import { byCell, placesOn } from './places.js';

const byPlace = (a: Placement, b: Placement) => byCell(a.at, b.at) || byCell(a.to ?? a.at, b.to ?? b.at);

/**
 * Validates the list of one kind, and yields its placements row by row, or in their own order for pieces. Duplicate
 * ground and fences are dropped. For ground, `list` may be a `GroundMask` from the Tiled reader.
 */
function* placementsIn(tile: Kind, list: unknown, grid: number[][]): Generator<Placement> {
  const [{ kind, key, shape, role }, { cell, fence }] = [tile, placesOn(grid)];
  if (tile.isGround) {
    const ground = list instanceof GroundMask ? list : new GroundMask(grid);
    if (ground !== list) listOf((item, name) => ground.add(...cell(item, name)))(list, key);
    for (const at of ground.cells()) yield { kind, at };
    return;
  }
  const check: Check = tile.isPlain ? cell : shape === 'edge' ? fence : itemCheck(tile);
  const all = listOf(check)(list, key).map((item) => placementOf(tile, item));
  for (const { at, to = at } of all) for (const end of [at, to]) cell(end, key);
  if (role !== 'piece') all.sort(byPlace);
  yield* all.filter((placed, index) => shape !== 'edge' || index === 0 || byPlace(all[index - 1], placed) !== 0);
}

/** Validates every list of tiles in `level`, and returns them with `rules` as `PlainTiles`. */
export function plainTiles(level: Record<string, unknown>, grid: number[][], rules: BoardRules): PlainTiles {
  function* placements() {
    for (const tile of TILES) if (level[tile.key] !== undefined) yield* placementsIn(tile, level[tile.key], grid);
  }
  return listsOf(placements(), rules);
}
