// This file turns the path of a pointer into fence tiles.
//
// A fence runs along a grid line, from one crossing of lines to the next. Crossing [r, c] is the top left corner of
// cell [r, c]. The fence between crossings [1, 1] and [1, 2] is the tile `{ at: [0, 1], to: [1, 1] }`:
//
//          0   1   2
//       0  +   +   +
//               at
//       1  +   +===+
//               to
//       2  +   +   +
//
// A freehand stroke is snapped to a list of neighbouring crossings. The thresholds below, all in cells, trade following
// the pointer closely against ignoring a shaky hand.

import type { Cell } from 'slidemaze/slim';
import { isSameCell, type Tile } from '#ui/model/tiles.js';
import { cellAt, line, rectangle, type Spot } from './shapes.js';

/** A spot within this distance of a grid line counts as being on it. */
export const SNAP_DISTANCE = 0.3;
/** A stroke advances to the next crossing once the pointer is this far from the last. Less counts as a wobble. */
const ADVANCE_DISTANCE = 0.7;
/** A stroke must cover this fraction of its first or last fence for that fence to be included. */
const MIN_END_COVERAGE = 0.45;
/** A stroke is sampled this many times for each cell of its length, which is finer than the thresholds above. */
const SAMPLES_PER_CELL = 5;

/** A `Crossing` is a point where grid lines meet. It has the coordinates of the cell whose top left corner it is. */
type Crossing = Cell;

/** Returns the fences that join each crossing to the next. */
function fencesThrough(crossings: Crossing[]): Tile[] {
  return crossings.slice(1).flatMap((next, index) => {
    const last = crossings[index];
    const [row, col] = [Math.min(last[0], next[0]), Math.min(last[1], next[1])];
    const at: Cell = last[0] === next[0] ? [row - 1, col] : [row, col - 1];
    return isSameCell(last, next) ? [] : { kind: 'fence', at, to: [row, col] };
  });
}

/**
 * Returns the neighbour of `crossing` in the direction of `spot`, or `undefined` if `spot` is less than `least` away on
 * both axes.
 */
function neighbourTowards(crossing: Crossing, spot: Spot, least: number): Crossing | undefined {
  const gaps = [spot[0] - crossing[0], spot[1] - crossing[1]];
  const axis = Math.abs(gaps[0]) > Math.abs(gaps[1]) ? 0 : 1;
  const next = crossing.with(axis, crossing[axis] + Math.sign(gaps[axis])) as Crossing;
  return Math.abs(gaps[axis]) >= least ? next : undefined;
}

const nearestCrossing = (spot: Spot) => spot.map((at) => Math.floor(at + 0.5)) as Crossing;

export const isOnLine = (spot: Spot) => spot.some((at) => Math.abs(at - Math.round(at)) <= SNAP_DISTANCE);

/** Returns the fences, at most two, whose lines are within snapping distance of `spot`. The nearer one is first. */
export function fencesNear(spot: Spot): Tile[] {
  const gap = (axis: number) => Math.abs(spot[axis] - Math.round(spot[axis]));
  const axes = [0, 1].filter((axis) => gap(axis) <= SNAP_DISTANCE).sort((a, b) => gap(a) - gap(b));
  return axes.map((axis) => {
    const to = cellAt(spot).with(axis, Math.round(spot[axis])) as Cell;
    return { kind: 'fence', at: to.with(axis, to[axis] - 1) as Cell, to };
  });
}

/** Returns the fences that would stand between each of `cells` and the next. */
export const fencesCrossedBy = (cells: Cell[]): Tile[] =>
  cells.slice(1).map((to, index) => ({ kind: 'fence', at: cells[index], to }));

/** Adds spots along straight lines between the given ones, since a fast pointer leaves long gaps. */
function interpolate(spots: readonly Spot[]): Spot[] {
  return spots.slice(1).flatMap((to, index) => {
    const from = spots[index];
    const steps = Math.ceil(SAMPLES_PER_CELL * Math.hypot(to[0] - from[0], to[1] - from[1]));
    const spotAt = (step: number) => from.map((at, axis) => at + ((to[axis] - at) * step) / steps) as Spot;
    return Array.from({ length: steps }, (_, step) => spotAt(step + 1));
  });
}

