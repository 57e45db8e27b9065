// This file turns the arrays of words that Rust returns into the objects that users get: solutions, turns, events and
// tiles. `src/wasm/packed.rs` writes the words, and documents their layouts.
//
// Each array is a view of wasm memory. It must be read before any of the caller's code runs, such as a getter on the
// level, because that code could make the memory grow and so detach the view.

import { CHOICES, LEVEL_KEYS, MOVES } from './level.js';
import { TILE } from './packed.js';
import { unpackCell, unpackPlace } from './positions.js';
import { addItem, KINDS, listsOf, placementOf, TILES, tilesAfter, VARIANTS } from './tiles.js';

/** @import { Placement } from '../tile-types.js' */
/** @import { Event } from '../types.js' */
/** @import { Kind } from './tiles.js' */

// Rust sends an index into each of the next four lists, so their order must match Rust's.
const OUTCOMES = ['moved', 'won', 'lost'];
const PASSAGES = ['portal', 'wrap'];
const OBSTACLES = ['wall', 'edge', 'piece', 'goal'];
const CAUSES = ['pit', 'fall', 'loop', 'goal'];
/** @type {Map<string, Kind>} */
const BY_KEY = new Map(TILES.map((tile) => [tile.key, tile]));

/**
 * Yields the placements in packed tiles. `packed.js` describes the layout, which is the same in both directions.
 * @param {Uint32Array} words
 * @returns {Generator<Placement>}
 */
function* placementsIn(words) {
  let { kind, variant } = VARIANTS[0];
  for (let index = 0; index < words.length; index++) {
    if (words[index] >= TILE) ({ kind, variant } = VARIANTS[words[index] - TILE]);
    else if (KINDS[kind].shape === 'cell') yield { kind, variant, at: unpackCell(words[index]) };
    else yield { kind, variant, at: unpackCell(words[index]), to: unpackCell(words[++index]) };
  }
}

/**
 * Returns a level's lists of tiles and its rules, as `PlainTiles`.
 * @param {Uint32Array} words
 * @param {number} edge an index into `CHOICES.edge`
 * @param {boolean} tilt
 */
export const unpackTiles = (words, edge, tilt) => listsOf(placementsIn(words), { edge: CHOICES.edge[edge], tilt });

/**
 * Unpacks one event from its three words. The numbers of the types are those of `pack_event` in Rust.
 * @param {number} head a byte each, from the lowest, for the type, a detail such as the heading, and the piece
 * @param {number} first the cell where the event happened or began
 * @param {number} second another cell or an index into `VARIANTS`, depending on the type
 */
function unpackEvent(head, first, second) {
  const [type, detail, piece, at] = [head & 0xff, (head >> 8) & 0xff, head >> 16, unpackCell(first)];
  if (type === 0) return { type: 'roll', piece, from: at, to: unpackCell(second), heading: MOVES[detail] };
  if (type === 1) return { type: 'jump', piece, from: at, to: unpackCell(second), by: PASSAGES[detail] };
  if (type === 2) return { type: 'change', at, was: VARIANTS[detail].kind, now: VARIANTS[second].kind ?? null };
  if (type === 3) return { type: 'stop', piece, at, by: OBSTACLES[detail] ?? VARIANTS[second].kind };
  if (type === 4) return { type: 'lose', piece, at, cause: CAUSES[detail] };
  return { type: 'push', from: at, to: detail ? unpackCell(second) : null };
}

/**
 * Builds the `Turn` that `play` returns.
 * @param {Record<string, unknown>} level the level that was played
 * @param {Uint32Array} words the turn's outcome, its cost, the position of the ball or the snake after it, and its
 *   trail
 * @param {Uint32Array} eventWords three words for each event
 * @param {Uint32Array} pieceWords the blockers and extra balls after the turn, as packed tiles
 */
export function unpackTurn(level, words, eventWords, pieceWords) {
  const [outcome, cost, start] = [OUTCOMES[words[0]], words[1], unpackPlace(words[2])];
  const [trail, events] = [/** @type {unknown[]} */ ([]), /** @type {ReturnType<typeof unpackEvent>[]} */ ([])];
  for (let at = 3; at < words.length; at++) trail.push(unpackPlace(words[at]));
  for (let at = 0; at < eventWords.length; at += 3) {
    events.push(unpackEvent(eventWords[at], eventWords[at + 1], eventWords[at + 2]));
  }
  if (outcome === 'lost') return { outcome, cause: events[events.length - 1].cause, cost, trail, events, level: null };
  const after = levelAfter(level, start, [...placementsIn(pieceWords)], /** @type {Event[]} */ (events));
  return events.length > 0 ? { outcome, cost, trail, events, level: after } : { outcome, cost, trail, level: after };
}

/**
 * Tests whether any event adds, removes or changes a tile of this kind.
 * @type {(events: Event[], tile: Kind) => boolean}
 */
const changesAny = (events, { kind }) =>
  events.some((event) => event.type === 'change' && (event.was === kind || event.now === kind));

/**
 * Returns a copy of the caller's level as it is after a turn. The lists that play can change are rebuilt, and the grid
 * and the other lists are shared with the original.
 * @param {Record<string, unknown>} level
 * @param {unknown} start the new place of the ball or the snake
 * @param {Placement[]} tiles the other pieces after the turn; the tiles that may have changed are appended to this
 *   array
 * @param {Event[]} events
 */
function levelAfter(level, start, tiles, events) {
  const after = /** @type {Record<string, unknown>} */ ({});
  for (const key of LEVEL_KEYS) if (level[key] !== undefined) after[key] = level[key];
  after.start = start;
  for (const key in after) {
    const [tile, list] = [BY_KEY.get(key), /** @type {unknown[]} */ (after[key])];
    // A level may have a great many pits, so their list is copied only if a pit has appeared or been filled.
    if (!tile || !(tile.changes || changesAny(events, tile))) continue;
    after[key] = [];
    if (tile.role === 'piece') continue;
    for (const item of list) {
      const { kind, at, variant = 0 } = placementOf(tile, item);
      tiles.push({ kind, at: [at[0], at[1]], variant });
    }
  }
  for (const placed of tilesAfter(tiles, events)) addItem(after, placed);
  return after;
}

/**
 * Builds the `Solution` that `solve` returns.
 * @param {Uint32Array} words the cost, 1 if the result has `pieces`, and the start; then two words for each move, which
 *   are `piece << 3 | move` and the place after it
 */
export function unpackRoute(words) {
  const count = (words.length - 3) >> 1;
  const [moves, path] = [new Array(count), new Array(count + 1)];
  path[0] = unpackPlace(words[2]);
  for (let i = 0; i < count; i++) {
    moves[i] = MOVES[words[3 + 2 * i] & 7];
    path[i + 1] = unpackPlace(words[4 + 2 * i]);
  }
  if (!words[1]) return { cost: words[0], moves, path };
  return { cost: words[0], moves, path, pieces: moves.map((_, i) => words[3 + 2 * i] >> 3) };
}

/**
 * Builds the `Analysis` that `analyze` returns, and copies its two arrays out of wasm memory.
 * @param {number} cost
 * @param {number} solutions
 * @param {number} reachable
 * @param {number} traps
 * @param {Int32Array} fromStart
 * @param {Int32Array} toGoal
 */
export function unpackAnalysis(cost, solutions, reachable, traps, fromStart, toGoal) {
  return { cost, solutions, reachable, traps, fromStart: new Int32Array(fromStart), toGoal: new Int32Array(toGoal) };
}
