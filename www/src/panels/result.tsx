// The level's name, and its answer in words.

import { hasStates } from '../model/draft.js';
import type { State } from '../model/state.js';
import { isUnderWay } from '../tasks/job.js';
import { costIn, explain, nameOf, t } from '../text/index.js';
import { number } from '../text/numbers.js';
import { Command, useApp } from './controls.js';
import { Repair } from './repair.js';

export type Status = [headline: string, detail: string];

/** A search that gave no answer is never shown as one. */
export function statusWithoutAnswer({ draft, answer }: State): Status {
  const bound = answer.problem?.atLeast ?? answer.progress;
  const atLeast = bound ? t.result.atLeast(costIn(draft, bound)) : undefined;
  if (answer.problem) return [atLeast ?? t.result.failed, explain(answer.problem)];
  if (answer.isStopped) return [atLeast ?? t.result.noAnswer, t.result.stopped];
  return atLeast ? [atLeast, t.result.searching] : [t.result.solving, ''];
}

export function statusOf(state: State): Status {
  const { result, isStopped } = state.answer;
  if (!result) return statusWithoutAnswer(state);
  const { route, analysis, obstacle = 'cutOff', isCounting } = result;
  if (!route) return [t.result.noWay, t.obstacles[obstacle]];
  const headline = costIn(state.draft, route.cost);
  if (!analysis) return [headline, isCounting && !isStopped ? t.result.counting : t.result.uncounted];
  return [headline, analysis.solutions === 1 ? t.result.oneWay : t.result.severalWays];
}

export function StatusLine({ status: [headline, detail] }: { status: Status }) {
  const { answer, advice, game, draft } = useApp().state;
  const jobs = game ? [answer, advice] : [answer];
  const hasEnded = jobs.some(({ problem, isStopped, result }) => problem || (isStopped && !result));
  return (
    <>
      <div id="status" role="status" aria-busy={isUnderWay(answer)}>
        <strong id="headline">{headline}</strong> <span id="detail">{detail}</span>
      </div>
      {hasEnded && <Command name="retry" />}
      {isUnderWay(answer) && hasStates(draft) && answer.progress !== undefined && <Command name="stop" />}
    </>
  );
}

export function ResultPanel() {
  const { editor, stage, state } = useApp();
  const { draft } = state;
  const { route, analysis, obstacle } = state.answer.result ?? {};
  const counts = { moves: route?.moves.length, solutions: analysis?.solutions, traps: analysis?.traps };
  return (
    <section>
      <input
        id="name"
        aria-label={t.levels.name}
        title={t.levels.name}
        maxLength={100}
        autocomplete="off"
        value={draft.title ?? ''}
        placeholder={nameOf({ ...draft, title: undefined })}
        onInput={(event) => editor.rename(event.currentTarget.value)}
        onKeyDown={({ key, isComposing }) => key === 'Enter' && !isComposing && setTimeout(() => stage.focus())}
      />
      <StatusLine status={statusOf(state)} />
      {obstacle === 'neverRests' && <Command name="letGoalCatch" />}
      <dl id="counts">
        {(['moves', 'solutions', 'traps'] as const).map((name) => (
          <div key={name}>
            <dt>{t.counts[name]}</dt>
            <dd>{counts[name] === undefined ? '–' : number(counts[name])}</dd>
          </div>
        ))}
      </dl>
      {draft.seed !== undefined && <p class="aside">{t.generate.fromSeed(draft.seed)}</p>}
      <Repair />
    </section>
  );
}
