// A level's tiles and pieces, in the order that the package gives them.
// Which may share a cell is for the wasm to say, when the level is used.

import { type Check, listOf } from '../boundary/checks.js';
import { itemCheck, type Kind, listsOf, placementOf, TILES } from '../boundary/tiles.js';
import type { BoardRules, Placement, PlainTiles } from '../tile-types.js';
import { Ground } from './ground.js';
import { byCell, placesOn } from './places.js';

const byPlace = (a: Placement, b: Placement) => byCell(a.at, b.at) || byCell(a.to ?? a.at, b.to ?? b.at);

function* placementsIn(tile: Kind, list: unknown, grid: number[][]): Generator<Placement> {
  const [{ kind, key, shape, role }, { cell, fence }] = [tile, placesOn(grid)];
  if (tile.isGround) {
    const ground = list instanceof Ground ? list : new Ground(grid);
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

export function plainTiles(level: Record<string, unknown>, grid: number[][], rules: BoardRules): PlainTiles {
  function* placements() {
    for (const tile of TILES) if (level[tile.key] !== undefined) yield* placementsIn(tile, level[tile.key], grid);
  }
  return listsOf(placements(), rules);
}
