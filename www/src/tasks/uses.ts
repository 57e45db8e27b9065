// This file has the worker's task that finds which kinds of tile a level cannot be solved without, and which single
// tiles are idle, meaning that removing one leaves the cost unchanged.

import { type Level, solve, type TileName } from 'slidemaze/play';
import { firstScene, type Scene, turnFrom } from '#ui/model/game.js';
import { levelOf } from '#ui/model/maze.js';
import { among, type Tile } from '#ui/model/tiles.js';
import { isRedundant, needableKinds, needs } from '#ui/model/uses.js';
import type { Draft } from '../model/draft.js';
import { unlessTooLarge } from './analyse.js';

/** `Uses` holds the findings. A kind or a tile whose search was too large is in none of the lists. */
export interface Uses {
  needed: TileName[];
  notNeeded: TileName[];
  idle: Tile[];
}

/** Each kind and each tile takes a search of its own, so these searches get a smaller budget than the analysis. */
const QUICK_BUDGET = { maxStates: 100_000 };
/**
 * `MAX_TILE_CELLS` is the largest product of tile count and cell count for which idle tiles are sought. Each tile takes
 * one search, and at this limit they total some tenths of a second.
 */
const MAX_TILE_CELLS = 50_000;

const cost = (level: Level) => solve(level, QUICK_BUDGET)?.cost ?? -1;

/**
 * Splits the level's kinds of tile into `needed`, which it is unsolvable without, and `notNeeded`. Kinds that can never
 * be needed, such as pits, are in neither list.
 */
export function classifyKinds(draft: Draft): Omit<Uses, 'idle'> {
  const verdicts = needableKinds(draft.tiles).map((kind) => ({
    kind,
    isNeeded: unlessTooLarge(() => needs(draft, kind, cost)),
  }));
  const having = (wanted: boolean) => verdicts.flatMap(({ kind, isNeeded }) => (isNeeded === wanted ? kind : []));
  return { needed: having(true), notNeeded: having(false) };
}

/**
 * Finds the tiles whose removal leaves the cost unchanged. A pit is left out if the main ball can fall into it by one
 * wrong move from the route, since it then serves as a hazard.
 */
function idleIn(draft: Draft): Tile[] {
  const solution = draft.tiles.length * draft.cells.length <= MAX_TILE_CELLS && solve(levelOf(draft), QUICK_BUDGET);
  if (!solution) return [];
  const falls = [];
  let scene: Scene = firstScene(draft);
  for (const [index, move] of solution.moves.entries()) {
    for (const wrong of ['down', 'left', 'right', 'up'] as const) {
      const last = turnFrom(draft, scene, wrong, 0)?.events?.at(-1);
      if (last?.type === 'lose') falls.push(last.at);
    }
    scene = turnFrom(draft, scene, move, solution.pieces?.[index] ?? 0) as Scene;
  }
  const isFall = among(falls);
  const isIdle = (tile: Tile) => unlessTooLarge(() => isRedundant(draft, tile, solution.cost, cost));
  return draft.tiles.filter((tile) => !(tile.kind === 'pit' && isFall(tile.at)) && isIdle(tile));
}

/** Finds the needed kinds and the idle tiles of a level, which must be solvable. */
export const findUses = (draft: Draft): Uses => ({
  ...classifyKinds(draft),
  idle: unlessTooLarge(() => idleIn(draft)) ?? [],
});
