// Properties that hold for every ball level, which several test files check.

import assert from 'node:assert/strict';
import { difficulty, solve, transform } from 'slidemaze';
import { toSvg } from 'slidemaze/svg';

/**
 * Asserts that a level costs the same when it is rotated and mirrored, that it has a difficulty exactly if it is
 * solvable, and that its solution shows in an SVG.
 */
export function assertTurnsRatesAndDraws(level) {
  const route = solve(level);
  assert.equal(solve(transform(level, { turn: 1, mirror: true }))?.cost, route?.cost);
  assert.equal(difficulty(level) >= 0, route !== null);
  assert.equal(toSvg(level, { route }) !== toSvg(level), route?.moves.length > 0);
}
