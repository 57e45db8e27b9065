// A level's tiles and blockers, in the order that the package gives them.
// Which may share a cell is for the wasm to say, when the level is used.

import { type Check, listOf } from '../boundary/checks.js';
import { FIXED_TILES, mirror, portal, STATEFUL_TILES, type TileTraits } from '../boundary/tiles.js';
import type { Cell, Edge, PlainTiles } from '../types.js';
import { Ground } from './ground.js';
import { byCell, placesOn } from './places.js';

const byPlace = (a: { at: Cell }, b: { at: Cell }) => byCell(a.at, b.at);

function withoutRepeats<Item>(items: Item[], order: (a: Item, b: Item) => number): Item[] {
  return items.sort(order).filter((item, index) => index === 0 || order(items[index - 1], item) !== 0);
}

export function plainTiles(level: Record<string, unknown>, grid: number[][], edge: Edge = 'wall'): PlainTiles {
  const { cell, fence } = placesOn(grid);
  const list = <Item>(key: string, check: Check<Item>) =>
    level[key] === undefined ? [] : listOf(check)(level[key], key);
  const itemsOf = ({ kind, key, shape, isGround }: TileTraits) => {
    if (shape === 'mirror') {
      const mirrors = list(key, mirror).map(({ at, slant }) => ({ at: cell(at, key), slant }));
      return mirrors.sort(byPlace);
    }
    if (shape === 'portal') {
      const portals = list(key, portal).map(({ at, to, stops }) => ({
        at: cell(at, key),
        to: cell(to, key),
        ...(stops && { stops }),
      }));
      return portals.sort(byPlace);
    }
    if (shape === 'fence') return withoutRepeats(list(key, fence), (a, b) => byCell(a[0], b[0]) || byCell(a[1], b[1]));
    if (kind === 'blocker') return list(key, cell);
    if (!isGround) return list(key, cell).sort(byCell);
    if (level[key] instanceof Ground) return level[key].cells();
    const ground = new Ground(grid);
    list(key, (item, name) => ground.add(...cell(item, name)));
    return ground.cells();
  };
  const lists = (tiles: TileTraits[]) =>
    Object.fromEntries(tiles.map((tile) => [tile.key, itemsOf(tile)]).filter(([, items]) => items.length > 0));
  return { ...lists(FIXED_TILES), ...(edge !== 'wall' && { edge }), ...lists(STATEFUL_TILES) };
}
