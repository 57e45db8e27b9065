// This file lists the exports of `slidemaze/core`, which the larger entry points also have.

export { Board, type Grid, type Pixels } from './board.js';
export { isSlidemazeError } from './boundary/errors.js';
export type * from './error-types.js';
export { findShortestWay, hasPath, minimumMoves, shortestDistance } from './leetcode.js';
export type * from './position-types.js';
