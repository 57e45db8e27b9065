// Finds what a trapped player has lost, by asking whether there would be a way if one thing were otherwise.

import { isSlidemazeError, solve } from 'slidemaze/play';
import { levelOf, type Maze } from '../model/maze.js';
import { among, ofKind, type Tile } from '../model/tiles.js';

/** Gives the tiles as they would be if one kind were out of the way, or had never changed. */
type Supposition = (now: readonly Tile[], first: readonly Tile[]) => Tile[];

/** The limit on each search for a culprit. It is low because the player is told of the trap only when they have ended. */
const BUDGET = { maxStates: 50_000 };

const without = (kind: Tile['kind']) => (now: readonly Tile[]) => now.filter((tile) => tile.kind !== kind);

/** Puts the tiles of these kinds back as they were at first, in place of any pits on their cells. */
function restored(...kinds: Tile['kind'][]): Supposition {
  return (now, first) => {
    const originals = kinds.flatMap((kind) => ofKind(first, kind));
    const isOriginal = among(originals.map(({ at }) => at));
    return [...without(kinds[0])(now).filter(({ kind, at }) => kind !== 'pit' || !isOriginal(at)), ...originals];
  };
}

const SUPPOSITIONS = {
  gem: without('gem'),
  key: without('key'),
  crack: restored('crack'),
  gate: restored('gate'),
  rock: restored('rock'),
  crate: restored('crate', 'pit'),
} satisfies Record<string, Supposition>;

export type Culprit = keyof typeof SUPPOSITIONS;

function hasWay(maze: Maze): boolean {
  try {
    return solve(levelOf(maze), BUDGET) !== null;
  } catch (error) {
    // The search may be too long, or a piece may stand where a tile was put back. Neither proves anything.
    if (isSlidemazeError(error)) return false;
    throw error;
  }
}

/** Names the kind of tile that keeps `maze` from being won, if one kind does. `first` are the tiles before any move. */
export function culpritIn(maze: Maze, first: readonly Tile[]): Culprit | undefined {
  const suspects = (Object.keys(SUPPOSITIONS) as Culprit[]).filter((kind) => ofKind(first, kind).length > 0);
  return suspects.find((kind) => hasWay({ ...maze, tiles: SUPPOSITIONS[kind](maze.tiles, first) }));
}