/**
 * Finds a corner that the stroke has cut, as happens when a loop is drawn just inside the lines. Returns the crossing
 * straight ahead of the stroke if `spot` is level with it, to the nearest grid line, and otherwise `undefined`.
 *
 * For example, a stroke has passed [1, 1] and [1, 2], and the pointer is at [1.8, 2.6]. The nearest column line is 3,
 * so the stroke goes on to [1, 3] before it turns down.
 */
function skippedCorner(crossings: Crossing[], spot: Spot): Crossing | undefined {
  if (crossings.length < 2) return undefined;
  const [before, last] = crossings.slice(-2);
  const axis = before[0] === last[0] ? 1 : 0;
  const ahead = last.with(axis, 2 * last[axis] - before[axis]) as Crossing;
  return nearestCrossing(spot)[axis] === ahead[axis] ? ahead : undefined;
}

/**
 * Returns the crossing that extends a stroke by one fence at its first or last `crossing`, or `undefined` if the stroke
 * covers less than `least` of that fence. `end` is where the pointer was pressed or released, and `inner` is where it
 * was at the stroke's first or last advance, if any.
 *
 * The pointer must also have moved along the fence between `end` and `inner`. Otherwise a stroke that runs a little to
 * one side of its line would get a stray fence across each end.
 */
function crossingBeyondEnd(
  crossing: Crossing,
  end: Spot,
  inner: Spot | undefined,
  least: number,
): Crossing | undefined {
  const beyond = neighbourTowards(crossing, end, least);
  const axis = beyond?.[0] === crossing[0] ? 1 : 0;
  return !inner || Math.abs(end[axis] - inner[axis]) >= SNAP_DISTANCE ? beyond : undefined;
}

/**
 * Returns the fences that a freehand stroke follows. Moving back over a fence removes it from the stroke. A tap selects
 * the nearest fence, unless it is right on a crossing.
 */
export function fencesAlong(spots: readonly Spot[]): Tile[] {
  const [first, last] = [spots[0], spots[spots.length - 1]];
  const crossings = [nearestCrossing(first)];
  const onward = (spot: Spot, least: number) => neighbourTowards(crossings[crossings.length - 1], spot, least);
  // This records where the pointer was each time that the stroke reached a crossing.
  const arrivals: Spot[] = [];
  for (const spot of interpolate(spots)) {
    const corner = onward(spot, ADVANCE_DISTANCE) && skippedCorner(crossings, spot);
    if (corner) crossings.push(corner);
    const next = onward(spot, ADVANCE_DISTANCE);
    if (next && String(next) === String(crossings.at(-2))) crossings.pop();
    else if (next) crossings.push(next);
    if (next || corner) arrivals.push(spot);
  }
  const isTap = crossings.length === 1 && Math.hypot(last[0] - first[0], last[1] - first[1]) < SNAP_DISTANCE;
  const ends = [
    crossingBeyondEnd(crossings[0], first, arrivals[0], isTap ? SNAP_DISTANCE / 2 : MIN_END_COVERAGE),
    crossingBeyondEnd(crossings[crossings.length - 1], last, arrivals.at(-1), MIN_END_COVERAGE),
  ];
  return fencesThrough([ends[0], ...crossings, ends[1]].filter((crossing) => crossing !== undefined));
}

/**
 * Returns the top left and bottom right crossings of the block of cells that two spots span. A spot on a grid line does
 * not include the cell beyond that line.
 */
function cornersOf(from: Spot, to: Spot): [Crossing, Crossing] {
  const first = from.map((at, axis) => Math.floor(Math.min(at, to[axis]) + SNAP_DISTANCE));
  const last = from.map((at, axis) => Math.ceil(Math.max(at, to[axis]) - SNAP_DISTANCE));
  return [first as Crossing, last as Crossing];
}

/** Returns the fences that enclose the block of cells between two spots. */
export const fencesAround = (from: Spot, to: Spot) => fencesThrough(rectangle(...cornersOf(from, to)));

/** Returns a straight line of fences from `from` towards `to`, on the grid line that is nearest to `from`. */
export function straightFence(from: Spot, to: Spot): Tile[] {
  const across = Math.abs(to[0] - from[0]) > Math.abs(to[1] - from[1]) ? 1 : 0;
  const [first, last] = cornersOf(from, to).map(
    (corner) => corner.with(across, nearestCrossing(from)[across]) as Crossing,
  );
  return fencesThrough(line(first, last));
}
