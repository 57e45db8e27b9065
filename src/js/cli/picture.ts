// This module draws a level and its route as text, for `slidemaze solve` and for the judge's reports. Each arrow shows
// the direction in which the ball leaves a cell:
//
//   S . . #
//   > > > v
//   # . . G

import {
  type BallLevel,
  Board,
  type Cell,
  type PlainBallLevel,
  type PlainLevel,
  type Pose,
  play,
  type Solution,
} from 'slidemaze';
import { KINDS, piecesAmong, placementsOf, type Tile } from '../ui/model/tiles.js';
import { counted } from './terminal.js';

const ARROWS: Record<string, string> = { up: '^', down: 'v', left: '<', right: '>' };

/** A `Canvas` holds the text of each cell, by row and column. A cell's text may be longer than one character. */
type Canvas = string[][];

/** Writes `character` into each of `cells`. It skips walls, so that a start or a goal on a wall does not look free. */
function paint(canvas: Canvas, character: string, cells: Cell[] = []): void {
  for (const [row, col] of cells) if (canvas[row][col] !== '#') canvas[row][col] = character;
}

/**
 * Replays the solution, and marks each cell that piece 0 (the ball on `start`) leaves with an arrow. A cell that it
 * leaves in several directions gets `+`.
 */
function paintRolls(canvas: Canvas, level: PlainBallLevel, { moves, pieces }: Solution): void {
  const grid = new Board(level.grid);
  let rest: BallLevel = { ...level, grid };
  for (const [index, move] of moves.entries()) {
    const turn = play(rest, move, { piece: pieces?.[index] });
    rest = turn?.level ?? rest;
    let arrow = ARROWS[move];
    for (const event of turn?.events ?? []) {
      if ((event.type !== 'roll' && event.type !== 'jump') || event.piece > 0) continue;
      if (event.type === 'roll') arrow = ARROWS[event.heading];
      const [row, col] = event.from;
      canvas[row][col] = ['.', arrow].includes(canvas[row][col]) ? arrow : '+';
    }
  }
  grid.free();
}

/**
 * Returns the text for a tile, or '' if its kind has no character. An arrow tile is doubled, as in `>>`, to tell it
 * from the route. A key or a door that is not blue is followed by its colour's letter, as in `kr`.
 */
function characterOf({ kind, variant = 0 }: Tile): string {
  const { characters, field } = KINDS[kind];
  const character = characters.charAt(variant % characters.length);
  if (Object.values(ARROWS).includes(character)) return character.repeat(2);
  return field === 'color' && variant >= characters.length ? character + KINDS.ball.characters[variant] : character;
}

/** Draws the tiles, the goal and the pieces of a ball level, on top of any route. */
function paintBallLevel(canvas: Canvas, level: PlainBallLevel): void {
  const tiles = placementsOf(level);
  for (const tile of tiles) if (characterOf(tile)) paint(canvas, characterOf(tile), [tile.at]);
  paint(canvas, 'G', [level.goal]);
  for (const [index, piece] of piecesAmong(tiles).entries()) {
    // A ball shows its colour's letter and its piece number, as in `r2`, and a blocker shows only its number. With
    // `tilt`, moves do not refer to pieces, so each piece shows only its letter.
    const letter = piece.kind === 'ball' || level.tilt ? characterOf(piece) : '';
    paint(canvas, letter + (level.tilt ? '' : nameOfPiece(index + 1)), [piece.at]);
  }
  paint(canvas, 'S', [level.start]);
}

const nameOfPiece = (piece: number) => (piece === 0 ? 'S' : String(piece));

/**
 * Joins the cells into lines of text, with a space or a `|` fence between columns. If there are any fences, a line for
 * `-` fences is added between the rows.
 */
function withFences(canvas: Canvas, fences: [Cell, Cell][]): string {
  const width = canvas.reduce((most, cells) => Math.max(most, ...cells.map(({ length }) => length)), 1);
  const fenced = new Set(fences.map(String));
  const lines = canvas.flatMap((cells, row) => {
    const has = (col: number, down: number) => fenced.has(`${row},${col},${row + down},${col + 1 - down}`);
    const line = cells.map((cell, col) => cell.padStart(width) + (has(col, 0) ? '|' : ' '));
    if (fences.length === 0 || row === canvas.length - 1) return [line];
    return [line, cells.map((_, col) => `${(has(col, 1) ? '-' : ' ').repeat(width)} `)];
  });
  return lines.map((line) => `${line.join('').trimEnd()}\n`).join('');
}

/**
 * Draws a level, with the route of `solution` unless that is `null`. A snake's route is a `+` on each cell it covers.
 */
export function pictureOf(level: PlainLevel, solution: Solution | null): string {
  const canvas = level.grid.map((cells) => cells.map((cell): string => (cell ? '#' : '.')));
  if (level.puzzle === 'snake') {
    paint(canvas, '+', (solution?.path as Pose[] | undefined)?.flat());
    paint(canvas, 'G', level.goal);
    paint(canvas, 'S', level.start);
    return withFences(canvas, []);
  }
  if (solution) paintRolls(canvas, level, solution);
  paintBallLevel(canvas, level);
  return withFences(canvas, level.fences ?? []);
}

/** Describes a solution in one line, such as `3 moves, 5 cells: down right down`. */
export function summaryOf(level: PlainLevel, solution: Solution | null): string {
  if (!solution) return 'no way to the goal';
  const { cost, moves, pieces } = solution;
  const distance = level.puzzle === 'ball' && level.metric === 'distance' ? `, ${counted(cost, 'cell')}` : '';
  const names = moves.map((move, index) => (pieces ? `${nameOfPiece(pieces[index])}:${move}` : move));
  return `${counted(moves.length, 'move')}${distance}${moves.length > 0 ? `: ${names.join(' ')}` : ''}`;
}
