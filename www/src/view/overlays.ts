// What each overlay puts on the board, and its legend.

import type { Analysis } from 'slidemaze/slim';
import { indexOf, searchState } from '../model/search.js';
import type { State } from '../model/state.js';
import { t } from '../text/index.js';
import type { Palette, Swatch } from './palette.js';

export interface Mark {
  swatch: Swatch;
  glyph: string;
}

/** It marks positions, by their index in the fields of an analysis. */
export interface Layer {
  /** How many positions a cell has: the snake's tail has two poses. */
  poses: number;
  swatch(index: number): Swatch | undefined;
  glyph(index: number): string;
  legend: (Mark & { meaning: string })[];
  /** Marks that also fall on walls are small, so that the cell beneath still shows. */
  isSmall?: boolean;
}

export type LayerSource = Pick<State, 'draft' | 'answer' | 'whatIf' | 'overlay' | 'search' | 'step'>;
type Marks = Omit<Layer, 'poses'>;

function marked(legend: Layer['legend'], markAt: (index: number) => Mark | undefined): Marks {
  return { legend, swatch: (index) => markAt(index)?.swatch, glyph: (index) => markAt(index)?.glyph ?? '' };
}

function costs(field: Int32Array, { ramp }: Palette, meaning: (cost: number) => string): Marks {
  let most = 0;
  for (let index = 0; index < field.length; index++) most = Math.max(most, field[index]);
  const shade = (cost: number) => ramp[Math.floor((cost * ramp.length) / (most + 1))];
  return {
    swatch: (index) => (field[index] < 0 ? undefined : shade(field[index])),
    glyph: (index) => String(field[index]),
    legend: [...new Set([0, most])].map((cost) => ({ swatch: shade(cost), glyph: '', meaning: meaning(cost) })),
  };
}

function traps({ fromStart, toGoal }: Analysis, palette: Palette): Marks {
  const trap = { swatch: palette.trap, glyph: '×', meaning: t.legend.trap };
  const safe = { swatch: palette.reached, glyph: '•', meaning: t.legend.safe };
  return marked([trap, safe], (index) => (fromStart[index] < 0 ? undefined : toGoal[index] < 0 ? trap : safe));
}

function reached({ fromStart }: Analysis, palette: Palette): Marks {
  const mark = { swatch: palette.reached, glyph: '•', meaning: t.legend.reached };
  return marked([mark], (index) => (fromStart[index] < 0 ? undefined : mark));
}

function flips(whatIf: Int32Array, cost: number | undefined, palette: Palette): Marks {
  if (cost === undefined) {
    const solvable = { swatch: palette.better, glyph: '✓', meaning: t.legend.solvable };
    return marked([solvable], (cell) => (whatIf[cell] < 0 ? undefined : solvable));
  }
  const longer = { swatch: palette.longer, glyph: '+', meaning: t.legend.longer };
  const shorter = { swatch: palette.better, glyph: '−', meaning: t.legend.shorter };
  const fatal = { swatch: palette.fatal, glyph: '×', meaning: t.legend.impossible };
  return marked([longer, shorter, fatal], (cell) => {
    if (whatIf[cell] === cost) return undefined;
    return whatIf[cell] < 0 ? fatal : whatIf[cell] > cost ? longer : shorter;
  });
}

function searched({ draft, search = [], step }: LayerSource, palette: Palette): Marks {
  const known = searchState(draft, search.slice(0, step + 1));
  const now = search[step];
  const lowered = now.kind === 'lower' && indexOf(draft, now.at);
  const settled = { swatch: palette.reached, glyph: '3', meaning: t.legend.settled };
  const frontier = { swatch: palette.longer, glyph: '5?', meaning: t.legend.frontier };
  const better = { swatch: palette.better, glyph: '4↓', meaning: t.legend.lowered };
  const canLower = search.some(({ kind }) => kind === 'lower');
  return marked([settled, frontier, ...(canLower ? [better] : [])], (index) => {
    const position = known.get(index);
    if (!position) return undefined;
    if (index === lowered) return { ...better, glyph: `${position.cost}↓` };
    return position.isSettled ? { ...settled, glyph: `${position.cost}` } : { ...frontier, glyph: `${position.cost}?` };
  });
}

/** Nothing, until what it needs is known. */
export function layerFor(source: LayerSource, palette: Palette): Layer | undefined {
  const { draft, answer, whatIf, overlay, search } = source;
  const poses = draft.puzzle === 'snake' ? 2 : 1;
  if (overlay === 'search') return search && { poses, ...searched(source, palette) };
  if (!answer.result) return undefined;
  const { analysis, route } = answer.result;
  if (overlay === 'whatIf')
    return whatIf.result && { poses: 1, isSmall: true, ...flips(whatIf.result, route?.cost, palette) };
  if (!analysis) return undefined;
  if (overlay === 'none') return route ? undefined : { poses, ...reached(analysis, palette) };
  if (overlay === 'traps') return { poses, ...traps(analysis, palette) };
  return { poses, ...costs(analysis[overlay], palette, t.legend[overlay]) };
}
