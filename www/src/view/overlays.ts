// This file turns the data of each overlay into a layer for the canvas, which gives each position a colour and a glyph,
// and into the legend that explains them.

import type { Analysis } from 'slidemaze/slim';
import type { Palette } from '#ui/look/palette.js';
import type { ColourPair, Layer } from '#ui/view/terrain.js';
import type { Draft } from '../model/draft.js';
import { positionIndex, type SearchStep, searchState } from '../model/search.js';
import type { Words } from '../text/en.js';
import { type Swatches, swatchesOn } from './swatches.js';

/** `OverlayData` is the search result that an overlay shows. It is plain data, so a worker can draw it too. */
export type OverlayData =
  | { kind: 'reached' | 'fromStart' | 'toGoal'; costs: Int32Array }
  /** `counts` has the number of traps on each cell, for a level with items or several pieces. */
  | { kind: 'traps'; analysis: Analysis; counts: Int32Array | undefined }
  | { kind: 'whatIf'; costs: Int32Array; cost: number | undefined }
  | { kind: 'search'; steps: readonly SearchStep[]; step: number; isNaive: boolean };

/** This value, among the what-if costs, marks a cell that cannot become a wall. */
export const CANNOT_FLIP = -2;

export interface Mark {
  swatch: ColourPair;
  glyph: string;
}

/** A `LayerWithLegend` is a layer for the canvas, together with the meaning of each of its marks. */
export interface LayerWithLegend extends Layer {
  legend: (Mark & { meaning: keyof Words['marks']; cost?: number })[];
}

type LayerMarks = Omit<LayerWithLegend, 'poses'>;

function marksFrom(legend: LayerWithLegend['legend'], markAt: (index: number) => Mark | undefined): LayerMarks {
  return { legend, swatch: (index) => markAt(index)?.swatch, glyph: (index) => markAt(index)?.glyph ?? '' };
}

/** Shades each position by its cost, and labels it with the number. */
function costMarks(field: Int32Array, { ramp }: Swatches, meaning: 'fromStart' | 'toGoal'): LayerMarks {
  let most = 0;
  for (let index = 0; index < field.length; index++) most = Math.max(most, field[index]);
  const shade = (cost: number) => ramp[Math.floor((cost * ramp.length) / (most + 1))];
  return {
    swatch: (index) => (field[index] < 0 ? undefined : shade(field[index])),
    glyph: (index) => String(field[index]),
    legend: [...new Set([0, most])].map((cost) => ({ swatch: shade(cost), glyph: '', meaning, cost })),
  };
}

function trapMarks({ fromStart, toGoal }: Analysis, counts: Int32Array | undefined, swatches: Swatches): LayerMarks {
  const trap = { swatch: swatches.trap, glyph: '×', meaning: 'trap' } as const;
  const risky = { swatch: swatches.longer, glyph: '×?', meaning: 'risky' } as const;
  const safe = { swatch: swatches.reached, glyph: '•', meaning: 'safe' } as const;
  return marksFrom(counts ? [trap, risky, safe] : [trap, safe], (index) => {
    if (fromStart[index] < 0) return undefined;
    return toGoal[index] < 0 ? trap : counts?.[index] ? risky : safe;
  });
}

function reachedMarks(fromStart: Int32Array, swatches: Swatches): LayerMarks {
  const mark = { swatch: swatches.reached, glyph: '•', meaning: 'reached' } as const;
  return marksFrom([mark], (index) => (fromStart[index] < 0 ? undefined : mark));
}

/** Marks each cell by how flipping it would change `cost`, which is `undefined` if the level is unsolvable. */
function whatIfMarks(whatIf: Int32Array, cost: number | undefined, swatches: Swatches): LayerMarks {
  if (cost === undefined) {
    const solvable = { swatch: swatches.better, glyph: '✓', meaning: 'solvable' } as const;
    return marksFrom([solvable], (cell) => (whatIf[cell] < 0 ? undefined : solvable));
  }
  const longer = { swatch: swatches.longer, glyph: '+', meaning: 'longer' } as const;
  const shorter = { swatch: swatches.better, glyph: '−', meaning: 'shorter' } as const;
  const fatal = { swatch: swatches.fatal, glyph: '×', meaning: 'impossible' } as const;
  return marksFrom([longer, shorter, fatal], (cell) => {
    if (whatIf[cell] === cost || whatIf[cell] === CANNOT_FLIP) return undefined;
    return whatIf[cell] < 0 ? fatal : whatIf[cell] > cost ? longer : shorter;
  });
}

function searchMarks(
  draft: Draft,
  { steps, step, isNaive }: OverlayData & { kind: 'search' },
  swatches: Swatches,
): LayerMarks {
  const known = searchState(draft, steps.slice(0, step + 1));
  const isCheaper = ({ kind }: SearchStep) => kind === 'lower' || kind === 'miss';
  const cheaper = isCheaper(steps[step]) && positionIndex(draft, steps[step].at);
  const settled = { swatch: swatches.reached, glyph: '3', meaning: isNaive ? 'visited' : 'settled' } as const;
  const frontier = { swatch: swatches.longer, glyph: '5?', meaning: isNaive ? 'queued' : 'frontier' } as const;
  const better = isNaive
    ? ({ swatch: swatches.trap, glyph: '6!', meaning: 'missed' } as const)
    : ({ swatch: swatches.better, glyph: '4↓', meaning: 'lowered' } as const);
  return marksFrom([settled, frontier, ...(steps.some(isCheaper) ? [better] : [])], (index) => {
    const position = known.get(index);
    if (!position) return undefined;
    if (index === cheaper) return { ...better, glyph: `${position.cost}${better.glyph[1]}` };
    return position.isSettled ? { ...settled, glyph: `${position.cost}` } : { ...frontier, glyph: `${position.cost}?` };
  });
}

export function layerFor(draft: Draft, data: OverlayData, palette: Palette): LayerWithLegend {
  const swatches = swatchesOn(palette);
  const poses = draft.puzzle === 'snake' ? 2 : 1;
  if (data.kind === 'whatIf') return { poses: 1, isSmall: true, ...whatIfMarks(data.costs, data.cost, swatches) };
  if (data.kind === 'search') return { poses, ...searchMarks(draft, data, swatches) };
  if (data.kind === 'traps') return { poses, ...trapMarks(data.analysis, data.counts, swatches) };
  return {
    poses,
    ...(data.kind === 'reached' ? reachedMarks(data.costs, swatches) : costMarks(data.costs, swatches, data.kind)),
  };
}
