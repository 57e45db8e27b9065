// A seeded generator of ASCII pictures and CSV sheets, with and without titles and notes, for testing the parser.

import { parseGrid, parseLevel } from 'slidemaze';
import { seededRandom } from '../../benches/boards.js';
import { TITLES } from './reading-samples.js';

const WORDS = ['Easy', 'Hard', 'Exit', 'Start', 'Goal', 'End', 'Floor', 'Rock', 'Note', 'Done', 'Next', 'Sea', 'Fox'];
WORDS.push('Go', 'Six', 'Gems', 'Anna', 'Bob', 'Ice', 'Snake', 'First', 'Finish', 'Glacier', 'Tutorial', 'Labyrinth');
const CAPTIONS = [
  ...TITLES,
  ...WORDS.flatMap((word) => [word, word.toLowerCase(), word.toUpperCase()]),
  ...['XL', 'XXL', 'XI', 'XXIV', 'OK', 'Level II', 'Level 1010', 'level 0001', 'Level 1.1', 'Lv 10', 'lvl1', 'map_01'],
  ...['Finish the pass', 'Edge of fall', 'edge: of the world', 'Start, end', 'Go, go, go', 'S to G', 'Test 1 0'],
  ...['## cave', '### Ice', '# Cave #', '#### Boss', 'Cave\n====', 'Thin ice\n--------', 'Cave\nby Kim', 'Cave (8x8)'],
];

/** Each style is the text of a floor cell, that of a wall, and the separator between cells. */
const STYLES = ['.#', '.X', '_x', '01', '.0', '.@', ' #', '.# ', '01 '].map((style) => [...style]);
for (const mark of ',;\t') STYLES.push(['0', '1', mark], ['', '1', mark], ['', '#', mark], ['', 'X', mark]);

/** Yields `count` texts, each with the `grid` and the `ends` (start and goal) that it means. `bare` has no captions. */
export function* readingTexts(count) {
  const random = seededRandom(23);
  const below = (end) => Math.floor(random() * end);
  const pick = (list) => list[below(list.length)];
  for (let index = 0; index < count; index++) {
    const [floor, wall, gap = ''] = pick(STYLES);
    const isFramed = floor === ' ' || random() < 0.2;
    const [rows, cols] = [0, 0].map(() => (index % 2 ? 8 + below(13) : (isFramed ? 4 : 2) + below(6)));
    const isEdge = (row, col) => row % (rows - 1) === 0 || col % (cols - 1) === 0;
    const isWall = (row, col) => (isFramed && isEdge(row, col)) || random() < 0.3;
    const grid = Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => +isWall(row, col)));
    const cells = grid.map((row) => row.map((cell) => (cell ? wall : floor)));
    const free = grid.flatMap((line, row) => line.flatMap((cell, col) => (cell ? [] : [[row, col]])));
    const ends = free.length > 2 && random() < 0.7 ? [0, 0].flatMap(() => free.splice(below(free.length), 1)) : [];
    for (const [end, [row, col]] of ends.entries()) cells[row][col] = 'SG'[end];

    // A spreadsheet pads every line with empty cells.
    const padding = gap.trim() || gap === '\t' ? pick(['', gap.repeat(cols - 1)]) : '';
    const caption = () => pick(CAPTIONS).replace(/$/gm, padding);
    const title = random() < 0.6 ? caption() + pick(['\n', '\n', '\n\n']) : '';
    const note = random() < 0.3 ? pick(['\n', '\n', '\n\n']) + caption() : '';
    const bare = cells.map((row) => row.join(gap)).join('\n');
    yield { text: `${title}${bare}${note}\n`, bare, grid, ends };
  }
}

/** Parses a text, and returns its `grid` and `ends`, or the `error` that rejected it. */
export function outcomeOf(text, meant) {
  try {
    if (meant.ends.length === 0) return { grid: parseGrid(text), ends: [] };
    const { grid, start, goal } = parseLevel(text);
    return { grid, ends: [start, goal] };
  } catch (error) {
    if (error.code !== 'PARSE') throw error;
    return { error };
  }
}
