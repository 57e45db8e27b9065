// This file shows a level as a row of a list, and solves the listed levels in the background for their results.

import { useLayoutEffect, useMemo, useReducer } from 'preact/hooks';
import { number } from '#ui/text/numbers.js';
import { hasFailed, type Job } from '#ui/work/job.js';
import type { Draft } from '../model/draft.js';
import type { Editor } from '../model/editor.js';
import { useApp } from '../panels/controls.js';
import { draftIn, type LevelDocument, type PackDocument, type PackPosition } from '../storage/library.js';
import type { Summary } from '../tasks/analyse.js';
import { costIn, t } from '../text/index.js';
import { useRunner } from './dialog.js';
import { Thumbnail } from './thumbnail.js';

const summaryCache = { summarise: new WeakMap<Draft, Job<Summary>>(), rate: new WeakMap<Draft, Job<Summary>>() };

/** Runs a task on the levels one by one. Returns a job for each level, which is empty until its result arrives. */
export function useSummaries(levels: LevelDocument[], task: keyof typeof summaryCache): Job<Summary>[] {
  const runner = useRunner();
  const [, redraw] = useReducer((count: number, _: unknown) => count + 1, 0);
  // A worker's failure says nothing about the level, so it is not cached beyond this list.
  const failed = useMemo(() => new WeakMap<Draft, Job<Summary>>(), []);
  const summaryOf = (draft: Draft) => summaryCache[task].get(draft) ?? failed.get(draft);
  const drafts = levels.map(draftIn);
  const next = drafts.find((draft) => !summaryOf(draft));
  useLayoutEffect(() => {
    if (!next) return;
    runner.run(task, next, (job) => redraw((hasFailed(job) ? failed : summaryCache[task]).set(next, job)));
  }, [next]);
  return drafts.map((draft) => summaryOf(draft) ?? {});
}

function resultOf(draft: Draft, { result, problem }: Job<Summary>): string {
  if (result) return result.cost < 0 ? t.result.noWay : costIn(draft, result.cost);
  if (!problem) return t.result.solving;
  return problem.atLeast ? t.result.atLeast(costIn(draft, problem.atLeast)) : t.result.noAnswer;
}

/** A `LevelWarning` says that a level fails a requirement (✕) or could not be checked (?), and why. */
export type LevelWarning = [mark: '✕' | '?', words: string];

/** Closes the dialog and opens a level. If `pack` is given, My levels later reopens on that pack. */
export function closeAndOpenLevel(editor: Editor, level: LevelDocument, pack?: PackDocument): void {
  editor.showDialog();
  editor.open(level, pack);
}

interface LevelProps {
  level: LevelDocument;
  summary: Job<Summary>;
  place?: PackPosition;
  warning?: LevelWarning | undefined;
  tabIndex?: number;
}

export function LevelButton({ level, summary, place, warning, tabIndex }: LevelProps) {
  const { editor } = useApp();
  const [draft, difficulty] = [draftIn(level), summary.result?.difficulty];
  const notes = [
    resultOf(draft, summary),
    difficulty !== undefined && t.packs.difficulty(number(Math.round(difficulty))),
    level === editor.document.value && t.levels.isOpen,
    level.saving.value === 'failed' && t.saving.failed,
  ];
  return (
    <button
      type="button"
      class="level"
      tabIndex={tabIndex}
      onClick={() => closeAndOpenLevel(editor, level, place?.pack)}
    >
      <Thumbnail draft={draft} />
      <span>
        <strong>{editor.library.nameOf(level, place)}</strong>{' '}
        <small class="aside">{notes.filter(Boolean).join(' · ')}</small>{' '}
        {warning && <small class="error">{warning.join(' ')}</small>}
      </span>
    </button>
  );
}
