// A level as a row of a list, with its result.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useReducer } from 'preact/hooks';
import type { Draft } from '../model/draft.js';
import { useApp } from '../panels/controls.js';
import type { Item } from '../storage/library.js';
import type { Summary } from '../tasks/analyse.js';
import { hasFailed, type Job } from '../tasks/job.js';
import { costIn, nameOf, t } from '../text/index.js';
import { useRunner } from './dialog.js';
import { Thumbnail } from './thumbnail.js';

const known = { brief: new WeakMap<Draft, Job<Summary>>(), full: new WeakMap<Draft, Job<Summary>>() };

/** Works through the levels one by one. */
export function useSummaries(items: Item[], depth: keyof typeof known): Job<Summary>[] {
  const runner = useRunner();
  const [, redraw] = useReducer((count: number, _: unknown) => count + 1, 0);
  // A worker's failure says nothing of the level, so the next list tries again.
  const failed = useMemo(() => new WeakMap<Draft, Job<Summary>>(), []);
  const summaryOf = (draft: Draft) => known[depth].get(draft) ?? failed.get(draft);
  const next = items.find(({ draft }) => draft && !summaryOf(draft))?.draft;
  useLayoutEffect(() => {
    if (!next) return;
    runner.run('summarise', { draft: next, inFull: depth === 'full' }, (job) =>
      redraw((hasFailed(job) ? failed : known[depth]).set(next, job)),
    );
  }, [next]);
  return items.map(({ draft }) => (draft && summaryOf(draft)) ?? {});
}

function resultOf(draft: Draft, { result, problem }: Job<Summary>): string {
  if (result) return result.cost < 0 ? t.result.noWay : costIn(draft, result.cost);
  if (!problem) return t.result.solving;
  return problem.atLeast ? t.result.atLeast(costIn(draft, problem.atLeast)) : t.result.noAnswer;
}

interface RowProps {
  item: Item;
  summary: Job<Summary>;
  /** What is wrong with it. */
  fault?: string | undefined;
  children: ComponentChildren;
}

export function Row({ item: { id, draft }, summary, fault, children }: RowProps) {
  const { editor } = useApp();
  const isOpen = id === editor.id;
  const open = () => {
    editor.set({ dialog: undefined });
    editor.resume(id);
  };
  return (
    <li aria-current={isOpen}>
      {draft ? (
        <button type="button" class="level" onClick={open}>
          <Thumbnail draft={draft} />
          <span>
            <strong>{nameOf(draft)}</strong>{' '}
            <small class="aside">
              {resultOf(draft, summary)}
              {isOpen && ` · ${t.levels.isOpen}`}
            </small>{' '}
            {fault && <small class="error">✕ {fault}</small>}
          </span>
        </button>
      ) : (
        <span class="level aside">{t.levels.unreadable}</span>
      )}
      <div class="row">{children}</div>
    </li>
  );
}
