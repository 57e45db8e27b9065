// This module chooses which rules to explain to the player: all that apply to a level, or those that it introduces.

import type { Maze } from '../model/maze.js';
import { hasSeveralBallsOrGoals, KINDS, variantName } from '../model/tiles.js';
import { type PlayerWords, WORDS } from './words.js';

export type Rule = keyof PlayerWords['rules'];

/** These rules say how a move works and how to finish, which the player cannot tell by looking at the board. */
const INVISIBLE_RULES: Rule[] = ['roll', 'tilt', 'stop', 'pass', 'allStop', 'allPass'];

/** Lists the rules that apply to a level: how to move, how to finish, any special edge, and then each kind of tile. */
export function rulesOf({ puzzle, finish, edge, tilt, tiles }: Maze): Rule[] {
  if (puzzle === 'snake') return ['snake'];
  // A variant may have a rule of its own under its name, as a portal that `stops` does. A tile that turns into another
  // kind brings that kind's rule too, so a level with cracks also explains pits.
  const names = tiles.flatMap((tile) => [tile.kind, variantName(tile), KINDS[tile.kind].becomes ?? '']);
  // The normal rules for balls and blockers say to choose a piece, which is untrue in a tilt, so replace them.
  const tilted = names.map((name) => (name === 'ball' ? 'tilt' : name === 'blocker' ? 'tiltedBlocker' : name));
  const kinds = (tilt ? tilted : names).filter((name): name is Rule => name in WORDS.en.rules);
  const finishRule = hasSeveralBallsOrGoals(tiles) ? (finish === 'stop' ? 'allStop' : 'allPass') : finish;
  return [...new Set<Rule>([tilt ? 'tilt' : 'roll', finishRule, ...(edge === 'wall' ? [] : [edge]), ...kinds])];
}

/** Lists the rules of the level at `index` that the levels before it have not introduced. */
export function newRules(levels: readonly Maze[], index: number): Rule[] {
  const before = levels.slice(0, index).map(rulesOf);
  // One of the `INVISIBLE_RULES` counts as known only if the previous ball level had it too. So if three levels finish
  // by `stop`, `pass` and `stop`, the third explains `stop` again.
  const last = before.findLast(([kind]) => kind !== 'snake') ?? [];
  const known = new Set(before.flat().filter((rule) => !INVISIBLE_RULES.includes(rule) || last.includes(rule)));
  return rulesOf(levels[index]).filter((rule) => !known.has(rule));
}
