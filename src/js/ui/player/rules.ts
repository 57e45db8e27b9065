// The rules that a level needs, and which of them are new in its game.

import type { Maze } from '../model/maze.js';
import { hasTeams, KINDS, variantName } from '../model/tiles.js';
import { WORDS, type Words } from './words.js';

export type Rule = keyof Words['rules'];

/** The rules that nothing on the board shows: how a move goes, and how to finish. */
const UNSEEN: Rule[] = ['roll', 'tilt', 'stop', 'pass', 'allStop', 'allPass'];

export function rulesOf({ puzzle, finish, edge, tilt, tiles }: Maze): Rule[] {
  if (puzzle === 'snake') return ['snake'];
  // A variant may have a rule of its own, under its name.
  // A kind also needs the rule of what it becomes, as a crack needs that of a pit.
  const names = tiles.flatMap((tile) => [tile.kind, variantName(tile), KINDS[tile.kind].becomes ?? '']);
  // In a tilt nobody chooses a piece, so the usual rules of balls and blockers would be untrue.
  const tilted = names.map((name) => (name === 'ball' ? 'tilt' : name === 'blocker' ? 'tiltedBlocker' : name));
  const kinds = (tilt ? tilted : names).filter((name): name is Rule => name in WORDS.en.rules);
  const ending = hasTeams(tiles) ? (finish === 'stop' ? 'allStop' : 'allPass') : finish;
  return [...new Set<Rule>([tilt ? 'tilt' : 'roll', ending, ...(edge === 'wall' ? [] : [edge]), ...kinds])];
}

export function newRules(levels: readonly Maze[], index: number): Rule[] {
  const before = levels.slice(0, index).map(rulesOf);
  // An unseen rule is said again whenever it differs from that of the last ball level.
  const last = before.findLast(([kind]) => kind !== 'snake') ?? [];
  const known = new Set(before.flat().filter((rule) => !UNSEEN.includes(rule) || last.includes(rule)));
  return rulesOf(levels[index]).filter((rule) => !known.has(rule));
}
