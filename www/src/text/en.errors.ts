// This file has the error messages in English. An error is looked up by its `reason`, or else by its `code`.

import { countOf } from '#ui/text/numbers.js';
import { nameOfList } from '#ui/text/tiles.js';

/** `Values` are the details of an error, such as a cell or a limit, that its message can quote. */
type Values = Record<string, string | number>;

/** Returns the name to show for a key of a level, such as `pits`, which is how an error refers to a tile. */
const thing = (key: string | number) => nameOfList('en', key) ?? key;

const [cellCount, rowCount] = ['cell', 'row'].map((noun) => (count: string | number) => countOf(noun)(Number(count)));

export const errors = {
  codes: {
    INVALID_GRID: 'The grid is not a rectangle of walls and floor.',
    INVALID_POSITION: 'Something is placed where it cannot be.',
    START_BLOCKED: 'A piece starts where it cannot stand.',
    INVALID_OPTION: 'These settings do not go together.',
    TOO_LARGE: 'This is too large.',
    PARSE: 'This cannot be read as a level.',
    NOT_FOUND: 'Nothing was found that meets the request. Ask for less.',
    NOT_INITIALIZED: 'The solver has not loaded.',
    OTHER: 'The solver stopped unexpectedly, or a part of it could not be downloaded.',
  },
  /** The hints that are appended to some parse errors, by the error's `values.advice`. */
  advice: {
    title: ' If this line is a title, write title: before it.',
    key: ' If this line is text, begin it with a key, as in message: or intro:',
    version: ' For slidemaze’s own tiles, put slidemaze: 2 on a line above the picture.',
  },
  reasons: {
    // These errors come from the editor, and not from the package.
    'other-picture': 'Of pictures, only a PNG can be opened.',
    'damaged-picture': 'The picture is damaged.',
    'large-picture': ({ width, height, limit }: Values) =>
      `The picture is ${width}×${height}, and the limit is ${limit} a side.`,
    'large-file': 'The file is larger than any level can be.',
    'unreadable-file': 'The browser could not read the file.',
    'empty-pack': 'The pack has no levels.',
    'damaged-backup': 'The backup is damaged or cut off.',
    'tiled-part': 'This is a part of a Tiled map. Drop or choose it together with the map that names it.',
    'tiled-same-name': ({ name }: Values) =>
      `The map names two files called ${name}. Rename one, or embed it in Tiled.`,
    'narrow-format': 'This format cannot hold the level’s rules or tiles. JSON and Text keep everything.',
    'locked-in': 'The locked cells stand in the way of any route. Unlock some.',
    // These errors are about invalid levels.
    'empty-grid': 'The grid has no cells.',
    'bad-grid': 'The grid must be rows of 0 and 1.',
    'bad-cell': ({ key, found }: Values) => `${key} is ${found}, but a cell must be 0 or 1.`,
    'bad-position': ({ key, found, wanted }: Values) => `${key} is ${found}, but must be ${wanted}.`,
    'missing-position': ({ key }: Values) => `The level has no ${thing(key)}.`,
    'missing-puzzle': 'The level does not say which puzzle it is.',
    'missing-rule': ({ option }: Values) => `A level here does not give its ${thing(option)}.`,
    'outside-grid': ({ key, cell, rows, cols }: Values) =>
      `The ${thing(key)} at ${cell} is outside the ${rows}×${cols} board.`,
    'on-wall': ({ key, cell }: Values) => `The ${thing(key)} at ${cell} is on a wall.`,
    'start-on-wall': 'The start is on a wall, or over the edge.',
    'cell-taken': ({ key, cell, other }: Values) => `The ${thing(key)} cannot share ${cell} with the ${thing(other)}.`,
    'piece-blocked': ({ key, cell, other }: Values) =>
      `The ${thing(key)} cannot share ${cell} with the ${thing(other)}.`,
    'bad-portal': ({ cell, to, other }: Values) =>
      other
        ? `The portal at ${cell} cannot lead to the ${thing(other)} at ${to}.`
        : `The portal at ${cell} must lead to floor or to another portal.`,
    'bad-fence': 'A fence must stand between two neighbouring cells.',
    'cannot-tilt': ({ key }: Values) =>
      `Tilt does not go with ${{ edge: 'an edge that wraps', finish: 'gems when the goal catches the ball' }[key] ?? key}.`,
    'ball-only': 'A snake level has no tiles, and none of the ball’s rules.',
    'snake-rule': 'A snake level has no finish or metric. Remove it.',
    // These errors are about limits.
    'side-too-long': ({ rows, cols, limit }: Values) =>
      `The board is ${rows}×${cols}, and the limit is ${limit} a side.`,
    'too-many-cells': ({ rows, cols, side, option }: Values) =>
      option
        ? `A level with ${option} can have at most ${side}×${side} cells, and ${rows}×${cols} is more.`
        : `The board is ${rows}×${cols}, and the limit for this is ${side}×${side} cells.`,
    'too-many': ({ limit, key }: Values) => `A level can have ${limit} ${key} at most.`,
    'too-many-states': 'There are more positions than the search has room for.',
    'cost-too-high': 'The route costs more than can be counted.',
    'out-of-memory': 'There is not enough memory for this.',
    'text-too-long': ({ limit }: Values) => `The text is longer than the limit of ${limit} MiB.`,
    // These errors come from parsing.
    'no-grid': 'There is no grid here.',
    'cut-off': 'The text ends too soon. Copy all of it again.',
    unexpected: ({ found, wanted }: Values) => `${found} does not belong here: ${wanted} was expected.`,
    'damaged-code': 'The code is cut off or mistyped. Copy all of it again.',
    'newer-version': 'This is from a later release. Reload the page to update it.',
    'empty-row': 'This row has no cells.',
    'ragged-row': ({ found, wanted }: Values) => `This row has ${cellCount(found)}, but the first has ${wanted}.`,
    'ragged-first-row': ({ length, usual }: Values) => `This row has ${cellCount(length)}, but most have ${usual}.`,
    'ragged-grid': ({ row, found, wanted }: Values) => `Row ${row} has ${cellCount(found)}, not ${wanted}.`,
    'second-end': ({ key }: Values) =>
      `This is a second ${thing(key)}. Keep one, or say below what each character means.`,
    'split-grid': 'A gap above this line splits the grid in two. Remove it.',
    'several-levels': 'A second level starts here. Keep one, with no gap in its grid.',
    'unknown-key': 'There is no such key. Check its spelling.',
    'repeated-key': ({ key }: Values) => `${key} is given twice. Keep one.`,
    'bad-value': ({ key, found }: Values) => `${key} cannot be ${found}.`,
    'no-version': 'This line is about a pack. Write slidemaze: 3 as the text’s first line.',
    'empty-chapter': ({ chapter }: Values) => `Chapter ${chapter} has no level of its own.`,
    'bad-meta': 'The level’s own data (meta) is not valid JSON.',
    'too-deep': ({ limit }: Values) => `The brackets are nested more than ${limit} deep.`,
    'no-picture': 'No picture follows this line. Keys go above their picture.',
    'unknown-tile': ({ found, since }: Values) =>
      `${found} is not a cell of this format${since ? `, unless its first line is slidemaze: ${since}` : ''}.`,
    'broken-fence': 'The fences do not line up here.',
    'unpaired-portal': 'This portal lacks its other half.',
    'unlisted-blocker': ({ kind, cell }: Values) => `This list lacks the ${kind} at ${cell}.`,
    'not-text': 'This is not a text that can be read. Open the level’s own file, or a PNG.',
    'not-a-level': 'This has no grid, so it is not a level.',
    'computed-grid': 'This code works out part of the level, and is not run. Paste the values that it gives.',
    'unknown-cell': ({ found, characters }: Values) =>
      `${found} is not a known cell. ${characters ? 'Write each cell as one character.' : 'Correct it, or say below what it means.'}`,
    'unknown-number': ({ found }: Values) =>
      `${found} is neither floor (0) nor wall (1). Correct it, or say below what it means.`,
    'rival-walls': ({ first, found }: Values) =>
      `Both ${first} and ${found} could be the walls. Say below what each means.`,
    'bad-legend': ({ found }: Values) => `${found} has been given two meanings.`,
    'not-a-tile': ({ found }: Values) => `${found} is not a tile’s number, though -1 makes this an export from Tiled.`,
    'text-beside-row':
      'This line has both cells and other text. Put the text on a line of its own, or write title: before a title.',
    'unclear-column':
      'This may be a column of floor, or nothing. Remove its separator from each row, or write 0 in it.',
    'unclear-row': 'This may be a row of floor, or only a gap. Remove it, or write 0 in it.',
    'unclear-header':
      'This row and the first column may be cells, or only their numbers. Remove them, or fill in the corner.',
    'header-or-row': 'This line may be a header, or a row with one wrong cell. Remove it, or correct it.',
    'unclear-owner': 'This rule may belong to the level above or below. Put a blank line between the levels.',
    'unclear-axes': ({ found }: Values) =>
      `${found} may have the column first. Name it start or goal, and write it as [row, column].`,
    'unclear-rule': ({ sample }: Values) =>
      `This looks like a rule. Write it on a line of its own as ${sample}, or reword it.`,
    'unclear-spaces':
      'A space here may be floor, or only a gap. Draw the floor as dots, or put a space under Floor below.',
    'wrong-header': ({ rows, cols }: Values) =>
      `The header promises ${rowCount(rows)} of ${cellCount(cols)}, and the map differs here.`,
    'wrong-size': ({ rows, cols }: Values) =>
      `This line is neither a row nor the size of the grid below, which is ${rows}×${cols}.`,
    // These errors come from the generator and from repair.
    'no-repair': 'No change of walls was found that gives it a way through. Move its pieces or tiles.',
    'no-pack': ({ level }: Values) =>
      `No level ${level} was found that differs from the others and is as hard as the one before. Ask for fewer levels, or let them grow more.`,
    'goals-need-balls': 'Each goal needs a ball. Ask for as many balls as goals, or more.',
    'doors-need-keys': 'A door needs a key. Ask for one key or more.',
    'snake-has-traps': 'A snake that must come down to the last row always has a trap, so leave out No traps.',
    // These errors are about Tiled maps.
    'not-tiled': 'This is not a Tiled map.',
    'tiled-damaged': 'The map is damaged or cut off.',
    'tiled-too-large': 'The map is too large.',
    'tiled-orientation': 'The map is not a grid of squares.',
    'tiled-no-walls': 'The map has no tile layer.',
    'tiled-choose-layers': 'Choose the layers that hold the walls.',
    'tiled-no-floor': 'That leaves no floor. Choose the layers that hold only walls.',
    'tiled-unknown-layer': ({ name }: Values) => `The map has no layer named “${name}”.`,
    'tiled-offset': ({ name }: Values) => `The layer “${name}” is offset by part of a cell.`,
    'tiled-shape': 'An object’s shape does not fit the cells.',
    'tiled-many-ends': ({ option }: Values) => `The map has more than one ${thing(option)}. Keep one.`,
    'tiled-property': ({ option }: Values) => `The map’s property ${option} has a value that it cannot take.`,
  },
};
