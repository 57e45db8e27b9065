// This file has the panel that shows the level's name and the result of solving it.

import type { TileName } from 'slidemaze/slim';
import { number } from '#ui/text/numbers.js';
import { Action } from '#ui/view/parts.js';
import { isRunning } from '#ui/work/job.js';
import type { App } from '../app.js';
import { isEnter } from '../input/keyboard.js';
import { hasStates, isEditedSinceGenerated } from '../model/draft.js';
import { analysisIn } from '../tasks/answers.js';
import { costIn, explain, t } from '../text/index.js';
import { CommandButton, useApp } from './controls.js';
import { MAX_NAME_LENGTH } from './form.js';
import { FixIt } from './improve.js';

type Status = [headline: string, detail: string];

/**
 * Returns the status of a search that is running, failed or was stopped. If it has proved a lower bound on the cost,
 * the headline gives that bound.
 */
function statusWithoutAnswer({ editor, answers }: App): Status {
  const answer = answers.answer.job.value;
  const bound = answer.problem?.atLeast ?? answer.progress;
  const atLeast = bound ? t.result.atLeast(costIn(editor.puzzle.value, bound)) : undefined;
  if (answer.problem) return [atLeast ?? t.result.failed, explain(answer.problem)];
  if (answer.isStopped) return [atLeast ?? t.result.noAnswer, t.result.stopped];
  return atLeast ? [atLeast, t.result.searching] : [t.result.solving, ''];
}

function statusOfLevel(app: App): Status {
  const { result } = app.answers.answer.job.value;
  if (!result) return statusWithoutAnswer(app);
  const { route, analysis, obstacle = 'cutOff' } = result;
  if (!route) return [t.result.noWay, t.obstacles[obstacle]];
  const headline = costIn(app.editor.puzzle.value, route.cost);
  if (typeof analysis === 'string') return [headline, t.result[analysis]];
  return [headline, analysis.solutions === 1 ? t.result.oneWay : t.result.severalWays];
}

/**
 * Returns the headline and the detail of the level's answer. While a repair is proposed, the detail says that the
 * answer does not include it.
 */
export function statusOf(app: App): Status {
  const [headline, detail] = statusOfLevel(app);
  return [headline, app.answers.proposed.value ? t.repair.notYet : detail];
}

function StatusLine({ status: [headline, detail] }: { status: Status }) {
  const { editor, answers } = useApp();
  const [draft, answer] = [editor.puzzle.value, answers.answer.job.value];
  const hasEnded = answer.problem || answer.isStopped;
  return (
    <>
      <div id="status" role="status" aria-busy={isRunning(answer)}>
        <strong id="headline">{headline}</strong> <span id="detail">{detail}</span>
      </div>
      {hasEnded && <CommandButton name="retry" />}
      {isRunning(answer) && hasStates(draft) && answer.progress !== undefined && <CommandButton name="stop" />}
    </>
  );
}

/**
 * Shows which kinds of tile the level is unsolvable without, and how many tiles could each be removed without changing
 * its cost.
 */
function UsesLine() {
  const { answers, editor } = useApp();
  if (editor.puzzle.value.tiles.length === 0) return null;
  const { needed = [], notNeeded = [], idle = [] } = answers.uses.job.value.result ?? {};
  const names = (kinds: TileName[]) => kinds.map((kind) => t.uses.kinds[kind]);
  const sentences = [
    needed.length > 0 && t.uses.needed(names(needed)),
    notNeeded.length > 0 && t.uses.notNeeded(names(notNeeded)),
    idle.length > 0 && t.uses.idle(idle.length),
  ];
  return (
    <p id="uses" class="aside">
      {sentences.filter(Boolean).join(' ')}
    </p>
  );
}

/** Shows the level's name, its answer, and notes on the answer. The answer stays in view as the panel scrolls. */
export function ResultPanel() {
  const app = useApp();
  const { editor, answers, stage } = app;
  const [draft, answer] = [editor.draft.value, answers.answer.job.value.result];
  const analysis = analysisIn(answer);
  const counts = { moves: answer?.route?.moves.length, solutions: analysis?.solutions, traps: analysis?.traps };
  const { seed, settings } = draft;
  return (
    <>
      <section class="naming">
        <input
          id="name"
          aria-label={t.levels.name}
          title={t.levels.name}
          maxLength={MAX_NAME_LENGTH}
          autocomplete="off"
          value={draft.title ?? ''}
          placeholder={editor.name.value}
          onInput={(event) => editor.type('title', event.currentTarget.value)}
          onKeyDown={(event) => isEnter(event) && setTimeout(() => stage.focus())}
        />
      </section>
      <section class="answer">
        <StatusLine status={statusOf(app)} />
        <dl id="counts">
          {(['moves', 'solutions', 'traps'] as const).map((name) => (
            <div key={name}>
              <dt>{t.counts[name]}</dt>
              <dd>{counts[name] === undefined ? '–' : number(counts[name])}</dd>
            </div>
          ))}
        </dl>
      </section>
      <section class="answer-notes">
        {answer?.obstacle === 'neverRests' && <CommandButton name="letGoalCatch" />}
        <UsesLine />
        {seed !== undefined && (
          <div class="row">
            <p class="aside">{isEditedSinceGenerated(draft) ? t.generate.edited : t.generate.fromSeed(seed)}</p>
            {settings && (
              <Action
                label={t.generate.settings}
                class="quiet"
                onPress={() => editor.showDialog({ name: 'generate', settings })}
              />
            )}
          </div>
        )}
        <FixIt />
      </section>
    </>
  );
}
