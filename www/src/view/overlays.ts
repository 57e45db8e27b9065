// What each overlay puts on a cell, and its legend.

import type { Analysis } from 'slidemaze/slim';
import type { State } from '../model/state.js';
import { number } from '../words.js';
import type { Palette, Swatch } from './palette.js';

export interface Mark {
  swatch: Swatch;
  glyph: string;
  meaning: string;
}

export interface Layer {
  /** For the cell at this index. */
  swatch(cell: number): Swatch | undefined;
  glyph(cell: number): string;
  legend: Mark[];
  /** Marks that also fall on walls are small, so that the cell beneath still shows. */
  isSmall?: boolean;
}

/** A field's entries for one cell: the ball's, or the snake's two. */
export function costsAt(field: Int32Array, cell: number, cells: number): number[] {
  return field.length === cells ? [field[cell]] : [field[2 * cell], field[2 * cell + 1]];
}

function marked(legend: Mark[], markAt: (cell: number) => Mark | undefined): Layer {
  return { legend, swatch: (cell) => markAt(cell)?.swatch, glyph: (cell) => markAt(cell)?.glyph ?? '' };
}

/** The lower of a cell's costs. As unsigned numbers, -1 is the highest. */
function cheapest(field: Int32Array, cells: number): (cell: number) => number {
  if (field.length === cells) return (cell) => field[cell];
  return (cell) => Math.min(field[2 * cell] >>> 0, field[2 * cell + 1] >>> 0) | 0;
}

function costs(field: Int32Array, cells: number, { ramp }: Palette, words: string): Layer {
  const costAt = cheapest(field, cells);
  let most = 0;
  for (let cell = 0; cell < cells; cell++) most = Math.max(most, costAt(cell));
  const shade = (cost: number) => (cost < 0 ? undefined : ramp[Math.floor((cost * ramp.length) / (most + 1))]);
  return {
    swatch: (cell) => shade(costAt(cell)),
    glyph: (cell) => String(costAt(cell)),
    legend: [0, most].map((cost) => ({
      swatch: shade(cost) ?? ramp[0],
      glyph: '',
      meaning: `${number(cost)} ${words}`,
    })),
  };
}

function traps({ fromStart, toGoal }: Analysis, cells: number, palette: Palette): Layer {
  const trap = { swatch: palette.trap, glyph: '×', meaning: 'A trap: no way on to the goal' };
  const safe = { swatch: palette.reached, glyph: '•', meaning: 'Reachable, and safe' };
  const half = { swatch: palette.halfTrap, glyph: '/', meaning: 'A trap in one pose of two' };
  const poses = fromStart.length / cells;
  const markOf = (index: number) => (fromStart[index] < 0 ? undefined : toGoal[index] < 0 ? trap : safe);
  return marked(poses === 1 ? [trap, safe] : [trap, half, safe], (cell) => {
    const [first, last] = [markOf(poses * cell), markOf(poses * cell + poses - 1)];
    return first && last && first !== last ? half : (first ?? last);
  });
}

function flips(whatIf: Int32Array, cost: number | undefined, palette: Palette): Layer {
  if (cost === undefined) {
    const solvable = { swatch: palette.better, glyph: '✓', meaning: 'Makes it solvable' };
    return marked([solvable], (cell) => (whatIf[cell] < 0 ? undefined : solvable));
  }
  const longer = { swatch: palette.longer, glyph: '+', meaning: 'Makes it longer' };
  const shorter = { swatch: palette.better, glyph: '−', meaning: 'Makes it shorter' };
  const fatal = { swatch: palette.fatal, glyph: '×', meaning: 'Makes it impossible' };
  return marked([longer, shorter, fatal], (cell) => {
    if (whatIf[cell] === cost) return undefined;
    return whatIf[cell] < 0 ? fatal : whatIf[cell] > cost ? longer : shorter;
  });
}

/** The layer to show, or a sentence on why there is none. */
export function layerFor(
  { draft, answer, whatIf, overlay, turns }: State,
  palette: Palette,
): Layer | string | undefined {
  if (turns || !answer) return undefined;
  const { analysis, route } = answer;
  const cells = draft.cells.length;
  if (overlay === 'whatIf')
    return whatIf instanceof Int32Array
      ? { ...flips(whatIf, route?.cost, palette), isSmall: true }
      : (whatIf ?? 'Working…');
  if (overlay === 'none') {
    if (route || !analysis) return undefined;
    const reached = { swatch: palette.reached, glyph: '•', meaning: 'Can be reached' };
    const costAt = cheapest(analysis.fromStart, cells);
    return marked([reached], (cell) => (costAt(cell) < 0 ? undefined : reached));
  }
  if (!analysis)
    return cells > 4096 ** 2 ? 'This board is too large for overlays: the limit is 4096×4096 cells.' : answer.failure;
  if (overlay === 'traps') return traps(analysis, cells, palette);
  return costs(analysis[overlay], cells, palette, overlay === 'toGoal' ? 'to the goal' : 'from the start');
}
