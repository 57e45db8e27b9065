// This file has a pack's bar chart. Each level has a column with its difficulty and its moves, which opens the level
// when pressed. Difficulty spans thousands, so its scale is logarithmic.

import { t } from '../text/index.js';
import { useRoving } from './roving.js';

export interface Column {
  name: string;
  moves?: number | undefined;
  difficulty?: number | undefined;
  mark?: string | undefined;
  open(): void;
}

/** These are the heights of the tallest bars in pixels, not counting `MIN_BAR_PIXELS`. */
const HEIGHT = { difficulty: 72, moves: 28 };
/** Every bar gets this much extra height, so that even the lowest value is visible. */
const MIN_BAR_PIXELS = 3;
/** When the columns are too narrow for text, at most this many keep their level numbers. */
const MAX_TICKS = 8;
/** The level numbers that are kept are multiples of this. */
const TICK_MULTIPLE = 5;
/** Each scale goes up to at least this value, so that a pack of very easy levels gets short bars. */
const MIN_SCALE_TOP = 10;

export function Chart({ columns, current }: { columns: Column[]; current: number }) {
  const roving = useRoving(columns.length, 'across', current);
  const most = (measure: keyof typeof HEIGHT) =>
    Math.max(MIN_SCALE_TOP, ...columns.map((column) => column[measure] ?? 0));
  const [hardest, longest] = [most('difficulty'), most('moves')];
  const tickStep = TICK_MULTIPLE * Math.ceil(columns.length / (TICK_MULTIPLE * MAX_TICKS));
  const heightOf = {
    difficulty: (value: number) =>
      MIN_BAR_PIXELS + (HEIGHT.difficulty * Math.log(Math.max(1, value))) / Math.log(hardest),
    moves: (value: number) => MIN_BAR_PIXELS + (HEIGHT.moves * value) / longest,
  };
  const bar = (column: Column, measure: keyof typeof HEIGHT) => {
    const value = column[measure];
    return (
      <span class={measure} aria-hidden="true">
        <small>{value === undefined ? '–' : t.packs.short(value)}</small>
        {value !== undefined && <i style={{ height: `${heightOf[measure](value)}px` }} />}
      </span>
    );
  };
  return (
    <figure class="chart">
      <figcaption>
        <span class="difficulty">{t.packs.measures.difficulty}</span>
        <span class="moves">{t.packs.measures.moves}</span>
      </figcaption>
      <ol aria-label={t.packs.chart}>
        {columns.map((column, index) => {
          const { tabIndex, item } = roving(index);
          const label = t.packs.column(index + 1, column.name, column.moves, column.difficulty);
          return (
            <li key={index} class={column.mark && 'failing'} aria-current={index === current} {...item}>
              <button type="button" title={label} tabIndex={tabIndex} onClick={column.open}>
                {bar(column, 'difficulty')}
                {bar(column, 'moves')}
                <b aria-hidden="true">
                  {column.mark}
                  <small class={(index + 1) % tickStep === 0 ? 'tick' : undefined}>{index + 1}</small>
                </b>
              </button>
            </li>
          );
        })}
      </ol>
    </figure>
  );
}
