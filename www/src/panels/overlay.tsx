import { LIMITS } from 'slidemaze/slim';
import { hasStates } from '../model/draft.js';
import { MAX_WATCHED_SIDE } from '../model/search.js';
import type { State } from '../model/state.js';
import { hasFailed, isUnderWay } from '../tasks/job.js';
import { explain, t } from '../text/index.js';
import { Choice, Command, useApp } from './controls.js';

/** Why the chosen overlay is not on the board. */
function excuse({ draft, answer, whatIf, overlay }: State): string {
  const { result } = answer;
  if (overlay === 'none') return '';
  if (result?.obstacle === 'startOnWall') return t.obstacles.startOnWall;
  if (overlay === 'search') return t.legend.notWatchable(MAX_WATCHED_SIDE);
  if (overlay === 'whatIf' && draft.cells.length > LIMITS.whatIfCells)
    return t.legend.tooLargeForWhatIf(Math.sqrt(LIMITS.whatIfCells));
  if (overlay === 'whatIf' && whatIf.problem) return explain(whatIf.problem);
  if (!answer.isStopped && (isUnderWay(answer) || result?.isCounting || (result && overlay === 'whatIf')))
    return t.legend.working;
  if (!result) return t.result.noAnswer;
  return hasStates(draft) ? t.result.uncounted : t.legend.tooLarge(Math.sqrt(LIMITS.analyzeCells));
}

function notesOn({ draft, overlay }: State, poses: number): string[] {
  const isBreadthFirst = draft.puzzle === 'snake' || draft.metric === 'moves';
  return [
    overlay === 'search' && (isBreadthFirst ? t.search.breadthFirst : t.search.dijkstra),
    poses === 2 && t.legend.poses,
    hasStates(draft) && overlay !== 'whatIf' && t.legend.states,
  ].flatMap((note) => note || []);
}

export function OverlayPanel() {
  const { editor, stage, state } = useApp();
  const { layer } = stage;
  const notes = layer ? notesOn(state, layer.poses) : [excuse(state)].filter(Boolean);
  return (
    <section class="overlay">
      <Choice
        label={t.groups.overlay}
        value={state.overlay}
        options={t.overlays}
        onChoose={(overlay) => editor.set({ overlay, ...(overlay === 'search' && { step: 0 }) })}
      />
      <ul id="legend" aria-label={t.groups.legend}>
        {layer?.legend.map(({ swatch: [background, color], glyph, meaning }) => (
          <li key={meaning}>
            <i style={{ background, color }}>{glyph}</i>
            {meaning}
          </li>
        ))}
        {notes.map((note) => (
          <li key={note} class="aside">
            {note}
          </li>
        ))}
      </ul>
      {state.overlay === 'whatIf' && hasFailed(state.whatIf) && <Command name="retry" />}
    </section>
  );
}
