// This file finds the cells of the traps in a level with items or several pieces. A trap is a reachable state from
// which the level cannot be won.
//
// The package's analysis reports only the best state for each cell. So a cell looks safe if any state with a blue ball
// on it is safe, even though others are traps. This file walks every state itself to count them.

import { firstScene, type Scene, turnFrom } from '#ui/model/game.js';
import { pieceColors } from '#ui/model/tiles.js';
import type { Draft } from '../model/draft.js';

/** Counts, for each cell, the traps that have a blue ball on that cell. Blue is the main ball's colour. */
export function countTraps(draft: Draft): Int32Array {
  const colors = pieceColors(draft.tiles);
  const cellsIn = ({ pieces }: Scene) => pieces.map(({ row, col }) => row * draft.cols + col);
  const states = new Map<string, { scene: Scene; from: string[] }>();
  const reach = (scene: Scene) => {
    // Pieces of the same colour are interchangeable, so the key sorts them.
    const pieces = cellsIn(scene).map((cell, piece) => `${colors[piece] ?? ''}${cell}`);
    const key = `${pieces.sort()} ${scene.items.map(({ kind, at, variant }) => `${kind}${at}/${variant ?? 0}`).sort()}`;
    if (!states.has(key)) states.set(key, { scene: { pieces: scene.pieces, items: scene.items }, from: [] });
    return states.get(key) as { from: string[] };
  };
  // A `Map` or a `Set` that grows during iteration acts as a queue. Search forwards from the start to find every state,
  // and then backwards from the wins to find the safe ones.
  const safe = new Set<string>();
  reach(firstScene(draft));
  for (const [key, { scene }] of states) {
    for (const piece of draft.tilt ? [0] : scene.pieces.keys()) {
      for (const move of ['left', 'up', 'down', 'right'] as const) {
        const turn = turnFrom(draft, scene, move, piece);
        if (turn?.outcome === 'won') safe.add(key);
        if (turn?.outcome === 'moved') reach(turn).from.push(key);
      }
    }
  }
  for (const key of safe) for (const before of states.get(key)?.from ?? []) safe.add(before);
  const counts = new Int32Array(draft.cells.length);
  for (const [key, { scene }] of states) {
    const cells = safe.has(key) ? [] : cellsIn(scene).filter((_, piece) => colors[piece] === 'blue');
    for (const cell of new Set(cells)) counts[cell]++;
  }
  return counts;
}
