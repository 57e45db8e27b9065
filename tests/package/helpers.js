// Helpers that the package's tests share.

import assert from 'node:assert/strict';
import { Board, isSlidemazeError, parseLevel } from 'slidemaze';
import { corpusFile, corpusLines, hasCorpus } from '../../benches/corpus.js';

export { seededRandom } from '../../benches/boards.js';
export { corpusFile, corpusLines };

/** These test options skip a test if the corpus of outside test data is not beside the checkout. */
export const withCorpus = { skip: !hasCorpus && 'no corpus beside the checkout' };

/** Makes a grid from strings in which `#` is a wall. */
export const drawn = (...rows) => rows.map((row) => [...row].map((cell) => Number(cell === '#')));
/** Parses a level from lines of the text format, with the metric `moves`. */
export const fromLines = (...lines) => parseLevel(['slidemaze: 3', 'metric: moves', ...lines].join('\n'));

/** Makes a flat grid with no walls. */
export const open = (rows, cols = rows) => ({ rows, cols, cells: new Uint8Array(rows * cols) });

/** Returns the grid in each form that the package takes: nested, flat and as a Board. */
export function everyForm(grid) {
  const flat = { rows: grid.length, cols: grid[0].length, cells: Uint8Array.from(grid.flat()) };
  return [grid, flat, new Board(grid)];
}

/** Asserts that `call` throws a SlidemazeError with this code and these properties. */
export function refuses(call, code, properties = {}) {
  const checked = () => {
    try {
      call();
    } catch (error) {
      assert.ok(isSlidemazeError(error), error);
      throw error;
    }
  };
  assert.throws(checked, { name: 'SlidemazeError', code, ...properties });
}

/** Corrupts a text with one to three random edits, each of which cuts, inserts, replaces or repeats a part. */
export function mutated(text, random) {
  const below = (end) => Math.floor(random() * end);
  const noise = [...'[]{}",;:#.01-9 \t\n\r\\=SG`<>/é输😀\ud800', '99999999999', '-1', 'sm1.', '```\n'];
  for (let edits = 1 + below(3); edits > 0; edits--) {
    const at = below(text.length);
    const [head, tail] = [text.slice(0, at), text.slice(at)];
    const junk = noise[below(noise.length)];
    const options = [head, tail, head + junk + tail, head + junk + tail.slice(1), head + tail.slice(below(9))];
    text = [...options, head + tail.slice(0, below(20)) + tail][below(6)];
  }
  return text;
}

/** This is the first version of the formats that this release must refuse. */
export const TOO_NEW = 4;
