// Which tiles of a level do nothing, found with the package's own questions.

import { play, solve } from 'slidemaze';
import { TILES } from '../src/js/boundary/tiles.js';

/** @import { Cell, PlainBallLevel, Solution } from 'slidemaze' */

const KINDS = TILES.map(({ key }) => key);

/**
 * The pits that the ball falls into by one move from a stop of `route`.
 * @param {PlainBallLevel} level
 * @param {Solution<'ball'>} route
 */
function pitfalls(level, { moves, pieces }) {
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
 * Each tile's kind, and whether it is idle. A pair of portals is one tile.
 * @param {PlainBallLevel} level
 */
function auditTiles(level) {
  const route = /** @type {Solution<'ball'>} */ (solve(level));
  const deadly = pitfalls(level, route);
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
 * The share of each kind that is idle.
 * @param {PlainBallLevel[]} levels
 */
export function idleShares(levels) {
  const tiles = levels.flatMap(auditTiles);
  return KINDS.flatMap((kind) => {
    const all = tiles.filter((tile) => tile.kind === kind);
    return all.length > 0 ? [{ kind, share: all.filter((tile) => tile.isIdle).length / all.length }] : [];
  });
}
