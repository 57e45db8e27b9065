// A level's tiles and blockers, in the order that the package gives them.
// Which may share a cell is for the wasm to say, when the level is used.

import { type Check, listOf } from '../boundary/checks.js';
import { TILES } from '../boundary/level.js';
import type { Cell, PlainTiles } from '../types.js';
import { byCell, placesOn } from './places.js';

const byPlace = (a: { at: Cell }, b: { at: Cell }) => byCell(a.at, b.at);

function withoutRepeats<Item>(items: Item[], order: (a: Item, b: Item) => number): Item[] {
  return items.sort(order).filter((item, index) => index === 0 || order(items[index - 1], item) !== 0);
}

export function plainTiles(level: Record<string, unknown>, grid: number[][]): PlainTiles {
  const { cell, fence } = placesOn(grid);
  const list = <Item>(key: string, check: Check<Item>) =>
    level[key] === undefined ? [] : listOf(check)(level[key], key);
  const mirrors = (TILES.mirrors(level.mirrors, 'mirrors') ?? []).map(({ at, slant }) => ({
    at: cell(at, 'mirrors'),
    slant,
  }));
  const portals = (TILES.portals(level.portals, 'portals') ?? []).map(({ at, to, stops }) => ({
    at: cell(at, 'portals'),
    to: cell(to, 'portals'),
    ...(stops === true && { stops }),
  }));
  const edge = TILES.edge(level.edge, 'edge');
  const tiles = {
    land: withoutRepeats(list('land', cell), byCell),
    pits: withoutRepeats(list('pits', cell), byCell),
    mirrors: mirrors.sort(byPlace),
    portals: portals.sort(byPlace),
    fences: withoutRepeats(list('fences', fence), (a, b) => byCell(a[0], b[0]) || byCell(a[1], b[1])),
    edge: edge === 'wall' ? undefined : edge,
    gems: list('gems', cell).sort(byCell),
    blockers: list('blockers', cell),
  };
  return Object.fromEntries(Object.entries(tiles).filter(([, value]) => value?.length));
}
