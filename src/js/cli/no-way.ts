// What the commands say of a level that cannot be won.

import { isSlidemazeError, solve } from 'slidemaze';
import type { Arguments } from './command.js';
import { type Entry, searchOptions } from './input.js';

/** Whether the ball could win if the goal caught it. Whatever rests on the goal also passes over it, so never the reverse. */
function needsOtherFinish(args: Arguments, entry: Entry): boolean {
  const { level } = entry;
  if (level.puzzle !== 'ball' || level.finish === 'pass') return false;
  try {
    return solve({ ...level, finish: 'pass' }, searchOptions(args, entry)) !== null;
  } catch (error) {
    // That question was not asked, so a search that gives up is no fault of the level.
    if (isSlidemazeError(error) && error.code === 'TOO_LARGE') return false;
    throw error;
  }
}

export function noWay(args: Arguments, entry: Entry): string {
  const advice = ': the ball can roll over it but never rests there, which --finish pass allows';
  return `no way to the goal${needsOtherFinish(args, entry) ? advice : ''}`;
}
