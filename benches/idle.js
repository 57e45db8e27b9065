// This module measures how many of a level's tiles are idle, which means that removing the tile leaves the cheapest
// cost unchanged. A pit is not idle, though, if one wrong move from the cheapest route would drop the ball into it. The
// module uses only the package's public functions, so it checks the generator independently.

import { play, solve } from 'slidemaze';
import { TILES } from '../src/js/boundary/tiles.js';

/** @import { Cell, PlainBallLevel, Solution } from 'slidemaze' */

const KINDS = TILES.map(({ key }) => key);

/**
 * Returns the pits, as `row,col`, that the ball falls into by one wrong move from a stop on the route.
 * @param {PlainBallLevel} level
 * @param {Solution<'ball'>} route
 */
function pitsNearRoute(level, { moves, pieces }) {
  const pits = new Set();
  for (const [index, move] of moves.entries()) {
    for (const wrong of /** @type {const} */ (['down', 'left', 'right', 'up'])) {
      const turn = play(level, wrong);
      if (turn?.cause === 'pit') pits.add(String(turn.trail.at(-1)));
    }
    level = play(level, move, { piece: pieces?.[index] })?.level ?? level;
  }
  return pits;
}

/**
 * Returns `{ kind, isIdle }` for each tile of a solvable level. A pair of portals counts as one tile.
 * @param {PlainBallLevel} level
 */
function auditTiles(level) {
  const route = /** @type {Solution<'ball'>} */ (solve(level));
  const deadly = pitsNearRoute(level, route);
  return KINDS.flatMap((kind) => {
    /** @type {unknown[]} */
    const list = level[kind] ?? [];
    const names = list.map((tile) =>
      kind === 'portals'
        ? String(Object.values(/** @type {Record<string, Cell>} */ (tile)).sort())
        : JSON.stringify(tile),
    );
    return [...new Set(names)].map((name) => {
      const without = solve({ ...level, [kind]: list.filter((_, index) => names[index] !== name) });
      return { kind, isIdle: without?.cost === route.cost && !deadly.has(name.slice(1, -1)) };
    });
  });
}

/**
 * Returns the fraction of tiles that are idle, for each kind that occurs in the levels.
 * @param {PlainBallLevel[]} levels
 */
export function idleShares(levels) {
  const tiles = levels.flatMap(auditTiles);
  return KINDS.flatMap((kind) => {
    const all = tiles.filter((tile) => tile.kind === kind);
    return all.length > 0 ? [{ kind, share: all.filter((tile) => tile.isIdle).length / all.length }] : [];
  });
}
