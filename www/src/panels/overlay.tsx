// This file has the panel that chooses the overlay and shows its legend.

import { LIMITS } from 'slidemaze/play';
import { number } from '#ui/text/numbers.js';
import { hasFailed, isRunning } from '#ui/work/job.js';
import type { App } from '../app.js';
import { hasStates } from '../model/draft.js';
import type { Overlay } from '../model/mode.js';
import { hasEqualCosts, MAX_WATCHED_SIDE } from '../model/search.js';
import { explain, t } from '../text/index.js';
import { CommandButton, Select, useApp } from './controls.js';

/** Returns a sentence that explains why the chosen overlay is not on the board, or `''` if none is chosen. */
function whyNoOverlay({ editor, answers }: App): string {
  const [draft, overlay, answer] = [editor.puzzle.value, editor.overlay.value, answers.answer.job.value];
  const problem = answers.whatIf.job.value.problem ?? answers.traps.job.value.problem;
  if (overlay === 'none') return '';
  if (answer.result?.obstacle === 'startOnWall') return t.obstacles.startOnWall;
  if (overlay === 'search') return t.legend.notWatchable(MAX_WATCHED_SIDE);
  if (overlay === 'whatIf' && draft.cells.length > LIMITS.whatIfCells)
    return t.legend.tooLargeForWhatIf(Math.sqrt(LIMITS.whatIfCells));
  if (problem) return explain(problem);
  if (!answer.result) return isRunning(answer) ? t.legend.working : t.result.noAnswer;
  if (overlay === 'whatIf' || answer.result.analysis !== 'uncounted') return t.legend.working;
  return hasStates(draft) ? t.result.uncounted : t.legend.tooLarge(Math.sqrt(LIMITS.analyzeCells));
}

function notesOn({ editor, answers }: App, poses: number): string[] {
  const [draft, overlay] = [editor.puzzle.value, editor.overlay.value];
  const search = hasEqualCosts(draft) ? 'equalCosts' : answers.isNaive.value ? 'breadthFirst' : 'dijkstra';
  return [
    overlay === 'search' && t.search.notes[search],
    poses === 2 && t.legend.poses,
    hasStates(draft) && overlay !== 'whatIf' && overlay !== 'traps' && t.legend.states,
  ].flatMap((note) => note || []);
}

export function OverlayPanel() {
  const app = useApp();
  const { editor, answers } = app;
  const [layer, overlay] = [app.layer.value, editor.overlay.value];
  const notes = layer ? notesOn(app, layer.poses) : [whyNoOverlay(app)].filter(Boolean);
  const choose = (chosen: Overlay) => {
    editor.overlay.value = chosen;
  };
  return (
    <section class="overlay">
      <Select label={t.groups.overlay} value={overlay} options={t.overlays} onChoose={choose} />
      <ul id="legend" aria-label={t.groups.legend}>
        {layer?.legend.map(({ swatch: [background, color], glyph, meaning, cost }) => (
          <li key={`${meaning}${cost}`}>
            <i style={{ background, color }}>{glyph}</i>
            {cost !== undefined && `${number(cost)} `}
            {t.marks[meaning]}
          </li>
        ))}
        {notes.map((note) => (
          <li key={note} class="aside">
            {note}
          </li>
        ))}
      </ul>
      {(hasFailed(answers.whatIf.job.value) || hasFailed(answers.traps.job.value)) && <CommandButton name="retry" />}
    </section>
  );
}
