// This module builds the message that `solve`, `check` and `render` print for an unsolvable level.

import { isSlidemazeError, solve } from 'slidemaze';
import type { Arguments } from './command.js';
import { type InputLevel, searchOptions } from './input.js';

/**
 * Returns true if an unsolvable level is found to be solvable with `finish: 'pass'`. Changing `pass` to `stop` is not
 * tried, since a ball that stops on the goal has also reached it.
 */
function isSolvableWithPass(args: Arguments, input: InputLevel): boolean {
  const { level } = input;
  if (level.puzzle !== 'ball' || level.finish === 'pass') return false;
  // With several balls or goals, `pass` changes what counts as a win, so it would be a different puzzle. A level with
  // both `tilt` and gems allows only `finish: 'stop'`.
  if (level.balls || level.goals || (level.tilt && level.gems)) return false;
  try {
    return solve({ ...level, finish: 'pass' }, searchOptions(args, input)) !== null;
  } catch (error) {
    // This search only serves the advice, so if it reaches its limit, the advice is left out.
    if (isSlidemazeError(error) && error.code === 'TOO_LARGE') return false;
    throw error;
  }
}

/** Returns the message for an unsolvable level. It suggests `--finish pass` if that would make the level solvable. */
export function unsolvableMessage(args: Arguments, input: InputLevel): string {
  const advice = ': the ball can roll over it but never rests there, which --finish pass allows';
  return `no way to the goal${isSolvableWithPass(args, input) ? advice : ''}`;
}
