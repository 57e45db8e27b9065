// The rules that a level needs, and which of them are new in its game.

import type { Maze } from '../model/maze.js';
import { variantName } from '../model/tiles.js';
import { WORDS, type Words } from './words.js';

export type Rule = keyof Words['rules'];

export function rulesOf({ puzzle, finish, edge, tiles }: Maze): Rule[] {
  if (puzzle === 'snake') return ['snake'];
  // A variant may have a rule of its own, under its name.
  const kinds = tiles
    .flatMap((tile) => [tile.kind, variantName(tile)])
    .filter((name): name is Rule => name in WORDS.en.rules);
  return [...new Set<Rule>(['ball', finish, ...(edge === 'wall' ? [] : [edge]), ...kinds])];
}

export function newRules(levels: readonly Maze[], index: number): Rule[] {
  const before = levels.slice(0, index).map(rulesOf);
  // Nothing on the board shows how the ball must finish, so that is said whenever it changes.
  const lastFinish = before.findLast(([kind]) => kind === 'ball')?.[1];
  const known = new Set(before.flat().filter((rule) => (rule !== 'stop' && rule !== 'pass') || rule === lastFinish));
  return rulesOf(levels[index]).filter((rule) => !known.has(rule));
}
