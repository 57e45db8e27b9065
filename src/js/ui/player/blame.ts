// This module explains why a player is trapped. It solves the position again with one kind of tile removed or put back
// as it began. If the level becomes solvable with its gates restored, for example, a shut gate is to blame.

import { isSlidemazeError, solve } from 'slidemaze/play';
import { levelOf, type Maze } from '../model/maze.js';
import { among, ofKind, type Tile } from '../model/tiles.js';

/**
 * A `Hypothesis` returns the tiles with one kind removed or restored, given the current tiles and the original ones.
 */
type Hypothesis = (now: readonly Tile[], first: readonly Tile[]) => Tile[];

/** Each search for a culprit has this limit. It is low because the trap is not reported until they have all ended. */
const SEARCH_LIMITS = { maxStates: 50_000 };

const without = (kind: Tile['kind']) => (now: readonly Tile[]) => now.filter((tile) => tile.kind !== kind);

/**
 * Returns a hypothesis that puts the tiles of `kinds` back as they began. They replace the current tiles of `kinds[0]`,
 * and any pit on their cells. For example, `restored('crack')` turns each pit that was a crack back into a crack.
 */
function restored(...kinds: Tile['kind'][]): Hypothesis {
  return (now, first) => {
    const originals = kinds.flatMap((kind) => ofKind(first, kind));
    const isOriginal = among(originals.map(({ at }) => at));
    return [...without(kinds[0])(now).filter(({ kind, at }) => kind !== 'pit' || !isOriginal(at)), ...originals];
  };
}

/** This table has, for each kind of tile that may have trapped the player, the change that tests it, in order. */
const HYPOTHESES = {
  gem: without('gem'),
  key: without('key'),
  crack: restored('crack'),
  gate: restored('gate'),
  rock: restored('rock'),
  crate: restored('crate', 'pit'),
} satisfies Record<string, Hypothesis>;

export type Culprit = keyof typeof HYPOTHESES;

/** Returns true if the maze is proven solvable within `SEARCH_LIMITS`. */
function isSolvable(maze: Maze): boolean {
  try {
    return solve(levelOf(maze), SEARCH_LIMITS) !== null;
  } catch (error) {
    // The search may exceed its limit, or a piece may stand where a tile was put back. Neither proves anything.
    if (isSlidemazeError(error)) return false;
    throw error;
  }
}

/**
 * Returns a kind of tile whose removal or restoration makes `maze` solvable, or `undefined` if none is found. The kinds
 * are tried in the order of `HYPOTHESES`. `first` holds the level's tiles before any move.
 */
export function culpritIn(maze: Maze, first: readonly Tile[]): Culprit | undefined {
  const suspects = (Object.keys(HYPOTHESES) as Culprit[]).filter((kind) => ofKind(first, kind).length > 0);
  return suspects.find((kind) => isSolvable({ ...maze, tiles: HYPOTHESES[kind](maze.tiles, first) }));
}
