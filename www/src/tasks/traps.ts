// An analysis gives each cell the best state that has a blue ball on it, which hides the traps that items and pieces make.

import { firstScene, type Scene, turnFrom } from '#ui/model/game.js';
import { pieceColors } from '#ui/model/tiles.js';
import type { Draft } from '../model/draft.js';

/** For each cell, how many of the states with a blue ball on it can be reached, and not won from. */
export function countTraps(draft: Draft): Int32Array {
  const colors = pieceColors(draft.tiles);
  const cellsIn = ({ pieces }: Scene) => pieces.map(({ row, col }) => row * draft.cols + col);
  const states = new Map<string, { scene: Scene; from: string[] }>();
  const reach = (scene: Scene) => {
    // Of pieces that are alike, it makes no difference which is where.
    const pieces = cellsIn(scene).map((cell, piece) => `${colors[piece] ?? ''}${cell}`);
    const key = `${pieces.sort()} ${scene.items.map(({ kind, at, variant }) => `${kind}${at}/${variant ?? 0}`).sort()}`;
    if (!states.has(key)) states.set(key, { scene: { pieces: scene.pieces, items: scene.items }, from: [] });
    return states.get(key) as { from: string[] };
  };
  // A map or a set that grows while it is read is a queue: forwards from the start, then backwards from the wins.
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
