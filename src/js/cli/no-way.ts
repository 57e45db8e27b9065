// What the commands say of a level that cannot be won.

import { isSlidemazeError, solve } from 'slidemaze';
import type { Arguments } from './command.js';
import { type Entry, searchOptions } from './input.js';

/**
 * Whether the level could be won with `finish: 'pass'`. The opposite change never helps, since a ball that stops on
 * the goal has also reached it.
 */
function needsOtherFinish(args: Arguments, entry: Entry): boolean {
  const { level } = entry;
  if (level.puzzle !== 'ball' || level.finish === 'pass') return false;
  // Among several balls or goals the two finishes ask for different things, and a tilt with gems has only one.
  if (level.balls || level.goals || (level.tilt && level.gems)) return false;
  try {
    return solve({ ...level, finish: 'pass' }, searchOptions(args, entry)) !== null;
  } catch (error) {
    // This search only serves the advice, so if it gives up, the advice is left out.
    if (isSlidemazeError(error) && error.code === 'TOO_LARGE') return false;
    throw error;
  }
}

export function noWay(args: Arguments, entry: Entry): string {
  const advice = ': the ball can roll over it but never rests there, which --finish pass allows';
  return `no way to the goal${needsOtherFinish(args, entry) ? advice : ''}`;
}
