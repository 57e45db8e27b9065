import type { Summary } from '../tasks/analyse.js';
import { t } from '../text/index.js';
import { number } from '../text/numbers.js';

/** Beyond this many bars there is no room for a figure on each. */
const MAX_LABELLED = 16;

/** A row of bars for the levels' moves, and one for their difficulty. Each has a scale of its own. */
export function Chart({ summaries, marks }: { summaries: (Summary | undefined)[]; marks: string[] }) {
  return (
    <div class="chart">
      {(['moves', 'difficulty'] as const).map((measure) => {
        const values = summaries.map((summary) => (summary && summary.cost >= 0 ? summary[measure] : undefined));
        const most = Math.max(1, ...values.map((value) => value ?? 0));
        const figures = values.map((value) => (value === undefined ? '–' : number(Math.round(value))));
        const labels = figures.map((figure, index) => marks[index] + (values.length <= MAX_LABELLED ? figure : ''));
        const characters = Math.max(1, ...labels.map(({ length }) => length));
        return (
          <figure key={measure}>
            <figcaption class="aside">{t.packs.measures[measure]}</figcaption>
            <div role="img" aria-label={`${t.packs.measures[measure]}: ${figures.join('; ')}`}>
              {values.map((value = 0, index) => (
                <span
                  key={index}
                  class={marks[index] ? 'failing' : undefined}
                  title={`${index + 1}: ${figures[index]}`}
                >
                  <small style={{ '--characters': characters }}>{labels[index]}</small>
                  <i style={{ height: `${(40 * value) / most}px` }} />
                </span>
              ))}
            </div>
          </figure>
        );
      })}
    </div>
  );
}
