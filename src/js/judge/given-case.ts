// This module parses and validates the single test case that the user passes with `--case`.

import { isSlidemazeError, type PlainLevel, parseLevel } from 'slidemaze';
import { placementsOf } from '../ui/model/tiles.js';
import { type Case, type LeetCodeProblem, MAX_SIDE, requiredFloorCells } from './problems.js';
import { refusal } from './refusal.js';

const refuse = (why: string) => refusal('--case', why);

/** Parses the text as a level. The problem's puzzle is assumed only if the text, such as a bare grid, names none. */
function parse(text: string, { puzzle }: LeetCodeProblem): PlainLevel {
  try {
    return parseLevel(text);
  } catch (error) {
    if (isSlidemazeError(error) && error.option === 'puzzle') return parseLevel(text, { puzzle });
    throw error;
  }
}

/** Parses the text as a level of the problem's puzzle, or throws a `Refusal` that shows a sample input. */
function levelIn(text: string, problem: LeetCodeProblem): PlainLevel {
  const sample =
    problem.puzzle === 'snake' ? 'grid = [[0,0],[0,0]]' : 'maze = [[0,0]], start = [0,0], destination = [0,1]';
  const misread = (why: string) => refuse(`${why}; this problem takes an input like ${sample}`);
  try {
    const level = parse(text, problem);
    if (level.puzzle !== problem.puzzle) throw misread(`it is a level for the ${level.puzzle}`);
    return level;
  } catch (error) {
    if (!isSlidemazeError(error)) throw error;
    throw misread(error.reason === 'missing-rule' ? `it has no ${error.option}` : error.message);
  }
}

/**
 * Parses an input as LeetCode writes it, or a share code. Throws a `Refusal` if it breaks the problem's constraints.
 */
export function givenCase(text: string, problem: LeetCodeProblem): Case {
  const level = levelIn(text, problem);
  const { grid } = level;
  const [rows, cols] = [grid.length, grid[0].length];
  const ends = level.puzzle === 'ball' ? [level.start, level.goal] : [];
  const wall = requiredFloorCells(ends).find(([row, col]) => grid[row][col]);
  if (Math.max(rows, cols) > MAX_SIDE) throw refuse(`the board is ${rows}×${cols}; the limit is ${MAX_SIDE} a side`);
  if (wall) throw refuse(`[${wall}] is a wall, but the problem promises floor there`);
  if (level.puzzle === 'snake') {
    if (rows !== cols) throw refuse(`the grid is ${rows}×${cols}, but the problem's grid is square`);
    if (`${level.start} ${level.goal}` !== `0,0,0,1 ${rows - 1},${cols - 2},${rows - 1},${cols - 1}`)
      throw refuse("the snake's start or goal is not where the problem has it");
  } else {
    if (`${ends[0]}` === `${ends[1]}`) throw refuse('the start is the goal, which the problem rules out');
    if (placementsOf(level).length > 0 || level.edge || level.tilt)
      throw refuse('the problem has walls, and no other tile or rule');
  }
  return [grid, ...ends];
}
