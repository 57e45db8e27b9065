// Properties that hold for ball levels of every kind.

import assert from 'node:assert/strict';
import { difficulty, solve, transform } from 'slidemaze';
import { toSvg } from 'slidemaze/svg';

/** Asserts that a level costs the same when turned, has a difficulty if it has a way, and shows its route in an SVG. */
export function assertTurnsRatesAndDraws(level) {
  const route = solve(level);
  assert.equal(solve(transform(level, { turn: 1, mirror: true }))?.cost, route?.cost);
  assert.equal(difficulty(level) >= 0, route !== null);
  assert.equal(toSvg(level, { route }) !== toSvg(level), route?.moves.length > 0);
}
